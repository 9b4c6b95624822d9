"""What a director can do to a match. Each act leaves a notice for its channel."""

from dataclasses import dataclass

from bot.core.places import Place
from bot.core.work import UnitOfWork, transaction
from bot.engine.events import Seat
from bot.errors import Refusal, RefusedError
from bot.language import N_
from bot.members.access import Official
from bot.play import archive, lookup, saving
from bot.play.model.actions import AddTime, Director, End
from bot.play.model.matches import Ending
from bot.play.model.notices import Act, Ruling
from bot.play.model.stored import StoredMatch
from bot.play.model.views import Update
from bot.play.step import step
from bot.ratings import results


class RulingRefusal(Refusal):
    NOT_A_PLAYER = N_("That member is not a player in match {match}.")
    SESSION = N_("A money session has a score, and no winner for a director to name.")
    ALREADY_VOID = N_("That match already has no result.")
    OVER = N_("That match is over. Change its winner with `/director correct`.")
    IN_PLAY = N_("That match is still being played. End it with `/director award`.")
    ALREADY_WINNER = N_("That player is already its winner.")
    NO_CLOCK = N_("That match has no clock running.")
    TOO_MUCH_TIME = N_("At most {most} can be added at a time.")


@dataclass(frozen=True, slots=True)
class RulingRequest:
    place: Place
    official: Official
    match_id: int | None
    """None for the match in this channel."""
    reason: str | None


async def _match(work: UnitOfWork, asked: RulingRequest) -> StoredMatch:
    if asked.match_id is None:
        stored = await lookup.find(work, None, asked.place.channel_id, lock=True)
    else:
        user_id = asked.official.user_id
        stored = await archive.of_server(work, asked.place, user_id, asked.match_id, lock=True)
    asked.official.require_impartial(player.user_id for player in stored.players)
    return stored


def _seat(stored: StoredMatch, user_id: int) -> Seat:
    if (seat := stored.seat_of(user_id)) is None:
        raise RefusedError(RulingRefusal.NOT_A_PLAYER, match=stored.id)
    return seat


def _winner(stored: StoredMatch, user_id: int) -> Seat:
    if stored.terms.rules.is_session:
        raise RefusedError(RulingRefusal.SESSION)
    return _seat(stored, user_id)


async def _log(
    work: UnitOfWork,
    asked: RulingRequest,
    stored: StoredMatch,
    act: Act,
    seat: Seat | None = None,
    seconds: float = 0,
) -> Update:
    stored.outbox.add(Ruling(act, asked.official.user_id, seat, seconds, asked.reason))
    return await saving.save(work, stored, replying=stored.channel_id == asked.place.channel_id)


@transaction
async def void(work: UnitOfWork, asked: RulingRequest) -> Update:
    stored = await _match(work, asked)
    has_score = stored.terms.rules.is_session and stored.ending is not Ending.VOID
    if not stored.match.over:
        stored = step(work, stored, Director(), End(None, Ending.VOID))
    elif stored.winner is None and not has_score:
        raise RefusedError(RulingRefusal.ALREADY_VOID)
    else:
        await results.correct(work, stored, None, Ending.VOID)
    return await _log(work, asked, stored, Act.VOID)


@transaction
async def award(work: UnitOfWork, asked: RulingRequest, winner_id: int) -> Update:
    stored = await _match(work, asked)
    seat = _winner(stored, winner_id)
    if stored.match.over:
        raise RefusedError(RulingRefusal.OVER)
    stored = step(work, stored, Director(), End(seat, Ending.AWARDED))
    return await _log(work, asked, stored, Act.AWARD, seat)


@transaction
async def correct(work: UnitOfWork, asked: RulingRequest, winner_id: int) -> Update:
    stored = await _match(work, asked)
    seat = _winner(stored, winner_id)
    if not stored.match.over:
        raise RefusedError(RulingRefusal.IN_PLAY)
    if stored.winner == seat:
        raise RefusedError(RulingRefusal.ALREADY_WINNER)
    await results.correct(work, stored, seat, Ending.AWARDED)
    return await _log(work, asked, stored, Act.CORRECT, seat)


@transaction
async def add_time(
    work: UnitOfWork, asked: RulingRequest, player_id: int, seconds: float
) -> Update:
    stored = await _match(work, asked)
    seat = _seat(stored, player_id)
    if not stored.playing or stored.timing.clock is None:
        raise RefusedError(RulingRefusal.NO_CLOCK)
    stored = step(work, stored, Director(), AddTime(seat, seconds))
    return await _log(work, asked, stored, Act.ADD_TIME, seat, seconds)
