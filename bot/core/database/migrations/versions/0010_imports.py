"""Imported ratings and results, which take their place among the others by date; and seeks."""

import sqlalchemy as sa
from alembic import op

from bot.core.database.columns import key, required

revision = "0010"
down_revision = "0009"

# In the order of their keys, even where the clock was put back between two.
_POSITIONS = """
UPDATE results SET position = counted.position FROM (
    SELECT id, moment * 1000000 + row_number() OVER (PARTITION BY guild_id, moment ORDER BY id)
        AS position
    FROM (
        SELECT id, guild_id,
            CAST(max(at) OVER (PARTITION BY guild_id ORDER BY id) AS BIGINT) AS moment
        FROM results
    ) AS timed
) AS counted WHERE counted.id = results.id
"""


def upgrade() -> None:
    _create_tables()
    op.drop_index("results_by_player", "results")
    op.drop_index("results_by_guild", "results")
    with op.batch_alter_table("results") as results:
        results.alter_column("match_id", nullable=True)
        results.add_column(required("position", sa.BigInteger, server_default="0"))
        results.add_column(sa.Column("row_id", sa.Integer))
        results.create_foreign_key(
            "results_row_id_fkey", "sheet_rows", ["row_id"], ["id"], ondelete="CASCADE"
        )
    op.execute(_POSITIONS)
    op.create_index("results_by_player", "results", ["player_id", "guild_id", "position"])
    op.create_index("results_by_guild", "results", ["guild_id", "position"])
    op.create_index("results_by_row", "results", ["row_id"])
    with op.batch_alter_table("servers") as servers:
        servers.alter_column("replayed_to", type_=sa.BigInteger)
    op.execute("UPDATE servers SET replayed_to = 0 WHERE replayed_to > 0")
    op.add_column("challenges", required("seek", sa.Boolean, server_default=sa.false()))


def _create_tables() -> None:
    op.create_table(
        "imports",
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
    op.create_table(
        "sheet_names",
        key(),
        required("guild_id", sa.BigInteger),
        required("key", sa.Text),
        required("label", sa.Text),
        required("name", sa.Text),
        sa.Column("player_id", sa.Integer, sa.ForeignKey("players.id")),
        required("import_id", sa.Integer),
        sa.Column("linked_by", sa.Integer),
        sa.Index("sheet_names_by_key", "guild_id", "key", unique=True),
        sa.Index("sheet_names_by_player", "player_id"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "sheet_rows",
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
        sa.Index("sheet_rows_in_order", "guild_id", "position"),
        sa.Index("sheet_rows_by_state", "guild_id", "state", "position"),
        sa.Index("sheet_rows_by_import", "import_id"),
        sa.Index("sheet_rows_by_first", "first_id"),
        sa.Index("sheet_rows_by_second", "second_id"),
    )
