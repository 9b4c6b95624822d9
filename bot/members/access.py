"""Who may see and act in a match, tournament or league. Both screens ask here.

Whoever takes part may see it, and may finish a match from anywhere. Others must be able to see its
channel. To start or enter anything, one must be a member who can see its channel.
"""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from typing import Protocol

from bot.core.clock import MINUTE
from bot.core.limits import Rate
from bot.core.people import Asker, NoAnswerError
from bot.core.places import Place
from bot.core.work import Core
from bot.errors import Refusal, RefusedError
from bot.language import N_
from bot.members.refusals import MemberRefusal

_LOOKUPS = Rate(20, MINUTE)
"""Of a member, from outside their server. Each takes a request to Discord."""


class NoAccess(Refusal):
    LEFT = N_("You are no longer in that server, so you can't start a match there.")
    SHUT_OUT = N_("You can't start a match in that channel just now. Try `/challenge` in Discord.")
    OPPONENT_LEFT = N_("That opponent has left. Find another with `/challenge`.")
    OPPONENT_SHUT_OUT = N_("Your opponent can't see this channel. Pick one that they can.")
    ENTRANT_SHUT_OUT = N_("That player can't see the channel where it is played.")


def may_list(asker: Asker, place: Place) -> bool:
    """Tell whether to suggest what is there. It asks Discord nothing, so it errs towards no."""
    if asker.member is None or place.guild_id != asker.place.guild_id:
        return False
    return place.channel_id == asker.place.channel_id or asker.member.surely_sees(place)


async def may_see(asker: Asker, place: Place) -> bool:
    """Tell whether one who takes no part may see what is there."""
    if asker.member is None or place.guild_id != asker.place.guild_id:
        return False
    if may_list(asker, place):
        return True
    sees = await asker.member.sees(place)
    # Nobody can tell who could see a channel that is gone.
    return asker.member.manages_server if sees is None else sees


class Contest(Protocol):
    """A match, a tournament or a league."""

    @property
    def place(self) -> Place: ...

    def has_player(self, user_id: int) -> bool: ...


async def may_follow(asker: Asker, contest: Contest) -> bool:
    return contest.has_player(asker.user_id) or await may_see(asker, contest.place)


async def why_unreachable(core: Core, place: Place, user_id: int) -> NoAccess | None:
    """Find out what keeps someone from being an opponent there. Raises `NoAnswerError`."""
    if place.guild_id is None:
        return None
    if not (member := await core.find_member(place.guild_id, user_id)):
        return NoAccess.OPPONENT_LEFT
    return NoAccess.OPPONENT_SHUT_OUT if await member.sees(place) is False else None


async def require_opponent(core: Core, place: Place, user_id: int) -> None:
    """Refuse an opponent who could not come. Trouble at Discord keeps nobody from playing."""
    with suppress(NoAnswerError):
        if why := await why_unreachable(core, place, user_id):
            raise RefusedError(why)


async def require_entrant(core: Core, place: Place, user_id: int) -> None:
    """Refuse someone whom a director would enter, but who could not find their matches."""
    if await why_unreachable(core, place, user_id):
        raise RefusedError(NoAccess.ENTRANT_SHUT_OUT)


async def require_to_start(core: Core, place: Place, user_id: int) -> None:
    """Refuse someone who asks from outside the channel, and could not ask in it."""
    if place.guild_id is None:
        return
    core.limits.spend(_LOOKUPS, user_id)
    if not (member := await core.find_member(place.guild_id, user_id)):
        raise RefusedError(NoAccess.LEFT)
    if member.timed_out or not await member.sees(place):
        raise RefusedError(NoAccess.SHUT_OUT)


class PairedMatch(Contest, Protocol):
    def is_yet_to_begin(self, user_id: int) -> bool:
        """Tell whether an event has paired that player, who has not touched the match."""


async def require_to_play(core: Core, match: PairedMatch, user_id: int) -> None:
    """Refuse a former member a match that an event has paired, unless they have begun it."""
    if (guild_id := match.place.guild_id) and match.is_yet_to_begin(user_id):
        core.limits.spend(_LOOKUPS, user_id)
        with suppress(NoAnswerError):
            if not await core.find_member(guild_id, user_id):
                raise RefusedError(NoAccess.LEFT)


@dataclass(frozen=True, slots=True)
class Official:
    """A member with the director's role, one who can manage the server, or a cup's organiser."""

    user_id: int
    manages_server: bool
    may_rule: bool = True
    """Whether they may end or decide others' matches."""

    def require_to_rule(self, affected: Iterable[int | None]) -> None:
        if not self.may_rule:
            raise RefusedError(MemberRefusal.ORGANISER)
        self.require_impartial(affected)

    def require_impartial(self, affected: Iterable[int | None]) -> None:
        """Refuse a ruling by one of the `affected`, whose matches it would end or change."""
        if not self.manages_server and self.user_id in affected:
            raise RefusedError(MemberRefusal.OWN_MATCH)
