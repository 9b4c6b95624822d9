"""Checking in, seeds that a director sets, and the keys of tournaments' and leagues' pages."""

import secrets

import sqlalchemy as sa
from alembic import op

from bot.core.database.columns import required

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    checked_in = required("checked_in", sa.Boolean, server_default=sa.false())
    op.add_column("tournament_entries", checked_in)
    op.add_column("tournament_entries", sa.Column("fixed_seed", sa.Integer))
    for name in ("tournaments", "leagues"):
        op.add_column(name, required("key", sa.Text, server_default="none"))
        table = sa.table(name, sa.column("id"), sa.column("key"))
        for id_ in op.get_bind().scalars(sa.select(table.c.id)).all():
            op.execute(table.update().where(table.c.id == id_).values(key=secrets.token_hex(12)))
