"""A page of a server's leaderboard."""

from dataclasses import dataclass

from bot.services.club import Work, query
from bot.services.results import BY_RATING
from bot.storage import players
from bot.storage.records import Standing
from bot.storage.standings import Table

PAGE_SIZE = 10


@dataclass(frozen=True, slots=True)
class Page:
    number: int
    pages: int
    size: int
    places: list[tuple[int, Standing]]
    own: tuple[int, Standing] | None


@query
async def page(work: Work, guild_id: int, user_id: int, number: int) -> Page:
    table = Table(guild_id, BY_RATING)
    size = await table.size(work.tx)
    pages = max(1, -(-size // PAGE_SIZE))
    number = max(1, min(number, pages))
    start = (number - 1) * PAGE_SIZE
    rows = await table.page(work.tx, start, PAGE_SIZE)
    asker = await players.find(work.tx, user_id)
    own = await table.place_of(work.tx, asker.id) if asker else None
    return Page(number, pages, size, list(enumerate(rows, start + 1)), own)
