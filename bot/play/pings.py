"""Whom the next board pings. Someone who is at the board needs no ping."""

from bot.core.clock import MINUTE
from bot.core.work import Instant
from bot.engine.events import Seat
from bot.members.model.servers import Pace
from bot.play.model.notices import Reminder
from bot.play.model.stored import StoredMatch

_STILL_LOOKING = MINUTE


def ping(stored: StoredMatch, seat: Seat | None, at: float | None = None) -> None:
    stored.board.ping, stored.board.ping_at = seat, at


def wants_pings(stored: StoredMatch, seat: Seat) -> bool:
    """A digest would come too late for a live match."""
    liked = stored.players[seat].preferences
    return liked.pings and (liked.digest_hour is None or stored.terms.pace is Pace.LIVE)


def call_to_turn(instant: Instant, stored: StoredMatch) -> None:
    seat = stored.match.state.decider
    looking = instant.now - stored.board.seen_at[seat] < _STILL_LOOKING
    # The computer answers at once, so whoever plays it knows that it is their turn again.
    if not wants_pings(stored, seat) or (stored.terms.level and looking):
        ping(stored, None)
    else:
        ping(stored, seat, instant.now + _STILL_LOOKING if looking else None)


def looking_at_page(instant: Instant, stored: StoredMatch) -> frozenset[Seat]:
    seen_at = stored.board.seen_at
    return frozenset(
        seat for seat in stored.board.on_page if instant.now - seen_at[seat] < _STILL_LOOKING
    )


def all_on_page(instant: Instant, stored: StoredMatch) -> bool:
    return looking_at_page(instant, stored) >= set(stored.people)


def on_page_until(stored: StoredMatch) -> float:
    """Work out when the first player will count as gone, unless their page reports again."""
    return min(stored.board.seen_at[seat] for seat in stored.people) + _STILL_LOOKING


def spare_those_looking(instant: Instant, stored: StoredMatch) -> None:
    """Their page shows it all. If it says so in time, a ping that is held back here never comes."""
    board = stored.board
    board.on_page = looking_at_page(instant, stored)
    if stored.playing and board.ping in board.on_page:
        board.ping_at = board.ping_at or instant.now + _STILL_LOOKING
    if stored.match.state.decider in board.on_page:
        stored.outbox.drop(Reminder)


def note_absence(stored: StoredMatch, seat: Seat) -> None:
    board = stored.board
    if seat in board.on_page:
        board.on_page -= {seat}
        board.seen_at = (board.seen_at[0], 0) if seat else (0, board.seen_at[1])


def note_presence(instant: Instant, stored: StoredMatch, seat: Seat, *, on_page: bool) -> None:
    board = stored.board
    board.seen_at = (board.seen_at[0], instant.now) if seat else (instant.now, board.seen_at[1])
    board.on_page = board.on_page | {seat} if on_page else board.on_page - {seat}
    if board.ping == seat:
        ping(stored, None)
    if seat == stored.match.state.decider:
        stored.outbox.drop(Reminder)
    if stored.guild_id is None and not on_page:
        # Direct messages have no /resume, and hearing from the player is the only sign of life.
        stored.timing.channel_lost = stored.outbox.given_up = False
