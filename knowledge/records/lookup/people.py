"""Finding people by name, title or duty."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass, fields
from typing import Any

from sqlalchemy import ColumnElement, and_, bindparam, or_, select, union

from knowledge.records.index.dictionary import NameSort, nickname_keys
from knowledge.records.lookup.dictionary import targets_of
from knowledge.records.lookup.fetching import among, among_ids, fetch
from knowledge.records.tables import SUBJECT, names, people
from knowledge.records.written_names import number_key, parse_postings, title_keys
from knowledge.scope import Scope
from knowledge.store import Knowledge
from korean.folding import squeezed

_TITLE_FIELDS = ("rank", "role", "job")


@dataclass(frozen=True)
class Person:
    id: int
    number: str
    name: str
    nickname: str
    email: str
    team: str
    rank: str
    role: str
    job: str
    duties: str
    phone: str
    location: str
    shift: str
    certificates: str
    manager_id: int | None
    team_id: int | None

    @property
    def team_names(self) -> list[str]:
        return [posting.path[-1] for posting in parse_postings(self.team)]

    def fits(self, hint: str) -> bool:
        """The hint is their team, title, nickname, number or address."""
        levels = [level for posting in parse_postings(self.team) for level in posting.path]
        titles = (key for title in (self.rank, self.role, self.job) for key in title_keys(title))
        traits = {*map(squeezed, (self.email, *levels)), *titles, *nickname_keys(self.nickname)}
        return squeezed(hint) in traits or number_key(hint) == number_key(self.number)


_PEOPLE = select(people.c.first_day, people.c.gone_from, *(people.c[field.name] for field in fields(Person)))
_PEOPLE = _PEOPLE.order_by(people.c.id)
_BY_ID = _PEOPLE.where(among_ids(people.c.id))
_BY_ADDRESS = _PEOPLE.where(people.c.email == bindparam("email"))


def employed(scope: Scope) -> ColumnElement[bool]:
    today = scope.today.isoformat()
    return and_(people.c.first_day <= today, people.c.gone_from > today)


def people_by_id(scope: Scope, ids: Iterable[int], *, staff_only: bool = True) -> list[Person]:
    wanted = sorted(ids)
    return _visible(scope, fetch(scope, _BY_ID, ids=wanted), staff_only=staff_only) if wanted else []


def people_called(scope: Scope, keys: Collection[str], *sorts: NameSort, staff_only: bool = True) -> list[Person]:
    return people_by_id(scope, targets_of(scope, keys, *sorts), staff_only=staff_only)


def people_surnamed(scope: Scope, surname: str, title: str) -> list[Person]:
    titles = [each for each in all_titles(scope) if squeezed(title) in title_keys(each)]
    query = _PEOPLE.where(people.c.name.startswith(surname, autoescape=True), titled(titles))
    return _visible(scope, fetch(scope, query))


def asker(scope: Scope) -> Person | None:
    found = _visible(scope, fetch(scope, _BY_ADDRESS, email=scope.email.strip().lower())) if scope.email else []
    return found[0] if len(found) == 1 else None


def has_left(scope: Scope, person: Person) -> bool:
    gone = people.c.gone_from <= scope.today.isoformat()
    return bool(fetch(scope, select(people.c.id).where(people.c.id == person.id, gone)))


def holding(scope: Scope, titles: Collection[str], teams: Collection[int]) -> list[int]:
    """Those with one of the titles whose main post is in one of the teams."""
    query = select(people.c.id).where(employed(scope), titled(titles), among(people.c.team_id, teams))
    return sorted(row.id for row in fetch(scope, query))


def all_titles(scope: Scope) -> frozenset[str]:
    return scope.knowledge.derived(_titles, SUBJECT) if scope.inside else frozenset()


def all_duties(scope: Scope) -> dict[str, list[int]]:
    """Who has each duty, by its key. Leavers are among them."""
    return scope.knowledge.derived(_duties, SUBJECT) if scope.inside else {}


def current(scope: Scope, ids: Iterable[int]) -> list[int]:
    return [person.id for person in people_by_id(scope, ids)]


def _titles(knowledge: Knowledge) -> frozenset[str]:
    with knowledge.engine.connect() as connection:
        return frozenset(connection.scalars(union(*(select(people.c[name]) for name in _TITLE_FIELDS)))) - {""}


def _duties(knowledge: Knowledge) -> dict[str, list[int]]:
    found = defaultdict(list)
    with knowledge.engine.connect() as connection:
        for key, person in connection.execute(
            select(names.c.key, names.c.target).where(names.c.sort == NameSort.DUTY.value)
        ):
            found[key].append(person)
    return dict(found)


def titled(titles: Collection[str]) -> ColumnElement[bool]:
    return or_(*(people.c[name].in_(list(titles)) for name in _TITLE_FIELDS))


def _visible(scope: Scope, rows: Iterable[Any], *, staff_only: bool = True) -> list[Person]:
    """Only HR gets future joiners and leavers, and those who look after assets get leavers."""
    today = scope.today.isoformat()
    with_joiners, with_leavers = scope.hr and not staff_only, (scope.hr or scope.keeps_assets) and not staff_only
    return [
        Person(*values)
        for first_day, gone_from, *values in rows
        if (with_joiners or first_day <= today) and (with_leavers or gone_from > today)
    ]
