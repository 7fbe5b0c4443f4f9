"""Shifts, certificates, number plates, a project's kind and progress, and the part of a day that an absence takes."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"

_ADDED = {
    "people": ("shift", "certificates"),
    "assets": ("plate",),
    "projects": ("progress", "category"),
    "absences": ("part",),
}


def upgrade() -> None:
    for table, names in _ADDED.items():
        for name in names:
            op.add_column(table, sa.Column(name, sa.String, nullable=False, server_default=""))
