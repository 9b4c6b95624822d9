"""A match's row holds what Discord is owed of it, and when it is next due."""

import sqlalchemy as sa
from alembic import op

from bot.core.database.columns import only_where, required

revision = "0018"
down_revision = "0017"


def upgrade() -> None:
    for name in ("outbox", "board", "dues"):
        op.add_column("matches", required(name, sa.Text, server_default="{}"))
    op.add_column("matches", required("given_up", sa.Boolean, server_default=sa.false()))
    op.add_column("matches", sa.Column("due", sa.Double))
    op.add_column("matches", required("revision", sa.Integer, server_default="0"))
    # The jobs that are set stay. Each saves its match, which notes what is due from then on.
    op.execute(
        "UPDATE matches SET outbox = owed.outbox, board = owed.board, given_up = owed.given_up "
        "FROM outboxes AS owed WHERE owed.owner = 'post-match' AND owed.subject = matches.id"
    )
    op.execute("DELETE FROM outboxes WHERE owner = 'post-match'")
    op.drop_column("outboxes", "board")
    op.create_index("matches_by_due", "matches", ["due"], **only_where("due IS NOT NULL"))
    op.create_index("matches_given_up", "matches", ["guild_id"], **only_where("given_up"))
