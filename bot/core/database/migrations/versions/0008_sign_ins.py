"""Sign-in links, and the browsers that have used one."""

import sqlalchemy as sa
from alembic import op

from bot.core.database.columns import part_of_key, required

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.create_table(
        "sign_ins",
        part_of_key("digest", sa.Text),
        required("kind", sa.Text),
        required("player_id", sa.Integer, sa.ForeignKey("players.id")),
        required("expires_at", sa.Double),
        sa.Index("sign_ins_by_player", "player_id"),
        sa.Index("sign_ins_by_expiry", "expires_at"),
    )
