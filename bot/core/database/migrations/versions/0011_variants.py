"""Each variant has ratings of its own."""

import sqlalchemy as sa
from alembic import op

from bot.core.database.columns import required

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    for table in ("results", "sheet_rows"):
        op.add_column(table, required("variant", sa.Text, server_default="backgammon"))
