"""Recording the result of a finished match, and correcting it."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from bot.core.store import jobs
from bot.core.work import UnitOfWork
from bot.engine.events import Seat, Win
from bot.members.model import Player
from bot.play.model.matches import Ending
from bot.play.model.stored import StoredMatch
from bot.play.store import matches
from bot.ratings import positions, ratings, rivalries, standings
from bot.ratings.formula import Rating
from bot.ratings.model import RULED, PlayerResult
from bot.ratings.store import results
from bot.ratings.store.standings import Table

RESULT_JOB = "result"
"""Left for whoever set up a match with an occasion, when it gets a result or a new one."""


async def record(work: UnitOfWork, stored: StoredMatch) -> None:
    """Write the result and both ratings, in the transaction that ends the match."""
    match, guild_id = stored.match, stored.guild_id
    if guild_id is None or stored.terms.team:
        return
    await work.tx.lock_server(guild_id)
    sides, position = [], await positions.after_all(work, guild_id)
    keys, variant = [player.id for player in stored.players], stored.terms.variant
    lasts = await results.last_of(work.tx, guild_id, keys, variant)
    for seat, player in enumerate(stored.players):
        last = lasts.get(player.id)
        rating = ratings.after(last) if last else Rating()
        wins = [result.win for result in match.results if result.winner == seat]
        sides.append(
            PlayerResult(
                guild_id=guild_id,
                match_id=stored.id,
                seat=seat,
                player_id=player.id,
                opponent_id=stored.players[1 - seat].id,
                at=work.now,
                length=stored.terms.length,
                rated=_is_rated(stored),
                won=None if match.winner is None else match.winner == seat,
                games_won=len(wins),
                gammons=sum(win > Win.SINGLE for win in wins),
                experience=rating.experience,
                rating_before=rating.value,
                rating_after=rating.value,
                position=position + seat,
                variant=variant,
            )
        )
    ratings.settle(sides)
    await results.add(work.tx, sides)
    moved = [side.player_id for side in sides if side.counts]
    if match.winner is None or stored.terms.level:
        await _announce(work, stored, sides, moved)
        return
    winner = keys[match.winner]
    table = Table(guild_id, standings.ranking_in(variant, standings.BY_RATING))
    before = await table.place_of(work.tx, winner) if moved else None
    await _announce(work, stored, sides, moved)
    after = await table.place_of(work.tx, winner) if before else None
    history = await results.of_players(work.tx, guild_id, [winner])
    stored.facts.rivalry = rivalries.of_win(history, before, after)


def _is_rated(stored: StoredMatch) -> bool:
    """Spare only a loser whom an event paired, and who never touched the match."""
    losers = {0, 1} - {stored.match.winner}
    spared = stored.terms.occasion and not all(map(stored.touched_by, losers))
    return stored.ratings_at_stake and not spared


async def correct(
    work: UnitOfWork, stored: StoredMatch, winner: Seat | None, ending: Ending
) -> None:
    """Change a finished match's winner. The ratings follow, if need be by a job."""
    assert stored.guild_id
    assert ending in RULED
    stored.winner, stored.ending, stored.facts.rivalry = winner, ending, None
    await work.tx.lock_server(stored.guild_id)
    sides = await results.of_match(work.tx, stored.id)
    await matches.save(work.tx, stored, work.now)  # A replay takes the winner from there.
    await ratings.replay_from(work, stored.guild_id, sides[0].position)
    for side in sides:
        side.won = None if winner is None else side.seat == winner
    ratings.settle(sides)
    await _announce(work, stored, sides, [])


async def _announce(
    work: UnitOfWork, stored: StoredMatch, sides: Sequence[PlayerResult], moved: Sequence[int]
) -> None:
    stored.facts.rating_changes = tuple(
        (side.rating_before, side.rating_after) for side in sides if side.counts
    )
    await standings.refresh(work, sides[0].guild_id, moved)
    if stored.terms.occasion:
        await jobs.schedule(work.tx, RESULT_JOB, stored.id, stored.guild_id, work.now)


async def export(work: UnitOfWork, player: Player) -> dict[str, Any]:
    return {"results": list(map(asdict, await results.everywhere(work.tx, player.id)))}
