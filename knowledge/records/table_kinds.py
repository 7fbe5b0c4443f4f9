"""The kinds of table, and the fields that a sheet's columns can fill."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from knowledge.errors import Notice
from korean.folding import squeezed
from korean.yaml_files import read_yaml

Record = dict[str, Any]
"""One row as understood: plain JSON, under the names of its table's columns."""


@dataclass(frozen=True)
class SheetField:
    name: str
    label: str
    headers: tuple[str, ...]


@dataclass(frozen=True, eq=False)
class TableKind:
    name: str
    label: str
    fields: tuple[SheetField, ...]
    needs: list[list[str]]
    """A header must have one field of each list."""
    telling: list[str]
    """Fields that show a sheet to be of this kind and no other."""
    spills: Mapping[str, str] = field(default_factory=dict)
    """The field that a second column for another one fills: 소속, to the left of 부서, is the division."""
    guessed: Mapping[str, list[str]] = field(default_factory=dict)
    """For a field that its values may show: their shape, and then the fields that make it needless."""
    former_sheets: str = ""
    """A pattern for the names of sheets that hold leavers or disposed assets."""
    padding: str = ""
    """A pattern for what a header may have beside a field's name."""
    never: str = ""
    """A pattern for headers that resemble a field's and mean something else."""

    @property
    def named(self) -> Notice:
        return Notice(self.name, korean=self.label)

    def field_named(self, name: str) -> Notice:
        return Notice(name, korean=next(each.label for each in self.fields if each.name == name))

    @cached_property
    def vocabulary(self) -> Mapping[str, tuple[str, int]]:
        """For each known header: its field, and its rank among that field's headers."""
        return {squeezed(header): (each.name, rank) for each in self.fields for rank, header in enumerate(each.headers)}


def _load() -> dict[str, TableKind]:
    kinds = {}
    for name, declared in read_yaml(Path(__file__).with_suffix(".yml"), dict[str, Any]).items():
        fields = tuple(
            SheetField(column, label, tuple(headers)) for column, (label, headers) in declared.pop("fields").items()
        )
        kinds[name] = TableKind(name=name, fields=fields, **declared)
    return kinds


KINDS = _load()
