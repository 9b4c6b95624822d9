"""Which translations the commands were registered with."""

import sqlalchemy as sa
from alembic import op

from bot.core.database.columns import part_of_key, required

revision = "0013"
down_revision = "0012"


def upgrade() -> None:
    op.create_table(
        "registrations", part_of_key("application_id", sa.BigInteger), required("digest", sa.Text)
    )
