"""The tables of puzzles."""

from typing import Annotated

import sqlalchemy as sa

from bot.core.database.columns import key, part_of_key, required
from bot.core.database.tables import metadata
from bot.core.store.rows import RowKind

puzzles = sa.Table(
    "puzzles",
    metadata,
    part_of_key("performance_id", sa.Integer, sa.ForeignKey("performances.id", ondelete="CASCADE")),
    part_of_key("number", sa.Integer),
    required("player_id", sa.Integer),
    required("topic", sa.Text),
    required("question", sa.Text),
    sa.Column("card", sa.Text),
    sa.Column("due", sa.Double),
    sa.Index("puzzles_by_player", "player_id", "topic", "due"),
)

daily_series = sa.Table(
    "daily_series",
    metadata,
    key(),
    required("guild_id", sa.BigInteger, unique=True),
    required("channel_id", sa.BigInteger),
    required("hour", sa.Integer),
    required("active", sa.Boolean),
    sqlite_autoincrement=True,
    info={"erased_first": (1, 1)},
)

daily_puzzles = sa.Table(
    "daily_puzzles",
    metadata,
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

daily_answers = sa.Table(
    "daily_answers",
    metadata,
    part_of_key("puzzle_id", sa.Integer, sa.ForeignKey("daily_puzzles.id", ondelete="CASCADE")),
    part_of_key("player_id", sa.Integer, sa.ForeignKey("players.id")),
    required("guild_id", sa.BigInteger),
    required("action", sa.Text),
    required("streak", sa.Integer),
    sa.Index("daily_answers_by_player", "player_id"),
    sa.Index("daily_answers_by_guild", "guild_id"),
)

DailyKey = Annotated[int, RowKind(daily_puzzles)]
