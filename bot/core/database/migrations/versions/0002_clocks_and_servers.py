"""Clocks, threads, vacations, blocks, servers' settings and the bot's own outages."""

import sqlalchemy as sa
from alembic import op

from bot.core.database.columns import key, part_of_key, required

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("players", required("vacations", sa.Text, server_default="[]"))
    op.add_column("matches", required("timing", sa.Text, server_default="{}"))
    op.add_column("matches", sa.Column("parent_id", sa.BigInteger))
    op.add_column("matches", sa.Column("waiting_for", sa.Integer))
    op.add_column("matches", sa.Column("deadline", sa.Double))
    op.create_table(
        "blocks", part_of_key("user_id", sa.BigInteger), part_of_key("blocked_id", sa.BigInteger)
    )
    op.create_table(
        "servers",
        part_of_key("guild_id", sa.BigInteger),
        required("settings", sa.Text),
        sa.Column("left_at", sa.Double),
    )
    op.create_table(
        "heartbeats",
        part_of_key("shard_count", sa.Integer),
        part_of_key("shard_id", sa.Integer),
        required("seen_at", sa.Double),
    )
    op.create_table(
        "outages",
        key(),
        required("shard_count", sa.Integer),
        required("shard_id", sa.Integer),
        required("began_at", sa.Double),
        required("ended_at", sa.Double),
    )
    op.execute(
        "INSERT INTO servers (guild_id, settings) SELECT guild_id, '{}' FROM "
        "(SELECT guild_id FROM matches UNION SELECT guild_id FROM challenges) AS known "
        "WHERE guild_id IS NOT NULL"
    )
    # These jobs fill in what is derived: whose turn it is, and the monthly standings.
    new_jobs = "INSERT INTO jobs (kind, subject, guild_id, due, failures) SELECT "
    op.execute(
        f"{new_jobs}'match', id, guild_id, 0, 0 FROM matches WHERE ended_at IS NULL "
        "AND id NOT IN (SELECT subject FROM jobs WHERE kind = 'match')"
    )
    op.execute(f"{new_jobs}'standings', guild_id, guild_id, 0, 0 FROM servers")
