"""Finding the job whose keeper a message asks for."""

from dataclasses import replace

from agents.directory.matching.duties import begins_a_duty, is_listed, parts_done, people_doing
from agents.directory.matching.people import people_called
from agents.directory.matching.projects import projects_called
from agents.directory.matching.synonyms import meant_by
from agents.directory.reading.things import REACH, NameFinder, is_word
from agents.directory.reading.tokens import QueryWord
from knowledge.records.index.dictionary import NameSort as Sort
from knowledge.records.lookup.people import people_by_id
from korean.endings import is_inflected
from korean.folding import squeezed
from korean.questions import asks_permission

_WHO_DOES = ("하는", "하시는")
_ENQUIRING = ("문의", "여쭤", "물어")
_DOERS = ("자", "사", "원", "장")
_NO_STORY = ("named", "never", "who", "when", "where", "count", "amount", Sort.TEAM, Sort.PROJECT)
_LONGEST_NAME, _FEW = 4, 3


def _is_free(token: QueryWord) -> bool:
    return not is_word(token) and not token.has(Sort.ASSET_PLACE, Sort.WORK_PLACE, Sort.ITEM, "value")


class JobNames(NameFinder):
    def _duty(self, position: int) -> None:
        marker, scope = self._at(position), self._scope
        if not marker.has("charge"):
            if marker.has("errand") and marker.text.startswith(_ENQUIRING):
                self._duty_of_addressee(position)
            return
        first, last = self._job_after(position) if marker["charge"] == "before" else self._job_before(position)
        if first > last:
            self._duty_in_story(position)
            return
        run, written = self._tokens[first : last + 1], self._written(first, last)
        last_syllable = run[-1].tail[:1]
        if last_syllable and not is_word(run[-1]) and scope.inside and people_doing(written + last_syllable, scope):
            written += last_syllable  # the 임 of 클레임 is no ending
        duty = meant_by(written, scope)
        is_done = scope.inside and bool(people_doing(duty, scope))
        is_project = run[-1]["subject"] == "projects" or (
            scope.inside
            and len(written) > 2
            and bool(projects_called(written, scope))
            and (run[-1].has(Sort.PROJECT) or not is_done)
        )
        is_thing = run[-1].has(Sort.ITEM, Sort.ITEM_WORD) and not is_done
        if (is_project and not is_listed(duty, scope)) or (is_thing and marker["charge"] == "whom"):
            return
        is_told_of = first == last < position - 1  # vpn이 계속 끊기는데 담당자
        if (is_told_of or not is_done) and self._duty_in_story(position):
            return
        if is_done or marker["charge"] != "whom" or (scope.inside and parts_done(duty, scope)):
            self._take_duty(position, first, last, written, known=is_done)

    def _duty_of_addressee(self, marker: int) -> None:
        """`김민수님 급여 관련해서 문의드려도 되나요` is not about Kim's pay, if pay is Kim's job."""
        said = [place for place, token in enumerate(self._tokens) if not token.has("filler", "errand")]
        if len(said) != 2 or said[1] > marker or not (self._scope.inside and asks_permission(self._text)):
            return
        (field, _, name), topic = self._at(said[0])["is"].partition(":"), self._at(said[1]).text
        called = people_called(name, self._scope) if field == "any.person" else []
        if any(person.id in people_doing(topic, self._scope) for person in called):
            self._take_duty(marker, said[1], said[1], topic, known=True)

    def _duty_in_story(self, marker: int) -> bool:
        """`명함 다 떨어졌는데 누구한테`: the one job in the roster that a phrase begins with. 소방 교육 is not 교육."""
        story = self._tokens[:marker]
        if not self._scope.inside or any(token.has(*_NO_STORY) for token in story) or len(story) > REACH:
            return False
        jobs = {
            place: tuple(doers)
            for place, token in enumerate(story)
            if len(token.text) > 1
            and (token.has(Sort.DUTY, "secret") or not (is_word(token) or token.has(Sort.WORK_PLACE)))
            if self._begins_phrase(place)
            if begins_a_duty(token.text, self._scope) and (doers := people_doing(token.text, self._scope))
        }
        if len(set(jobs.values())) != 1:
            return False
        places = squeezed(" ".join(person.location for person in people_by_id(self._scope, jobs[min(jobs)])))
        for place, token in enumerate(story):
            is_their_place = token.has(Sort.WORK_PLACE) and squeezed(token.text) in places  # 세종현장 안전 담당
            if place != min(jobs) and not is_their_place:
                self._tokens[place] = replace(token, senses={"filler": ""})
        self._take_duty(marker, min(jobs), min(jobs), story[min(jobs)].text, known=True)
        return True

    def _begins_phrase(self, position: int) -> bool:
        before = self._at(position - 1)
        is_apart = before.has("filler", "me", "we", Sort.WORK_PLACE) or before.text.endswith(("님이", "에서", "는데"))
        return is_apart or not self._touches(position - 1)

    def _take_duty(self, position: int, first: int, last: int, written: str, *, known: bool) -> None:
        marker = self._at(position)
        for place, token in enumerate(self._tokens):
            if not first <= place <= last and (token is marker or token.has("errand", "charge")):
                self._tokens[place] = replace(token, senses={"who": ""} if token is marker else {"filler": ""})
            elif place > position and token.has("filler"):
                token.senses.pop("supposing", None)
        self._take(first, last, "people.duty", written, known=known)

    def _unmarked_duty(self, position: int) -> None:
        """With no 담당, the roster must have the work: `법무 과장`, `지게차 운전하는 사람`, `보건관리자 내선`."""
        token, following = self._at(position), self._at(position + 1)
        if not (_is_free(token) and self._scope.inside and len(token.text) > 1):
            return
        is_done_by = token.tail in _WHO_DOES and following["subject"] == "people"
        is_able = (
            following.text + following.tail in ("되는", "가능한") and self._at(position + 2)["subject"] == "people"
        )
        is_contact = following["field"] in ("people.phone", "people.email") and token.text.endswith(_DOERS)
        is_asked_for = token.has(Sort.DUTY) and (is_contact or following.text.startswith(("내선", "누구")))
        if token.has(Sort.DUTY) and self._next(position).has("count") and self._next(position)["subject"] == "people":
            is_asked_for = len(people_doing(token.text, self._scope)) > _FEW  # many do it: 바리스타, and not 채용
        if following["is"].startswith(("people.title", "any.team")):
            first, written = position, token.text + token.tail
        elif is_done_by or is_able or (is_asked_for and not following.has("charge")):
            first, _ = self._run(position, lambda each: _is_free(each) and each.start < token.start)
            written = self._written(first, position)
        else:
            return
        if people_doing(written, self._scope):
            self._take(first, position + is_able, "people.duty", written)

    def _job_before(self, marker: int) -> tuple[int, int]:
        def is_part(token: QueryWord) -> bool:
            is_noun = token.has(Sort.DUTY) or not (token.has("filler", "verb") or is_inflected(token.text))
            return is_noun and not token.has(
                "named",
                "me",
                "we",
                "that",
                "who",
                "my_team",
                Sort.TEAM,
                "edge",
                "period",
                "hop",
                "when",
                "where",
                "count",
            )

        last = marker - 1
        if self._at(last).has(Sort.WORK_PLACE) and self._at(last - 1).tail in ("은", "는"):  # 정산은 본사 누구한테
            last -= 1
        if self._is_purpose(self._at(last)):  # 소모품 사려면
            self._tokens[last].senses = {"errand": ""}
        while (token := self._at(last)).has("filler", "errand", "who") or token.text == "업무":
            if token.has(Sort.DUTY) and not token.has("filler"):
                break
            last -= 1
        if not is_part(self._at(last)):
            return marker, marker - 1
        first, _ = self._run(last, lambda token: is_part(token) and token.start < self._tokens[last].start)
        return max(first, last + 1 - _LONGEST_NAME), last

    @staticmethod
    def _is_purpose(token: QueryWord) -> bool:
        return not token.has("named") and (token.text + token.tail).endswith(("려면", "려는데", "싶은데"))

    def _job_after(self, marker: int) -> tuple[int, int]:
        first = marker + 1
        while self._at(first).has("filler"):
            first += 1
        return first, len(self._tokens) - 1
