"""A specialist's `cues.yml`: the words that call for its tools, and how they fill the arguments."""

import json
import re
from collections.abc import Iterator
from enum import StrEnum, auto
from typing import Annotated

from pydantic import BeforeValidator, Field

from agents.core.arguments import OneOf, Values
from agents.core.specialist import Specialist
from korean.word_lists import NO_WORDS, Items, WordFile, Words, items
from korean.yaml_files import read_yaml
from supervisor.reader.vocabulary.roles import Role

_ASSIGNMENT = re.compile(r"(\w+)(\+?)=(\S+)")
_LITERAL = re.compile(r"true|false|null|\d+")


class Personal(StrEnum):
    """Which of a tool's figures belong to one person."""

    NONE = auto()  # the relatives whom it lists are parties to the case, as in a gift
    CLAIMS = auto()  # what a relative paid is not the asker's to claim
    ALL = auto()  # and a relative who has a main figure, such as a salary, is no dependant
    OWNER = auto()  # they are those of whoever owns the thing, who need not be named beside it
    RELATIVE = auto()  # the figures are a relative's, so the asker's own are left out


class Catches(StrEnum):
    """What a tool takes when no other claims it."""

    NOTHING = auto()
    QUESTIONS = auto()  # on what one may do. Such a search holds the company's own word, so its ready answers win
    ORDERS = auto()  # to do something, if the asking clause ends with one of its `asks`
    UNCLAIMED = auto()
    BLANK = auto()


class Urgent(StrEnum):
    """Whether one word of this small talk claims the whole message."""

    NEVER = auto()
    ALWAYS = auto()
    UNLESS_IN_RULES = auto()  # a question that the company's rules cover goes to them


class Cues(WordFile):
    """One layer of the file: its top, a group, or a tool's own section. `Role` explains the lists of words."""

    asks: Words = NO_WORDS
    topic: Words = NO_WORDS
    hints: Words = NO_WORDS
    aspects: Words = NO_WORDS
    context: Words = NO_WORDS
    words: Words = NO_WORDS
    never: Words = NO_WORDS
    unused: Words = NO_WORDS
    absent: Words = NO_WORDS
    refines: Words = NO_WORDS
    described: Words = NO_WORDS
    leads: Words = NO_WORDS
    trails: Words = NO_WORDS
    result: Words = NO_WORDS
    base: Words = NO_WORDS
    extras: Words = NO_WORDS
    compute: Words = NO_WORDS
    dismisses: Words = NO_WORDS
    claims: Words = NO_WORDS
    members: Words = NO_WORDS
    usually: Words = NO_WORDS
    household: Words = NO_WORDS
    dated: Words = NO_WORDS
    saving: Words = NO_WORDS
    withdraws: Words = NO_WORDS
    assumed: Words = NO_WORDS
    gives: Words = NO_WORDS
    takes: Words = NO_WORDS
    values: dict[str, Words] = Field(default_factory=dict)
    """The words that announce an argument's number. With several arguments in one key, the unit decides."""
    means: dict[str, Words] = Field(default_factory=dict)
    """The words that stand for values: `giver=parent`, `asked=null` to unset, `children+=1` for words that add up."""
    denied: dict[str, Words] = Field(default_factory=dict)
    """As `means`, for words that stand for values when they are denied: 1주택이 아닌."""
    limits: dict[str, Words] = Field(default_factory=dict)
    """`never` words, under the sentence that says what the tool cannot do."""

    bare: Items = ()
    """The arguments that take a number which no word announces. The first is the main one."""
    needs: Items = ()
    """The tool is tried only with one of these arguments or, if listed, a word of `asks`, `own` or `calculate`."""
    needs_words: Annotated[tuple[tuple[Role, ...], ...], BeforeValidator(lambda row: map(str.split, items(row)))] = ()
    """The tool is tried only with a word of each of these roles. `asks takes` is met by either."""
    rivals: tuple[Items, ...] = ()
    """Groups of arguments that replace each other in a follow-up."""
    fleeting: Items = ()
    """The arguments that a follow-up drops. One of `emphasis` stays until the follow-up asks for a figure by name."""
    optional: Items = ()
    """The arguments that are not asked for when a word speaks of them and gives no value: 퇴사하면."""
    single: Items = ()
    """Two values of one of these are a conflict, not a comparison."""
    unset_if_several: Items = ()
    monthly: Items = ()
    """The arguments that people usually state by the month."""
    emphasis: Items = ()
    """The arguments that only say which figure is wanted. Their labels are no cues."""
    offsets: Items = ()
    """The arguments that are taken off another, and so may be said as a part of it: 병원비 500 중 실비 300."""
    ruled_out: dict[Role, Items] = Field(default_factory=dict)
    """The arguments that a number cannot be for, with a word of this role beside it."""
    particles: dict[str, Items] = Field(default_factory=dict)
    """The particles that give a number to an argument, whatever word is near: 9월까지."""
    daily: dict[str, str] = Field(default_factory=dict)
    """For a week's hours, the argument that takes them if they are few and stand after the days: 주 3일 8시간."""
    with_asker: dict[str, str] = Field(default_factory=dict)
    """For a count of other people, the argument that takes it if the asker is named as one: 부양가족 1명(본인)."""
    parts: dict[str, int] = Field(default_factory=dict)
    """A total that may be listed as this many parts: 3개월 급여 310, 320, 330."""
    with_number: Items = ()
    """The flags that a word sets only in a clause with a number: 매일 2시간, but not 매일 늦게 가요."""
    about_other: Items = ()
    """The flags that are set when someone else is named, so that the tool does not use the asker's own records."""
    shares_main: bool = False
    """Other tools take its main figure too (월급), so the words for that do not point to it."""
    confirms: bool = False
    """Its figure also answers a yes or a no, if the question has a sum: 시급 9500원이면 최저임금 위반인가요?"""
    decides: bool = False
    """It answers yes or no, as soon as a question has one of the facts that it `needs`."""
    requested: bool = False
    """Each of its `asks` is a whole request on the asker's own affairs, in any kind of question: 세금 줄이는 방법."""
    unused_units: Items = ()
    """A number in one of these does not matter: 34평."""
    personal: Personal = Personal.NONE
    earlier: dict[str, int] = Field(default_factory=dict)
    """The argument that takes a main figure of a past year, when another follows, and for how many years it does."""
    spending_counts: bool = False
    """What was spent may change its result, so a strange expense in a story is asked about."""
    any_trade: bool = False
    """Its `never` words name all the trades that change the result, so an unknown one is skipped: 룸메이드인데."""
    stories_count: bool = False
    """Its law turns on so many circumstances that every story is asked about: 주재원으로 나가요."""
    one_year: bool = False
    """The figures are one year's, so those of another year in the same message are set aside."""
    whole_year: bool = False
    """It takes totals for a whole year, so the months that are said of a sum change that sum: 9월부터 월세 50."""
    opening: str = ""
    """For a search, the label of the choice that forces it."""
    catches: Catches = Catches.NOTHING
    urgent: Urgent = Urgent.NEVER

    def lists(self) -> Iterator[tuple[Role, Words]]:
        return ((Role(name), value) for name, value in self if isinstance(value, Words) and value)

    def arguments_named(self) -> set[str]:
        return {
            *(name for names in self.values for name in names.split()),
            *(name for key in (*self.means, *self.denied) for name in assignments(key)[0]),
            *(name for group in (*self.rivals, *self.ruled_out.values()) for name in group),
            *(*self.bare, *self.needs, *self.fleeting, *self.optional, *self.single, *self.unset_if_several),
            *(*self.monthly, *self.emphasis, *self.offsets, *self.particles, *self.earlier, *self.about_other),
            *(*self.daily, *self.daily.values(), *self.parts, *self.with_number),
            *(*self.with_asker, *self.with_asker.values()),
        } - {Role.ASKS, Role.OWN, Role.CALCULATE}


