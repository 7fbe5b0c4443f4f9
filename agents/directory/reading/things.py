"""Finding the names of projects, equipment and places among a message's tokens."""

from collections.abc import Callable
from dataclasses import replace

from agents.directory.matching.items import items_called, items_sounding_like
from agents.directory.matching.projects import projects_called
from agents.directory.reading.tokens import NOTHING, QueryWord, condition
from agents.directory.word_lists import words
from knowledge.records.index.dictionary import NameSort as Sort
from knowledge.records.lookup.things import values_in
from knowledge.scope import Scope
from korean.endings import is_inflected
from korean.folding import squeezed

_NOT_WORDS = {*Sort, "stranger", "tag", "code", "digits", "verb", "supposing", "value"}
_HALTED = ("projects.state:paused", "projects.state:cancelled")
REACH = 12
"""How many tokens away a word can still bear on a name. It keeps the work linear in a long message."""


def is_word(token: QueryWord) -> bool:
    """The directory's own vocabulary has it, whatever the records say."""
    return bool(token.senses.keys() - _NOT_WORDS)


def _may_be_in_project(token: QueryWord) -> bool:
    if token.has(Sort.PROJECT_WORD):
        return not token.has("named", "subject", "period", Sort.TEAM)
    return not (token.senses.keys() - {"stranger", "value"}) and not is_inflected(token.text)


class NameFinder:
    """A name becomes a condition, with the sense `known` if the records have it."""

    def __init__(self, text: str, tokens: list[QueryWord], scope: Scope) -> None:
        self._text, self._tokens, self._scope = text, list(tokens), scope

    def _at(self, position: int) -> QueryWord:
        return self._tokens[position] if 0 <= position < len(self._tokens) else NOTHING

    def _next(self, position: int) -> QueryWord:
        return next(
            (token for token in self._tokens[position + 1 : position + 1 + REACH] if not token.has("filler")), NOTHING
        )

    def _written(self, first: int, last: int) -> str:
        return self._text[self._tokens[first].start : self._tokens[last].end]

    def _take(self, first: int, last: int, target: str, value: str = "", *, known: bool = True) -> None:
        written = self._written(first, last)
        whole = replace(self._tokens[last], start=self._tokens[first].start, text=written)
        self._tokens[first : last + 1] = [condition(whole, target, value or written, "named", *["known"] * known)]

    def _touches(self, position: int) -> bool:
        """Whether the next token goes on with the same name."""
        token, following = self._at(position), self._at(position + 1)
        is_there = token is not NOTHING and following is not NOTHING
        return is_there and not token.tail and self._text[token.end : following.start] in ("", " ", "-")

    def _run(self, position: int, fits: Callable[[QueryWord], bool]) -> tuple[int, int]:
        first = last = position
        while position - first < REACH and self._touches(first - 1) and fits(self._at(first - 1)):
            first -= 1
        while last - position < REACH and self._touches(last) and fits(self._at(last + 1)):
            last += 1
        return first, last


