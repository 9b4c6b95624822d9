"""The tables of imports."""

from typing import Annotated

import sqlalchemy as sa

from bot.core.database.columns import key, part_of_key, required
from bot.core.database.tables import metadata
from bot.core.store.rows import RowKind
from bot.members.store import names
from bot.members.store.names import NameCopy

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
    info={"erased_first": (6, 250)},
)

# Which later imports had a row too. If its own is undone, it passes to one of them.
shared_rows = sa.Table(
    "shared_rows",
    metadata,
    part_of_key("row_id", sa.Integer, sa.ForeignKey("sheet_rows.id", ondelete="CASCADE")),
    part_of_key("import_id", sa.Integer, sa.ForeignKey("imports.id", ondelete="CASCADE")),
    sa.Index("shared_rows_by_import", "import_id"),
)

sheet_mappings = sa.Table(
    "sheet_mappings",
    metadata,
    part_of_key("guild_id", sa.BigInteger),
    part_of_key("mark", sa.Text),
    required("mapping", sa.Text),
    required("used_at", sa.Double),
)


ImportKey = Annotated[int, RowKind(imports)]
SheetNameKey = Annotated[int, RowKind(sheet_names)]

NAME_COPIES = [NameCopy(sheet_names.c.name, names.theirs(sheet_names))]