class ToolCues(Cues):
    groups: Items = Field(default=(), alias="with")


class CueFile(Cues):
    """Its own keys hold for all of the specialist's calculations."""

    groups: dict[str, Cues] = Field(default_factory=dict)
    """Sections that several tools share, by naming them under `with`."""
    tools: dict[str, ToolCues]


def assignments(key: str) -> tuple[Values, set[str]]:
    """The values that a key of `means` gives, and the arguments to which it adds."""
    found = _ASSIGNMENT.findall(key)
    values: Values = {name: json.loads(value) if _LITERAL.fullmatch(value) else value for name, _, value in found}
    return values, {name for name, adds, _ in found if adds}


def read_cues(specialist: Specialist) -> CueFile:
    """Raises ValueError if the file names a key, tool, group, argument or option that does not exist."""
    path = specialist.folder / "cues.yml"
    file = read_yaml(path, CueFile) if path.exists() else CueFile(tools={})
    layers = [file, *file.groups.values(), *file.tools.values()]
    kinds = [pair for tool in specialist.tools for pair in tool.kinds.items()]
    options = {(name, value) for name, kind in kinds if isinstance(kind, OneOf) for value in kind.options}
    chosen = {pair for layer in layers for key in layer.means for pair in assignments(key)[0].items()}
    unknown = [
        *file.tools.keys() - {tool.name for tool in specialist.tools},
        *{group for tool in file.tools.values() for group in tool.groups} - file.groups.keys(),
        *{name for layer in layers for name in layer.arguments_named()} - dict(kinds).keys(),
        *(f"{name}={value}" for name, value in chosen - options if value and name in dict(options)),
    ]
    if unknown:
        raise ValueError(f"{path} names what {specialist.name} does not have: {', '.join(sorted(unknown))}")
    return file
