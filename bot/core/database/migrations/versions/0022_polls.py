"""Positions that are put to a channel, and its members' answers."""

import sqlalchemy as sa
from alembic import op

from bot.core.database.columns import key, part_of_key, required

revision = "0022"
down_revision = "0021"


def upgrade() -> None:
    op.create_table(
        "polls",
        key(),
        required("guild_id", sa.BigInteger),
        required("channel_id", sa.BigInteger),
        sa.Column("parent_id", sa.BigInteger),
        sa.Column("asker_id", sa.BigInteger),
        required("position", sa.Text),
        required("made_at", sa.Double),
        required("closes_at", sa.Double),
        sa.Column("message_id", sa.BigInteger),
        sa.Column("verdict_id", sa.BigInteger),
        required("withheld", sa.Boolean),
        sa.Index("polls_by_guild", "guild_id"),
        sa.Index("polls_by_asker", "asker_id"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "poll_answers",
        part_of_key("poll_id", sa.Integer, sa.ForeignKey("polls.id", ondelete="CASCADE")),
        part_of_key("user_id", sa.BigInteger),
        required("guild_id", sa.BigInteger),
        required("action", sa.Text),
        sa.Index("poll_answers_by_user", "user_id"),
        sa.Index("poll_answers_by_guild", "guild_id"),
    )
