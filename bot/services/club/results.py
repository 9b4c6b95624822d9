"""Recording the result of a finished match, and correcting it."""

from collections.abc import Sequence

from bot.competition.ratings import Rating
from bot.engine.events import Seat, Win
from bot.model.matches import Ending
from bot.model.results import RULED, PlayerResult
from bot.model.stored import StoredMatch
from bot.services.club import ratings, standings
from bot.services.core import UnitOfWork
from bot.storage import jobs, positions, results

RESULT_JOB = "result"
"""Left for whoever set up a match with an occasion, when it gets a result or a new one."""


async def record(work: UnitOfWork, session: StoredMatch) -> None:
    """Write the result and both ratings, in the transaction that ends the match."""
    match, guild_id = session.match, session.guild_id
    if guild_id is None:
        return
    await work.tx.lock_server(guild_id)
    sides, position = [], await positions.after_all(work.tx, guild_id, work.now)
    lasts = await results.last_of(work.tx, guild_id, [player.id for player in session.players])
    for seat, player in enumerate(session.players):
        last = lasts.get(player.id)
        rating = ratings.after(last) if last else Rating()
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
                rated=session.terms.rated and session.under_way,
                won=None if match.winner is None else match.winner == seat,
                games_won=len(wins),
                gammons=sum(win > Win.SINGLE for win in wins),
                experience=rating.experience,
                rating_before=rating.value,
                rating_after=rating.value,
                position=position + seat,
            )
        )
    ratings.settle(sides)
    await results.add(work.tx, sides)
    await _announce(work, session, sides, [side.player_id for side in sides if side.counts])


async def correct(
    work: UnitOfWork, session: StoredMatch, winner: Seat | None, ending: Ending
) -> None:
    """Change a finished match's winner. The ratings follow once a job has replayed them."""
    assert session.guild_id
    assert ending in RULED
    session.winner, session.ending = winner, ending
    await work.tx.lock_server(session.guild_id)
    sides = await results.of_match(work.tx, session.id)
    await ratings.order_replay(work, session.guild_id, sides[0].position)
    for side in sides:
        side.won = None if winner is None else side.seat == winner
    ratings.settle(sides)
    await _announce(work, session, sides, [])


async def _announce(
    work: UnitOfWork, session: StoredMatch, sides: Sequence[PlayerResult], moved: Sequence[int]
) -> None:
    session.facts.rating_changes = tuple(
        (side.rating_before, side.rating_after) for side in sides if side.counts
    )
    await standings.refresh(work, sides[0].guild_id, moved)
    if session.terms.occasion:
        await jobs.schedule(work.tx, RESULT_JOB, session.id, session.guild_id, work.now)
