"""The one format for lists of words. A list is a YAML string with commas between its phrases:

    증여세, gift tax        spaces and letter case do not matter, and particles need not be listed
    물려받-                 a verb's stem stands for all its forms
    (내|제) 명의(로|)       brackets hold alternatives: four phrases here
    @할머니                 every name of one thing, as `words/names.yml` lists them

A thing's other names stand in that file alone, so a name that is added there is known everywhere.
"""

import re
from collections.abc import Iterable, Iterator
from functools import cache, cached_property
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict
from pydantic_core import CoreSchema, core_schema

from korean.folding import key_of
from korean.verbs import conjugated
from korean.yaml_files import read_yaml

FOLDER = Path(__file__).with_name("words")

_BRACKET_SIGN = re.compile(r"([(|)])")


class Words:
    """A list with its notation spelled out. As a field of a pydantic model, it is read from a string."""

    def __init__(self, listed: str = "") -> None:
        self.phrases: list[str] = []
        """In the order listed, with their spaces."""
        self.verb_forms: set[str] = set()
        for item in _checked(items(listed)):
            for phrase in _spelled_out(item):
                if phrase.endswith("-"):
                    forms = conjugated(phrase[:-1])
                    self.phrases += forms
                    self.verb_forms.update(forms)
                else:
                    self.phrases.append(phrase)

    @classmethod
    def literal(cls, phrase: str) -> Self:
        """For a user's word, in which no sign is notation."""
        words = cls()
        words.phrases.append(phrase)
        return words

    @cached_property
    def keys(self) -> list[str]:
        """The phrases as they are looked up."""
        return [key_of(phrase) for phrase in self.phrases]

    @cached_property
    def _key_set(self) -> frozenset[str]:
        return frozenset(self.keys)

    def __contains__(self, key: object) -> bool:
        return key in self._key_set

    def __iter__(self) -> Iterator[str]:
        return iter(self.keys)

    def __len__(self) -> int:
        return len(self.phrases)

    @classmethod
    def __get_pydantic_core_schema__(cls, *_: Any) -> CoreSchema:
        return core_schema.no_info_after_validator_function(cls, core_schema.str_schema())


def items(listed: str) -> list[str]:
    return [item for written in listed.split(",") if (item := written.strip())]


Items = Annotated[tuple[str, ...], BeforeValidator(lambda listed: items(str(listed)))]
"""A list that is taken as it stands, such as the names of arguments."""


class WordFile(BaseModel):
    """The base of every file of word lists. A key that the model lacks is an error."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


class Meaning(WordFile):
    """A line of a vocabulary. Words with no `means` are synonyms, each of which finds the others."""

    words: Words
    means: Items = ()
    """What is said of these terms holds for the words."""
    near: Items = ()
    """The words lead to these terms, but are something else."""
    implies: Items = ()
    """The words say this too: 장인상 means 배우자의 부모, and implies 사망."""
    kinds: bool = False
    """The words are different things of one kind, as 슬랙 and 팀즈 are."""


def names_of(thing: str) -> list[str]:
    """The thing's own name first."""
    if thing not in _names():
        raise ValueError(f"@{thing} is not in names.yml")
    return [thing, *_names()[thing]]


def thing_named(name: str) -> str:
    """아내 for 와이프. A name that is not in names.yml stands for itself."""
    return _things().get(name, name)


def any_of(phrases: Iterable[str]) -> str:
    """A regular expression for any of the phrases, the longest first."""
    return f"(?:{'|'.join(map(re.escape, sorted(set(phrases), key=lambda phrase: (-len(phrase), phrase))))})"


def _checked(listed: list[str]) -> list[str]:
    if len(set(listed)) < len(listed):
        raise ValueError(f"{next(item for item in listed if listed.count(item) > 1)} is listed twice")
    if name := next((item for item in listed if item in _things()), None):
        raise ValueError(f"{name} is in names.yml: write @{_things()[name]}")
    return listed


def _spelled_out(item: str) -> list[str]:
    if not _BRACKET_SIGN.search(item):
        return _named(item)
    return list(dict.fromkeys(name for phrase in _combinations(item) for name in _named(phrase.strip())))


def _combinations(item: str) -> list[str]:
    """For each open bracket, a stack holds the choices that are complete and the beginnings of the one being read."""
    stack: list[tuple[list[str], list[str]]] = [([], [""])]
    for piece in _BRACKET_SIGN.split(item):
        if piece == "(":
            stack.append(([], [""]))
        elif piece not in ("|", ")"):
            stack[-1][1][:] = [beginning + piece for beginning in stack[-1][1]]
        elif len(stack) == 1:
            break
        else:
            complete, last = stack.pop()
            complete += [name for choice in last for name in _named(choice)]
            if piece == "|":
                stack.append((complete, [""]))
            else:
                stack[-1][1][:] = [beginning + choice for beginning in stack[-1][1] for choice in complete]
    else:
        if len(stack) == 1:
            return stack[0][1]
    raise ValueError(f"the brackets of {item} do not pair up")


def _named(item: str) -> list[str]:
    return names_of(item[1:]) if item.startswith("@") else [item]


@cache
def _names() -> dict[str, tuple[str, ...]]:
    return read_yaml(FOLDER / "names.yml", dict[str, Items])


@cache
def _things() -> dict[str, str]:
    return {name: thing for thing, names in _names().items() for name in names}


NO_WORDS = Words()
