"""What a club's page and a player's page show, and who may see them."""

from collections import Counter
from dataclasses import dataclass

from bot.club import audiences
from bot.club.audiences import EVERYONE, SERVERS, Layout
from bot.club.model import Meeting, Where
from bot.club.store import meetings
from bot.core.clock import MINUTE
from bot.core.limits import Rate
from bot.core.work import Core, UnitOfWork, query
from bot.engine.rules import Variant
from bot.errors import Refusal, RefusedError
from bot.language import N_
from bot.members import servers
from bot.play import challenges
from bot.play.model.views import MatchView
from bot.ratings import leaderboard
from bot.ratings.leaderboard import Page, Ranking
from bot.ratings.model import Standing
from bot.ratings.standings import BY_RATING, ranking_in
from bot.ratings.store.standings import Table
from bot.tournaments.store import listings
from bot.tournaments.store.listings import Listing

PAGE_LENGTH = 25
_IN_THE_GRID = 8
_MOST_LISTED = 8
_LIVE_READ = 40
_LOOKUPS = Rate(60, MINUTE)
"""Of one visitor's membership. Each takes a request to Discord."""
_PUBLIC_VISITS = Rate(150, 30)
"""Of one club's pages, by all who are not signed in."""


class Closed(Refusal):
    MEMBERS_ONLY = N_(
        "This page is for the club's members. In its server, type /web and open the link."
    )


async def admit(core: Core, guild_id: int, user_id: int | None, *, to_act: bool = False) -> Layout:
    """Refuse all but members, unless the page is public. An unknown club is refused alike."""
    public = not to_act and (await servers.settings(core, guild_id)).public_page
    if user_id:
        core.limits.spend(_LOOKUPS, user_id)
    elif public:
        core.limits.spend(_PUBLIC_VISITS, guild_id)
    layout = await SERVERS.one(core).layout(guild_id) if public or user_id else None
    if not layout or not (public or (user_id and await core.find_member(guild_id, user_id))):
        raise RefusedError(Closed.MEMBERS_ONLY)
    return layout


@dataclass(frozen=True, slots=True)
class Overview:
    table: Page
    in_grid: list[tuple[int, Standing]]
    wins: Counter[tuple[int, int]]
    """By the winner's key and the loser's."""
    champions: list[Listing]
    events: list[Listing]
    live: list[MatchView]


async def of_club(
    core: Core,
    guild_id: int,
    layout: Layout,
    user_id: int,
    ranking: Ranking,
    variant: Variant,
    number: int,
) -> Overview:
    table = await leaderboard.page(
        core, guild_id, user_id, ranking, False, number, variant, length=PAGE_LENGTH
    )
    in_grid = table.places[:_IN_THE_GRID]
    keys = [one.player_id for _, one in in_grid]
    met = await _meetings(core, guild_id, keys, variant, among_themselves=True)
    met = await audiences.shown(core, guild_id, layout, EVERYONE, met)
    wins = Counter((one.player_id, one.opponent_id) for one in met if one.won)
    live = {
        Where(view.channel_id, view.parent_id): view
        for view in await challenges.in_play(core, guild_id, None, _LIVE_READ)
        if view.playing and all(view.names)
    }
    seen = await audiences.open_to(core, guild_id, layout, EVERYONE, live)
    channels = [key for key, one in layout.channels.items() if one.includes(EVERYONE)]
    watchable = [view for where, view in live.items() if where in seen][:_MOST_LISTED]
    return Overview(table, in_grid, wins, *await _events(core, guild_id, channels), watchable)


@query
async def _events(
    work: UnitOfWork, guild_id: int, channels: list[int]
) -> tuple[list[Listing], list[Listing]]:
    asked = work.tx, guild_id, channels, _MOST_LISTED
    return await listings.won(*asked), await listings.under_way(*asked)


@query
async def _meetings(
    work: UnitOfWork,
    guild_id: int,
    keys: list[int],
    variant: Variant,
    *,
    among_themselves: bool = False,
) -> list[Meeting]:
    computer = SERVERS.one(work.core).bot_id
    return await meetings.of_players(
        work.tx, guild_id, computer, keys, variant, among_themselves=among_themselves
    )


@dataclass(frozen=True, slots=True)
class Career:
    name: str
    place: tuple[int, Standing] | None
    meetings: list[Meeting]
    """The oldest first."""

    @property
    def rivals(self) -> list[tuple[int, str, int, int]]:
        """List each one's key and name, and the wins and losses against them. The busiest first."""
        names = {one.opponent_id: one.opponent for one in self.meetings}
        met = Counter(one.opponent_id for one in self.meetings)
        won = Counter(one.opponent_id for one in self.meetings if one.won)
        return [(key, names[key], won[key], times - won[key]) for key, times in met.most_common()]


async def of_player(
    core: Core, guild_id: int, layout: Layout, player_id: int, variant: Variant
) -> Career | None:
    """Return None if there is nothing of them to show."""
    met = await _meetings(core, guild_id, [player_id], variant)
    met = await audiences.shown(core, guild_id, layout, EVERYONE, met)
    if place := await _place(core, guild_id, player_id, variant):
        return Career(place[1].name, place, met)
    return Career(met[-1].name, None, met) if met else None


@query
async def _place(
    work: UnitOfWork, guild_id: int, player_id: int, variant: Variant
) -> tuple[int, Standing] | None:
    return await Table(guild_id, ranking_in(variant, BY_RATING)).place_of(work.tx, player_id)
