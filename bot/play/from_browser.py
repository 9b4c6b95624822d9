"""Starting a match from the browser. It is posted in Discord, under the rules that hold there."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from bot.analysis.levels import Level
from bot.core.clock import MINUTE
from bot.core.limits import Rate
from bot.core.people import Person
from bot.core.places import Place
from bot.core.work import Core, Hook
from bot.members.model import Player
from bot.play import challenges
from bot.play.model.views import MatchView

_STARTS = Rate(10, MINUTE)


@dataclass(frozen=True, slots=True)
class Venues:
    find: Callable[[int | None, int, int | None], Awaitable[tuple[Place, Person]]]
    """Given a server, a user and any opponent: a channel for them, and the user's name there."""
    bot_id: Callable[[], int]


VENUES = Hook[Venues]()


async def venue(
    core: Core, guild_id: int | None, user_id: int, opponent_id: int | None = None
) -> tuple[Place, Person]:
    core.limits.spend(_STARTS, user_id)
    return await VENUES.one(core).find(guild_id, user_id, opponent_id)


async def play_computer(core: Core, player: Player, level: Level) -> MatchView:
    """Start one game, in the server where they asked to sign in, or else in direct messages."""
    assert player.user_id
    asker = await venue(core, player.preferences.server, player.user_id)
    bot_id, wish = VENUES.one(core).bot_id(), challenges.QUICK_GAME
    return (await challenges.play_computer(core, *asker, bot_id, level, wish, False)).view


async def quick_game(core: Core, player: Player) -> None:
    """Post an open challenge in the server where they asked to sign in."""
    assert player.user_id
    asker = await venue(core, player.preferences.server, player.user_id)
    await challenges.make(core, *asker, None, challenges.QUICK_GAME, False)
