"""A page of a server's leaderboard."""

from dataclasses import dataclass, replace
from enum import StrEnum

from bot.core.clock import DAY
from bot.core.paging import nearest_page
from bot.core.work import UnitOfWork, query
from bot.engine.rules import MATCH_VARIANTS, Variant
from bot.members.store import players, servers
from bot.ratings.model import Standing
from bot.ratings.positions import A_SECOND
from bot.ratings.standings import BY_RATING, month_of, ranking_in
from bot.ratings.store import movement
from bot.ratings.store.standings import Table, earlier_places

PAGE_SIZE = 10
ACTIVE_DAYS = 30


class Ranking(StrEnum):
    """These values are in buttons."""

    RATING = "rating"
    MONTH = "month"
    PR = "pr"


@dataclass(frozen=True, slots=True)
class Page:
    variant: Variant
    ranking: Ranking
    active: bool
    number: int
    pages: int
    size: int
    places: list[tuple[int, Standing]]
    own: tuple[int, Standing] | None
    own_hidden: bool
    """Whether the asker would have a place but for `active`."""
    inactive: int
    """If it is empty, how many `active` hides."""
    rated_in: list[Variant]
    """If it is empty, the variants in which the server has any rating."""
    climbs: dict[int, int | None]
    """By player, the places gained lately; None for a newcomer. Only for all by rating."""


@query
async def page(
    work: UnitOfWork,
    guild_id: int,
    user_id: int,
    ranking: Ranking,
    active: bool,
    number: int,
    variant: Variant | None = None,
    *,
    since: float | None = None,
    length: int = PAGE_SIZE,
    with_movement: bool = True,
) -> Page:
    """Read a page of that `length`. Movement is over the last week, or else `since` then."""
    name = month_of(work.now) if ranking is Ranking.MONTH else ranking
    variant = variant or (await servers.settings(work.tx, guild_id)).match_variant
    table = Table(
        guild_id, ranking_in(variant, name), work.now - ACTIVE_DAYS * DAY if active else None
    )
    asker = await players.find(work.tx, user_id)
    own = await table.place_of(work.tx, asker.id) if asker else None
    size = await table.size(work.tx, own)
    number, pages = nearest_page(number, size, length)
    start = (number - 1) * length
    rows = await table.page(work.tx, start, length, size)
    whole = replace(table, active_since=None)
    own_hidden = bool(active and asker and not own and await whole.place_of(work.tx, asker.id))
    inactive = await whole.size(work.tx, None) if active and not size else 0
    rated_in = [
        one
        for one in MATCH_VARIANTS
        if not size and await Table(guild_id, ranking_in(one, BY_RATING)).size(work.tx, None)
    ]
    places = list(enumerate(rows, start + 1))
    climbs: dict[int, int | None] = {}
    if with_movement and places and ranking is Ranking.RATING and not active:
        shown = [*places, *filter(None, [own])]
        position = int(since or work.now - 7 * DAY) * A_SECOND
        movers = await movement.of_movers(work.tx, guild_id, variant, position)
        earlier = await earlier_places(work.tx, table, movers)
        climbs = {
            one.player_id: was and was - place
            for place, one in shown
            for was in [earlier.get(one.player_id)]
        }
    found = places, own, own_hidden, inactive, rated_in, climbs
    return Page(variant, ranking, active, number, pages, size, *found)
