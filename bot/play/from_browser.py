"""Starting a match from the browser. It is posted in Discord, under the rules that hold there."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from bot.analysis.levels import Level
from bot.core.clock import MINUTE
from bot.core.limits import Rate
from bot.core.people import Person
from bot.core.places import Place
from bot.core.work import Core, Hook, UnitOfWork, query, transaction
from bot.errors import RefusedError
from bot.members.access import NoAccess
from bot.members.model import Player
from bot.members.store import players
from bot.play import challenges
from bot.play.challenges import Wish
from bot.play.model.views import MatchView
from bot.play.refusals import ChallengeRefusal

_STARTS = Rate(10, MINUTE)


@dataclass(frozen=True, slots=True)
class Venues:
    find: Callable[[int | None, int, int | None], Awaitable[tuple[Place, Person]]]
    """Given a server, a user and any opponent: a channel for them, and the user's name there."""
    at: Callable[[int, int, int], Awaitable[tuple[Place, Person]]]
    """Given a server, a channel and a user: the same, if they could tap a button there."""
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


async def challenge(
    core: Core, player: Player, guild_id: int, opponent: int | None, wish: Wish
) -> None:
    """Post a challenge to the player with that key, or else to anyone."""
    assert player.user_id
    opponent_id = await _user_id(core, opponent) if opponent else None
    if opponent and opponent_id in (None, VENUES.one(core).bot_id()):
        raise RefusedError(NoAccess.OPPONENT_LEFT)
    asker = await venue(core, guild_id, player.user_id, opponent_id)
    await challenges.make(core, *asker, opponent_id, wish, False)


@query
async def _user_id(work: UnitOfWork, player_id: int) -> int | None:
    return await players.user_id_of(work.tx, player_id)


async def answer(
    core: Core, player: Player, challenge_id: int, *, accept: bool
) -> MatchView | None:
    """Accept a challenge to the player, or else decline or withdraw one of theirs."""
    assert player.user_id
    theirs = {one.id: one for one in await challenges.open_for(core, player.user_id)}
    if not (asked := theirs.get(challenge_id)):
        raise RefusedError(ChallengeRefusal.NOT_OPEN)
    if not accept:
        await transaction(challenges.call_off)(core, challenge_id, player.user_id)
        return None
    core.limits.spend(_STARTS, player.user_id)
    place, person = await VENUES.one(core).at(asked.guild_id, asked.channel_id, player.user_id)
    return (await challenges.accept(core, place, challenge_id, person, in_discord=False)).view
