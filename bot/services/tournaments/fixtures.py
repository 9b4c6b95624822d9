"""The matches behind a tournament's pairings: opening them, and ending them off the board."""

from collections.abc import Sequence
from dataclasses import replace

from bot.competition.draws import Format, Pairing
from bot.engine.events import Seat
from bot.services import homes, sessions, starts
from bot.services.club import Person, Place, Work
from bot.services.turns import end_match
from bot.storage import matches
from bot.storage.records import Ending, Occasion, Session, Terms
from bot.storage.tournaments import tournaments
from bot.storage.tournaments.records import Tournament

BATCH = 15
"""Opening a match takes three requests, and Discord allows 50 a second."""
BATCH_GAP = 15
"""Threads are opened one at a time, and other matches need requests and jobs meanwhile."""


def link(tournament: Tournament) -> str:
    notices = tournament.notices
    parts = tournament.guild_id, notices.channel_id, notices.message_id
    return "https://discord.com/channels/" + "/".join(str(part) for part in parts if part)


def title(tournament: Tournament, round_: int) -> str:
    draw = tournament.draw
    if draw.format is Format.ROUND_ROBIN:
        return tournament.name
    final = draw.format is Format.KNOCKOUT and round_ == draw.rounds
    return f"{tournament.name}, {'final' if final else f'round {round_}'}"


def _occasion(tournament: Tournament, pairing: Pairing) -> Occasion:
    deadline = tournament.timetable.deadline
    return Occasion(title(tournament, pairing.round), link(tournament), deadline)


async def open_batch(work: Work, tournament: Tournament) -> None:
    """A match is stored with its pairing, so no restart can skip it or open it twice."""
    unopened = [pairing for pairing in tournament.draw.unfinished if pairing.match_id is None]
    if not unopened:
        return
    # After a restart, or while Discord is slow, earlier matches may still wait for their threads.
    in_play = await matches.homes(work.tx, tournament.guild_id)
    waiting = sum(home.channel_id is None and not home.stranded for home in in_play)
    for pairing in unopened[: max(0, BATCH - waiting)]:
        match_id = await _open(work, tournament, pairing)
        tournament.draw = tournament.draw.with_pairing(replace(pairing, match_id=match_id))
    tournament.timetable.next_batch_at = work.now + BATCH_GAP


async def _open(work: Work, tournament: Tournament, pairing: Pairing) -> int:
    first, second = map(tournament.entry, pairing.players)
    assert first.user_id
    assert second.user_id
    conditions = tournament.conditions
    terms = Terms(
        conditions.length,
        conditions.rated,
        pace=conditions.pace,
        thread=True,
        forfeits=True,
        occasion=_occasion(tournament, pairing),
    )
    people = Person(first.user_id, first.name), Person(second.user_id, second.name)
    place = Place(tournament.guild_id, tournament.notices.channel_id)
    session = await starts.create(work, place, people, terms, at_once=False)
    await sessions.save(work, session, replying=False)
    await tournaments.add_match(work.tx, tournament.id, session.id)
    return session.id


async def locked(work: Work, pairings: Sequence[Pairing]) -> list[tuple[Pairing, Session]]:
    """Those that have a match, with it.

    All are locked before any is ended: that takes the server's lock, which a move takes last.
    """
    return [
        (pairing, await sessions.by_id(work, pairing.match_id, lock=True))
        for pairing in pairings
        if pairing.match_id
    ]


async def end(work: Work, session: Session, winner: Seat | None, ending: Ending) -> None:
    """A match that its players have just finished keeps their result."""
    if not session.match.over:
        await end_match(work, session, winner, ending)
        await sessions.save(work, session, replying=False)


async def void(work: Work, pairings: Sequence[Pairing]) -> None:
    for _, session in await locked(work, pairings):
        await end(work, session, None, Ending.VOID)


async def brief(work: Work, tournament: Tournament) -> None:
    """Tell the matches in play of the tournament's new message or deadline."""
    for pairing, session in await locked(work, tournament.draw.unfinished):
        session.terms = replace(session.terms, occasion=_occasion(tournament, pairing))
        await matches.save(work.tx, session)


async def rescue(work: Work, moved: Sequence[Tournament]) -> None:
    """Open threads in their channels for the matches that have none."""
    lost = []
    for tournament in moved:
        for _, session in await locked(work, tournament.draw.unfinished):
            if not session.match.over and (session.timing.stranded or not session.channel_id):
                homes.rethread(work, session, tournament.notices.channel_id)
                lost.append(session)
    await _post_in_batches(work, lost)


async def redraw(work: Work, tournament: Tournament) -> None:
    """Post the boards anew, as they show the deadline."""
    found = await locked(work, tournament.draw.unfinished)
    shown = [one for _, one in found if one.screen.message_id and not one.match.over]
    for session in shown:
        session.screen.board_owed = True
    await _post_in_batches(work, shown)


async def _post_in_batches(work: Work, owing: Sequence[Session]) -> None:
    for number, session in enumerate(owing):
        await sessions.save_to_post_at(work, session, work.now + number // BATCH * BATCH_GAP)
