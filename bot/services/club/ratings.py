"""Moving the ratings by a result, and replaying all of a server's results.

A replay is a job of many short transactions, so play goes on between them and a crash loses
nothing. It writes the spare edition, which its last step shows to everyone at once.
"""

from collections.abc import Sequence
from itertools import groupby

from bot.competition.ratings import Rating, rate
from bot.model.results import PlayerResult
from bot.services.club import standings
from bot.services.core import UnitOfWork, transaction
from bot.storage import editions, jobs, results, servers
from bot.storage import standings as stored_standings
from bot.storage.editions import Editions

REPLAY_JOB = "standings"
RESULTS_A_STEP = 400
HISTORY_A_STEP = 1000
"""A step ends with the match at which the leaderboards have needed this many results."""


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
    """A replay that is under way goes back to the result that has `changed`."""
    await work.tx.lock_server(guild_id)
    await servers.enrol(work.tx, guild_id)
    shown, replayed_to = await editions.of(work.tx, guild_id)
    await _note(work, guild_id, Editions(shown, min(replayed_to or 0, changed - 1)))


begin_replay = transaction(order_replay)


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
        return False
    if start or await stored_standings.clear_some(work.tx, guild_id, spare):
        sides = await results.to_replay(work.tx, guild_id, start, RESULTS_A_STEP)
        done = await _replay(work, guild_id, sides, start, spare) if sides else []
        caught_up = len(done) == len(sides) < RESULTS_A_STEP
        progress = Editions(spare) if caught_up else Editions(progress.shown, done[-1].id)
    await _note(work, guild_id, progress)
    return progress.replayed_to is not None


async def _replay(
    work: UnitOfWork, guild_id: int, sides: Sequence[PlayerResult], start: int, edition: int
) -> list[PlayerResult]:
    """Returns those that it had room for. A player is ranked when their last result is reached."""
    player_ids = {side.player_id for side in sides}
    earlier = await results.last_of(work.tx, guild_id, player_ids, edition, up_to=start)
    ratings = {key: after(side) for key, side in earlier.items()}
    histories = await results.histories_ending(work.tx, guild_id, player_ids, sides[-1].id)
    played = [list(pair) for _, pair in groupby(sides, lambda side: side.match_id)]
    if len(sides) == RESULTS_A_STEP:
        played.pop()  # Its other side may be beyond the limit.
    done: list[PlayerResult] = []
    room = HISTORY_A_STEP
    for pair in played:
        for side in pair:
            before = ratings.get(side.player_id, Rating())
            side.rating_before, side.experience = before.value, before.experience
        settle(pair)
        ratings |= {side.player_id: after(side) for side in pair}
        done += pair
        if (room := room - sum(histories.get(side.id, 0) for side in pair)) <= 0:
            break
    await results.save_ratings(work.tx, done, edition)
    finished = [side.player_id for side in done if side.id in histories]
    await standings.write(work, guild_id, finished, edition)
    return done
