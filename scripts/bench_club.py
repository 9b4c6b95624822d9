"""Time what is behind /leaderboard, /profile and /games, in a club and in one ten times as big.

Run as `python -m scripts.bench_club`. Exits with 1 if one is more than twice as slow.
"""

import asyncio
import statistics
import tempfile
import time
from collections.abc import Awaitable, Callable
from pathlib import Path

from bot.app import create_bot
from bot.core.database.schema import migrate
from bot.core.work import Core
from bot.play import games
from bot.ratings import leaderboard, profiles
from bot.ratings.leaderboard import Ranking
from bot.settings import Settings
from scripts.targets import Targets, ratio
from tests.imports.history import fill

GUILD = 1
ROUNDS = 300
OPEN_EACH = 4

targets = Targets()
GROWTH = targets.add("large to small", most=2)


async def calls(core: Core) -> dict[str, Callable[[int], Awaitable[object]]]:
    """Each is given the round's number. Profiles and games go through different players."""

    def page(user_id: int, ranking: Ranking, active: bool, number: int):
        return lambda _: leaderboard.page(core, GUILD, user_id, ranking, active, number)

    found = {}
    for name, ranking, active in (
        ("rating", Ranking.RATING, False),
        ("rating, active", Ranking.RATING, True),
        ("month", Ranking.MONTH, False),
    ):
        last = await page(0, ranking, active, 10**6)(0)
        lowest = last.places[-1][1].player_id
        for where, number in (("first", 1), ("middle", last.pages // 2), ("last", last.pages)):
            found[f"{name}: {where} page, lowest asker"] = page(lowest, ranking, active, number)
    last = await page(0, Ranking.RATING, False, 10**6)(0)
    lowest = last.places[-1][1].player_id
    found["profile of the lowest"] = lambda _: profiles.of(core, GUILD, lowest, 1)
    found["profile"] = lambda number: profiles.of(core, GUILD, number + 1, lowest)
    found["games"] = lambda number: games.of(core, number + 1)
    return found


async def main(folder: Path) -> None:
    bots, sets = [], []
    for players in (1_000, 10_000):
        bot = create_bot(Settings.model_construct(database_url=f"sqlite:///{folder}/{players}.db"))
        await migrate(bot.core.database)
        await fill(bot.core, GUILD, players, 10 * players, players * OPEN_EACH // 2)
        bots.append(bot)
        sets.append(await calls(bot.core))
    for name in sets[0]:
        times: list[list[float]] = [[], []]
        for number in range(ROUNDS):
            for taken, each in zip(times, sets, strict=True):
                started = time.process_time()
                await each[name](number)
                taken.append(time.process_time() - started)
        small, large = (1000 * statistics.median(taken) for taken in times)
        GROWTH.check(ratio(large, small), f"{name} ({large:.2f} to {small:.2f} ms)")
    for bot in bots:
        await bot.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(main(Path(scratch)))
    targets.exit()