class ThingNames(NameFinder):
    def _project(self, position: int) -> None:
        token = self._at(position)
        if token.has(Sort.PROJECT) and not (is_word(token) or token.has(Sort.TEAM, Sort.ITEM)):
            self._take(position, position, "projects.project")
        elif token.has(Sort.CLIENT) and not is_word(token):
            self._take(position, position, "projects.client")
        elif token.has("trade") and not any(each["is"].startswith("projects.project") for each in self._tokens):
            if not (self._scope.inside and projects_called(token.text, self._scope)):
                token.senses = {}  # only a builder's 공사 are its projects
        elif token["value"].startswith("projects.category") and self._next(position)["subject"] == "projects":
            return
        elif _may_be_in_project(token) and not token.has("filler"):
            self._part_of_project(*self._run(position, _may_be_in_project))

    def _part_of_project(self, first: int, last: int) -> None:
        """`일본 그거 PM`, `간편 결제 언제 끝나`. The fewer its words, the clearer what follows must be."""
        run, written = self._tokens[first : last + 1], self._written(first, last)
        following = self._next(last + 1) if self._next(last).has("that") else self._next(last)
        is_marked = following["subject"] == "projects" or following["hop"] in ("pm", "members")
        is_marked |= following["field"].startswith("projects")
        is_asked = following.has("when", "charge", "joins", "period_of", "members")
        is_asked |= following["is"].startswith("projects.state")
        is_asked |= following["field"] == "any.state" or following["event"].startswith(("any.end", "projects"))
        may_be_known = (
            self._scope.inside and len(written) > 1 and (is_marked or any(each.has(Sort.PROJECT_WORD) for each in run))
        )
        if may_be_known and projects_called(written, self._scope):
            is_ordinary = any(is_word(each) or each.has(Sort.DUTY, Sort.ITEM) for each in run)
            is_long = len(run) > 1 and not all(map(is_word, run)) and (is_asked or following is NOTHING)
            if is_marked or is_long or (is_asked and not is_ordinary):
                self._take(first, last, "projects.project")
        elif is_marked and not any(each.has(Sort.TEAM_STEM) or is_word(each) for each in run):
            ending = "" if run[-1].has(Sort.PROJECT_WORD) else run[-1].tail.removesuffix("의")  # 아폴로 is no 아폴
            if not is_inflected(written + ending):
                self._take(first, last, "projects.project", written + ending, known=False)

    def _item(self, position: int) -> None:
        token, scope = self._at(position), self._scope
        is_numbered = (
            not token.senses and self._at(position + 1).has("digits") and self._at(position + 1).start == token.end
        )
        following = self._next(position + is_numbered)

        def is_part(each: QueryWord) -> bool:
            is_size = each["of"] == "인치" or (each.has("digits") and each.start > token.start)
            return is_size or (each.has(Sort.ITEM, Sort.ITEM_WORD) and not is_word(each) and not each.has("named"))

        def is_spoken(each: QueryWord) -> bool:
            is_free = scope.inside and not is_word(each) and not each.has("named") and len(each.text) > 1
            return is_free and bool(items_called(each.text, scope) or items_sounding_like(each.text, scope))

        if token.has(Sort.ITEM) and not is_word(token) and squeezed(token.text) not in words().not_items:
            first, last = self._run(position, is_part)
            first -= (
                self._touches(first - 1)
                and not self._at(first - 1).has(Sort.ASSET_PLACE)
                and is_spoken(self._at(first - 1))
            )
            self._take(first, last, "assets.item")
        elif not is_word(token) and not following.has(Sort.ITEM) and not token.has(Sort.ASSET_PLACE, Sort.WORK_PLACE):
            is_counted = following["subject"] == "assets" and following.has("count")
            is_asked = following.has("who", "where", "count", "list", "use", "when", "event", "left_over") or following[
                "is"
            ].startswith("assets")
            is_asked = (
                is_asked
                or following["field"].startswith("assets")
                or (following is NOTHING and token.text[0].isupper())
            )
            if is_asked and is_numbered and is_spoken(replace(token, text=self._written(position, position + 1))):
                self._take(position, position + 1, "assets.item")
            elif is_asked and is_spoken(token):
                self._take(*self._run(position, is_part), "assets.item")
            elif is_counted and not is_inflected(token.text) and not token.has("digits") and len(token.text) > 1:
                self._take(position, position, "assets.item", known=False)

    def _place(self, position: int) -> None:
        def is_part(each: QueryWord) -> bool:
            is_listed_word = is_word(each) and not each.has("amount")
            return each.has(Sort.ASSET_PLACE, Sort.WORK_PLACE) and not is_listed_word and not each.has("named")

        if is_part(self._at(position)):
            self._take(*self._run(position, is_part), "any.location", known=False)

    def _value(self, position: int) -> None:
        """A company's own word for a status or a shift. One for things counts only where those are spoken of."""
        token = self._at(position)
        target, _, value = token["value"].partition(":")
        subject = target.partition(".")[0]
        is_state = token.has("filler") and (token.text.endswith("중") or token.tail.startswith("중"))
        is_finer = token["is"] == "assets.state:repair"  # a ledger may tell 수리 중 from 고장 and 점검 중
        if token["is"] in _HALTED and self._is_only_a_phase(token.text):
            self._tokens[position] = condition(token, "projects.phase", token.text)
        elif value and (is_state or is_finer or not is_word(token)):
            is_spoken_of = any(subject in (each["subject"], each["is"].partition(".")[0]) for each in self._tokens)
            if subject == "people" or is_spoken_of:
                self._tokens[position] = condition(token, target, value)

    def _is_only_a_phase(self, word: str) -> bool:
        """A list with no status column may write 보류 among its phases."""
        if not self._scope.inside or any(values_in(self._scope, "projects", "status")):
            return False
        return word in values_in(self._scope, "projects", "phase")
