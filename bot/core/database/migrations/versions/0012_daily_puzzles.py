"""A server's daily puzzles, and the answers to them."""

import sqlalchemy as sa
from alembic import op

from bot.core.database.columns import key, part_of_key, required

revision = "0012"
down_revision = "0011"


def upgrade() -> None:
    op.create_table(
        "daily_series",
        key(),
        required("guild_id", sa.BigInteger, unique=True),
        required("channel_id", sa.BigInteger),
        required("hour", sa.Integer),
        required("active", sa.Boolean),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "daily_puzzles",
        key(),
        required("guild_id", sa.BigInteger),
        required("number", sa.Integer),
        required("position", sa.Text),
        required("mistake", sa.Text),
        required("made_at", sa.Double),
        required("closes_at", sa.Double),
        required("asked", sa.Boolean),
        required("solved", sa.Boolean),
        required("counts", sa.Boolean),
        sa.Index("daily_puzzles_in_order", "guild_id", "number", unique=True),
        sa.Index("daily_puzzles_by_position", "guild_id", "position", unique=True),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "daily_answers",
        part_of_key("puzzle_id", sa.Integer, sa.ForeignKey("daily_puzzles.id", ondelete="CASCADE")),
        part_of_key("player_id", sa.Integer, sa.ForeignKey("players.id")),
        required("guild_id", sa.BigInteger),
        required("action", sa.Text),
        required("streak", sa.Integer),
        sa.Index("daily_answers_by_player", "player_id"),
        sa.Index("daily_answers_by_guild", "guild_id"),
    )
