"""Step 1, scan: cut a message into values, names, cues and unknown words, as a given tool would read it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise

from agents.common.core import Mention
from agents.common.reading.lattice import Edge, Lattice
from agents.common.reading.lexicon import Lexicon, Sense, Target
from agents.common.reading.tokens import Pause, Token

_NOISE = re.compile(r":[a-z_+-][a-z\d_+-]*:|[ㅋㅠㅜㄷㅡ]+|ㅎ+(?!ㅇ)")
_BULLET = re.compile(r"^[ \t]*(?:q?\d{1,2}[.)](?!\d)|\(\d{1,2}\)|[-•*·](?= ))|[①-⑩]", re.MULTILINE | re.IGNORECASE)
_INLINE_NUMBER = re.compile(r"(?:(?<=\s)|^)\d{1,2}[.)](?!\d)")
_ITEM_MARK = "+"
_GAPS = ((r"\+", Pause.ITEM), (r"\n", Pause.LINE), (r"[?!.;？→]", Pause.SENTENCE), (r"[,/()&~]", Pause.AND))
_GAP = tuple((re.compile(marks), pause) for marks, pause in _GAPS)
_NO_SENSE = Sense()

# The cheapest reading wins: few and long words, the tool's own first, and as few unknown letters as can be.
_TAIL, _OWN, _VALUE, _WORD, _SYLLABLE, _FOREIGN, _SLIP, _UNKNOWN = 0.55, 0.9, 0.95, 1.0, 1.4, 1.6, 2.2, 3.0


class Scan:
    def __init__(self, text: str, lexicon: Lexicon, mentions: Sequence[Mention] = ()) -> None:
        self.text, self.lexicon = text, lexicon
        self._lattice = Lattice(_cleaned(text), lexicon, mentions)
        self._views: dict[Target | None, list[Token]] = {}
        for start, end in list(self._unknown_words()):
            self._lattice.add_near_spellings(start, end)

    def tokens(self, target: Target | None = None) -> list[Token]:
        """With no target, every tool's words count, and each token has the roles that any of them gives it."""
        if target not in self._views:
            self._views[target] = self._tokens(self._cheapest(target), target)
        return self._views[target]

    def touched(self) -> set[Target]:
        """The tools that know a word or could take a name of the message."""
        edges = [edge for edges in self._lattice.edges for edge in edges]
        sorts = {edge.mention.of for edge in edges if edge.mention}
        by_word = {target for edge in edges for target in self.lexicon.users.get(edge.phrase, ())}
        return by_word | {target for target in self.lexicon.targets if not sorts.isdisjoint(target.name_sorts)}

    def _unknown_words(self) -> Iterator[tuple[int, int]]:
        for word in self._words(self._cheapest(None)):
            if any(_is_unknown(edge) for edge, _ in word):
                yield word[0][0].start, word[-1][0].end

    def _cheapest(self, target: Target | None) -> list[tuple[Edge, bool]]:
        """The best edges from the first letter to the last, each with whether it is a particle or an ending."""
        count = len(self._lattice.letters)
        costs = [0.0] + [float("inf")] * count
        steps: dict[int, tuple[Edge, bool]] = {}
        for start in range(count):
            if costs[start] + _UNKNOWN < costs[start + 1]:
                costs[start + 1], steps[start + 1] = costs[start] + _UNKNOWN, (Edge(start, start + 1), False)
            for edge in self._lattice.edges[start]:
                cost = self._cost(edge, steps.get(start), target)
                if costs[start] + cost < costs[edge.end]:
                    costs[edge.end], steps[edge.end] = costs[start] + cost, (edge, cost == _TAIL)
        path = []
        while count:
            path.append(steps[count])
            count = steps[count][0].start
        return path[::-1]

    def _cost(self, edge: Edge, before: tuple[Edge, bool] | None, target: Target | None) -> float:
        length, lexicon = edge.end - edge.start, self.lexicon
        if edge.mention:
            if target is None or edge.mention.of in target.name_sorts:
                return _TAIL + 0.01 if edge.mention.known else _WORD * 1.3
            return _FOREIGN if edge.mention.known else _OWN * length
        if edge.amount or edge.day or edge.mistyped:
            return _SLIP if edge.mistyped else _VALUE
        own = target is not None and edge.phrase in target.vocabulary
        common = lexicon.common.get(edge.phrase)
        inside = not self._lattice.starts_word(edge.start)
        if common and "tail" in common.roles:
            detached = before and (before[0].amount or before[0].mention) and self._lattice.starts_word(edge.end)
            if before and (inside or detached) and not (own and length > 1):
                return _TAIL if inside or len(common.roles) == 1 else _WORD
            if len(common.roles) == 1 and not own:
                return float("inf")
        if not (own or common or target is None):
            return _FOREIGN if length > 1 and edge.phrase in lexicon.whole_words else float("inf")
        if length > 1:
            return (_OWN if own else _WORD) + self._straddles(edge)
        after_syllable = inside and before and not before[1] and before[0].end - before[0].start == 1
        return float("inf") if after_syllable and not (common and "denial" in common.roles) else _SYLLABLE

    def _straddles(self, edge: Edge) -> float:
        """A phrase that begins inside one word and runs on into the next is rarely meant."""
        starts_word = self._lattice.starts_word
        return _WORD * (not starts_word(edge.start) and any(map(starts_word, range(edge.start + 1, edge.end))))

    def _words(self, path: list[tuple[Edge, bool]]) -> Iterator[list[tuple[Edge, bool]]]:
        cuts = [i for i, (edge, is_tail) in enumerate(path) if not is_tail and self._lattice.starts_word(edge.start)]
        return (path[start:end] for start, end in pairwise([*cuts, len(path)]))

    def _tokens(self, path: list[tuple[Edge, bool]], target: Target | None) -> list[Token]:
        tokens = [token for word in self._words(path) for token in self._tokens_of(word, target)]
        for token, following in zip(tokens, [*tokens[1:], None], strict=False):
            self._mark_pause(token, following)
        return tokens

    def _tokens_of(self, word: list[tuple[Edge, bool]], target: Target | None) -> Iterator[Token]:
        """In a word with unknown letters, a syllable or a filler that happens to occur proves nothing."""
        units: list[list[Edge]] = []
        for edge, is_tail in word:
            units[-1].append(edge) if is_tail else units.append([edge])
        spoiled = any(_is_unknown(unit[0]) for unit in units)
        for unknown, group in groupby(units, key=lambda unit: spoiled and not self._is_solid(unit[0])):
            run = list(group)
            if unknown:
                yield self._token(Edge(run[0][0].start, run[-1][0].end), run[-1][-1].end, target)
            else:
                yield from (self._token(unit[0], unit[-1].end, target) for unit in run)

    def _is_solid(self, edge: Edge) -> bool:
        common = self.lexicon.common.get(edge.phrase)
        telling = edge.phrase in self.lexicon.users or bool(common and common.roles & {"question", "chatter"})
        return bool(edge.amount or edge.day or edge.mention) or (telling and len(edge.phrase) > 1)

    def _token(self, edge: Edge, end: int, target: Target | None) -> Token:
        places, common = self._lattice.places, self.lexicon.common.get(edge.phrase, _NO_SENSE)
        start, middle = places[edge.start], places[edge.end - 1] + 1
        if edge.amount:
            start, middle = edge.amount.start, edge.amount.end
        stop = max(middle, places[end - 1] + 1)
        sense = target.vocabulary.get(edge.phrase, _NO_SENSE) if target else _NO_SENSE
        roles = common.roles | sense.roles | self._roles_elsewhere(edge.phrase, target)
        if any(word in edge.phrase for word in self.lexicon.grammar["interrogatives"]) and not edge.mention:
            roles.add("question")
        word, tail = self.text[start:middle], self._lattice.letters[edge.end : end]
        known = not _is_unknown(edge)
        return Token(start, stop, word, tail, frozenset(roles), sense, edge.amount, edge.day, edge.mention, known)

    def _roles_elsewhere(self, phrase: str, target: Target | None) -> set[str]:
        roles = set()
        for user in self.lexicon.users.get(phrase, ()):
            sense = user.vocabulary[phrase]
            if target is None and (user.tool.sort != "talk" or phrase not in self.lexicon.common):
                roles |= sense.roles | {"cue"}
            elif target and user.agent == target.agent and user.tool.sort == "calculation":
                roles |= {"announces"} if sense.announces else set()
                roles |= {"sibling"} if sense.announces or sense.means or "asks" in sense.roles else set()
        return roles

    def _mark_pause(self, token: Token, following: Token | None) -> None:
        grammar, written = self.lexicon.grammar, self.text[token.start : token.end]
        gap = self._lattice.text[token.end : following.start if following else None]
        token.pause = next((pause for marks, pause in _GAP if marks.search(gap)), Pause.NONE)
        is_noun = not token.tail and (token.amount or token.mention or token.word.endswith(grammar["nouns"]))
        if not is_noun and not written.endswith(grammar["no_pause"]):
            endings = (("sentence", Pause.SENTENCE), ("and", Pause.AND), ("lead", Pause.LEAD))
            token.pause = max(
                token.pause, next((p for name, p in endings if written.endswith(grammar[name])), Pause.NONE)
            )
        if following and following.has("joiner", "and"):
            token.pause = max(token.pause, Pause.ITEM if following.has("joiner") else Pause.AND)
        token.asking = "?" in gap or token.has("question") or (not is_noun and written.endswith(grammar["question"]))


