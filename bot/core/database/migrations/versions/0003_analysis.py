"""Stored analyses, and each player's errors beside their result."""

import sqlalchemy as sa
from alembic import op

from bot.core.database.columns import key, required

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("results", required("equity_lost", sa.Double, server_default="0"))
    op.add_column("results", required("decisions", sa.Integer, server_default="0"))
    op.add_column("standings", sa.Column("pr", sa.Double))
    op.create_table(
        "reports",
        key(),
        sa.Column("guild_id", sa.BigInteger),
        sa.Column(
            "match_id", sa.Integer, sa.ForeignKey("matches.id", ondelete="CASCADE"), unique=True
        ),
        sa.Column("user_id", sa.BigInteger),
        sa.Column("name0", sa.Text),
        sa.Column("name1", sa.Text),
        required("report", sa.Text),
        sqlite_autoincrement=True,
    )
