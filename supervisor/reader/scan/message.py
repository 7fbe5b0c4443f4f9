"""A message, cut into the tokens that a given tool would see in it."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby, islice, pairwise
from math import inf

from agents.core.specialist import Mention
from korean.cutting import cheapest_cut
from korean.endings import is_adnominal, tails
from supervisor.reader.scan.lattice import Edge, Lattice
from supervisor.reader.scan.tokens import ITEM_MARK, ScannedToken, mark_pause
from supervisor.reader.vocabulary.lexicon import Lexicon
from supervisor.reader.vocabulary.roles import Role
from supervisor.reader.vocabulary.target import Sense, Target

_NOISE = re.compile(r":[a-z_+-][a-z\d_+-]*:|[ㅋㅠㅜㅡ]+|(?<!ㅇ)ㄷ+|ㅎ+(?!ㅇ)")
BULLET = re.compile(r"^[ \t]*(?:q?\d{1,2}[.)](?!\d)|\(\d{1,2}\)|[-•*·](?= ))|[①-⑩]", re.MULTILINE | re.IGNORECASE)
_INLINE_NUMBER = re.compile(r"(?:(?<=\s)|^)\d{1,2}[.)](?!\d)")
_RANGE = re.compile(r"[\d천만억] ?[~∼] ?\d|[\d천만억원] ?[초중후]반")
_NO_SENSE = Sense()
_ONLY_TAIL = {Role.TAIL}
_MOST_SLIPS = 60

# What each piece of a reading costs. The cheapest wins: few and long words, the tool's own first, few unknown letters.
_TAIL_COST = 0.55
_KNOWN_NAME_COST = 0.6
_OWN_WORD_COST = 0.9
_SHORT_DATE_COST = 0.92
_NUMBER_COST = 0.95
_COMMON_WORD_COST = 1.0
_STRADDLING_COST = 1.0  # added
_LONE_SYLLABLE_COST = 1.4
_GUESSED_NAME_COST = 1.55
_OTHER_TOOLS_WORD_COST = 1.6
_SLIP_COST = 2.2
_UNKNOWN_LETTER_COST = 3.0

Piece = tuple[Edge, bool]
"""An edge of a reading, and whether it is a particle or an ending of the one before."""


class ScannedMessage:
    def __init__(self, text: str, lexicon: Lexicon, find_mentions: Callable[[], Sequence[Mention]] = tuple) -> None:
        self.text, self.lexicon = text, lexicon
        self.lattice = Lattice(_cleaned(text), lexicon)
        self._unknown_letters = [(Edge(at, at + 1), False) for at in range(len(self.lattice.letters))]
        path = self._cheapest(None)
        if not self._is_all_figures(path) and (mentions := find_mentions()):
            self.lattice.add_mentions(mentions)
            path = self._cheapest(None)
        unknown = (word for word in self._words(path) if any(_is_unknown(edge) for edge, _ in word))
        slips = [
            self.lattice.add_near_spellings(word[0][0].start, word[-1][0].end) for word in islice(unknown, _MOST_SLIPS)
        ]
        self._views: dict[Target | None, list[ScannedToken]] = {
            None: self._tokens(self._cheapest(None) if any(slips) else path, None)
        }

    def tokens(self, target: Target | None = None) -> list[ScannedToken]:
        """With no target, every tool's words count, and each token has the roles that any of them gives it."""
        if target not in self._views:
            self._views[target] = self._tokens(self._cheapest(target), target)
        return self._views[target]

    def _is_all_figures(self, path: list[Piece]) -> bool:
        """It has a sum, and only the words of calculations, so the company's records need not be searched for names."""
        words = [edge for edge, is_tail in path if not is_tail]
        return any(edge.amount and edge.amount.money for edge in words) and all(
            edge.amount or self.lexicon.is_no_name(edge.phrase) for edge in words
        )

    def _cheapest(self, target: Target | None) -> list[Piece]:
        edges, unknown_letters, known_tails = self.lattice.edges, self._unknown_letters, tails()

        def offers(start: int, before: Piece | None) -> Iterator[tuple[Piece, int, float]]:
            yield unknown_letters[start], start + 1, _UNKNOWN_LETTER_COST
            for edge in edges[start]:
                if before and edge.phrase in known_tails and self._is_tail(edge, before[0], target):
                    yield (edge, True), edge.end, _TAIL_COST
                else:
                    yield (edge, False), edge.end, self._cost(edge, before, target)

        return cheapest_cut(len(edges), offers)

    def _is_tail(self, edge: Edge, before: Edge, target: Target | None) -> bool:
        if edge.mention or edge.amount or edge.mistyped:
            return False
        is_own_word = len(edge.phrase) > 1 and target in self.lexicon.senses(edge.phrase)
        return not (is_own_word or self._straddles(edge)) and self._may_trail(edge, before)

    def _cost(self, edge: Edge, before: Piece | None, target: Target | None) -> float:
        length, lexicon = edge.end - edge.start, self.lexicon
        if edge.mention and target is None:
            return _KNOWN_NAME_COST if edge.mention.known else _GUESSED_NAME_COST
        if edge.mention:
            return _OTHER_TOOLS_WORD_COST if edge.mention.known else _OWN_WORD_COST * length
        if edge.is_short_date:
            return _SHORT_DATE_COST if target and target.takes_short_dates else inf
        if edge.amount or edge.day or edge.mistyped:
            return _SLIP_COST if edge.mistyped else _NUMBER_COST
        senses, common = lexicon.senses(edge.phrase), lexicon.common.get(edge.phrase, _ONLY_TAIL)
        own = target in senses
        if not (own or common != _ONLY_TAIL or (target is None and senses)):
            is_word = length > 1 and edge.phrase in lexicon.whole_words and not self._straddles(edge)
            return _OTHER_TOOLS_WORD_COST if is_word else inf
        if length > 1:
            return (_OWN_WORD_COST if own else _COMMON_WORD_COST) + _STRADDLING_COST * self._straddles(edge)
        # Two syllables that each mean something are more likely one word that means something else: 집주인.
        after_syllable = before and not before[1] and before[0].end - before[0].start == 1
        joined = after_syllable and edge.start not in self.lattice.letters.word_starts and Role.DENIAL not in common
        begins_word = Role.YES in common and edge.end not in self.lattice.letters.word_starts  # the 예 of 예식
        return inf if joined or begins_word else _LONE_SYLLABLE_COST

    def _may_trail(self, edge: Edge, before: Edge) -> bool:
        """A particle is part of its word, though a bracket, or a space after a number or a name, may set it off."""
        starts = self.lattice.letters.word_starts
        if edge.start not in starts or self.text[self.lattice.letters.places[edge.start] - 1] == ")":
            return True
        is_only_particle = edge.end in starts and self.lexicon.common[edge.phrase] == _ONLY_TAIL
        return is_only_particle and bool(before.amount or before.mention)

    def _straddles(self, edge: Edge) -> bool:
        """A phrase that begins inside one word and runs on into the next is rarely meant."""
        starts = self.lattice.letters.word_starts
        return edge.start not in starts and not starts.isdisjoint(range(edge.start + 1, edge.end))

    def _words(self, path: list[Piece]) -> Iterator[list[Piece]]:
        starts = self.lattice.letters.word_starts
        cuts = [place for place, (edge, is_tail) in enumerate(path) if not is_tail and edge.start in starts]
        return (path[start:end] for start, end in pairwise([*cuts, len(path)]))

    def _tokens(self, path: list[Piece], target: Target | None) -> list[ScannedToken]:
        tokens = [token for word in self._words(path) for token in self._tokens_of(word, target)]
        for token, following in zip(tokens, [*tokens[1:], None], strict=False):
            mark_pause(token, self.lattice.letters.text[token.end : following.start if following else None], following)
            token.describes = is_adnominal(token.written, self.lexicon.verb_forms)
        return tokens

    def _tokens_of(self, word: list[Piece], target: Target | None) -> Iterator[ScannedToken]:
        """In a word with unknown letters, a syllable, a filler or the 식비 of 예식비 proves nothing."""
        if not any(_is_unknown(edge) or (place and not is_tail) for place, (edge, is_tail) in enumerate(word)):
            yield self._token(word[0][0], word[-1][0].end, target)
            return
        units: list[list[Edge]] = []
        for edge, is_tail in word:
            if not is_tail:
                units.append([])
            units[-1].append(edge)
        spoiled = any(_is_unknown(edge) for edge, _ in word)
        by_chance = [unit[0] for before, unit in pairwise(units) if _is_unknown(before[-1]) and _is_short(unit[0])]
        for unknown, group in groupby(
            units, key=lambda unit: spoiled and (unit[0] in by_chance or not self._is_solid(unit[0]))
        ):
            run = list(group)
            if unknown:
                yield self._token(Edge(run[0][0].start, run[-1][0].end), run[-1][-1].end, target)
            else:
                yield from (self._token(unit[0], unit[-1].end, target) for unit in run)

    def _is_solid(self, edge: Edge) -> bool:
        telling = self.lexicon.roles(edge.phrase, None) & {
            Role.CUE,
            Role.ASPECTS,
            Role.CONTEXT,
            Role.QUESTION,
            Role.CHATTER,
        }
        return bool(edge.amount or edge.day or edge.mention or (telling and len(edge.phrase) > 1))

    def _token(self, edge: Edge, end: int, target: Target | None) -> ScannedToken:
        places = self.lattice.letters.places
        start, middle = (
            (edge.amount.start, edge.amount.end) if edge.amount else (places[edge.start], places[edge.end - 1] + 1)
        )
        roles = self.lexicon.roles(edge.phrase, target)
        return ScannedToken(
            start,
            max(middle, places[end - 1] + 1),
            word=self.text[start:middle],
            tail=self.lattice.letters.joined[edge.end : end],
            roles=roles | {Role.RANGE}
            if edge.amount and _RANGE.search(self.text, max(0, start - 3), middle + 3)
            else roles,
            sense=self.lexicon.senses(edge.phrase).get(target, _NO_SENSE) if target else _NO_SENSE,
            amount=edge.amount,
            day=edge.day,
            mention=edge.mention,
            known=not _is_unknown(edge),
        )


def _cleaned(text: str) -> str:
    """Without laughter and emoji codes, and with one mark for every way of numbering items. Positions are kept."""
    text = _NOISE.sub(lambda found: " " * len(found[0]), text)
    numbers = [found[0][:-1] for found in _INLINE_NUMBER.finditer(text)]
    for marks in (BULLET, _INLINE_NUMBER) if numbers[:2] == ["1", "2"] else (BULLET,):
        text = marks.sub(lambda found: ITEM_MARK.ljust(len(found[0])), text)
    return text


def _is_short(edge: Edge) -> bool:
    return len(edge.phrase) <= 2 and not (edge.amount or edge.day or edge.mention)


def _is_unknown(edge: Edge) -> bool:
    return not (edge.phrase or edge.amount or edge.day)
