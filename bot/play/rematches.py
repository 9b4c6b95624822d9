"""Playing the same opponent again, on the same terms."""

from dataclasses import replace
from math import inf

from bot.analysis.levels import Level
from bot.core.people import Person
from bot.core.places import Place
from bot.core.work import Core, UnitOfWork, transaction
from bot.errors import RefusedError
from bot.members import access
from bot.play import challenges, lookup
from bot.play.challenges import Wish
from bot.play.model.challenges import Challenge
from bot.play.model.stored import StoredMatch
from bot.play.model.terms import Terms
from bot.play.model.views import Update
from bot.play.refusals import ChallengeRefusal, MatchRefusal
from bot.play.store import challenges as stored_challenges
from bot.play.store import matches


def wish_for(terms: Terms) -> Wish:
    rated = terms.rated or bool(terms.unrated_because)
    wish = Wish(terms.length, rated, terms.pace, ahead=terms.ahead, variant=terms.variant)
    return replace(wish, clock=terms.clock, coached=terms.coached, start=terms.start)


async def ask(
    core: Core, match_id: int, asker: Person, here: Place | None = None
) -> Challenge | Update:
    """Challenge the opponent, or start the match if they have asked too.

    `here` is where a screen will reply in Discord. Without it, jobs post in the match's channel.
    """
    played = await lookup.view(core, match_id)
    if (seat := played.seat_of(asker.user_id)) is not None:
        if here is None:
            await access.require_to_start(core, played.place, asker.user_id)
        if not played.terms.level and (opponent_id := played.players[1 - seat].user_id):
            await access.require_opponent(core, here or played.place, opponent_id)
    return await _ask(core, match_id, asker, here)


@transaction
async def _ask(
    work: UnitOfWork, match_id: int, asker: Person, here: Place | None
) -> Challenge | Update:
    played = await lookup.by_id(work, match_id, lock=True)
    seat, terms, replying = played.seat_of(asker.user_id), played.terms, here is not None
    if seat is None:
        raise RefusedError(ChallengeRefusal.REMATCH_OF_OTHERS)
    if played.ended_at is None:
        raise RefusedError(MatchRefusal.STILL_IN_PLAY)
    opponent = played.players[1 - seat]
    if opponent.user_id is None:
        raise RefusedError(access.NoAccess.OPPONENT_LEFT)
    if live := await begun(work, played):
        raise RefusedError(ChallengeRefusal.REMATCH_BEGUN, match=live.id)

    place, wish = here or played.place, wish_for(terms)
    if terms.level:
        return await challenges.start_with_computer(
            work, place, asker, opponent.user_id, Level(terms.level), wish, replying
        )
    if waiting := await asked(work, played, place.channel_id):
        if waiting.challenger_id == asker.user_id:
            raise RefusedError(ChallengeRefusal.REMATCH_ASKED)
        return await challenges.take_up(
            work, place, waiting.id, asker, on_message=False, replying=replying
        )
    return await challenges.issue(work, place, asker, opponent.user_id, wish, replying)


@transaction
async def call_off(work: UnitOfWork, match_id: int, user_id: int) -> None:
    """Withdraw or decline it, away from its message."""
    played = await lookup.by_id(work, match_id, lock=True)
    if not (waiting := await asked(work, played)):
        raise RefusedError(ChallengeRefusal.NOT_OPEN)
    await challenges.call_off(work, waiting.id, user_id)


async def begun(work: UnitOfWork, played: StoredMatch) -> StoredMatch | None:
    """The live match that its players have started since, if any."""
    for live in await matches.live_of(work.tx, played.players[0].id):
        same = live.guild_id == played.guild_id and live.terms.level == played.terms.level
        since = live.id > played.id and live.started_at >= (played.ended_at or inf)
        if same and since and played.players[1] in live.players and not live.terms.occasion:
            return live
    return None


async def asked(
    work: UnitOfWork, played: StoredMatch, channel_id: int | None = None
) -> Challenge | None:
    """The open challenge to the same again, by default in the match's own channel."""
    first, second = (player.user_id for player in played.players)
    if not (first and second):
        return None
    channel_id = channel_id or played.channel_id or played.parent_id
    for one in await stored_challenges.involving(work.tx, first):
        between = {one.challenger_id, one.opponent_id} == {first, second}
        alike = wish_for(one.terms) == wish_for(played.terms)
        since = (played.ended_at or inf) <= one.made_at
        is_open = not one.answer and work.now < one.lapses_at
        if between and alike and since and is_open and one.channel_id == channel_id:
            return one
    return None
