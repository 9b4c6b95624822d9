"""The tables of jobs, outboxes and outages."""

import sqlalchemy as sa

from bot.core.database.columns import key, part_of_key, required
from bot.core.database.tables import metadata

outboxes = sa.Table(
    "outboxes",
    metadata,
    part_of_key("owner", sa.Text),
    part_of_key("subject", sa.Integer),
    sa.Column("guild_id", sa.BigInteger),
    required("outbox", sa.Text),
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
