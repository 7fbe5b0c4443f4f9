"""Putting a question's tokens into a draft, one after another. A token that finds no place is unexplained."""

from dataclasses import replace

from agents.directory.arguments import EITHER, ME
from agents.directory.reading.draft import DraftStep, Where
from agents.directory.reading.finishing import AS_FIELD, Finisher
from agents.directory.reading.tokens import NOTHING, QueryWord
from agents.directory.word_lists import words
from knowledge.records.written_names import HEADS
from korean.folding import squeezed

_FROM = {"manager": "people", "reports": "people", "holder": "assets", "pm": "projects", "members": "projects"}
_OF_OTHERS = ("any.person", "any.team", "people.duty", "people.phone", "assets.tag", "assets.state:spare")
_ASKS = ("list", "count", "who", "when", "where", "hop")


class Builder(Finisher):
    def build(self) -> None:
        handlers = {
            "is": self._condition,
            "sort": self._sort,
            "nth": self._nth,
            "my_team": self._my_team,
            "me": self._me,
            "we": self._we,
            "same_team": self._same_team,
            "hop": self._hop,
            "charge": self._charge,
            "joins": self._joins,
            "group": self._group,
            "field": self._field,
            "subject": self._subject,
        }
        skipped = ("that", "that_team", "or", "per", "honorific")
        asking = ("who", "when", "where", "count", "list", "sum", "average", "period_of", "page", "next_page")
        for place, token in enumerate(self._tokens):
            self._place = place
            handler = next((handle for sense, handle in handlers.items() if token.has(sense)), None)
            is_stray = token.has("per") and not (token.has("group") or self._at(-1).has("field", "hop", "subject"))
            is_stray |= self._begins_another_question(token)
            is_stray |= token.has("named", "me", "my_team") and "보다" in token.tail  # no query compares with a row
            is_stray |= self._is_a_story(token)
            if token.has("never", "supposing") or is_stray or not (handler or token.has(*skipped, *asking)):
                self.unexplained.append(token)
            elif handler:
                handler(token)
        self._finish()

    def _at(self, offset: int) -> QueryWord:
        place = self._place + offset
        return self._tokens[place] if 0 <= place < len(self._tokens) else NOTHING

    @property
    def _several_people(self) -> Where | None:
        return next((each for each in self.draft.last.named("person") if EITHER in each.value), None)

    def _is_a_story(self, token: QueryWord) -> bool:
        """`퇴사하려는데 제 입사일` sets no condition, while `퇴사했는데 반납 안 한 사람` does."""
        is_of_someone = any(each.has("me") or each["is"].startswith("any.person") for each in self._tokens)
        is_told = token.has("is", "field") and not token.has("named") and token.tail.endswith(("는데", "던데"))
        return self._at(1) is not NOTHING and (token.says_who_asks or (is_told and is_of_someone))

    def _begins_another_question(self, token: QueryWord) -> bool:
        """`결제팀 명단이랑 그 팀 장비`, `영업팀 몇 명이고 노트북은`: one query would lose the first of the two."""
        earlier = self._tokens[: self._place]
        if token.has("that", "that_team") and any(each.has("field") for each in earlier):
            return True
        has_ended = any(each.has("listed") and each.has(*_ASKS) and not each.has("is") for each in earlier)
        return has_ended and token.has("is", "subject", "that", "that_team", "me", "my_team", "hop", "balance", "sort")

    def _turn_to(self, subject: str, token: QueryWord) -> None:
        """After `이메일이랑`, another subject begins another question."""
        is_turn = subject not in ("any", self.draft.subject)
        earlier = [each for each in self._asked if not each.text.isascii()]
        if is_turn and any(
            each["field"].partition(".")[0] not in ("any", subject) or each.has("listed") for each in earlier
        ):
            self.unexplained.append(token)
        self.draft.turn_to(subject)

    def _add(self, where: Where) -> None:
        if self._is_sealed and len(self.draft.steps) == self._inherited:
            self.draft.steps.append(DraftStep(self.draft.subject))
        if where not in self.draft.last.where:
            self.draft.last.where.append(where)

    def _condition(self, token: QueryWord) -> None:
        target, _, value = token["is"].partition(":")
        subject, _, name = target.partition(".")
        op, draft, before = token.op, self.draft, self._at(-1)
        if value in ("empty", "present") and not token.has("named"):
            op, value = value, ""
        if name == "title" and op == "is" and self._head(value):
            return
        if name == "title" and squeezed(value) in HEADS:
            draft.measure = None  # 몇 명 >> 팀장은?
        if name == "count":
            self._add(Where(name, op, value))
            return
        self._turn_to(subject, token)
        if (
            name == "person"
            and self._at(1).has("unit")
            and self._at(2).has("subject", "list", "is", "count", "balance")
            and not self._at(1).has("listed")
        ):
            name = self._at(1)["field"].partition(".")[2]
            self._at(1).senses = {"or": ""}
        same = [each for each in draft.last.where if (each.field, each.op) == (name, op)]
        is_listed = before.has("listed", "or") or (name in ("employment", "status", "state") and before.has("is"))
        is_listed |= name in ("person", "tag") and before.has("is") and not before.tail
        if same and is_listed and op in ("is", "not") and not name.endswith("_on"):
            same[-1].value += EITHER + value
        elif same and op == "is" and name in ("person", "tag", "project") and before.has("is"):
            self.unexplained.append(token)
        else:
            self._add(Where(name, op, value))

    def _head(self, title: str) -> bool:
        """After a person, 팀장 is their team's head. Whether that has been dealt with by a hop."""
        draft, step, before = self.draft, self.draft.last, self._at(-1)
        if step.subject == "projects" and squeezed(title) in words().any_head:
            draft.hop("pm")
            return True
        if squeezed(title) not in HEADS or before.tail.startswith(("중", "가운데")) or before.has("among"):
            return False
        if len(draft.steps) == len(step.where) == 1 and step.is_one_row and step.subject in ("", "people"):
            step.where[0].field = "team"
            return False
        is_reached = step.hop in ("manager", "head", "holder", "pm") or (step.hop == "members" and before.tail == "의")
        is_pointed_at = before.has("that") and before.has("subject")
        if not ((is_reached and not step.where) or is_pointed_at or step.named("duty", "tag", "phone") or step.nth):
            return False
        draft.turn_to("people")
        draft.hop("head")
        return True

    def _sort(self, token: QueryWord) -> None:
        subject, _, name = token["sort"].partition(".")
        self._turn_to(subject, token)
        if self._is_sealed and len(self.draft.steps) == self._inherited:
            self.draft.steps.append(DraftStep(self.draft.subject))
        if self.draft.last.is_one_row and not any(EITHER in each.value for each in self.draft.last.where):
            self.unexplained.append(token)  # 둘 중 누가 더 많아, when the query knows only the second of them
        self.draft.last.sort = "-" * token.has("descending") + name
        self.draft.last.top = int(float(token["top"])) or None if token["top"] else None

    def _nth(self, token: QueryWord) -> None:
        if self.draft.last.nth:
            self.unexplained.append(token)
        self.draft.last.nth = int(float(token["nth"]))

    def _my_team(self, token: QueryWord) -> None:
        self._add(Where("division" if token.has("division") else "team", value=ME))

    def _me(self, token: QueryWord) -> None:
        """In `저 법인카드 담당 누구예요?` the speaker only asks, and is not asked about."""
        later = self._tokens[self._place + 1 :]
        is_of_others = any(each["is"].startswith(_OF_OTHERS) or each.has("my_team", "we") for each in later)
        is_of_others |= any(each["subject"] == "people" and not each.has("members") for each in later) and not any(
            each.has("hop", "same_team", "joins") for each in later
        )
        is_of_others |= any(each["is"].startswith("projects.project") for each in later) and not self._any("joins")
        if is_of_others and self._at(1).has("field") and not token.tail:  # 내 사번이랑 급여 담당자 are two questions
            self.unexplained.append(token)
        elif token.has("hop") or not is_of_others:
            self._add(Where("person", value=ME))
        if token.has("hop"):
            self._hop(token)

    def _we(self, _: QueryWord) -> None:
        if self._at(1)["is"].startswith("people.title") or self._at(1).has("hop"):
            self._add(Where("person" if self._at(1).has("hop") else "team", value=ME))

    def _same_team(self, token: QueryWord) -> None:
        if self._several_people:  # whether they are in one team
            self._asked.append(replace(token, senses={"field": "any.team"}))
            return
        if not self.draft.conditions:
            self._add(Where("person", value=ME))
        self.draft.turn_to("people")
        self.draft.hop("team")

    def _hop(self, token: QueryWord) -> None:
        hop, step = token["hop"], self.draft.last
        describes_projects = self._at(1)["subject"] == "projects" or token.tail.startswith(("인", "으로", "을"))
        if self._at(1).has("per") or (self._is_ranked and hop in AS_FIELD):
            self._turn_to(_FROM[hop], token)
            self.draft.group_by = AS_FIELD.get(hop, hop)
        elif hop == "pm" and describes_projects and step.named("person"):  # 문해랑이 PM인
            self._turn_to("projects", token)
            step.named("person")[-1].field = "pm" if step.subject == "projects" else "person"
        elif hop == "manager" and step.subject == "projects":
            self.draft.hop("pm")
        elif token.text == "매니저" and not (step.is_one_row or step.hop):  # a rank, in some companies
            self._turn_to("people", token)
            self._add(Where("title", value=token.text))
        else:
            self._turn_to(_FROM[hop], token)
            self.draft.hop(hop)

    def _charge(self, token: QueryWord) -> None:
        """No job stands before it, so it asks who has the project or the asset, or what a person does."""
        step = self.draft.last
        if self._at(1)["subject"] in ("projects", "assets") or self._at(1)["is"].startswith(("projects", "assets")):
            return
        if step.subject in ("projects", "assets") and self._is_ranked:
            self.draft.group_by = "pm" if step.subject == "projects" and token["charge"] == "named" else "person"
        elif step.subject in ("projects", "assets") and (
            step.is_one_row or token["charge"] == "whom" or step.subject == "projects"
        ):
            self.draft.hop("pm" if step.subject == "projects" else "holder")
        elif step.is_one_row and token["charge"] == "named":
            self._asked.append(QueryWord(token.start, token.end, {"field": "people.duty"}, text=token.text))
        elif not (self._any("field") and step.is_one_row):
            self.unexplained.append(token)

    def _joins(self, token: QueryWord) -> None:
        step, is_together = self.draft.last, token.text.startswith(("같이", "함께"))
        if step.subject == "projects" and not step.named("person"):
            if not self._is_ranked:
                self.draft.hop("members")
        elif is_together and (several := self._several_people) and self._any("anchor"):
            step.where.remove(several)
            step.where += [Where("person", value=name) for name in several.value.split(EITHER)]
        elif step.subject == "people" and step.where and self._at(-1).has("subject") and self._any("anchor"):
            self.draft.hop("projects")  # those of a team's people, which are not the team's own
        elif is_together and step.is_one_row and not self._any("anchor"):
            self._same_team(token)
        elif not any(each["subject"] == "projects" for each in self._tokens) and self.draft.subject != "projects":
            self.unexplained.append(token)

    def _group(self, token: QueryWord) -> None:
        if token.has("field"):
            self._field(token)
        else:
            subject, _, self.draft.group_by = token["group"].partition(".")
            self._turn_to(subject, token)

    def _field(self, token: QueryWord) -> None:
        subject, _, name = token["field"].partition(".")
        if self._at(1).has("per"):
            self._turn_to(subject, token)
            self.draft.group_by = token["group"] or name
        elif not (token.has("unit") and self._at(-1)["is"].startswith("any.team") and token.text == "소속"):
            self._asked.append(token)

    def _subject(self, token: QueryWord) -> None:
        subject, draft = token["subject"], self.draft
        if self._at(-1).has("that"):
            draft.return_to(subject)
        is_people_of = subject == "people" and draft.subject in ("assets", "projects")
        if self._at(1).has("per") or (is_people_of and self._is_ranked):
            draft.group_by = "person"
        elif is_people_of and draft.subject == "projects" and token.has("that"):
            draft.hop("pm")
        elif is_people_of and draft.group_by:
            return
        elif (
            token.has("members") and draft.subject in ("", "people") and draft.last.is_one_row and len(draft.steps) == 1
        ):
            draft.last.named("person")[0].field = "team"
        else:
            self._turn_to(subject, token)
