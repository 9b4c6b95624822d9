"""The schema as the newest migration leaves it. Times are Unix seconds."""

import sqlalchemy as sa

from bot.core.database.columns import key, part_of_key, required

metadata = sa.MetaData()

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

# Buttons carry the keys of these two tables, so a key must never be given out again.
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

events = sa.Table(
    "events",
    metadata,
    part_of_key("match_id", sa.Integer, sa.ForeignKey("matches.id", ondelete="CASCADE")),
    part_of_key("number", sa.Integer),
    required("at", sa.Double),
    required("event", sa.Text),
)

# Buttons carry the keys of these two.
imports = sa.Table(
    "imports",
    metadata,
    key(),
    required("guild_id", sa.BigInteger),
    required("made_at", sa.Double),
    required("file", sa.Text),
    required("ratings", sa.Integer),
    required("results", sa.Integer),
    required("stage", sa.Text),
    sa.Index("imports_by_guild", "guild_id", "stage"),
    sqlite_autoincrement=True,
)

sheet_names = sa.Table(
    "sheet_names",
    metadata,
    key(),
    required("guild_id", sa.BigInteger),
    required("key", sa.Text),
    required("label", sa.Text),
    required("name", sa.Text),
    sa.Column("player_id", sa.Integer, sa.ForeignKey("players.id")),
    # The last that used it, and the one that ended its wait.
    required("import_id", sa.Integer),
    sa.Column("linked_by", sa.Integer),
    sa.Column("made_at", sa.Double),
    sa.Index("sheet_names_by_key", "guild_id", "key", unique=True),
    sa.Index("sheet_names_by_player", "player_id"),
    sqlite_autoincrement=True,
)

sheet_rows = sa.Table(
    "sheet_rows",
    metadata,
    key(),
    required("guild_id", sa.BigInteger),
    required("import_id", sa.Integer, sa.ForeignKey("imports.id")),
    required("position", sa.BigInteger),
    required("state", sa.Text),
    required("at", sa.Double),
    required("first_id", sa.Integer, sa.ForeignKey("sheet_names.id")),
    sa.Column("second_id", sa.Integer, sa.ForeignKey("sheet_names.id")),
    required("length", sa.Integer),
    required("nth", sa.Integer),
    sa.Column("rating", sa.Double),
    sa.Column("experience", sa.Integer),
    sa.Column("league_id", sa.Integer),
    sa.Column("division", sa.Integer),
    sa.Column("placed_id", sa.Integer),
    sa.Column("placed_before", sa.Integer),
    required("variant", sa.Text, server_default="backgammon"),
    sa.Index("sheet_rows_in_order", "guild_id", "position"),
    sa.Index("sheet_rows_by_state", "guild_id", "state", "position"),
    sa.Index("sheet_rows_by_import", "import_id"),
    sa.Index("sheet_rows_by_first", "first_id"),
    sa.Index("sheet_rows_by_second", "second_id"),
)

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

# Of a match here, or else of a file, with its names and the user who uploaded it.
reports = sa.Table(
    "reports",
    metadata,
    key(),
    sa.Column("guild_id", sa.BigInteger),
    sa.Column("match_id", sa.Integer, sa.ForeignKey("matches.id", ondelete="CASCADE"), unique=True),
    sa.Column("user_id", sa.BigInteger),
    sa.Column("name0", sa.Text),
    sa.Column("name1", sa.Text),
    required("report", sa.Text),
    sa.Column("fingerprint", sa.Text),
    sa.Column("played_at", sa.Double),
    sa.Column("made_at", sa.Double),
    sa.Index("reports_by_user", "user_id"),
    sa.Index("reports_by_guild", "guild_id"),
    sqlite_autoincrement=True,
)

# Derived from a report, for each player of a match and for an uploader who says that they played.
performances = sa.Table(
    "performances",
    metadata,
    key(),
    required("player_id", sa.Integer, sa.ForeignKey("players.id")),
    required("report_id", sa.Integer, sa.ForeignKey("reports.id", ondelete="CASCADE")),
    required("seat", sa.Integer),
    required("played_at", sa.Double),
    required("variant", sa.Text),
    required("fingerprint", sa.Text),
    required("assisted", sa.Boolean),
    required("checker_lost", sa.Double),
    required("checker_decisions", sa.Integer),
    required("cube_lost", sa.Double),
    required("cube_decisions", sa.Integer),
    required("topics", sa.Text),
    sa.Index("performances_by_report", "report_id", "player_id", unique=True),
    sa.Index("performances_by_player", "player_id", "played_at"),
)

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

# One for each match, tournament, league and daily series. Only a match has a board.
outboxes = sa.Table(
    "outboxes",
    metadata,
    part_of_key("owner", sa.Text),
    part_of_key("subject", sa.Integer),
    sa.Column("guild_id", sa.BigInteger),
    required("outbox", sa.Text),
    sa.Column("board", sa.Text),
    required("given_up", sa.Boolean),
    sa.Index("outboxes_by_guild", "guild_id", "given_up"),
)

jobs = sa.Table(
    "jobs",
    metadata,
    part_of_key("kind", sa.Text),
    part_of_key("subject", sa.BigInteger),
    sa.Column("guild_id", sa.BigInteger),
    required("due", sa.Double),
    sa.Column("lease", sa.Text),
    required("failures", sa.Integer),
    sa.Index("jobs_by_due", "due"),
)

registrations = sa.Table(
    "registrations",
    metadata,
    part_of_key("application_id", sa.BigInteger),
    required("digest", sa.Text),
)

restores = sa.Table("restores", metadata, key(), required("restore", sa.Text))

heartbeats = sa.Table(
    "heartbeats",
    metadata,
    part_of_key("shard_count", sa.Integer),
    part_of_key("shard_id", sa.Integer),
    required("seen_at", sa.Double),
)

server_outages = sa.Table(
    "server_outages",
    metadata,
    part_of_key("guild_id", sa.BigInteger),
    part_of_key("began_at", sa.Double),
    required("ended_at", sa.Double),
)

outages = sa.Table(
    "outages",
    metadata,
    key(),
    required("shard_count", sa.Integer),
    required("shard_id", sa.Integer),
    required("began_at", sa.Double),
    required("ended_at", sa.Double),
)
