"""Joining a tournament, checking in, being seeded, and leaving."""

from dataclasses import replace

from bot.core.people import Person
from bot.core.work import UnitOfWork, transaction
from bot.errors import RefusedError
from bot.members.access import Official
from bot.members.store import players
from bot.play.model.matches import Ending
from bot.tournaments import finding, running, saving
from bot.tournaments.finding import Reference
from bot.tournaments.model import Entrant, Stage, Tournament
from bot.tournaments.refusals import TournamentRefusal
from bot.tournaments.rules import rounds
from bot.tournaments.rules.draws import Seed
from bot.tournaments.store import tournaments


@transaction
async def join(
    work: UnitOfWork, reference: Reference, person: Person, *, added: bool = False
) -> Tournament:
    """Enter a player, who may be `added` by a director. Open check-in checks them in too."""
    tournament = await finding.find_unfinished(work, reference)
    if not (seed := tournament.seed_of(person.user_id)):
        await _enter(work, tournament, person)
    elif tournament.checking_in and not tournament.entry(seed).checked_in:
        tournament.entries[seed - 1] = replace(tournament.entry(seed), checked_in=True)
    elif not rounds.still_in(tournament.draw, seed):
        raise RefusedError(TournamentRefusal.NOT_IN, user_id=person.user_id)
    elif added:
        raise RefusedError(TournamentRefusal.ALREADY_IN, user_id=person.user_id)
    elif not tournament.checking_in:
        raise RefusedError(TournamentRefusal.ALREADY_ENTERED)
    await tournaments.save_entries(work.tx, tournament)
    await saving.save(work, tournament)
    return tournament


async def _enter(work: UnitOfWork, tournament: Tournament, person: Person) -> None:
    begun, larger = tournament.stage is not Stage.OPEN, rounds.with_latecomer(tournament.draw)
    if begun and larger is None:
        raise RefusedError(TournamentRefusal.ENTRIES_CLOSED)
    if len(tournament.entries) >= tournament.conditions.limit:
        raise RefusedError(TournamentRefusal.FULL, count=len(tournament.entries))
    player = await players.enrol(work.tx, person.user_id)
    tournament.entries.append(
        Entrant(player.id, person.user_id, person.name, tournament.checking_in)
    )
    if larger:
        await running.redraw(work, tournament, larger)


@transaction
async def set_seed(
    work: UnitOfWork, reference: Reference, user_id: int, seed: Seed | None
) -> Tournament:
    """Set a seed. With None the player is seeded by rating again."""
    tournament = await finding.find_unfinished(work, reference)
    if tournament.stage is not Stage.OPEN:
        raise RefusedError(TournamentRefusal.ALREADY_BEGUN)
    if not (number := tournament.seed_of(user_id)):
        raise RefusedError(TournamentRefusal.NOT_IN, user_id=user_id)
    for other in tournament.entries:
        if seed and other.fixed_seed == seed and other.user_id != user_id:
            raise RefusedError(TournamentRefusal.SEED_TAKEN, user_id=other.user_id)
    tournament.entries[number - 1] = replace(tournament.entry(number), fixed_seed=seed)
    await tournaments.save_entries(work.tx, tournament)
    await saving.save(work, tournament)
    return tournament


@transaction
async def leave(
    work: UnitOfWork,
    reference: Reference,
    user_id: int,
    *,
    begun_too: bool,
    by: Official | None = None,
) -> Tournament | None:
    """Withdraw a player. None if it has begun and they have not agreed to forfeit."""
    tournament = await finding.find_unfinished(work, reference)
    seed = tournament.seed_of(user_id)
    if seed is None or not rounds.still_in(tournament.draw, seed):
        raise RefusedError(TournamentRefusal.NOT_IN, user_id=user_id)
    if tournament.stage is not Stage.OPEN and not begun_too:
        return None
    await take_out(work, tournament, seed, by)
    await saving.save(work, tournament)
    return tournament


async def take_out(
    work: UnitOfWork, tournament: Tournament, seed: Seed, by: Official | None = None
) -> None:
    """Take a player out, `by` a director or by their own wish. The caller saves."""
    if not tournament.draw.size:
        del tournament.entries[seed - 1]
        await tournaments.save_entries(work.tx, tournament)
    elif tournament.stage is Stage.RUNNING:
        ending = Ending.RESIGNED
        if by and by.user_id != tournament.entry(seed).user_id:
            by.require_to_rule(tournament.still_playing(seed))
            ending = Ending.AWARDED
        await running.withdraw(work, tournament, seed, ending)
