"""Finding every name among a message's tokens: here those of people, teams, titles and codes."""

import re
from collections.abc import Callable
from dataclasses import replace

from agents.directory.matching.people import people_called, sounding_like, tells_apart
from agents.directory.matching.synonyms import in_latin_letters
from agents.directory.reading.jobs import JobNames
from agents.directory.reading.things import ThingNames, is_word
from agents.directory.reading.tokens import NOTHING, QueryWord
from agents.directory.word_lists import words
from knowledge.records.index.dictionary import NameSort as Sort
from knowledge.records.lookup.dictionary import misspellings, targets_of
from knowledge.records.written_names import HEADS
from korean.folding import squeezed

_BRACKET = re.compile(r"\s?\([^()\n]{1,60}\)")
_LATIN_NAME = re.compile(r"[A-Z][a-z]+")
_TEAM_SHAPE = re.compile(r"(\w{2,}?)(팀장?|팀원|본부|사업부)")


class Names(JobNames, ThingNames):
    def owners(self) -> list[QueryWord]:
        """With only the people, teams, codes, jobs and projects found."""
        return self._after(self._code, self._person, self._duty, self._project, self._team)

    def found(self) -> list[QueryWord]:
        self.owners()
        return self._after(self._title, self._unmarked_duty, self._item, self._place, self._value)

    def _after(self, *finders: Callable[[int], None]) -> list[QueryWord]:
        for find in finders:
            position = 0
            while position < len(self._tokens):
                length = len(self._tokens)
                if not self._tokens[position].has("named"):
                    find(position)
                position = max(0, position + 1 - (length - len(self._tokens)))  # a name may take in earlier words
        return self._tokens

    def _code(self, position: int) -> None:
        token = self._at(position)
        before = self._at(position - 1)["field"]
        if before == "people.number" and (
            token.has(Sort.NUMBER, "digits") or (not token.senses and token.text.isascii())
        ):
            self._take(position - 1, position, "any.person", token.text, known=token.has(Sort.NUMBER))
        elif before == "assets.serial" and token.text.isascii() and not is_word(token):
            self._take(position - 1, position, "assets.serial", token.text, known=False)
        elif token["value"].startswith("assets.tag"):  # a number plate
            self._take(position, position, "assets.tag", token["value"].partition(":")[2])
        elif token.has("tag") and not token.has(Sort.PROJECT) and (before == "assets.tag" or not token.has("digits")):
            self._take(
                position - (before == "assets.tag"), position, "assets.tag", token.text, known=bool(token["tag"])
            )
        elif token.has(Sort.NUMBER) and not token.has("digits", "period", "amount"):
            self._take(position, position, "any.person")
        elif token.has("digits") and len(token.text) > 2:
            labels = {each["field"]: place for place, each in enumerate(self._tokens) if each.has("field")}
            label = labels.get("people.phone", labels.get("any.number"))
            if token["digits"] or label is not None:
                self._take(position, position, "people.phone")
            if label is not None:
                self._tokens[label] = replace(self._tokens[label], senses={"filler": ""})
        elif token.text.startswith("내선") and token.has(Sort.NICKNAME):
            self._take(position, position, "people.phone", re.sub(r"\D", "", token.text))

    def _person(self, position: int) -> None:
        token, following = self._at(position), self._at(position + 1)
        is_titled = self._touches(position) and following.has(Sort.TITLE, Sort.JOB) and not is_word(following)
        is_called = self._touches(position) and following.has("honorific")
        if not self._is_person(position, is_called=is_called, is_titled=is_titled):
            return
        known, last, name = token.has(*Sort), position, token.text
        if bracket := _BRACKET.match(self._text, token.end):
            last = max(place for place, each in enumerate(self._tokens) if each.start < bracket.end())
            name += bracket[0].strip()
        elif is_titled and self._is_their_title(name, following.text):
            last, name = (
                position + 1,
                f"{name}({following.text})" if following.has(Sort.JOB) else f"{name} {following.text}",
            )
        last += self._at(last + 1).has("honorific")
        before = self._at(position - 1)
        if before.tail == "이" and in_latin_letters(
            whole := before.text + before.tail
        ):  # the 이 of 큐에이 is no particle
            before = replace(before, text=whole, tail="")
        is_hint = before.has(Sort.TEAM, Sort.TEAM_STEM) or (before.has(Sort.JOB) and not before.tail)
        is_hint |= not (is_word(before) or before.has("named")) and tells_apart(before.text, token.text, self._scope)
        if (
            is_hint
            and before.tail in ("", "의", "에")
            and "," not in self._text[before.end : token.start]
            and not bracket
        ):
            position, name = position - 1, f"{name}({before.text})"
        elif before.has("unit") and self._at(position - 2).has(Sort.TEAM_STEM) and not bracket:
            position, name = position - 2, f"{name}({self._written(position - 2, position - 1)})"
        self._take(position, last, "any.person", name, known=known)

    def _is_person(self, position: int, *, is_called: bool, is_titled: bool) -> bool:
        """The less a word looks like a name, the more its neighbours must say that it is one."""
        token, following = self._at(position), self._next(position)
        is_asked_about = following["field"].startswith(("people", "any.team")) or following["hop"] == "manager"
        is_asked_about |= following.has("leave", "secret", "left_over")
        if token.has(Sort.PERSON, Sort.NICKNAME, Sort.OUTSIDE_ROSTER):
            is_english = token.text.islower() and following.text.isascii() and following is not NOTHING  # the max limit
            is_plain = not (is_word(token) or token.has(Sort.TEAM, Sort.ITEM, Sort.TITLE) or is_english)
            opens = position == 0 and token.has(Sort.PERSON)
            return is_plain or is_called or (is_asked_about and (is_english or opens)) or (opens and is_titled)
        if token.has(Sort.GIVEN_NAME):
            return (is_called or (is_titled and self._at(position + 2).has("honorific"))) and not is_word(token)
        if (
            not token.senses
            and token.tail in ("", "의", "이", "은", "는")
            and (is_called or is_asked_about)
            and self._scope.inside
            and sounding_like(token.text, self._scope)
        ):
            return True
        if _LATIN_NAME.fullmatch(token.text) and not token.senses:
            return is_called or self._text.startswith(("'s", "’s"), token.end)
        if not token.has("stranger"):
            return False
        if is_called or (is_titled and self._at(position + 2).has("honorific", "field", "leave")):
            return True
        if is_asked_about and token.text[-1] in words().last_syllables and token.text[-2] in words().given_syllables:
            return True
        may_be_slip = self._scope.inside and (is_asked_about or following.has("who", "subject", Sort.ITEM))
        return may_be_slip and bool(targets_of(self._scope, misspellings(token.text), Sort.PERSON))

    def _is_their_title(self, name: str, title: str) -> bool:
        """`김민수 팀장` is Kim himself if he is one, and otherwise his 팀장."""
        namesakes = people_called(name, self._scope) if self._scope.inside else []
        return squeezed(title) not in HEADS or not namesakes or any(person.fits(title) for person in namesakes)

    def _team(self, position: int) -> None:
        token, following = self._at(position), self._at(position + 1)
        has_unit = self._touches(position) and following.has("unit") and following.text != "소속"
        if token.has(Sort.TEAM):
            self._take(position, position + (has_unit and following.text.isascii()), "any.team", token.text)
        elif token.has(Sort.TEAM_STEM) and has_unit:
            self._take(position, position + 1, "any.team", token.text if following.text.isascii() else "")
        elif token.has(Sort.TEAM_STEM) and token.end == following.start and following.text.endswith(("장", "팀원")):
            self._take(position, position, "any.team")  # 구매팀장
        elif token.has(Sort.TEAM_STEM) and not (is_word(token) or following.has(Sort.JOB) or token.has(Sort.ITEM)):
            after = self._next(position)
            if after.has("subject", "list", "who", "unit", "is", "edge", Sort.TITLE, Sort.ITEM) or token.text.isascii():
                self._take(position, position, "any.team", known=after is not NOTHING)
        elif not is_word(token) or (token.text.isascii() and token.end == following.start):  # IT팀
            self._unknown_team(position)

    def _unknown_team(self, position: int) -> None:
        token, following = self._at(position), self._at(position + 1)
        last = position + (self._touches(position) and token.end == following.start)
        shape = _TEAM_SHAPE.fullmatch(self._written(position, last))
        if not shape or shape[1] in words().not_teams:
            return
        if shape[2] not in ("팀장", "팀원"):
            self._take(position, last, "any.team", known=False)
        elif last > position:
            self._take(position, position, "any.team", f"{shape[1]}팀", known=False)

    def _title(self, position: int) -> None:
        token = self._at(position)
        if token.has(Sort.TITLE, Sort.JOB) and not (is_word(token) or token.has(Sort.ITEM)):
            before = self._at(position - 1)
            if token.has(Sort.ITEM_WORD) and before.has(Sort.ITEM, Sort.ITEM_WORD):  # 맥북 프로
                return
            is_qualified = self._touches(position - 1) and any(
                squeezed(before.text) in each for each in words().job_qualifiers
            )
            first = position - (is_qualified and not before.has("named"))
            if self._at(position + 1).has(Sort.TITLE, Sort.JOB) and any(
                squeezed(token.text) in each for each in words().job_qualifiers
            ):
                return
            self._take(
                first,
                position + self._at(position + 1).has("honorific"),
                "people.title",
                self._written(first, position),
            )
