"""What words mean: to everyone (data/*.yml), and to each tool (its specialist's cues.yml)."""

import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import yaml
from pydantic import JsonValue

from agents.common.arguments import Flag, Kind, Name, OneOf, Text, Values
from agents.common.core import Specialist, Tool
from agents.common.reading.spelling import NearSpellings, stems_of

CUE_ROLES = (
    "asks",
    "topic",
    "aspects",
    "hints",
    "words",
    "unused",
    "absent",
    "never",
    "context",
    "gives",
    "takes",
    "dismisses",
    "refines",
)
_ATOMIC_ROLES = ("asks", "aspects", "hints", "never")
_NOT_LETTERS = re.compile(r"(?<!\d)[.:]|[.:](?!\d)|[^\w%.:]|_")
_SETTING = re.compile(r"(\w+)(\+?)=(\S+)")
_DATA = Path(__file__).with_name("data")

Section = Mapping[str, Any]


@dataclass
class Sense:
    roles: set[str] = field(default_factory=set)
    announces: list[str] = field(default_factory=list)
    """The arguments whose value may stand next to the word."""
    means: Values = field(default_factory=dict)
    counts: set[str] = field(default_factory=set)
    """The arguments to which it adds one: 아들 and 딸 are two children."""


class Vocabulary(dict[str, Sense]):
    def __missing__(self, phrase: str) -> Sense:
        return self.setdefault(phrase, Sense())


@dataclass(eq=False)
class Target:
    """A tool, as the reader knows it."""

    specialist: Specialist
    tool: Tool[Any]
    settings: Section
    vocabulary: Vocabulary = field(default_factory=Vocabulary)
    companions: dict[str, list[str]] = field(default_factory=dict)
    """The arguments that the same words announce: a child's age and year of birth."""

    @property
    def agent(self) -> str:
        return self.specialist.name

    @cached_property
    def kinds(self) -> dict[str, Kind]:
        return self.tool.kinds

    @cached_property
    def name_sorts(self) -> dict[str, str]:
        """The argument that each sort of mention fills."""
        return {kind.of: name for name, kind in self.kinds.items() if isinstance(kind, Name)}

    @cached_property
    def main(self) -> str:
        """The argument that a question is first of all about."""
        return next(iter(self.listed("bare")), "")

    @cached_property
    def subjects(self) -> set[str]:
        """`main`, and the arguments that can stand in its place: a person or a team."""
        return {self.main, *next((items(g) for g in self.settings.get("rivals", ()) if self.main in items(g)), ())}

    @property
    def query(self) -> str:
        return next(name for name, kind in self.kinds.items() if isinstance(kind, Text))

    def listed(self, setting: str) -> list[str]:
        return items(self.settings.get(setting, ""))

    def rivals_of(self, name: str) -> set[str]:
        """The arguments that a follow-up drops when it gives this one."""
        groups = (items(group) for group in self.settings.get("rivals", ()))
        return {other for group in groups if name in group for other in group} - {name}


