"""The tables of reports."""

from typing import Annotated

import sqlalchemy as sa

from bot.core.database.columns import key, required
from bot.core.database.tables import metadata
from bot.core.store.rows import RowKind
from bot.play.store.tables import USERS, matches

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
    info={"erased_first": (5, 20)},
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

_USERS = tuple(
    sa.select(user).where(matches.c.id == reports.c.match_id).correlate(reports).scalar_subquery()
    for user in USERS
)
ReportKey = Annotated[int, RowKind(reports, _USERS, reports.c.user_id)]
OwnReportKey = Annotated[int, RowKind(reports, _USERS, reports.c.user_id, only_players=True)]
