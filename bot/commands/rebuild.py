"""`backgammon rebuild`."""

import asyncio
import time

import click

from bot.analysis.analyst import Analyst
from bot.commands.settings import read_settings
from bot.commands.store import audit
from bot.core.database.opening import opened, snapshot
from bot.core.database.schema import require_current
from bot.core.uptime import Uptime
from bot.core.work import Core
from bot.errors import BackgammonError
from bot.imports import filing
from bot.ratings import ratings
from bot.ratings.model import IMPORTED

# A running bot that waits for SQLite's lock asks again about this often.
_PAUSE = 0.03


@click.command()
@click.option("--server", type=int, metavar="ID", help="Only the server with this ID.")
def rebuild(server: int | None) -> None:
    """Work out the ratings and leaderboards anew from the results.

    The bot may be running meanwhile. Players see a server's old ratings until all of its new ones
    are ready.
    """
    try:
        asyncio.run(_rebuild(read_settings().database_url, server))
    except BackgammonError as error:
        raise click.ClickException(str(error)) from None


async def _rebuild(url: str, only: int | None) -> None:
    async with opened(url) as database:
        async with snapshot(database) as tx:
            await require_current(tx, "The database")
            servers = [one for one in await audit.ranked_servers(tx) if only in (None, one)]
        if only is not None and not servers:
            raise click.ClickException(f"No results of server {only} are stored.")
        core = Core(database, Uptime(database), Analyst(0), time.time)
        IMPORTED.add(core, filing)
        for guild_id in servers:
            await ratings.begin_replay(core, guild_id)
            while await ratings.replay_some(core, guild_id):  # noqa: ASYNC110
                await asyncio.sleep(_PAUSE)
            click.echo(f"Rebuilt the ratings of server {guild_id}.")
        if not servers:
            click.echo("No results are stored, so there are no ratings to rebuild.")
