"""A second edition of the ratings, for replays, and the aliases of erased players."""

import sqlalchemy as sa
from alembic import op

from bot.core.database.columns import part_of_key, required

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.add_column("servers", required("edition", sa.Integer, server_default="0"))
    op.add_column("servers", sa.Column("replayed_to", sa.Integer))
    op.execute(
        "UPDATE servers SET replayed_to = 0 "
        "WHERE guild_id IN (SELECT subject FROM jobs WHERE kind = 'standings')"
    )
    op.add_column("results", sa.Column("won_1", sa.Boolean))
    op.add_column("results", required("experience_1", sa.Integer, server_default="0"))
    op.add_column("results", required("rating_before_1", sa.Double, server_default="0"))
    op.add_column("results", required("rating_after_1", sa.Double, server_default="0"))
    _add_edition_to_standings()

    op.add_column("players", sa.Column("alias", sa.BigInteger))
    op.add_column("players", required("erased_to", sa.Integer, server_default="0"))
    op.create_index("players_by_alias", "players", ["alias"], unique=True)
    op.create_index("reports_by_user", "reports", ["user_id"])
    op.create_index("reports_by_guild", "reports", ["guild_id"])


def _add_edition_to_standings() -> None:
    op.execute("CREATE TABLE old_standings AS SELECT * FROM standings")
    op.drop_table("standings")
    table = op.create_table(
        "standings",
        part_of_key("guild_id", sa.BigInteger),
        part_of_key("edition", sa.Integer),
        part_of_key("player_id", sa.Integer, sa.ForeignKey("players.id")),
        part_of_key("ranking", sa.Text),
        required("place_key", sa.Double),
        required("name", sa.Text),
        required("score", sa.Double),
        required("wins", sa.Integer),
        required("losses", sa.Integer),
        required("provisional", sa.Boolean),
        required("played_at", sa.Double),
        sa.Column("pr", sa.Double),
        sa.Index(
            "standings_in_order",
            *("guild_id", "edition", "ranking", "place_key", "player_id", "played_at"),
        ),
    )
    kept = ", ".join(column.name for column in table.c if column.name != "edition")
    op.execute(f"INSERT INTO standings (edition, {kept}) SELECT 0, {kept} FROM old_standings")
    op.drop_table("old_standings")
