"""Restores, a match's earlier seeds and its page's own key, and the age of each button's row."""

import sqlalchemy as sa
from alembic import op

from bot.core.database.columns import key, required

revision = "0016"
down_revision = "0015"


def upgrade() -> None:
    op.create_table("restores", key(), required("restore", sa.Text))
    op.add_column("matches", sa.Column("earlier_seeds", sa.Text))
    op.add_column("matches", sa.Column("page_key", sa.Text))
    for table in ("reports", "sheet_names", "tournaments", "leagues"):
        op.add_column(table, sa.Column("made_at", sa.Double))
