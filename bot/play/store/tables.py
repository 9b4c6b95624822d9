"""The tables of challenges and matches."""

from typing import Annotated

import sqlalchemy as sa

from bot.core.database.columns import key, only_where, part_of_key, required
from bot.core.database.tables import metadata
from bot.core.store.rows import RowKind
from bot.members.store import names
from bot.members.store.names import NameCopy
from bot.members.store.tables import user_of

challenges = sa.Table(
    "challenges",
    metadata,
    key(),
    required("guild_id", sa.BigInteger),
    required("channel_id", sa.BigInteger),
    sa.Column("message_id", sa.BigInteger),
    required("challenger_id", sa.BigInteger),
    required("challenger_name", sa.Text),
    sa.Column("opponent_id", sa.BigInteger),
    required("terms", sa.Text),
    required("made_at", sa.Double),
    required("lapses_at", sa.Double),
    sa.Column("answer", sa.Text),
    required("seek", sa.Boolean, server_default=sa.false()),
    sa.Index("challenges_by_challenger", "challenger_id", "made_at"),
    sqlite_autoincrement=True,
)

matches = sa.Table(
    "matches",
    metadata,
    key(),
    sa.Column("guild_id", sa.BigInteger),
    sa.Column("channel_id", sa.BigInteger),
    required("player0", sa.Integer, sa.ForeignKey("players.id")),
    required("player1", sa.Integer, sa.ForeignKey("players.id")),
    required("name0", sa.Text),
    required("name1", sa.Text),
    required("terms", sa.Text),
    required("seed", sa.Text),
    sa.Column("seed_message_id", sa.BigInteger),
    required("snapshot", sa.Text),
    required("event_count", sa.Integer),
    required("facts", sa.Text),
    required("started_at", sa.Double),
    required("touched_at", sa.Double),
    sa.Column("ended_at", sa.Double),
    sa.Column("ending", sa.Text),
    sa.Column("winner", sa.Integer),
    required("timing", sa.Text, server_default="{}"),
    sa.Column("parent_id", sa.BigInteger),
    sa.Column("waiting_for", sa.Integer),
    sa.Column("deadline", sa.Double),
    sa.Column("line", sa.Text),
    sa.Column("earlier_seeds", sa.Text),
    sa.Column("page_key", sa.Text),
    required("outbox", sa.Text, server_default="{}"),
    required("board", sa.Text, server_default="{}"),
    required("given_up", sa.Boolean, server_default=sa.false()),
    # When each kind of job is to be set for it, and the first of those times.
    required("dues", sa.Text, server_default="{}"),
    sa.Column("due", sa.Double),
    required("revision", sa.Integer, server_default="0", onupdate=sa.text("revision + 1")),
    sa.Index("matches_by_due", "due", **only_where("due IS NOT NULL")),
    sa.Index("matches_given_up", "guild_id", **only_where("given_up")),
    sa.Index(
        "one_live_match_a_channel", "channel_id", unique=True, **only_where("ended_at IS NULL")
    ),
    sa.Index("matches_by_player0", "player0", "ended_at"),
    sa.Index("matches_by_player1", "player1", "ended_at"),
    sa.Index("matches_by_guild", "guild_id", "ended_at"),
    sqlite_autoincrement=True,
    info={"erased_first": (4, 20)},
)

events = sa.Table(
    "events",
    metadata,
    part_of_key("match_id", sa.Integer, sa.ForeignKey("matches.id", ondelete="CASCADE")),
    part_of_key("number", sa.Integer),
    required("at", sa.Double),
    required("event", sa.Text),
)

USERS = user_of(matches.c.player0), user_of(matches.c.player1)
ChallengeKey = Annotated[int, RowKind(challenges, channel=challenges.c.channel_id)]
MatchKey = Annotated[int, RowKind(matches, USERS, made_at="started_at")]
OwnMatchKey = Annotated[int, RowKind(matches, USERS, only_players=True, made_at="started_at")]

NAME_COPIES = [
    NameCopy(
        challenges.c.challenger_name,
        (challenges.c.guild_id == names.SERVER)
        & (challenges.c.challenger_id == names.USER)
        & challenges.c.answer.is_(None),
    ),
    NameCopy(matches.c.name0, names.theirs(matches, "player0") & matches.c.ended_at.is_(None)),
    NameCopy(matches.c.name1, names.theirs(matches, "player1") & matches.c.ended_at.is_(None)),
]
