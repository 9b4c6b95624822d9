"""A match can wait for both its players. Until it is next saved, it is read to find out."""

from alembic import op

revision = "0015"
down_revision = "0014"


def upgrade() -> None:
    op.execute("UPDATE matches SET waiting_for = NULL WHERE ended_at IS NULL")
