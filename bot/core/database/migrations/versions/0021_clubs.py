"""A server's recap and champion, and which of its threads are public."""

import sqlalchemy as sa
from alembic import op

from bot.core.database.columns import part_of_key

revision = "0021"
down_revision = "0020"


def upgrade() -> None:
    op.create_table(
        "clubs",
        part_of_key("guild_id", sa.BigInteger),
        sa.Column("recap_channel", sa.BigInteger),
        sa.Column("recap_due", sa.Double),
        sa.Column("champion_role", sa.BigInteger),
        sa.Column("named_by", sa.BigInteger),
        sa.Column("holder", sa.BigInteger),
        sa.Column("held_role", sa.BigInteger),
    )
    op.create_table(
        "threads",
        part_of_key("guild_id", sa.BigInteger),
        part_of_key("thread_id", sa.BigInteger),
        sa.Column("public", sa.Boolean),
    )
