"""Tournaments and leagues."""

import sqlalchemy as sa
from alembic import op

from bot.core.database.columns import key, part_of_key, required

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "leagues",
        key(),
        required("guild_id", sa.BigInteger),
        required("name", sa.Text),
        required("charter", sa.Text),
        required("notices", sa.Text),
        required("season", sa.Integer),
        required("playing", sa.Boolean),
        required("closed", sa.Boolean),
        sa.Column("next_season_at", sa.Double),
        sa.Index("leagues_by_guild", "guild_id"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "league_members",
        part_of_key("league_id", sa.Integer, sa.ForeignKey("leagues.id", ondelete="CASCADE")),
        part_of_key("player_id", sa.Integer, sa.ForeignKey("players.id")),
        required("number", sa.Integer),
        required("name", sa.Text),
        sa.Column("division", sa.Integer),
        sa.Column("seed", sa.Integer),
        sa.Column("placed", sa.Integer),
        sa.Index("league_members_by_player", "player_id"),
    )
    op.create_table(
        "tournaments",
        key(),
        required("guild_id", sa.BigInteger),
        required("name", sa.Text),
        required("folded_name", sa.Text),
        required("stage", sa.Text),
        required("conditions", sa.Text),
        required("draw", sa.Text),
        required("timetable", sa.Text),
        required("notices", sa.Text),
        sa.Column("champion_id", sa.Integer, sa.ForeignKey("players.id")),
        sa.Column("ended_at", sa.Double),
        sa.Column("league_id", sa.Integer, sa.ForeignKey("leagues.id", ondelete="CASCADE")),
        sa.Column("season", sa.Integer),
        sa.Index("tournaments_by_name", "guild_id", "folded_name"),
        sa.Index("tournaments_by_champion", "champion_id", "guild_id"),
        sa.Index("tournaments_by_season", "league_id", "season"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "tournament_entries",
        part_of_key(
            "tournament_id", sa.Integer, sa.ForeignKey("tournaments.id", ondelete="CASCADE")
        ),
        part_of_key("player_id", sa.Integer, sa.ForeignKey("players.id")),
        required("number", sa.Integer),
        required("name", sa.Text),
        sa.Index("tournament_entries_by_player", "player_id"),
    )
    op.create_table(
        "tournament_matches",
        part_of_key("match_id", sa.Integer, sa.ForeignKey("matches.id", ondelete="CASCADE")),
        required("tournament_id", sa.Integer, sa.ForeignKey("tournaments.id", ondelete="CASCADE")),
        sa.Index("tournament_matches_by_tournament", "tournament_id"),
    )
