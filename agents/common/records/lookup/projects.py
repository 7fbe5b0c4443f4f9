"""Projects."""

from collections.abc import Collection
from dataclasses import dataclass

from sqlalchemy import select

from agents.common.core import Scope
from agents.common.records.lookup.owners import Owner, with_owner
from agents.common.records.lookup.query import among, fetch
from agents.common.records.tables import projects
from agents.common.records.written_names import LEVEL, parse_name


@dataclass(frozen=True)
class Project:
    name: str
    phase: str
    team: str
    lead: str
    """Empty if they have left."""
    members: str
    status: str
    state: str
    starts_on: str
    ends_on: str


def project_names(scope: Scope) -> dict[int, str]:
    return {row.id: row.name for row in fetch(scope, select(projects.c.id, projects.c.name))}


def find_projects(scope: Scope, owner: Owner, ids: Collection[int] | None = None) -> list[Project]:
    query = with_owner(scope, projects).where(*owner.conditions(projects)).order_by(projects.c.id)
    return [
        Project(
            name=row.name,
            phase=row.phase,
            team=(row.team_path or "").rpartition(LEVEL)[2],
            lead="" if row.person_left else row.person_name or parse_name(row.lead).name or row.lead_email,
            members=row.members,
            status=row.status,
            state=row.state,
            starts_on=row.starts_on,
            ends_on=row.ends_on,
        )
        for row in fetch(scope, query if ids is None else query.where(among(projects.c.id, ids)))
    ]
