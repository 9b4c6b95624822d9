"""Moving the ratings by a result, and replaying all of a server's results.

A replay is a job of many short transactions, so play goes on between them and a crash loses
nothing. It writes the spare edition, which its last step shows to everyone at once. It
begins by filing the imported rows that are due, and ends by deleting those that are taken back.
A change among the latest results needs none of that: `replay_from` makes it at once.
"""

from collections.abc import Sequence
from itertools import groupby

from bot.core.store import jobs
from bot.core.work import Core, UnitOfWork, transaction
from bot.engine.rules import Variant
from bot.members.store import servers
from bot.ratings import standings
from bot.ratings.formula import Rating, rate
from bot.ratings.model import ABSENT, IMPORTED, ImportedRow, PlayerResult
from bot.ratings.store import editions, results
from bot.ratings.store import standings as stored_standings
from bot.ratings.store.editions import Editions

REPLAY_JOB = "standings"
RESULTS_A_STEP = 400
HISTORY_A_STEP = 1000
"""A step ends with the match at which the leaderboards have needed this many results."""
HISTORY_AT_ONCE = 5000
"""A change is left to the job if its players have this many results between them."""


def after(side: PlayerResult) -> Rating:
    return Rating(side.rating_after, side.experience + side.length * side.counts)


def settle(sides: Sequence[PlayerResult]) -> None:
    """Work out the ratings after a match from those before it."""
    ordered = sorted(sides, key=lambda side: not side.won)
    moved = [Rating(side.rating_before, side.experience) for side in ordered]
    if len(ordered) == 2 and ordered[0].counts:  # Only a damaged database lacks a side.
        moved[:] = rate(moved[0], moved[1], ordered[0].length)
    for side, rating in zip(ordered, moved, strict=True):
        side.rating_after = rating.value


async def order_replay(work: UnitOfWork, guild_id: int, changed: int = 1) -> None:
    """A replay that is under way goes back to the position that has `changed`."""
    await work.tx.lock_server(guild_id)
    await servers.enrol(work.tx, guild_id)
    shown, replayed_to = await editions.of(work.tx, guild_id)
    await _note(work, guild_id, Editions(shown, min(replayed_to or 0, changed - 1)))


begin_replay = transaction(order_replay)


async def replay_from(work: UnitOfWork, guild_id: int, changed: int) -> None:
    """Mend the ratings from that position on: at once if that is little work, or else by a job."""
    await work.tx.lock_server(guild_id)
    shown, replayed_to = await editions.of(work.tx, guild_id)
    if replayed_to is None:
        sides = await results.to_replay(work.tx, guild_id, changed - 1, RESULTS_A_STEP)
        if await _is_little_work(work, guild_id, sides):
            await _replay(work, guild_id, sides, changed - 1, shown, HISTORY_AT_ONCE)
            await standings.announce_change(work, guild_id)
            return
    await order_replay(work, guild_id, changed)


async def _is_little_work(work: UnitOfWork, guild_id: int, sides: Sequence[PlayerResult]) -> bool:
    if len(sides) >= RESULTS_A_STEP:
        return False
    player_ids = {side.player_id for side in sides}
    return await results.count_of(work.tx, guild_id, player_ids) < HISTORY_AT_ONCE


async def replay(core: Core, guild_id: int) -> None:
    """Work beside the job until the replay is over, for an answer that tells of its outcome."""
    while await replay_some(core, guild_id):
        pass


async def _note(work: UnitOfWork, guild_id: int, progress: Editions) -> None:
    await editions.save(work.tx, guild_id, progress)
    due = None if progress.replayed_to is None else work.now
    await jobs.schedule(work.tx, REPLAY_JOB, guild_id, guild_id, due)


@transaction
async def replay_some(work: UnitOfWork, guild_id: int) -> bool:
    """Returns whether more is left."""
    await work.tx.lock_server(guild_id)
    progress = await editions.of(work.tx, guild_id)
    start, spare = progress.replayed_to, progress.spare
    if start is None:
        return await _sweep(work, guild_id)
    if await IMPORTED.one(work.core).file_some(work, guild_id):
        await _note(work, guild_id, Editions(progress.shown, 0))
        return True
    if start or await stored_standings.clear_some(work.tx, guild_id, spare):
        sides = await results.to_replay(work.tx, guild_id, start, RESULTS_A_STEP)
        done = await _replay(work, guild_id, sides, start, spare, HISTORY_A_STEP)
        caught_up = len(done) == len(sides) < RESULTS_A_STEP
        progress = Editions(spare) if caught_up else Editions(progress.shown, done[-1].position)
        if caught_up:
            await standings.announce_change(work, guild_id)
    await _note(work, guild_id, progress)
    return progress.replayed_to is not None or await _sweep(work, guild_id)


async def _sweep(work: UnitOfWork, guild_id: int) -> bool:
    if await IMPORTED.one(work.core).sweep_some(work, guild_id):
        await jobs.schedule(work.tx, REPLAY_JOB, guild_id, guild_id, work.now)
        return True
    if due := await IMPORTED.one(work.core).is_due(work, guild_id):
        await order_replay(work, guild_id)
    return due


def _advance(
    pair: Sequence[PlayerResult], row: ImportedRow | None, ratings: dict[int, Rating]
) -> None:
    """Work out one result, and move `ratings` by it. An imported one needs its row to count."""
    for side in pair:
        before = ratings.get(side.player_id, Rating())
        side.rating_before, side.experience = before.value, before.experience
    settle(pair)
    for side in pair:
        if side.row_id and not row:
            side.experience = ABSENT
            continue
        if row and row.rating is not None:
            given = after(side).set(row.rating, row.experience)
            side.rating_after, side.experience = given.value, given.experience
        ratings[side.player_id] = after(side)


async def _replay(
    work: UnitOfWork,
    guild_id: int,
    sides: Sequence[PlayerResult],
    start: int,
    edition: int,
    room: int,
) -> list[PlayerResult]:
    """Returns those that it had room for. A player is ranked when their last result is reached."""
    if not sides:
        return []
    player_ids = {side.player_id for side in sides}
    ratings: dict[Variant, dict[int, Rating]] = {}
    for variant in {side.variant for side in sides}:
        earlier = await results.last_of(work.tx, guild_id, player_ids, variant, edition, start)
        ratings[variant] = {key: after(side) for key, side in earlier.items()}
    histories = await results.histories_ending(work.tx, guild_id, player_ids, sides[-1].position)
    played = [list(pair) for _, pair in groupby(sides, lambda side: (side.match_id, side.row_id))]
    rows = await IMPORTED.one(work.core).rows(
        work.tx, {side.row_id for side in sides if side.row_id}
    )
    if len(sides) == RESULTS_A_STEP:
        played.pop()  # Its other side may be beyond the limit.
    done: list[PlayerResult] = []
    for pair in played:
        _advance(pair, rows.get(pair[0].row_id or 0), ratings[pair[0].variant])
        done += pair
        if (room := room - sum(histories.get(side.id, 0) for side in pair)) <= 0:
            break
    await results.save_ratings(work.tx, done, edition)
    finished = [side.player_id for side in done if side.id in histories]
    await standings.write(work, guild_id, finished, edition)
    return done
