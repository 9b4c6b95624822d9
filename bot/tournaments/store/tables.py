"""Their part of the schema. People are named by their keys here, never by Discord's IDs."""

from typing import Annotated

import sqlalchemy as sa

from bot.core.database.columns import key, part_of_key, required
from bot.core.database.tables import metadata
from bot.core.store.rows import RowKind
from bot.members.store import names
from bot.members.store.names import NameCopy

leagues = sa.Table(
    "leagues",
    metadata,
    key(),
    required("guild_id", sa.BigInteger),
    required("name", sa.Text),
    required("charter", sa.Text),
    required("channel_id", sa.BigInteger, server_default="0"),
    required("season", sa.Integer),
    required("playing", sa.Boolean),
    required("closed", sa.Boolean),
    sa.Column("next_season_at", sa.Double),
    required("key", sa.Text, server_default="none"),
    sa.Column("made_at", sa.Double),
    sa.Index("leagues_by_guild", "guild_id"),
    sqlite_autoincrement=True,
    info={"erased_first": (2, 1)},
)

members = sa.Table(
    "league_members",
    metadata,
    part_of_key("league_id", sa.Integer, sa.ForeignKey("leagues.id", ondelete="CASCADE")),
    part_of_key("player_id", sa.Integer, sa.ForeignKey("players.id")),
    required("number", sa.Integer),
    required("name", sa.Text),
    sa.Column("division", sa.Integer),
    sa.Column("seed", sa.Integer),
    sa.Column("placed", sa.Integer),
    sa.Index("league_members_by_player", "player_id"),
)

tournaments = sa.Table(
    "tournaments",
    metadata,
    key(),
    required("guild_id", sa.BigInteger),
    required("name", sa.Text),
    required("folded_name", sa.Text),
    required("stage", sa.Text),
    required("conditions", sa.Text),
    required("draw", sa.Text),
    required("timetable", sa.Text),
    required("channel_id", sa.BigInteger, server_default="0"),
    sa.Column("champion_id", sa.Integer, sa.ForeignKey("players.id")),
    sa.Column("ended_at", sa.Double),
    sa.Column("league_id", sa.Integer, sa.ForeignKey("leagues.id", ondelete="CASCADE")),
    sa.Column("season", sa.Integer),
    required("key", sa.Text, server_default="none"),
    sa.Column("made_at", sa.Double),
    sa.Column("organiser_id", sa.Integer),
    sa.Index("tournaments_by_name", "guild_id", "folded_name"),
    sa.Index("tournaments_by_champion", "champion_id", "guild_id"),
    sa.Index("tournaments_by_season", "league_id", "season"),
    sqlite_autoincrement=True,
    info={"erased_first": (3, 5)},
)

entries = sa.Table(
    "tournament_entries",
    metadata,
    part_of_key("tournament_id", sa.Integer, sa.ForeignKey("tournaments.id", ondelete="CASCADE")),
    part_of_key("player_id", sa.Integer, sa.ForeignKey("players.id")),
    required("number", sa.Integer),
    required("name", sa.Text),
    required("checked_in", sa.Boolean, server_default=sa.false()),
    sa.Column("fixed_seed", sa.Integer),
    sa.Index("tournament_entries_by_player", "player_id"),
)

fixtures = sa.Table(
    "tournament_matches",
    metadata,
    part_of_key("match_id", sa.Integer, sa.ForeignKey("matches.id", ondelete="CASCADE")),
    required("tournament_id", sa.Integer, sa.ForeignKey("tournaments.id", ondelete="CASCADE")),
    sa.Index("tournament_matches_by_tournament", "tournament_id"),
)

IS_CUP = tournaments.c.organiser_id.is_not(None)
"""Anyone can open one, so it gives no title and takes no director's place."""
TournamentKey = Annotated[int, RowKind(tournaments)]
LeagueKey = Annotated[int, RowKind(leagues)]

_LEAGUES = sa.select(leagues.c.id).where(leagues.c.guild_id == names.SERVER)
_CURRENT = sa.exists().where(
    tournaments.c.id == entries.c.tournament_id,
    tournaments.c.guild_id == names.SERVER,
    tournaments.c.ended_at.is_(None)
    | sa.exists().where(
        leagues.c.id == tournaments.c.league_id, leagues.c.season == tournaments.c.season
    ),
)
ENTERED_AS = NameCopy(entries.c.name, (entries.c.player_id == names.PLAYER) & _CURRENT)
_IN_A_LEAGUE = (members.c.player_id == names.PLAYER) & members.c.league_id.in_(_LEAGUES)
NAME_COPIES = [NameCopy(members.c.name, _IN_A_LEAGUE), ENTERED_AS]
