"""The tables of players and servers."""

import sqlalchemy as sa

from bot.core.database.columns import key, part_of_key, required
from bot.core.database.tables import metadata

players = sa.Table(
    "players",
    metadata,
    key(),
    sa.Column("user_id", sa.BigInteger, unique=True),
    required("preferences", sa.Text),
    required("vacations", sa.Text, server_default="[]"),
    # For a while after they are erased, `Tx.alias` of their user ID.
    sa.Column("alias", sa.BigInteger),
    # Their last match before they were last erased.
    required("erased_to", sa.Integer, server_default="0"),
    sa.Index("players_by_alias", "alias", unique=True),
)

sign_ins = sa.Table(
    "sign_ins",
    metadata,
    part_of_key("digest", sa.Text),
    required("kind", sa.Text),
    required("player_id", sa.Integer, sa.ForeignKey("players.id")),
    required("expires_at", sa.Double),
    sa.Column("name", sa.Text),
    sa.Index("sign_ins_by_player", "player_id"),
    sa.Index("sign_ins_by_expiry", "expires_at"),
)

blocks = sa.Table(
    "blocks",
    metadata,
    part_of_key("user_id", sa.BigInteger),
    part_of_key("blocked_id", sa.BigInteger),
)

servers = sa.Table(
    "servers",
    metadata,
    part_of_key("guild_id", sa.BigInteger),
    required("settings", sa.Text),
    sa.Column("left_at", sa.Double),
    # See `bot.ratings.store.editions`.
    required("edition", sa.Integer, server_default="0"),
    sa.Column("replayed_to", sa.BigInteger),
)


def user_of(player_id: sa.ColumnElement[int]) -> sa.ScalarSelect[int]:
    query = sa.select(players.c.user_id).where(players.c.id == player_id)
    return query.correlate_except(players).scalar_subquery()
