"""Time what is behind /leaderboard, /profile and /games, in a club and in one ten times as big.

Run as `python -m scripts.bench_club`. Exits with 1 if one is more than twice as slow.
"""

import asyncio
import random
import statistics
import sys
import tempfile
import time
from collections.abc import Awaitable, Callable
from dataclasses import asdict
from pathlib import Path

from bot.app import create_bot
from bot.competition.clocks import DAY, Pace
from bot.competition.ratings import Rating, rate
from bot.model.players import Person
from bot.model.results import PlayerResult
from bot.model.servers import Place
from bot.model.terms import Terms
from bot.services.club import leaderboard, profiles, standings
from bot.services.club.leaderboard import Ranking
from bot.services.core import Core, UnitOfWork, transaction
from bot.services.play import games, starts
from bot.settings import Settings
from bot.storage import tables
from bot.storage.schema import migrate

GUILD = 1
MOST_RATIO = 2
ROUNDS = 300
OPEN_EACH = 4


@transaction
async def fill(work: UnitOfWork, players: int, finished: int) -> None:
    """One real match gives the row that all the others are copied from."""
    tx, chance = work.tx, random.Random(1)
    await tx.run(
        tables.players.insert(),
        [{"id": key, "user_id": key, "preferences": "{}"} for key in range(1, players + 1)],
    )
    people = Person(1, "Player"), Person(2, "Player")
    await starts.create(
        work, Place(GUILD, 1), people, Terms(3, True, pace=Pace.DAILY), at_once=True
    )
    model = (await tx.run(tables.matches.select())).one()._asdict()
    ratings = [Rating()] * (players + 1)
    matches, results = [], []
    for number in range(finished + players * OPEN_EACH // 2):
        pair, key = chance.sample(range(1, players + 1), 2), number + 2
        at = work.now - 60 * DAY * (1 - number / finished) if number < finished else None
        row = {"id": key, "channel_id": key, "player0": pair[0], "player1": pair[1], "ended_at": at}
        matches.append(model | row)
        if at is None:
            continue
        before = [ratings[player] for player in pair]
        for seat, after in enumerate(rate(*before, 3)):
            ratings[pair[seat]] = after
            side = PlayerResult(
                GUILD, key, seat, pair[seat], pair[1 - seat], at, 3, True, not seat, 2, 0,
                before[seat].experience, before[seat].value, after.value, id=len(results) + 1,
            )  # fmt: skip
            results.append(asdict(side))
    await tx.run(tables.matches.insert(), matches)
    await tx.run(tables.results.insert(), results)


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


async def main(folder: Path) -> int:
    bots, sets = [], []
    for players in (1_000, 10_000):
        bot = create_bot(Settings.model_construct(database_url=f"sqlite:///{folder}/{players}.db"))
        await migrate(bot.core.database)
        await fill(bot.core, players, 10 * players)
        await standings.rebuild(bot.core, GUILD)
        bots.append(bot)
        sets.append(await calls(bot.core))
    worst = 0.0
    for name in sets[0]:
        times: list[list[float]] = [[], []]
        for number in range(ROUNDS):
            for taken, each in zip(times, sets, strict=True):
                started = time.process_time()
                await each[name](number)
                taken.append(time.process_time() - started)
        small, large = (1000 * statistics.median(taken) for taken in times)
        worst = max(worst, large / small)
        print(f"{name:44} {small:5.2f} ms {large:5.2f} ms  ratio {large / small:.2f}")
    for bot in bots:
        await bot.close()
    return worst > MOST_RATIO


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(asyncio.run(main(Path(scratch))))
