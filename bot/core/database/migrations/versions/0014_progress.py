"""Each player's part in a report, and their puzzles. Older reports get theirs on first use."""

import sqlalchemy as sa
from alembic import op

from bot.core.database.columns import key, part_of_key, required

revision = "0014"
down_revision = "0013"


def upgrade() -> None:
    op.add_column("reports", sa.Column("fingerprint", sa.Text))
    op.add_column("reports", sa.Column("played_at", sa.Double))
    op.create_table(
        "performances",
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
    op.create_table(
        "puzzles",
        part_of_key(
            "performance_id", sa.Integer, sa.ForeignKey("performances.id", ondelete="CASCADE")
        ),
        part_of_key("number", sa.Integer),
        required("player_id", sa.Integer),
        required("topic", sa.Text),
        required("question", sa.Text),
        sa.Column("card", sa.Text),
        sa.Column("due", sa.Double),
        sa.Index("puzzles_by_player", "player_id", "topic", "due"),
    )
