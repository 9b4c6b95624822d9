"""Applying an event to a match, with all that follows by itself."""

from dataclasses import replace

from bot.core.work import Instant
from bot.engine.dice import Dice, seeded_roll
from bot.engine.events import DECISIONS, Event, Kind, Seat
from bot.engine.game import RuleError
from bot.engine.match import Match
from bot.engine.race import settled
from bot.engine.refusals import RuleRefusal
from bot.engine.story import Entry, Story
from bot.errors import RefusedError
from bot.play import pings, timekeeping
from bot.play.model.matches import Ending
from bot.play.model.notices import ChannelLost, Final, OfferClosed, OfferMade, Reminder
from bot.play.model.stored import StoredMatch
from bot.play.refusals import AheadRefusal, MatchRefusal

_MOST_EVENTS_AT_ONCE = 1000


def play(
    instant: Instant, stored: StoredMatch, event: Event, ending: Ending = Ending.PLAYED
) -> None:
    """A roll comes without its dice. `ending` is recorded if the match ends here."""
    before = stored.match
    happened = _happen(instant, stored, event)
    # An offer to resign, or its refusal, leaves the turn exactly as it was.
    while stored.match.version != before.version and (following := _by_itself(stored)):
        happened += _happen(instant, stored, following)
        if len(happened) > _MOST_EVENTS_AT_ONCE:
            raise RuntimeError("The scripted dice never give anyone a choice.")
    stored.record(happened)

    match = stored.match
    if match.version == before.version:
        return
    stored.touched_at = instant.now
    stored.board.taps = ()
    stored.outbox.drop(Reminder)
    stored.outbox.outdate()
    timekeeping.hold(instant, stored)
    if match.over:
        # Its last board is a notice, and worth a try even where the channel was lost.
        stored.outbox.redraw = stored.outbox.given_up = False
        stored.outbox.drop(ChannelLost)
        pings.ping(stored, 1 - _decider(event))
        stored.ended_at, stored.ending, stored.winner = instant.now, ending, match.winner
    # After a team's vote to roll, its play is another vote, with its own time.
    elif event.kind is not Kind.ROLL or len(happened) > 1 or stored.terms.team:
        timekeeping.pass_clock(instant, stored)
        if match.game > before.game and match.may_stop:
            timekeeping.refill(stored)
        pings.call_to_turn(instant, stored)


def finish(instant: Instant, stored: StoredMatch, seat: Seat) -> None:
    if not stored.playing or not (finishing := _finishing(stored.match)):
        raise RuleError(RuleRefusal.NOT_SETTLED)
    play(instant, stored, finishing)
    if stored.match.over:
        pings.ping(stored, 1 - seat)


def _finishing(match: Match) -> Event | None:
    """Make the event that ends a game whose result no dice can change."""
    if not (result := settled(match.state)):
        return None
    winner, win = result
    return Event(Kind.RESIGN, 1 - winner, win=win, automatic=True)


def end_match(instant: Instant, stored: StoredMatch, winner: Seat | None, ending: Ending) -> None:
    """End it off the board. Both players are told."""
    event = Event(Kind.ABANDON) if winner is None else Event(Kind.CONCEDE, 1 - winner)
    play(instant, stored, event, ending)
    pings.ping(stored, None)


def _decider(event: Event) -> Seat:
    """A resignation happens when the opponent accepts."""
    return 1 - event.seat if event.kind is Kind.RESIGN else event.seat


def _by_itself(stored: StoredMatch) -> Event | None:
    match = stored.match
    if match.between_games:
        return Event(Kind.OPEN)
    if stored.terms.team and not match.over and (finishing := _finishing(match)):
        return finishing  # A team has no vote on resigning.
    if stored.line and stored.line.events[0].seat == stored.line.seat:
        return stored.line.events[0]
    return choiceless(stored, match)


def choiceless(stored: StoredMatch, match: Match) -> Event | None:
    """What is done for the player on turn."""
    event = match.choiceless()
    if event is None:
        return None
    cannot_move = event.kind is Kind.MOVE and not event.steps
    return event if cannot_move or stored.players[event.seat].preferences.auto else None


def _happen(instant: Instant, stored: StoredMatch, event: Event) -> list[Event]:
    """The event with its dice, after any rolls that it burns."""
    line, facts, burnt = stored.line, stored.facts, []
    if event.kind is Kind.ROLL:
        # Checked first, so that a refused roll uses up no scripted dice.
        stored.match.state.expect(event.seat, event.kind)
    if line and line.foresaw(stored.match.state, event):
        event, stored.line = replace(event, dice=line.events[0].dice), line.rest()
    elif line:
        if event.kind is Kind.OFFER and event.seat == line.seat:
            raise RefusedError(AheadRefusal.NO_OFFER)
        burnt, stored.line = line.burnt(), None
        if event.kind in (*DECISIONS, Kind.OFFER):
            facts.lines_dropped |= {line.seat}
        for burn in burnt:
            stored.match = stored.match.apply(burn)
    if event.kind in (Kind.OPEN, Kind.ROLL) and not event.dice:
        event = replace(event, dice=draw(instant, stored, stored.match))
    return [*burnt, _apply(stored, event)]


def _apply(stored: StoredMatch, event: Event) -> Event:
    before, facts = stored.match, stored.facts
    stored.match = after = before.apply(event)
    decided = event.seat == facts.refused and event.kind in DECISIONS and not event.automatic
    if decided or after.state.result:
        facts.refused = None
    if after.offer != before.offer:
        _tell_of_offer(stored, before, event)
    if after.version == before.version:
        return event
    entry = Entry.of(event, before.state, after.state)
    unseen = facts.story.news(1 - _decider(event))
    facts.story = facts.story.add(entry)
    if event.kind in (Kind.CONCEDE, Kind.STOP) and after.state.rules.is_session:
        facts.ended_by = event.seat
    if after.game < before.game:  # What had happened of the next game is called off.
        facts.story, unseen = Story(), ()
    if entry.result or after.over:
        # An end off the board is told by the match's outcome.
        entries = (*unseen, entry) if entry.result else unseen
        stored.outbox.add(Final(after.game, after.state, entries, facts.story.last_play))
        facts.told_last = entries if after.over else ()
    return event


def _tell_of_offer(stored: StoredMatch, before: Match, event: Event) -> None:
    outbox, board = stored.outbox, stored.board
    outbox.drop(OfferMade)
    stored.facts.refused = 1 - event.seat if event.kind is Kind.REFUSE else None
    # Pages tell of a refusal themselves.
    refused = event.kind is Kind.REFUSE and not board.on_page >= set(stored.people)
    if before.offer and (board.offer_id or refused):
        by = None if event.automatic else event.kind
        outbox.add(OfferClosed(board.offer_id, before.offer.seat, by))
    board.offer_id = None
    if stored.match.offer:
        outbox.add(OfferMade(stored.match.offer))
        if stored.is_computer(event.seat):
            stored.facts.offered_in_game = before.game


def draw(instant: Instant, stored: StoredMatch, match: Match) -> Dice:
    """The next roll of the match, or of a line that continues it."""
    if stored.seed_message_id is None:
        raise RefusedError(MatchRefusal.AWAITS_HASH)
    if instant.core.dice is not None:
        first, second = instant.core.dice()
        return first, second
    return seeded_roll(stored.seed, stored.seed_message_id, match.rolls + 1)