class Lexicon:
    def __init__(self, specialists: tuple[Specialist, ...]) -> None:
        self.common = Vocabulary()
        self.grammar: dict[str, tuple[str, ...]] = {}
        self.whole_words: set[str] = set()
        """Phrases that no tool may read in parts. Those written with a space bind only the tools that list them."""
        self._read_common()
        self.targets = [target for specialist in specialists for target in self._targets_of(specialist)]
        self.users: dict[str, list[Target]] = {}
        for target in self.targets:
            for phrase in target.vocabulary:
                self.users.setdefault(phrase, []).append(target)
        self.phrases = {*self.common, *self.users}
        self.prefixes = {phrase[:end] for phrase in self.phrases for end in range(1, len(phrase) + 1)}

    @cached_property
    def near_spellings(self) -> NearSpellings:
        return NearSpellings(
            phrase
            for phrase, targets in self.users.items()
            if phrase in self.whole_words and any(_is_cue(target.vocabulary[phrase]) for target in targets)
        )

    def target(self, agent: str, tool: str) -> Target | None:
        return next((t for t in self.targets if (t.agent, t.tool.name) == (agent, tool)), None)

    def _read_common(self) -> None:
        self.grammar = {name: tuple(items(words)) for name, words in _load(_DATA / "endings.yml").items()}
        for file in ("words.yml", "english.yml"):
            for roles, words in _load(_DATA / file).items():
                for phrase in self._phrases(words):
                    self.common[phrase].roles.update(roles.split())
        for tail in (*self.grammar["particles"], *self.grammar["endings"]):
            self.common[tail].roles.add("tail")

    def _targets_of(self, specialist: Specialist) -> Iterator[Target]:
        file = specialist.folder / "cues.yml"
        cues = _load(file) if file.exists() else {}
        sections = cues.get("tools", {})
        for name, section in sections.items():
            if tool := specialist.tool(name):
                shared = cues if tool.sort in ("calculation", "lookup") else {}
                layers = [shared, *(cues["groups"][group] for group in items(section.get("with", ""))), section]
                target = Target(specialist, tool, {key: value for layer in layers for key, value in layer.items()})
                self._learn_labels(target)
                for layer in layers:
                    self._learn(target, layer)
                yield target

    def _learn_labels(self, target: Target) -> None:
        for name, kind in target.kinds.items():
            if isinstance(kind, OneOf):
                for value, label in kind.options.items():
                    target.vocabulary[normal(label)].means[name] = value
            elif isinstance(kind, Flag) and target.tool.sort == "calculation":
                target.vocabulary[normal(kind.label)].means[name] = True
            elif not isinstance(kind, Name | Text | Flag):
                target.vocabulary[normal(kind.label)].announces.append(name)

    def _learn(self, target: Target, section: Section) -> None:
        vocabulary = target.vocabulary
        for role in CUE_ROLES:
            for phrase in self._phrases(section.get(role, ""), atomic=role in _ATOMIC_ROLES):
                vocabulary[phrase].roles.add(role)
        for phrase in _expanded(section.get("words", "")).verbs:
            vocabulary[phrase].roles.add("verb")
        for names, words in section.get("values", {}).items():
            if arguments := [name for name in names.split() if name in target.kinds]:
                for name in arguments:
                    target.companions.setdefault(name, []).extend(arguments)
                for phrase in self._phrases(words):
                    vocabulary[phrase].announces[:0] = arguments
        for key, words in section.get("means", {}).items():
            settings = _SETTING.findall(key)
            if all(name in target.kinds for name, _, _ in settings):
                for phrase in self._phrases(words):
                    vocabulary[phrase].means.update({name: _value(value) for name, _, value in settings})
                    vocabulary[phrase].counts.update(name for name, adds, _ in settings if adds)

    def _phrases(self, words: str, *, atomic: bool = True) -> list[str]:
        forms = _expanded(words)
        self.whole_words.update(forms.single_words if atomic else ())
        return forms.phrases


@lru_cache(maxsize=8)
def lexicon_of(specialists: tuple[Specialist, ...]) -> Lexicon:
    return Lexicon(specialists)


def items(listed: str) -> list[str]:
    return [item for written in listed.split(",") if (item := written.strip())]


def normal(phrase: str) -> str:
    return _NOT_LETTERS.sub("", phrase.lower())


class _Forms(NamedTuple):
    phrases: list[str]
    single_words: list[str]
    verbs: list[str]


@lru_cache(maxsize=1024)
def _expanded(words: str) -> _Forms:
    """Every form of every phrase in a list."""
    expanded = _Forms([], [], [])
    for written in (phrase for item in items(words) for phrase in _alternatives(item)):
        forms = stems_of(normal(written)) if written.endswith("-") else {normal(written)}
        expanded.phrases.extend(forms)
        if " " not in written:
            (expanded.verbs if written.endswith("-") else expanded.single_words).extend(forms)
    return expanded


def _alternatives(item: str) -> list[str]:
    """`(아들|딸)(이|) 학비` stands for four phrases."""
    group = re.search(r"\(([^()]*)\)", item)
    if not group:
        return [item.strip()]
    head, tail = item[: group.start()], item[group.end() :]
    return [phrase for option in group[1].split("|") for phrase in _alternatives(head + option + tail)]


def _is_cue(sense: Sense) -> bool:
    return bool(sense.announces or sense.means or sense.roles & {"asks", "aspects"})


def _value(written: str) -> JsonValue:
    value: JsonValue = json.loads(written) if re.fullmatch(r"true|false|null|\d+", written) else written
    return value


def _load(file: Path) -> dict[str, Any]:
    loaded: dict[str, Any] = yaml.load(file.read_text(encoding="utf-8"), Loader=yaml.CSafeLoader)
    return loaded
