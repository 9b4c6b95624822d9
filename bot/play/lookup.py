"""Finding a match and a player's seat in it, and making its view."""

from dataclasses import fields

from bot.core.addresses import match_path
from bot.core.work import Instant, UnitOfWork, query
from bot.engine.dice import seed_hash
from bot.engine.events import Seat
from bot.errors import RefusedError
from bot.play import timekeeping
from bot.play.model.actions import Participant
from bot.play.model.matches import PublicMatch
from bot.play.model.stored import StoredMatch
from bot.play.model.views import MatchView, Update
from bot.play.refusals import GoneError, MatchRefusal, StaleError
from bot.play.store import matches

_PUBLIC = [field.name for field in fields(PublicMatch) if field.name != "deadline"]


def view_of(instant: Instant, stored: StoredMatch) -> MatchView:
    key, site = stored.key, instant.core.site
    return MatchView(
        **{name: getattr(stored, name) for name in _PUBLIC},
        # The stored one does not know of outages since the last move.
        deadline=timekeeping.deadline(instant, stored),
        key=key,
        link=site and site + match_path(stored.id, key),
        offers_sign_in=bool(site)
        and any(stored.browsers_until[seat] <= instant.now for seat in stored.people),
        seed_hash=seed_hash(stored.seed),
        revealed_seed=stored.seed if stored.match.over else None,
        revealed_seeds=stored.seeds if stored.match.over else (),
        message_id=stored.outbox.message_id,
    )


def update_of(instant: Instant, stored: StoredMatch) -> Update:
    return Update(view_of(instant, stored), stored.outbox, stored.board)


async def by_id(work: UnitOfWork, match_id: int, *, lock: bool) -> StoredMatch:
    stored = await matches.by_id(work.tx, match_id, lock=lock)
    if stored is None:
        raise GoneError
    return stored


async def find(
    work: UnitOfWork, match_id: int | None, channel_id: int | None, *, lock: bool
) -> StoredMatch:
    """A button names its match. A command means the one in its channel."""
    if match_id is not None:
        return await by_id(work, match_id, lock=lock)
    stored = await matches.live_in(work.tx, channel_id, lock=lock) if channel_id else None
    if stored is None:
        raise RefusedError(MatchRefusal.NONE_HERE)
    return stored


def seat_in(instant: Instant, stored: StoredMatch, who: Participant, version: int | None) -> Seat:
    """Find their seat, if they have one and the match is as and where they saw it."""
    seat = stored.seat_of(who.user_id)
    if seat is None:
        raise RefusedError(MatchRefusal.VOTE if stored.terms.team else MatchRefusal.NOT_A_PLAYER)
    require_current(instant, stored, version)
    if who.channel_id not in (None, stored.channel_id):
        raise StaleError(view_of(instant, stored))
    return seat


def require_current(instant: Instant, stored: StoredMatch, version: int | None) -> None:
    if stored.match.over or version not in (None, stored.match.version):
        raise StaleError(view_of(instant, stored))


def require_begun(stored: PublicMatch) -> None:
    if not stored.match.game:
        raise RefusedError(MatchRefusal.NOT_BEGUN)


@query
async def view(work: UnitOfWork, match_id: int) -> MatchView:
    return view_of(work, await by_id(work, match_id, lock=False))


@query
async def current(work: UnitOfWork, match_id: int | None, channel_id: int | None = None) -> Update:
    return update_of(work, await find(work, match_id, channel_id, lock=False))


@query
async def on_turn(
    work: UnitOfWork, who: Participant, match_id: int | None = None, version: int | None = None
) -> Update:
    """The match, for the player who must act."""
    stored = await find(work, match_id, who.channel_id, lock=False)
    seat = seat_in(work, stored, who, version)
    require_begun(stored)
    if seat != stored.match.state.decider:
        raise RefusedError(MatchRefusal.NOT_YOUR_TURN)
    return update_of(work, stored)
