"""The days of leave that were carried over from the year before."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.add_column("leave_balances", sa.Column("carried", sa.Float))
