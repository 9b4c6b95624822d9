"""The tables of clubs."""

import sqlalchemy as sa

from bot.core.database.columns import part_of_key
from bot.core.database.tables import metadata

clubs = sa.Table(
    "clubs",
    metadata,
    part_of_key("guild_id", sa.BigInteger),
    sa.Column("recap_channel", sa.BigInteger),
    sa.Column("recap_due", sa.Double),
    sa.Column("champion_role", sa.BigInteger),
    sa.Column("named_by", sa.BigInteger),
    sa.Column("holder", sa.BigInteger),
    sa.Column("held_role", sa.BigInteger),
)

# A thread never changes its kind, and to ask about an archived one takes a request to Discord.
threads = sa.Table(
    "threads",
    metadata,
    part_of_key("guild_id", sa.BigInteger),
    part_of_key("thread_id", sa.BigInteger),
    # NULL until Discord has been asked.
    sa.Column("public", sa.Boolean),
)
