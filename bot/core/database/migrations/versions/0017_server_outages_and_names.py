"""Servers' outages, who is signed in, and a dropped line for each player."""

import json

import sqlalchemy as sa
from alembic import op

from bot.core.database.columns import part_of_key, required

revision = "0017"
down_revision = "0016"

_NAME_IN_LATEST_MATCH = """
UPDATE sign_ins SET name = (
    SELECT CASE WHEN player0 = sign_ins.player_id THEN name0 ELSE name1 END FROM matches
    WHERE player0 = sign_ins.player_id OR player1 = sign_ins.player_id ORDER BY id DESC LIMIT 1
)"""


def upgrade() -> None:
    op.create_table(
        "server_outages",
        part_of_key("guild_id", sa.BigInteger),
        part_of_key("began_at", sa.Double),
        required("ended_at", sa.Double),
    )
    op.add_column("sign_ins", sa.Column("name", sa.Text))
    op.execute(_NAME_IN_LATEST_MATCH)

    connection = op.get_bind()
    for seat in (0, 1):
        rows = connection.execute(
            sa.text("SELECT id, facts FROM matches WHERE ended_at IS NULL AND facts LIKE :part"),
            {"part": f'%"line_broken":{seat}%'},
        )
        for key, facts in rows.all():
            connection.execute(
                sa.text("UPDATE matches SET facts = :facts WHERE id = :key"),
                {"key": key, "facts": json.dumps(json.loads(facts) | {"lines_dropped": [seat]})},
            )
