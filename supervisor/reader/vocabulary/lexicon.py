"""What words mean: to everyone (words/*.yml), and to each tool (its specialist's cues.yml)."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache

from agents.core.arguments import Flag, Money, OneOf, Text
from agents.core.specialist import Specialist
from korean.cutting import KnownWords
from korean.endings import Ending, endings, tails
from korean.folding import key_of
from korean.questions import has_interrogative
from korean.spelling import NearSpellings
from korean.word_lists import Words
from supervisor.reader.vocabulary.cues import Cues, assignments, read_cues
from supervisor.reader.vocabulary.roles import Role
from supervisor.reader.vocabulary.shared_words import shared_words
from supervisor.reader.vocabulary.target import Sense, Target


@dataclass(frozen=True)
class _Listing:
    """What one list of a cues.yml says of its phrases, and to which tools."""

    targets: Sequence[Target]
    sense: Sense


@dataclass
class Pointing:
    """The tools to which a phrase points."""

    asked: set[Target] = field(default_factory=set)
    hinted: set[Target] = field(default_factory=set)
    """Calculations only."""
    told: set[Target] = field(default_factory=set)
    """Those for which it is a cue or a hint."""


_NOWHERE = Pointing()


class Lexicon:
    def __init__(self, specialists: Sequence[Specialist]) -> None:
        self.common: dict[str, set[Role]] = {}
        """The roles that a phrase has for every tool."""
        self.whole_words: set[str] = set()
        """Phrases that no tool may read in parts. One that was written with a space binds only those that list it."""
        self.verb_forms: set[str] = set()
        self._listings: dict[str, list[_Listing]] = defaultdict(list)
        self._senses: dict[str, dict[Target, Sense]] = {}
        self._pointing: dict[str, Pointing] = {}
        self._roles: dict[tuple[str, Target | None], frozenset[Role]] = {}
        self.targets = [target for specialist in specialists for target in _targets_of(specialist)]
        self._learn_common()
        self._learn_cues()
        self.phrases = KnownWords([*self.common, *self._listings])

    @cached_property
    def near_spellings(self) -> NearSpellings:
        return NearSpellings(
            word for word in self.whole_words if any(_is_cue(listing.sense) for listing in self._listings.get(word, ()))
        )

    def senses(self, phrase: str) -> dict[Target, Sense]:
        """Worked out at first use, since a message has few of the ten thousand phrases."""
        if phrase not in self._senses:
            if phrase not in self._listings:
                return {}
            senses: dict[Target, Sense] = defaultdict(Sense)
            for listing in self._listings[phrase]:
                for target in listing.targets:
                    _merge(listing.sense, senses, target)
            self._senses[phrase] = dict(senses)
        return self._senses[phrase]

    def roles(self, phrase: str, target: Target | None) -> frozenset[Role]:
        """With no target, the roles that any tool gives the phrase, and `cue` if it tells a tool something."""
        if (phrase, target) not in self._roles:
            if phrase not in self.phrases:
                return frozenset()
            roles = {*self.common.get(phrase, ()), *self._tool_roles(phrase, target)}
            if has_interrogative(phrase):
                roles.add(Role.QUESTION)
            self._roles[phrase, target] = frozenset(roles)
        return self._roles[phrase, target]

    def pointing(self, phrase: str) -> Pointing:
        if phrase in self._listings and phrase not in self._pointing:
            found = Pointing()
            for target, sense in self.senses(phrase).items():
                if sense.roles & {Role.ASKS, Role.SAVING}:
                    found.asked.add(target)
                elif target.is_calculation and (
                    sense.roles & {Role.TOPIC, Role.HINTS} or target.main in sense.announces
                ):
                    found.hinted.add(target)
                if _is_cue(sense) or Role.HINTS in sense.roles:
                    found.told.add(target)
            self._pointing[phrase] = found
        return self._pointing.get(phrase, _NOWHERE)

    def is_no_name(self, phrase: str) -> bool:
        """It is filler, or a word that tells a calculation something and does not point to the company's records."""
        senses = self.senses(phrase)
        is_telling = any(
            user.is_calculation and (_is_cue(sense) or Role.TOPIC in sense.roles) for user, sense in senses.items()
        )
        is_filler = len(phrase) > 1 and Role.FILLER in self.common.get(phrase, ())
        return (is_telling or is_filler) and not any(user.tool.parse for user in senses)

    def _tool_roles(self, phrase: str, target: Target | None) -> Iterator[Role]:
        """Its own, and what the phrase is to others: it `asks_other` calculations, or is a `sibling`'s cue."""
        for user, sense in self.senses(phrase).items():
            if user is target:
                yield from sense.roles
                yield from [Role.SOMEONE] * any(value in user.parties for value in map(str, sense.means.values()))
            elif (
                target
                and user.is_calculation
                and (Role.ASKS in sense.roles or (user.agent != target.agent and user.is_named_by(sense)))
            ):
                yield Role.ASKS_OTHER
            if target is None and (user.tool.sort != "talk" or phrase not in self.common):
                yield from sense.roles
                yield from [Role.CUE] * bool(_is_cue(sense) or sense.roles & {Role.TOPIC, Role.HINTS, Role.NEVER})
            elif target and user.agent == target.agent and user.is_calculation:
                announces_sum = any(isinstance(user.kinds[name], Money) for name in sense.announces)
                yield from [Role.ANNOUNCES] * announces_sum
                yield from [Role.SIBLING] * bool(announces_sum or sense.means or Role.ASKS in sense.roles)

    def _learn_common(self) -> None:
        lists: list[tuple[Iterable[str], Iterable[str]]] = [
            (roles.split(), words.keys) for file in ("common", "english") for roles, words in shared_words(file).items()
        ]
        self.verb_forms.update(*(words.verb_forms for words in shared_words("common").values()))
        lists += [([Role.TAIL], tails()), ([Role.MEANINGFUL], endings(Ending.LOOKALIKES))]
        for roles, phrases in lists:
            meant = set(map(Role, roles))
            for phrase in phrases:
                self.common.setdefault(phrase, set()).update(meant)

    def _learn_cues(self) -> None:
        """What is learnt later prevails: the labels, then the file's top, then the groups, then the tool's own."""
        for target in self.targets:
            if target.is_calculation:
                self._learn_labels(target)
        users: dict[int, list[Target]] = defaultdict(list)
        for target in self.targets:
            for layer in target.layers:
                users[id(layer)].append(target)
        deepest = max((len(target.layers) for target in self.targets), default=0)
        shared = [
            layer
            for depth in range(deepest)
            for target in self.targets
            for layer in target.layers[:-1][depth : depth + 1]
        ]
        for layer in (*shared, *(target.layers[-1] for target in self.targets)):
            if targets := users.pop(id(layer), None):  # a layer that several tools share is read once
                for words, sense in _lists_of(layer):
                    self._learn_list(words, sense, targets)

    def _learn_list(self, words: Words, sense: Sense, targets: Sequence[Target]) -> None:
        self._add(words.keys, targets, sense)
        self.verb_forms |= words.verb_forms
        unspaced = {phrase for phrase in words.phrases if " " not in phrase}
        if Role.WORDS in sense.roles:
            self._add(map(key_of, unspaced & words.verb_forms), targets, Sense({Role.VERB}))
        if _is_indivisible(sense, targets[0]):
            self.whole_words.update(map(key_of, unspaced - words.verb_forms))

    def _learn_labels(self, target: Target) -> None:
        for name, kind in target.kinds.items():
            if name in target.cues.emphasis:
                continue
            if isinstance(kind, OneOf):
                for value, label in kind.options.items():
                    self._add([key_of(label)], [target], Sense(means={name: value}))
            elif isinstance(kind, Flag):
                self._add([key_of(kind.label)], [target], Sense(means={name: True}))
            elif not isinstance(kind, Text):
                self._add([key_of(kind.label)], [target], Sense(announces=[name]))

    def _add(self, phrases: Iterable[str], targets: Sequence[Target], sense: Sense) -> None:
        listing = _Listing(targets, sense)
        for phrase in phrases:
            self._listings[phrase].append(listing)


