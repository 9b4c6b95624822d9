"""The tables of positions that are put to a channel."""

from typing import Annotated

import sqlalchemy as sa

from bot.core.database.columns import key, part_of_key, required
from bot.core.database.tables import metadata
from bot.core.store.rows import RowKind

polls = sa.Table(
    "polls",
    metadata,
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

poll_answers = sa.Table(
    "poll_answers",
    metadata,
    part_of_key("poll_id", sa.Integer, sa.ForeignKey("polls.id", ondelete="CASCADE")),
    part_of_key("user_id", sa.BigInteger),
    required("guild_id", sa.BigInteger),
    required("action", sa.Text),
    sa.Index("poll_answers_by_user", "user_id"),
    sa.Index("poll_answers_by_guild", "guild_id"),
)

PollKey = Annotated[int, RowKind(polls, channel=polls.c.channel_id)]
