"""All that has moved a server's ratings, or waits to, in the terms of a sheet."""

from collections import Counter
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass, field
from functools import lru_cache, partial
from typing import TypeVar

from bot.core.clock import DAY
from bot.core.database.connection import Tx
from bot.core.work import Core
from bot.engine.rules import Variant
from bot.formats.sheets.sheet import SheetRating, SheetResult, Who, name_key
from bot.imports.model import RatedWin, RowState, SheetName, SheetRow
from bot.imports.store import imports, sheet_names
from bot.imports.store.results import wins_here
from bot.ratings.formula import Rating, rate
from bot.time_limits import in_thread

T = TypeVar("T")
Entry = SheetRating | SheetResult

_PAGE = 1000


@dataclass(slots=True)
class Past:
    entries: list[tuple[int, Entry]] = field(default_factory=list)
    """Each after its position."""
    twins: list[tuple[int, Entry]] = field(default_factory=list)
    """Results that do not count while the one that they repeat does."""
    names: dict[str, SheetName] = field(default_factory=dict)
    """By key."""
    former: set[str] = field(default_factory=set)
    """The keys that stand for erased players."""
    divisions: dict[tuple[int, str], int] = field(default_factory=dict)
    """By league and player, the last that was imported."""

    def counts(self, who: Who) -> bool:
        return bool(who.user_id) or who.key in self.former

    def who(self, name: str, player_id: int | None, user_id: int | None) -> Who:
        if player_id and not user_id:
            name = f"Former player {player_id}"  # For files. No screen shows it.
            self.former.add(name_key(name))
        return Who(name or str(user_id), user_id)

    def ratings(self, entries: Iterable[Entry]) -> dict[str, tuple[Who, Rating]]:
        """Work out the ratings after these, by key. A result waits for both of its players."""
        found: dict[str, tuple[Who, Rating]] = {}

        def now(who: Who) -> Rating:
            return found[who.key][1] if who.key in found else Rating()

        for one in entries:
            if isinstance(one, SheetRating):
                if one.rating is not None:
                    found[one.player.key] = (
                        one.player,
                        now(one.player).set(one.rating, one.experience),
                    )
            elif (
                self.counts(one.winner)
                and self.counts(one.loser)
                and one.winner.key != one.loser.key
            ):
                won, lost = rate(now(one.winner), now(one.loser), one.length)
                found[one.winner.key], found[one.loser.key] = (one.winner, won), (one.loser, lost)
        return found

    def without(self, row_ids: set[int]) -> list[Entry]:
        """List the entries that would count if those rows were taken back."""

        def alike(one: Entry) -> object:
            return isinstance(one, SheetResult) and (
                one.at // DAY,
                one.winner.key,
                one.loser.key,
                one.length,
            )

        gone = Counter(alike(one) for _, one in self.entries if one.row_id in row_ids)
        left = [pair for pair in self.entries if pair[1].row_id not in row_ids]
        for position, twin in self.twins:
            if twin.row_id not in row_ids and gone[alike(twin)]:
                gone[alike(twin)] -= 1
                left.append((position, twin))
        return [one for _, one in sorted(left, key=lambda pair: pair[0])]

    def export(self) -> tuple[list[SheetRating], list[SheetResult]]:
        """The present ratings, the best first, and the results. Slow: call it in a thread."""
        entries = [one for _, one in self.entries]
        rated = sorted(self.ratings(entries).values(), key=lambda pair: -pair[1].value)
        return (
            [
                SheetRating(who, r.value, r.experience)
                for who, r in rated
                if who.key not in self.former
            ],
            [one for one in entries if isinstance(one, SheetResult)],
        )


async def _pages(
    core: Core, guild_id: int, read: Callable[[Tx, int, int, int], Awaitable[list[T]]], by: str
) -> list[T]:
    """A query for each page, so that a long history holds up no move."""

    async def page(after: int, tx: Tx) -> list[T]:
        return await read(tx, guild_id, after, _PAGE)

    found: list[T] = []
    while more := await core.database.read(partial(page, getattr(found[-1], by) if found else -1)):
        found += more
    return found


async def links(core: Core, guild_id: int) -> dict[str, bool]:
    """Tell by key, whether each name is linked."""
    return {
        one.key: bool(one.player_id) for one in await _pages(core, guild_id, sheet_names.page, "id")
    }


async def read(core: Core, guild_id: int, variant: Variant) -> Past:
    rows = await _pages(core, guild_id, partial(imports.page, variant=variant), "position")
    names = await _pages(core, guild_id, sheet_names.page, "id")
    wins = await _pages(core, guild_id, partial(wins_here, variant=variant), "position")
    return await in_thread(_past, rows, names, wins)


def _past(rows: list[SheetRow], names: list[SheetName], wins: list[RatedWin]) -> Past:
    past = Past(names={one.key: one for one in names})
    who = lru_cache(None)(past.who)
    named = {one.id: who(one.name, one.player_id, one.user_id) for one in names}
    for row in rows:
        # A name is missing if its import was undone between two pages.
        first, second = named.get(row.first_id), named.get(row.second_id or row.first_id)
        if not (first and second):
            continue
        if row.second_id:
            entry: Entry = SheetResult(row.at, first, second, row.length, row_id=row.id)
        else:
            entry = SheetRating(first, row.rating, row.experience, row_id=row.id)
        (past.twins if row.state == RowState.TWIN else past.entries).append((row.position, entry))
        if row.league_id and row.division:
            past.divisions[row.league_id, first.key] = row.division
    for win in wins:
        result = SheetResult(win.at, who(*win.winner), who(*win.loser), win.length)
        past.entries.append((win.position, result))
    past.entries.sort(key=lambda pair: pair[0])
    return past