@lru_cache(maxsize=8)
def lexicon_of(specialists: tuple[Specialist, ...]) -> Lexicon:
    return Lexicon(specialists)


def _targets_of(specialist: Specialist) -> Iterator[Target]:
    file = read_cues(specialist)
    for name, own in file.tools.items():
        if tool := specialist.tool(name):
            top = [file] if tool.sort == "calculation" else []
            yield Target(specialist, tool, [*top, *(file.groups[group] for group in own.groups), own])


def _lists_of(layer: Cues) -> Iterator[tuple[Words, Sense]]:
    yield from ((words, Sense({role})) for role, words in layer.lists())
    yield from ((words, Sense(announces=names.split())) for names, words in layer.values.items())
    yield from ((words, Sense({Role.NEVER}, limit=limit)) for limit, words in layer.limits.items())
    yield from ((words, Sense({Role.ASSUMED}, if_denied=assignments(key)[0])) for key, words in layer.denied.items())
    for key, words in layer.means.items():
        means, counts = assignments(key)
        yield words, Sense(means=means, counts=counts)


def _merge(sense: Sense, senses: dict[Target, Sense], target: Target) -> None:
    """A list that several tools share says to each only what concerns its arguments."""
    announces = [name for name in sense.announces if name in target.kinds]
    if sense.roles or announces or (sense.means and sense.means.keys() <= target.kinds.keys()):
        merged = senses[target]
        merged.roles |= sense.roles
        merged.announces[:0] = announces
        merged.means |= sense.means
        merged.if_denied |= {name: value for name, value in sense.if_denied.items() if name in target.kinds}
        merged.counts |= sense.counts
        merged.limit = sense.limit or merged.limit


def _is_indivisible(sense: Sense, target: Target) -> bool:
    """Whether another tool must not read the word in parts, as it would 양도세 as 양도 and an ending."""
    if target.tool.sort == "search":
        return _is_cue(sense)
    return target.tool.sort != "talk" and (_is_cue(sense) or bool(sense.roles & {Role.HINTS, Role.NEVER}))


def _is_cue(sense: Sense) -> bool:
    return bool(sense.announces or sense.means or sense.roles & {Role.ASKS, Role.ASPECTS})
