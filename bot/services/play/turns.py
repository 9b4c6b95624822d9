"""The one door: every change to a match's board comes through `happen`."""

from dataclasses import replace

from bot.engine.dice import Dice, seeded_roll
from bot.engine.events import Event, Kind, Seat
from bot.engine.match import Match
from bot.engine.story import Entry
from bot.model.matches import Ending, Final, StoredMatch
from bot.services.club import results
from bot.services.core import UnitOfWork
from bot.services.play import timekeeping
from bot.storage import matches

_MOST_EVENTS_AT_ONCE = 1000


async def happen(
    work: UnitOfWork, stored: StoredMatch, event: Event, ending: Ending = Ending.PLAYED
) -> None:
    """Apply the event and all that follows by itself. The caller saves the session.

    A roll comes without its dice. `ending` is recorded if the match ends here.
    """
    before = stored.match
    happened = [_apply(work, stored, event)]
    # An offer to resign, or its refusal, leaves the turn exactly as it was.
    while stored.match.version != before.version and (following := _by_itself(stored)):
        happened.append(_apply(work, stored, following))
        if len(happened) > _MOST_EVENTS_AT_ONCE:
            raise RuntimeError("The scripted dice never give anyone a choice.")
    await matches.append(work.tx, stored, happened, work.now)

    match, screen = stored.match, stored.screen
    screen.offer_owed = match.offer is not None
    if match.version == before.version:
        return
    stored.touched_at = work.now
    screen.taps = ()
    screen.board_owed = not match.over
    if match.over:
        screen.ping, screen.ping_at = 1 - actor(event), None
        timekeeping.stop_clock(work, stored)
        await results.record(work, stored, ending)
    elif event.kind is not Kind.ROLL or len(happened) > 1:
        timekeeping.begin_turn(work, stored)


async def end_match(
    work: UnitOfWork, stored: StoredMatch, winner: Seat | None, ending: Ending
) -> None:
    """End it off the board. Both players are told. The caller saves the session."""
    event = Event(Kind.ABANDON) if winner is None else Event(Kind.CONCEDE, 1 - winner)
    await happen(work, stored, event, ending)
    stored.screen.ping = None


def actor(event: Event) -> Seat:
    """Who decided it: a resignation happens when the opponent accepts."""
    return 1 - event.seat if event.kind is Kind.RESIGN else event.seat


def _by_itself(stored: StoredMatch) -> Event | None:
    match = stored.match
    if match.between_games:
        return Event(Kind.OPEN)
    event = match.choiceless()
    if event is None:
        return None
    cannot_move = event.kind is Kind.MOVE and not event.steps
    return event if cannot_move or stored.players[event.seat].preferences.auto else None


def _apply(work: UnitOfWork, stored: StoredMatch, event: Event) -> Event:
    before, screen = stored.match, stored.screen
    if event.kind is Kind.ROLL:
        # Checked first, so that a refused roll uses up no scripted dice.
        before.state.expect(event.seat, event.kind)
    if event.kind in (Kind.OPEN, Kind.ROLL):
        event = replace(event, dice=_roll(work, stored, before))
    stored.match = after = before.apply(event)
    if after.version == before.version:
        return event
    entry = Entry.of(event, before.state, after.state)
    unseen = screen.story.unseen[1 - actor(event)]
    screen.story = screen.story.add(entry)
    if entry.result or after.over:
        # An end off the board is told by the match's outcome.
        entries = (*unseen, entry) if entry.result else unseen
        final = Final(after.game, after.state, entries, screen.story.last_play)
        screen.finals_owed += (final,)
    return event


def _roll(work: UnitOfWork, stored: StoredMatch, match: Match) -> Dice:
    if work.core.dice is not None:
        first, second = work.core.dice()
        return first, second
    assert stored.seed_message_id is not None
    return seeded_roll(stored.seed, stored.seed_message_id, match.rolls + 1)