@dataclass(frozen=True)
class Part:
    """A stretch of a scanned message."""

    scan: Scan
    start: int
    end: int

    @property
    def text(self) -> str:
        return _BULLET.sub("", self.scan.text[self.start : self.end], count=1).strip(" \t\n,+/")

    def tokens(self, target: Target | None = None) -> list[Token]:
        return [token for token in self.scan.tokens(target) if self.start <= token.start < self.end]

    def without(self, tokens: Sequence[Token]) -> str:
        letters = list(self.scan.text[: self.end])
        for token in tokens:
            letters[token.start : token.end] = " " * (token.end - token.start)
        return " ".join("".join(letters[self.start :]).split())

    def through(self, last: "Part") -> "Part":
        return Part(self.scan, self.start, last.end)


def _cleaned(text: str) -> str:
    """Without laughter and emoji codes, and with one mark for every way of numbering items. Positions are kept."""
    text = _NOISE.sub(lambda found: " " * len(found[0]), text)
    numbers = [found[0][:-1] for found in _INLINE_NUMBER.finditer(text)]
    for marks in (_BULLET, _INLINE_NUMBER) if numbers[:2] == ["1", "2"] else (_BULLET,):
        text = marks.sub(lambda found: _ITEM_MARK.ljust(len(found[0])), text)
    return text


def _is_unknown(edge: Edge) -> bool:
    return not (edge.phrase or edge.amount or edge.day)
