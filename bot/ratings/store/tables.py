"""The tables of results and leaderboards."""

import sqlalchemy as sa

from bot.core.database.columns import key, part_of_key, required
from bot.core.database.tables import metadata
from bot.members.store import names
from bot.members.store.names import NameCopy

# Two rows a match, one for each seat, and one for an imported rating.
results = sa.Table(
    "results",
    metadata,
    key(),
    required("guild_id", sa.BigInteger),
    sa.Column("match_id", sa.Integer, sa.ForeignKey("matches.id", ondelete="CASCADE")),
    required("seat", sa.Integer),
    required("player_id", sa.Integer, sa.ForeignKey("players.id")),
    required("opponent_id", sa.Integer, sa.ForeignKey("players.id")),
    required("at", sa.Double),
    required("length", sa.Integer),
    required("rated", sa.Boolean),
    sa.Column("won", sa.Boolean),
    required("games_won", sa.Integer),
    required("gammons", sa.Integer),
    required("experience", sa.Integer),
    required("rating_before", sa.Double),
    required("rating_after", sa.Double),
    required("equity_lost", sa.Double, server_default="0"),
    required("decisions", sa.Integer, server_default="0"),
    # Edition 1 of their namesakes. Either can be out of date.
    sa.Column("won_1", sa.Boolean),
    required("experience_1", sa.Integer, server_default="0"),
    required("rating_before_1", sa.Double, server_default="0"),
    required("rating_after_1", sa.Double, server_default="0"),
    required("position", sa.BigInteger, server_default="0"),
    sa.Column("row_id", sa.Integer, sa.ForeignKey("sheet_rows.id", ondelete="CASCADE")),
    required("variant", sa.Text, server_default="backgammon"),
    sa.Index("results_by_row", "row_id"),
    sa.Index("results_by_match", "match_id", "seat", unique=True),
    sa.Index("results_by_player", "player_id", "guild_id", "position"),
    sa.Index("results_by_guild", "guild_id", "position"),
)

# Derived from the results. `place_key` sorts a table in one index, the best first.
standings = sa.Table(
    "standings",
    metadata,
    part_of_key("guild_id", sa.BigInteger),
    part_of_key("edition", sa.Integer),
    part_of_key("player_id", sa.Integer, sa.ForeignKey("players.id")),
    part_of_key("ranking", sa.Text),
    required("place_key", sa.Double),
    required("name", sa.Text),
    required("score", sa.Double),
    required("wins", sa.Integer),
    required("losses", sa.Integer),
    required("provisional", sa.Boolean),
    required("played_at", sa.Double),
    sa.Column("pr", sa.Double),
    sa.Index(
        "standings_in_order",
        "guild_id",
        "edition",
        "ranking",
        "place_key",
        "player_id",
        "played_at",
    ),
)

_IN_BOTH_EDITIONS = standings.c.edition.in_([sa.literal(0), sa.literal(1)])
NAME_COPIES = [NameCopy(standings.c.name, names.theirs(standings) & _IN_BOTH_EDITIONS)]
