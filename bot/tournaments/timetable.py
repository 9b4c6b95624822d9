"""A tournament's job: whatever the passing of time makes due."""

from collections.abc import Sequence

from bot.core.work import UnitOfWork, transaction
from bot.play import timekeeping
from bot.play.model.matches import Ending
from bot.tournaments import outcomes, pairings, running, saving, starting
from bot.tournaments.model import NewsTopic, Stage, Tournament
from bot.tournaments.pairings import BATCH, BATCH_GAP
from bot.tournaments.rules.draws import Pairing
from bot.tournaments.saving import announce
from bot.tournaments.store import tournaments


@transaction
async def do_what_is_due(work: UnitOfWork, tournament_id: int) -> None:
    """Do what time has made due. Running it again does nothing more."""
    if tournament := await tournaments.by_id(work.tx, tournament_id, lock=True):
        await saving.save(work, tournament, show=await _catch_up(work, tournament))


async def _catch_up(work: UnitOfWork, tournament: Tournament) -> bool:
    """Returns whether the table has changed."""
    if tournament.stage is Stage.OPEN:
        return await starting.catch_up(work, tournament)
    if tournament.over and tournament.timetable.repeats:
        await starting.repeat(work, tournament)
    if not (due := tournament.draw.unfinished) or saving.next_batch_at(tournament) > work.now:
        return False
    if tournament.stage is not Stage.CANCELLED:
        due = [one for one in due if saving.deadline(work, tournament, one) <= work.now]
    if due:
        await _close_batch(work, tournament, due[:BATCH])
    else:
        await pairings.open_batch(work, tournament)
    # The table of an evening's round robin tells who plays whom.
    return bool(due) or tournament.draw.in_turn


async def _close_batch(work: UnitOfWork, tournament: Tournament, batch: Sequence[Pairing]) -> None:
    """Matches are ended in batches too, as each then posts its last board."""
    cancelled, by_match = tournament.stage is Stage.CANCELLED, tournament.draw.format.has_bracket
    for pairing in batch:
        tournament.draw = tournament.draw.with_pairing(pairing.won_by(None))
    for pairing, stored in await pairings.locked(work, batch):
        if cancelled:
            stored = await pairings.end(work, stored, None, Ending.VOID)
        elif not stored.match.over:
            allowed = saving.period_of(tournament, pairing).seconds
            winner, stored.facts.ground = outcomes.at_deadline(work, pairing, stored, allowed)
            if winner is not None:
                stored.facts.time_used = timekeeping.time_used(work, stored)
            ending = Ending.ABANDONED if winner is None else Ending.TIME
            stored = await pairings.end(work, stored, winner, ending)
        tournament.draw = tournament.draw.with_pairing(outcomes.result(pairing, stored))
    if not cancelled and by_match:
        announce(tournament, NewsTopic.OVERDUE, len(batch))
        running.advance(work, tournament)
    elif not cancelled and not tournament.draw.unfinished:
        announce(tournament, NewsTopic.DEADLINE, tournament.draw.round)
        running.advance(work, tournament)
    crowded = 2 * len(batch) > BATCH or not by_match
    tournament.timetable.next_batch_at = work.now + BATCH_GAP * crowded
