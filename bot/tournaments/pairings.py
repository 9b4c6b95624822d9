"""The matches behind a tournament's pairings: opening them, and ending them off the board."""

from collections.abc import Sequence
from dataclasses import replace

from bot.core.addresses import in_discord
from bot.core.people import Person
from bot.core.places import Place
from bot.core.work import UnitOfWork
from bot.engine.events import Seat
from bot.members.model import Pace
from bot.play import channels, lookup, saving, starts
from bot.play.model.actions import End, Referee
from bot.play.model.matches import Ending
from bot.play.model.stored import StoredMatch
from bot.play.model.terms import Occasion, Terms
from bot.play.step import step
from bot.play.store import matches
from bot.tournaments.model import Conditions, News, NewsTopic, Tournament
from bot.tournaments.rules import rounds
from bot.tournaments.rules.draws import Pairing
from bot.tournaments.store import tournaments

BATCH = 15
"""Opening a match takes three requests, and Discord allows 50 a second."""
BATCH_GAP = 15
"""Other matches need requests and jobs meanwhile."""


def link(tournament: Tournament) -> str:
    return in_discord(tournament.guild_id, tournament.channel_id, tournament.outbox.message_id)


def _occasion(tournament: Tournament, pairing: Pairing) -> Occasion:
    return replace(
        tournament.occasion(pairing.spot),
        link=link(tournament),
        deadline=tournament.deadline_of(pairing),
        no_show=tournament.conditions.no_show,
    )


def clock_of(conditions: Conditions, length: int) -> tuple[float, float] | None:
    """A chosen live clock. Its bank grows with a longer final, as the usual one does."""
    if conditions.clock is None or conditions.pace is not Pace.LIVE:
        return conditions.clock
    turn, bank = conditions.clock
    return turn, round(bank * length / conditions.length)


async def open_batch(work: UnitOfWork, tournament: Tournament) -> None:
    """A match is stored with its pairing, so no restart can skip it or open it twice."""
    if not (unopened := rounds.to_open(tournament.draw)):
        return
    # After a restart, or while Discord is slow, earlier matches may still wait for their threads.
    in_play = await matches.locations(work.tx, tournament.guild_id)
    waiting = sum(one.channel_id is None and not one.channel_lost for one in in_play)
    first = not any(one.match_id or one.reopened for one in tournament.draw.pairings)
    if tournament.league_id and first and waiting < BATCH:
        tournament.outbox.add(News(NewsTopic.SEASON))
    for pairing in unopened[: max(0, BATCH - waiting)]:
        match_id = await _open(work, tournament, pairing)
        tournament.draw = tournament.draw.with_pairing(replace(pairing, match_id=match_id))
    crowded = len(unopened) + waiting > BATCH or tournament.draw.has_rounds
    tournament.timetable.next_batch_at = work.now + BATCH_GAP * crowded


async def _open(work: UnitOfWork, tournament: Tournament, pairing: Pairing) -> int:
    first, second = map(tournament.entry, pairing.players)
    assert first.user_id
    assert second.user_id
    conditions, length = tournament.conditions, tournament.length_of(pairing)
    # A newcomer's matches in mid-season are news to their opponents.
    announced = bool(tournament.league_id) and not pairing.reopened
    terms = Terms(
        length,
        conditions.rated,
        pace=conditions.pace,
        thread=True,
        forfeits=True,
        ahead=conditions.ahead,
        occasion=replace(_occasion(tournament, pairing), announced=announced),
        clock=clock_of(conditions, length),
        variant=conditions.variant,
    )
    people = Person(first.user_id, first.name), Person(second.user_id, second.name)
    place = Place(tournament.guild_id, tournament.channel_id)
    stored = await starts.create(work, place, people, terms, at_once=False)
    await saving.save(work, stored)
    await tournaments.add_match(work.tx, tournament.id, stored.id)
    return stored.id


async def locked(
    work: UnitOfWork, pairings: Sequence[Pairing]
) -> list[tuple[Pairing, StoredMatch]]:
    """Lock the pairings that have a match, with it.

    All are locked before any is ended: that takes the server's lock, which a move takes last.
    """
    return [
        (pairing, await lookup.by_id(work, pairing.match_id, lock=True))
        for pairing in pairings
        if pairing.match_id
    ]


async def end(
    work: UnitOfWork, stored: StoredMatch, winner: Seat | None, ending: Ending
) -> StoredMatch:
    """End it off the board. A match that its players have just finished keeps their result."""
    if not stored.match.over:
        stored = step(work, stored, Referee(), End(winner, ending))
        await saving.save(work, stored)
    return stored


async def void(work: UnitOfWork, pairings: Sequence[Pairing]) -> None:
    for _, stored in await locked(work, pairings):
        await end(work, stored, None, Ending.VOID)


async def update_occasions(work: UnitOfWork, tournament: Tournament) -> None:
    """Tell the matches in play of the tournament's new message or deadline."""
    for pairing, stored in await locked(work, tournament.draw.unfinished):
        occasion = replace(_occasion(tournament, pairing), announced=stored.terms.announced)
        stored.terms = replace(stored.terms, occasion=occasion)
        await matches.save(work.tx, stored, work.now)


async def reopen_threads(work: UnitOfWork, moved: Tournament, ahead: int = 0) -> int:
    """Open threads in its channel for the matches that have none, and return how many.

    They are posted after that many others `ahead` of them.
    """
    lost = []
    for _, stored in await locked(work, moved.draw.unfinished):
        if not stored.match.over and (stored.timing.channel_lost or not stored.channel_id):
            channels.rethread(work, stored, moved.channel_id)
            lost.append(stored)
    await _post_in_batches(work, lost, ahead)
    return len(lost)


async def redraw(work: UnitOfWork, tournament: Tournament) -> None:
    """Post the boards anew, as they show the deadline."""
    found = await locked(work, tournament.draw.unfinished)
    shown = [one for _, one in found if one.outbox.message_id and not one.match.over]
    for stored in shown:
        stored.outbox.outdate()
    await _post_in_batches(work, shown)


async def _post_in_batches(work: UnitOfWork, owing: Sequence[StoredMatch], ahead: int = 0) -> None:
    for number, stored in enumerate(owing, ahead):
        await saving.save(work, stored, post_at=work.now + number // BATCH * BATCH_GAP)
