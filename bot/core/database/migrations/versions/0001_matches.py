"""Players, challenges, matches, results and jobs."""

import sqlalchemy as sa
from alembic import op

from bot.core.database.columns import key, part_of_key, required

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "players",
        key(),
        sa.Column("user_id", sa.BigInteger, unique=True),
        required("preferences", sa.Text),
    )
    op.create_table(
        "challenges",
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
        sa.Index("challenges_by_challenger", "challenger_id", "made_at"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "matches",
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
        required("screen", sa.Text),
        required("started_at", sa.Double),
        required("touched_at", sa.Double),
        sa.Column("ended_at", sa.Double),
        sa.Column("ending", sa.Text),
        sa.Column("winner", sa.Integer),
        sa.Index(
            "one_live_match_a_channel",
            "channel_id",
            unique=True,
            sqlite_where=sa.text("ended_at IS NULL"),
            postgresql_where=sa.text("ended_at IS NULL"),
        ),
        sa.Index("matches_by_player0", "player0", "ended_at"),
        sa.Index("matches_by_player1", "player1", "ended_at"),
        sa.Index("matches_by_guild", "guild_id", "ended_at"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "events",
        part_of_key("match_id", sa.Integer, sa.ForeignKey("matches.id", ondelete="CASCADE")),
        part_of_key("number", sa.Integer),
        required("at", sa.Double),
        required("event", sa.Text),
    )
    op.create_table(
        "results",
        key(),
        required("guild_id", sa.BigInteger),
        required("match_id", sa.Integer, sa.ForeignKey("matches.id", ondelete="CASCADE")),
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
        sa.Index("results_by_match", "match_id", "seat", unique=True),
        sa.Index("results_by_player", "player_id", "guild_id", "id"),
        sa.Index("results_by_guild", "guild_id", "id"),
    )
    op.create_table(
        "standings",
        part_of_key("guild_id", sa.BigInteger),
        part_of_key("player_id", sa.Integer, sa.ForeignKey("players.id")),
        part_of_key("ranking", sa.Text),
        required("place_key", sa.Double),
        required("name", sa.Text),
        required("score", sa.Double),
        required("wins", sa.Integer),
        required("losses", sa.Integer),
        required("provisional", sa.Boolean),
        required("played_at", sa.Double),
        sa.Index(
            "standings_in_order", "guild_id", "ranking", "place_key", "player_id", "played_at"
        ),
    )
    op.create_table(
        "jobs",
        part_of_key("kind", sa.Text),
        part_of_key("subject", sa.BigInteger),
        sa.Column("guild_id", sa.BigInteger),
        required("due", sa.Double),
        sa.Column("lease", sa.Text),
        required("failures", sa.Integer),
        sa.Index("jobs_by_due", "due"),
    )
