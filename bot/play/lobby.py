"""Finding an opponent, and a match to watch.

A seek is an open challenge that the next like seek takes up, so it lapses, is withdrawn and is
limited as challenges are.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from bot.core.people import Person
from bot.core.places import Place
from bot.core.work import Core, UnitOfWork, query, transaction
from bot.errors import RefusedError
from bot.members import access
from bot.members.store import blocks
from bot.play import challenges, channels, hooks, lookup
from bot.play.challenges import Wish
from bot.play.model.challenges import Challenge
from bot.play.model.views import MatchView, Update
from bot.play.refusals import ChallengeRefusal
from bot.play.store import challenges as stored_challenges
from bot.play.store import matches


async def seek(core: Core, place: Place, seeker: Person, wish: Wish) -> Challenge | Update:
    """Start a match in this place with a like seeker who can come here, or else wait."""
    can_come: dict[int, bool] = {}
    while isinstance(made := await _seek(core, place, seeker, wish, can_come), _Unsure):
        can_come[made.user_id] = not await access.why_unreachable(core, place, made.user_id)
    return made


@dataclass(frozen=True, slots=True)
class _Unsure:
    """Discord must be asked about this seeker, and no transaction waits for it."""

    user_id: int


@transaction
async def _seek(
    work: UnitOfWork, place: Place, seeker: Person, wish: Wish, can_come: Mapping[int, bool]
) -> Challenge | Update | _Unsure:
    assert place.guild_id
    await channels.require_allowed(work, place)
    await work.tx.lock_server(place.guild_id)
    terms = await challenges.agree_terms(work, place.guild_id, wish)
    alike = [
        one
        for one in await stored_challenges.seeks(work.tx, place.guild_id, work.now)
        if replace(one.terms, thread=terms.thread) == terms
    ]
    for one in alike:
        if one.challenger_id == seeker.user_id:
            raise RefusedError(ChallengeRefusal.ALREADY_SEEKING, channel=f"<#{one.channel_id}>")
    user_ids = [seeker.user_id, *(one.challenger_id for one in alike)]
    ratings = await hooks.RATINGS.one(work.core)(work.tx, place.guild_id, user_ids, terms.variant)
    blocked = await blocks.blocked_by(work.tx, seeker.user_id)
    # Among equals, whoever has waited longest.
    for one in sorted(
        alike, key=lambda one: abs(ratings[one.challenger_id] - ratings[seeker.user_id])
    ):
        other = one.challenger_id
        if other in blocked or seeker.user_id in await blocks.blocked_by(work.tx, other):
            continue
        if other not in can_come:
            return _Unsure(other)
        if can_come[other]:
            return await challenges.take_up(work, place, one.id, seeker, on_message=False)
    return await challenges.issue(work, place, seeker, None, wish, seek=True)


@query
async def in_play(
    work: UnitOfWork, guild_id: int, before: int | None, limit: int
) -> list[MatchView]:
    """The newest first, from below that match's number."""
    found = await matches.live_before(work.tx, guild_id, before, limit)
    return [lookup.view_of(work, stored) for stored in found]
