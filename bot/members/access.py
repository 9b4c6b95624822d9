"""Who may see and act in a match, tournament or league. Both screens ask here.

Whoever takes part may see it, and may finish a match from anywhere. Others must be able to see its
channel. To start or enter anything, one must be a member who can see its channel.
"""

from contextlib import suppress

from bot.core.people import Asker
from bot.core.work import Core
from bot.errors import Refusal, RefusedError
from bot.language import N_
from bot.members.model.servers import Place
from bot.play.model.views import MatchView
from bot.tournaments.model import League, Tournament


class NoAccess(Refusal):
    NO_ANSWER = N_("Discord did not tell me who can see that channel. Try again in a moment.")
    LEFT = N_("You are no longer in that server, so you can't start a match there.")
    SHUT_OUT = N_("You can't start a match in that channel just now. Try `/challenge` in Discord.")
    TOO_OFTEN = N_("That was too much at once. Try again in a moment.")
    OPPONENT_LEFT = N_("That opponent has left. Find another with `/challenge`.")
    OPPONENT_SHUT_OUT = N_("Your opponent can't see this channel. Pick one that they can.")
    ENTRANT_SHUT_OUT = N_("That player can't see the channel where it is played.")


class NoAnswerError(RefusedError):
    def __init__(self, *, passing: bool) -> None:
        super().__init__(NoAccess.NO_ANSWER)
        self.passing = passing
        """Whether asking again may help."""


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


async def may_see_match(asker: Asker, view: MatchView) -> bool:
    return view.seat_of(asker.user_id) is not None or await may_see(asker, view.place)


async def may_see_event(asker: Asker, event: Tournament | League) -> bool:
    takes_part = event.member if isinstance(event, League) else event.seed_of
    return bool(takes_part(asker.user_id)) or await may_see(asker, event.place)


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
    _spend_lookup(core, user_id)
    if not (member := await core.find_member(place.guild_id, user_id)):
        raise RefusedError(NoAccess.LEFT)
    if member.timed_out or not await member.sees(place):
        raise RefusedError(NoAccess.SHUT_OUT)


async def require_to_play(core: Core, view: MatchView, user_id: int) -> None:
    """Refuse a former member a match that an event has paired, unless they have begun it."""
    seat = view.seat_of(user_id)
    paired = view.terms.occasion and not view.match.over
    if paired and view.guild_id and seat is not None and not view.touched_by(seat):
        _spend_lookup(core, user_id)
        with suppress(NoAnswerError):
            if not await core.find_member(view.guild_id, user_id):
                raise RefusedError(NoAccess.LEFT)


def _spend_lookup(core: Core, user_id: int) -> None:
    if core.lookups.spend(user_id) is not None:
        raise RefusedError(NoAccess.TOO_OFTEN)
