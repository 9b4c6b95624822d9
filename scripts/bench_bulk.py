"""How long a write in another server waits while the bot does work that grows with a server.

Run as `python -m scripts.bench_bulk [--database URL]`. `docs/benchmarks.md` has the method.
"""

import asyncio
import gc
import tempfile
import time
from collections.abc import Awaitable
from datetime import date, timedelta
from random import Random
from unittest.mock import patch

import click

from bot.app import create_bot
from bot.core.database.backups import back_up_daily
from bot.core.database.schema import migrate
from bot.core.people import Person
from bot.core.places import Place
from bot.core.work import Core, UnitOfWork, transaction
from bot.formats.sheets.reader import Choices, read_sheet
from bot.imports import importing
from bot.imports.plan import Proposal
from bot.members import servers
from bot.members.access import Official
from bot.members.store.servers import has_left
from bot.privacy import own_data
from bot.ratings import rulings
from bot.settings import Settings
from bot.tournaments import leagues, pairings
from bot.tournaments.finding import Reference
from bot.tournaments.store import tournaments
from scripts.targets import Targets, percentile
from tests.imports.history import fill, replay

LARGE, BUSY, OTHER, NEW = 1, 2, 3, 4
IMPORTED = 10_000
EVENTS, PAUSE = 20, 0.02

targets = Targets()
WAIT = targets.add("longest wait, ms", most=250)


async def beside(core: Core, name: str, work: Awaitable[object]) -> None:
    began, working = time.monotonic(), asyncio.ensure_future(work)
    waits, spent, due, cpu = [], [], began, time.process_time()
    while not working.done():
        await asyncio.sleep(0)
        await servers.configure(core, OTHER, None, None, {"length": len(waits) % 25})
        waits.append((time.monotonic() - due) * 1000)
        spent.append((time.process_time() - cpu) * 1000)
        due, cpu = time.monotonic() + PAUSE, time.process_time()
        await asyncio.sleep(PAUSE)
    await working
    print(
        f"{name}: {time.monotonic() - began:.1f} s, "
        f"with at most {percentile(spent, 100):.0f} ms of CPU between two of the writes"
    )
    WAIT.check(percentile(waits, 100))


async def void(core: Core, guild_id: int, match_id: int) -> None:
    official = Official(10**9, manages_server=True)
    await rulings.void(core, rulings.RulingRequest(Place(guild_id, 1), official, match_id, None))
    await replay(core, guild_id)


async def erase_server(core: Core, guild_id: int) -> None:
    await servers.note_presence(core, guild_id, present=False)
    while await core.database.read(lambda tx: has_left(tx, guild_id)):
        await servers.erase_some(core, guild_id)


def sheets() -> dict[str, str]:
    chance, first = Random(1), 10**17 + 1
    ids = range(first, first + IMPORTED * 1000, 1000)
    results = (
        "{},{},{},7\n".format(date(2015, 1, 1) + timedelta(row // 3), *chance.sample(ids[:100], 2))
        for row in range(IMPORTED)
    )
    ratings = (f"{one},{chance.randint(1200, 1900)}\n" for one in ids)
    return {
        "results": "date,winner,loser,length\n" + "".join(results),
        "ratings": "player,rating\n" + "".join(ratings),
    }


async def bring(core: Core, text: str) -> None:
    """The preview and then Confirm, but for asking Discord about the members."""
    sheet = await asyncio.to_thread(read_sheet, text.encode(), Choices(), core.clock())
    for _ in range(2):
        plan = await importing.planned(core, NEW, Proposal("club.csv", sheet, {}))
    assert len(plan.ratings) + len(plan.results) == IMPORTED
    await importing.store(core, NEW, "club.csv", plan, None)
    await replay(core, NEW)


async def imports(core: Core) -> None:
    for kind, text in sheets().items():
        await beside(core, f"importing {IMPORTED:,} {kind}", bring(core, text))
        done, _ = await importing.find(core, NEW, None)
        await beside(core, "undoing that", importing.undo(core, NEW, done.id))


async def full_league(core: Core, division_size: int) -> Reference:
    plan = leagues.LeaguePlan(f"In {division_size}s", 3, division_size, 1)
    await leagues.create(core, Place(LARGE, 1), plan)
    for user_id in range(1, leagues.MOST_MEMBERS + 1):
        await leagues.enrol(core, Reference(LARGE, plan.name), Person(user_id, "Player"))
    return Reference(LARGE, plan.name)


@transaction
async def open_all(work: UnitOfWork, division_id: int) -> None:
    division = await tournaments.by_id(work.tx, division_id, lock=True)
    with patch.object(pairings, "BATCH", 1000):
        await pairings.open_batch(work, division)
    await tournaments.save(work.tx, division)


async def measure(url: str, matches: int) -> None:
    bot = create_bot(Settings.model_construct(database_url=url))
    core = bot.core
    try:
        await migrate(core.database)
        first = {
            guild_id: min(await fill(core, guild_id, players, matches, events=EVENTS))
            for guild_id, players in ((LARGE, matches // 10), (BUSY, 20))
        }
        gc.freeze()  # These two as the running bot does.
        gc.set_threshold(5000)
        await beside(core, "with no such work", asyncio.sleep(3))
        await imports(core)
        await beside(core, "voiding the first match", void(core, LARGE, first[LARGE]))
        await beside(core, "the same among 20 players", void(core, BUSY, first[BUSY]))
        for size in (4, leagues.LARGEST):
            reference = await full_league(core, size)
            await beside(core, f"a season in divisions of {size}", leagues.start(core, reference))
        for division in (await leagues.read(core, reference)).divisions:
            await open_all(core, division.id)
        await beside(core, "moving its 960 matches", leagues.move(core, reference, Place(LARGE, 2)))
        await beside(core, "erasing one of those 20", own_data.erase(core, 20))
        if file := core.database.file:
            await beside(core, "a backup", asyncio.to_thread(back_up_daily, file, core.clock()))
        await beside(core, "erasing a server", erase_server(core, LARGE))
    finally:
        await bot.close()


@click.command(help=__doc__)
@click.option("--matches", default=50_000, type=click.IntRange(2_000), show_default=True)
@click.option("--database", help="An empty database to use in place of a SQLite file.")
def main(matches: int, database: str | None) -> None:
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(measure(database or f"sqlite:///{folder}/club.db", matches))
    targets.exit()


if __name__ == "__main__":
    main()
