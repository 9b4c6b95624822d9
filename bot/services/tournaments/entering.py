"""Joining and leaving a tournament."""

from bot.competition.draws import Format, Seed
from bot.errors import RefusedError
from bot.model.matches import Ending
from bot.model.players import Person
from bot.model.tournaments import Entry, Stage, Tournament
from bot.services.club.officials import Official
from bot.services.core import UnitOfWork, transaction
from bot.services.tournaments import finding, running, saving
from bot.services.tournaments.finding import Reference
from bot.services.tournaments.refusals import TournamentRefusal
from bot.storage import players
from bot.storage.tournaments import tournaments


@transaction
async def join(work: UnitOfWork, reference: Reference, person: Person) -> Tournament:
    tournament = await finding.find_unfinished(work, reference)
    if tournament.seed_of(person.user_id):
        raise RefusedError(TournamentRefusal.ALREADY_ENTERED)
    if tournament.stage is not Stage.OPEN:
        raise RefusedError(TournamentRefusal.ENTRIES_CLOSED)
    if len(tournament.entries) >= tournament.conditions.limit:
        raise RefusedError(TournamentRefusal.FULL, count=len(tournament.entries))
    player = await players.enrol(work.tx, person.user_id)
    tournament.entries.append(Entry(player.id, person.user_id, person.name))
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
    """None, with nothing changed, if it has begun and the player has not agreed to forfeit."""
    tournament = await finding.find_unfinished(work, reference)
    seed = tournament.seed_of(user_id)
    if seed is None or not still_in(tournament, seed):
        raise RefusedError(TournamentRefusal.NOT_IN, user_id=user_id)
    if tournament.stage is not Stage.OPEN and not begun_too:
        return None
    await take_out(work, tournament, seed, by)
    await saving.save(work, tournament)
    return tournament


def still_in(tournament: Tournament, seed: Seed) -> bool:
    draw = tournament.draw
    beaten = any(pairing.done and pairing.winner != seed for pairing in draw.of_player(seed))
    return seed not in draw.gone and not (beaten and draw.format is Format.KNOCKOUT)


async def take_out(
    work: UnitOfWork, tournament: Tournament, seed: Seed, by: Official | None = None
) -> None:
    """`by` a director, or else by the player's own wish. The caller saves the tournament."""
    if not tournament.draw.size:
        del tournament.entries[seed - 1]
        await tournaments.save_entries(work.tx, tournament)
    elif tournament.stage is Stage.RUNNING:
        ending = Ending.RESIGNED
        if by and by.user_id != tournament.entry(seed).user_id:
            by.require_impartial(tournament.still_playing(seed))
            ending = Ending.AWARDED
        await running.withdraw(work, tournament, seed, ending)
