"""Recording a finished match, correcting one, and moving the ratings."""

from collections.abc import Sequence
from dataclasses import replace

from bot.competition.ratings import Rating, rate
from bot.engine.events import Seat, Win
from bot.model.matches import Ending, StoredMatch
from bot.model.results import PlayerResult
from bot.services.club import standings
from bot.services.core import UnitOfWork
from bot.storage import jobs, results

RESULT_JOB = "result"
"""Left for whoever set up a match with an occasion, when it gets a result or a new one."""


async def record(work: UnitOfWork, session: StoredMatch, ending: Ending) -> None:
    """Write the result and both ratings, in the transaction that ends the match."""
    match, guild_id = session.match, session.guild_id
    session.ended_at, session.ending, session.winner = work.now, ending, match.winner
    if guild_id is None:
        return
    await work.tx.lock_server(guild_id)
    sides = []
    for seat, player in enumerate(session.players):
        last = await results.last_of(work.tx, guild_id, player.id)
        rating = _rating_after(last) if last else Rating()
        wins = [result.win for result in match.results if result.winner == seat]
        sides.append(
            PlayerResult(
                guild_id=guild_id,
                match_id=session.id,
                seat=seat,
                player_id=player.id,
                opponent_id=session.players[1 - seat].id,
                at=work.now,
                length=session.terms.length,
                rated=session.terms.rated and len(match.moved) == 2,
                won=None if match.winner is None else match.winner == seat,
                games_won=len(wins),
                gammons=sum(win > Win.SINGLE for win in wins),
                experience=rating.experience,
                rating_before=rating.value,
                rating_after=rating.value,
            )
        )
    _settle(sides)
    await results.add(work.tx, sides)
    await _announce(work, session, sides, [side.player_id for side in sides if side.counts])


async def correct(
    work: UnitOfWork, session: StoredMatch, winner: Seat | None, ending: Ending
) -> None:
    """Change a finished match's result, and replay the server's later ones."""
    assert session.guild_id
    session.winner, session.ending = winner, ending
    await work.tx.lock_server(session.guild_id)
    first, *_ = await results.of_match(work.tx, session.id)
    stored = await results.since(work.tx, session.guild_id, first.id)
    replayed = [replace(side) for side in stored]
    for side in replayed[:2]:
        side.won = None if winner is None else side.seat == winner
    ratings: dict[int, Rating] = {}
    for sides in zip(replayed[::2], replayed[1::2], strict=True):
        for side in sides:
            if rating := ratings.get(side.player_id):
                side.rating_before, side.experience = rating.value, rating.experience
        _settle(sides)
        ratings |= {side.player_id: _rating_after(side) for side in sides}
    changed = [new for new, old in zip(replayed, stored, strict=True) if new != old]
    await results.update(work.tx, changed)
    await _announce(work, session, replayed[:2], sorted({side.player_id for side in changed}))


async def _announce(
    work: UnitOfWork, session: StoredMatch, sides: Sequence[PlayerResult], moved: Sequence[int]
) -> None:
    session.screen.rating_changes = tuple(
        (side.rating_before, side.rating_after) for side in sides if side.counts
    )
    await standings.refresh(work, sides[0].guild_id, moved)
    if session.terms.occasion:
        await jobs.schedule(work.tx, RESULT_JOB, session.id, session.guild_id, work.now)


def _rating_after(side: PlayerResult) -> Rating:
    return Rating(side.rating_after, side.experience + side.length * side.counts)


def _settle(sides: Sequence[PlayerResult]) -> None:
    """Work out both sides' ratings after their match from those before it."""
    winner, loser = sorted(sides, key=lambda side: not side.won)
    ratings = [Rating(side.rating_before, side.experience) for side in (winner, loser)]
    if winner.counts:
        ratings[:] = rate(ratings[0], ratings[1], winner.length)
    winner.rating_after, loser.rating_after = (rating.value for rating in ratings)
