"""Whom the next board pings. Someone who is at the board needs no ping."""

from bot.core.clock import MINUTE
from bot.core.work import Hook, Instant
from bot.engine.events import Seat
from bot.members.model import Pace
from bot.play.model.matches import PublicMatch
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
    """Hold back the ping of a player on the page. If it reports in time, the ping never comes."""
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


def _moment(match: PublicMatch) -> object:
    """What a player is pinged about. Their own roll is not."""
    played, timing = match.match, match.timing
    return played.version - played.rolls, played.offer, timing.alarm, timing.unready


class OpenPages:
    def __init__(self) -> None:
        self._by_match: dict[int, dict[object, tuple[Seat, object]]] = {}

    def look(self, page: object, match: PublicMatch, seat: Seat) -> None:
        """Note that the page shows the match as it stands."""
        self._by_match.setdefault(match.id, {})[page] = seat, _moment(match)

    def leave(self, page: object, match_id: int) -> None:
        if (pages := self._by_match.get(match_id)) and pages.pop(page, None) and not pages:
            del self._by_match[match_id]

    def is_looking(self, match_id: int, seat: Seat) -> bool:
        return any(one == seat for one, _ in self._by_match.get(match_id, {}).values())

    def has_seen(self, match: PublicMatch, seat: Seat) -> bool:
        return (seat, _moment(match)) in self._by_match.get(match.id, {}).values()


OPEN_PAGES = Hook[OpenPages]()
