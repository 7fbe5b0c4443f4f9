"""Settling what is asked of a draft's rows, once its conditions and hops stand: fields, a count or groups."""

from agents.directory.arguments import EITHER
from agents.directory.reading.draft import OWNERS, QueryDraft, Where
from agents.directory.reading.tokens import NOTHING, QueryWord
from knowledge.records.query.fields import FIELDS, LEAVE_COLUMNS

_BY_SUBJECT = {
    "number": {"people": "phone", "assets": "tag", "projects": "code"},
    "name": {"people": "name", "assets": "model", "projects": "project"},
    "since": {"people": "tenure", "assets": "acquired_on", "projects": "starts_on"},
    "state": {"people": "status", "assets": "state", "projects": "state"},
}
AS_FIELD = {"holder": "person", "pm": "pm", "members": "person"}
_ADDED_UP = {"tenure": "average", **dict.fromkeys(LEAVE_COLUMNS, "sum")}
"""How a team is ranked by its people's figures."""
_PUBLIC_FACTS = ("title", "team", "item", "project", "person", "tag", "phone", "duty", "pm")


class Finisher:
    def __init__(self, draft: QueryDraft, tokens: list[QueryWord]) -> None:
        self.draft, self._tokens = draft, tokens
        self.unexplained: list[QueryWord] = []
        self._asked: list[QueryWord] = []
        self._is_sealed = bool(draft.last.top or draft.last.nth) and not draft.group_by
        self._place = 0
        self._inherited = len(draft.steps)
        self._earlier_subject = draft.subject

    def _any(self, *senses: str) -> list[QueryWord]:
        return [token for token in self._tokens if token.has(*senses)]

    @property
    def _is_ranked(self) -> bool:
        """Groups are compared by size, and what they are groups of is still to be said."""
        step = self.draft.last
        return not self.draft.group_by and (
            step.sort.endswith("count") or any(each.field == "count" for each in step.where)
        )

    @property
    def _has_nothing_to_add_up(self) -> bool:
        """`합치면?` means this answer and the one before it, of which the query knows only the last."""
        values = [each.value for each in self.draft.conditions]
        is_several = self.draft.group_by or any(EITHER in value for value in values)
        return bool(values) and not (is_several or self._any("is", "me", "my_team"))

    def _finish(self) -> None:
        draft = self.draft
        has_hopped = len(draft.steps) > self._inherited and draft.last.hop
        if self._asked or has_hopped or draft.subject != self._earlier_subject:
            draft.show, draft.measure = [], None
        for token in self._asked:
            self._show(token)
        draft.last.subject = draft.subject or "people"
        self._answer_question_words()
        self._settle_groups()
        if self._any("list"):
            draft.measure = None if draft.measure == "count" else draft.measure
        elif self._any("count") and not (draft.last.is_one_row and draft.show) and not draft.group_by:
            draft.measure = "count"
            self.unexplained += self._any("days")  # 며칠 does not ask how many rows there are
        is_of_stock = any(each.value == "spare" for each in draft.last.where)
        if draft.subject != "people" and not (self._asked or is_of_stock) and self._any("count") == self._any("price"):
            self.unexplained += self._any("price")  # nor does 얼마, and the records hold no prices
        for token in self._any("sum", "average"):
            if draft.show:
                draft.measure = "sum" if token.has("sum") else "average"
            elif token.has("average") or self._has_nothing_to_add_up:
                self.unexplained.append(token)
        self._ask_rather_than_filter()
        self._keep_the_rows()
        draft.sheet, draft.together = bool(self._any("sheet")), bool(self._any("sum"))
        draft.page = next((int(float(token["page"])) for token in self._any("page")), draft.page)

    def _show(self, token: QueryWord) -> None:
        subject, _, name = token["field"].partition(".")
        draft = self.draft
        if len(draft.steps) == self._inherited:
            draft.return_to(subject)
        if subject == "people" and draft.subject == "projects":
            draft.hop("pm")
        if name == "location" and draft.subject == "projects":
            self.unexplained.append(token)
        if subject != "any" and subject != draft.subject and draft.show:
            self.unexplained.append(token)
        draft.turn_to(subject)
        name = _BY_SUBJECT.get(name, {}).get(draft.subject or "people", name) if subject == "any" else name
        if name == "quantity" and not draft.last.is_one_row and draft.subject == "assets":
            return
        if name in FIELDS[draft.subject or "people"]:  # type: ignore[index]
            draft.show += [name, *["email"] * token.has("contacts"), *["mobile"] * token.has("mobile")]
        else:
            self.unexplained.append(token)

    def _answer_question_words(self) -> None:
        draft = self.draft
        if self._any("when") and len(draft.steps) == self._inherited:
            draft.return_to("projects")
        subject = draft.subject
        if self._any("who") and subject != "people" and not draft.group_by:
            if self._is_ranked:
                draft.group_by = "person"
            elif (
                subject == "projects" and not self._asked and any(each.text == "누구누구" for each in self._any("who"))
            ):
                draft.hop("members")
                draft.show = []
            else:
                draft.show = ["pm" if subject == "projects" else "person", *(draft.show if self._asked else [])]
        if self._any("where") and not ({"team", "division", "location", "client"} & {*draft.show} or draft.group_by):
            draft.show = ["team" if subject == "projects" or self._is_ranked else "location"]
        for token in self._any("when", "period_of"):
            if subject == "projects":
                draft.show = (
                    ["ends_on"]
                    if "까지" in token.tail
                    else ["starts_on"]
                    if "부터" in token.tail
                    else ["starts_on", "ends_on"]
                )
            elif subject == "assets" and "까지" in token.tail:
                draft.show = ["expires_on"]
            elif any(each.field == "away" for each in draft.conditions) or "away" in draft.show:
                draft.show = ["away"]
            else:
                self.unexplained.append(token)

    def _settle_groups(self) -> None:
        """팀 목록, 인원이 제일 많은 팀 and 무슨 모델 있어 all ask for groups."""
        draft, step = self.draft, self.draft.last
        is_whole = not step.hop and all(each.field in ("team", "division", "location") for each in step.where)
        is_units = draft.subject == "people" and is_whole and draft.show in (["team"], ["division"])
        is_kinds = draft.show in (["category"], ["model"]) and self._any("count") and not step.named("person", "tag")
        if is_kinds and step.named("item"):  # the kinds of laptop are its models
            draft.show = ["model"]
        by_number = step.sort.lstrip("-")
        if by_number in _ADDED_UP and draft.show in (["team"], ["division"]) and not self._any("subject"):
            draft.group_by, draft.show, draft.measure = draft.show[0], [by_number], _ADDED_UP[by_number]
            self._asked = []
        elif (self._is_ranked or is_units or is_kinds) and len(draft.show) == 1 and not draft.group_by:
            draft.group_by = next((each["group"] for each in self._asked if each["group"]), draft.show[0])
            draft.show = []
        elif self._any("average", "sum") and len(draft.show) > 1 and draft.show[-1] in ("team", "division"):
            draft.group_by = draft.show.pop()
        if self._is_ranked:
            self.unexplained += [
                each for each in self._tokens if each["sort"] == "any.count" or each["is"].startswith("any.count")
            ]
        if draft.group_by and draft.show and not self._any("average", "sum") and draft.show != [draft.group_by]:
            self.unexplained += self._asked

    def _ask_rather_than_filter(self) -> None:
        """`박지은 휴직 중이야?` asks for her status, where a filter would say that there is no such person."""
        step, end = self.draft.last, self._tokens[-1] if self._tokens else NOTHING
        is_one = step.is_one_row or step.hop in ("manager", "head")
        ends_in_a_date = end.has("is") and not end.has("named") and not step.named("state")
        is_own_item = step.subject == "assets" and step.named("person") and ends_in_a_date
        if is_one or is_own_item:
            facts = [each for each in step.where if each.field not in (*_PUBLIC_FACTS, *OWNERS)]
            step.where = [each for each in step.where if each not in facts or self._names_days(each)]
            self.draft.show = [*self.draft.show, *(each.field for each in facts)]

    def _names_days(self, where: Where) -> bool:
        """Whether someone is away next Monday depends on that day, and not on where they are today."""
        return where.field == "away" and where.op == "is" and bool(self._any("dated"))

    def _keep_the_rows(self) -> None:
        """`PM 누구야` is a field of each project. As a hop it would lose which is whose, and PMs outside the roster."""
        draft, step = self.draft, self.draft.last
        is_bare = step.hop in ("pm", "holder") and not (
            step.where or step.sort or step.nth or step.top or draft.measure or draft.group_by
        )
        before = draft.steps[-2] if len(draft.steps) > 1 else step
        keeps = step.hop == "pm" or before.is_one_row or any(each.value == "unreturned" for each in before.where)
        if is_bare and keeps and draft.show in ([], ["name"]):
            draft.steps.pop()
            draft.show = [AS_FIELD[step.hop]]
