"""The members of teams, and their votes. `model.py` says what the columns mean."""

import sqlalchemy as sa

from bot.core.database.columns import part_of_key, required
from bot.core.database.tables import metadata

teammates = sa.Table(
    "teammates",
    metadata,
    part_of_key("match_id", sa.Integer, sa.ForeignKey("matches.id", ondelete="CASCADE")),
    part_of_key("player_id", sa.Integer, sa.ForeignKey("players.id")),
    required("name", sa.Text),
    required("seat", sa.Integer),
    required("joined_at", sa.Double),
    required("seen_at", sa.Double),
    required("missed", sa.Integer),
    required("gone", sa.Boolean),
    required("founder", sa.Boolean),
    sa.Index("teammates_by_player", "player_id"),
)

votes = sa.Table(
    "votes",
    metadata,
    part_of_key("match_id", sa.Integer, sa.ForeignKey("matches.id", ondelete="CASCADE")),
    part_of_key("version", sa.Integer),
    part_of_key("player_id", sa.Integer, sa.ForeignKey("players.id")),
    required("number", sa.Integer),
    required("choice", sa.Text),
    required("event", sa.Text),
    required("judged", sa.Boolean),
    sa.Column("loss", sa.Double),
    sa.Index("votes_by_player", "player_id"),
)
