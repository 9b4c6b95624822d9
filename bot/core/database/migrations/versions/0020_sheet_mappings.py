"""Remembered mappings of sheets, rows that imports share, and names without their capitals."""

import re
import unicodedata

import sqlalchemy as sa
from alembic import op

from bot.core.database.columns import part_of_key, required

revision = "0020"
down_revision = "0019"


def upgrade() -> None:
    op.create_table(
        "shared_rows",
        part_of_key("row_id", sa.Integer, sa.ForeignKey("sheet_rows.id", ondelete="CASCADE")),
        part_of_key("import_id", sa.Integer, sa.ForeignKey("imports.id", ondelete="CASCADE")),
    )
    op.create_index("shared_rows_by_import", "shared_rows", ["import_id"])
    op.create_table(
        "sheet_mappings",
        part_of_key("guild_id", sa.BigInteger),
        part_of_key("mark", sa.Text),
        required("mapping", sa.Text),
        required("used_at", sa.Double),
    )
    connection = op.get_bind()
    names = connection.execute(sa.text("SELECT id, guild_id, key FROM sheet_names")).all()
    taken = {(guild_id, key) for _, guild_id, key in names}
    for name_id, guild_id, key in names:
        letters = unicodedata.normalize("NFD", key).replace("\u0131", "i")
        bare = re.sub("(?<=i)\u0307|(?<=[\u03b1-\u03c9])[\u0301\u0308]+", "", letters)
        # Of two spellings that are both stored, the second keeps its key, and so its link.
        if (guild_id, new := unicodedata.normalize("NFC", bare)) not in taken:
            taken.add((guild_id, new))
            update = sa.text("UPDATE sheet_names SET key = :key WHERE id = :id")
            connection.execute(update, {"key": new, "id": name_id})
