"""Checking what is stored against the record that it was derived from.

Each check gives a sentence for each fault that it finds.
"""

from collections import Counter, defaultdict
from collections.abc import Awaitable, Callable
from itertools import groupby
from math import isclose

from bot.analysis.mistake import Mistake
from bot.analysis.progress import weaknesses
from bot.analysis.repetition import read_card
from bot.analysis.report import Report
from bot.commands.store import audit
from bot.core.database.connection import Tx
from bot.core.database.documents import from_json
from bot.engine.match import Match
from bot.engine.rules import Variant
from bot.imports import filing
from bot.imports.store import imports
from bot.members.store import players, servers
from bot.play.store import challenges, matches
from bot.puzzles.store import daily, puzzles
from bot.ratings.formula import Rating, rate
from bot.ratings.model import RULED, PlayerResult
from bot.ratings.standings import BY_RATING, ranking_in
from bot.ratings.store import editions, results
from bot.study.store import performances, reports
from bot.tournaments.store import leagues, tournaments


async def _report(tx: Tx, report_id: int) -> Report | None:
    stored = await reports.by_id(tx, report_id)
    return from_json(Report, stored.text) if stored else None


async def _daily_puzzle(tx: Tx, puzzle_id: int) -> object:
    puzzle = await daily.by_id(tx, puzzle_id)
    return puzzle and from_json(Mistake, puzzle.mistake)


async def _performance(tx: Tx, key: int) -> None:
    weaknesses([(await performances.by_id(tx, key)).topics])
    for puzzle in await puzzles.of_performance(tx, key):
        if puzzle.card:
            read_card(puzzle.card)


# By table, but for the matches.
_READERS: dict[str, tuple[str, Callable[[Tx, int], Awaitable[object]]]] = {
    "servers": ("The settings of server", servers.settings),
    "players": ("The preferences or vacations of player", players.by_id),
    "challenges": ("Challenge", challenges.by_id),
    "tournaments": ("Tournament", tournaments.by_id),
    "leagues": ("League", leagues.by_id),
    "imports": ("Import", imports.by_id),
    "daily_series": ("Daily series", daily.series_by_id),
    "daily_puzzles": ("Daily puzzle", _daily_puzzle),
    "reports": ("Analysis", _report),
    "performances": ("The progress or puzzles of performance", _performance),
}
_BATCH = 1000
_UNREADABLE = ValueError, TypeError, LookupError, AttributeError


async def document_faults(tx: Tx) -> list[str]:
    """Read each row as the bot would, and list those that fail."""
    faults = []
    for table, (name, read) in _READERS.items():
        for key in await audit.keys(tx, table):
            try:
                await read(tx, key)
            except _UNREADABLE:
                faults.append(f"{name} {key} cannot be read.")
    return faults


async def match_faults(tx: Tx, match_id: int) -> list[str]:
    fault = await _match_fault(tx, match_id)
    return [f"Match {match_id}: {fault}"] if fault else []


async def _match_fault(tx: Tx, match_id: int) -> str | None:
    try:
        stored = await matches.by_id(tx, match_id)
        if stored is None:
            return "one of its players is missing."
        events = await matches.events_of(tx, stored)
    except _UNREADABLE:
        return "its record cannot be read."
    if len(events) != stored.event_count:
        return f"only {len(events)} of its {stored.event_count} events are stored."
    try:
        if Match.replay(stored.match.state.rules, events) != stored.match:
            return "its events do not lead to its stored position."
    except Exception:  # A damaged event can fail in ways that no player's can.
        return "its events break the rules."
    sides = await results.of_match(tx, match_id)
    if stored.match.over and stored.terms.rated and not sides:
        return "it is over but has no result."
    if len(sides) == 1:
        return "its result lacks a side."
    if sides and stored.ending in RULED and await _replaying(tx, sides[0].guild_id):
        return None
    if any(
        side.won != (None if stored.winner is None else side.seat == stored.winner)
        for side in sides
    ):
        return "its result does not name its winner."
    return None


async def _replaying(tx: Tx, guild_id: int) -> bool:
    return (await editions.of(tx, guild_id)).replayed_to is not None


async def rating_faults(tx: Tx) -> list[str]:
    """List the first fault of each server, as all its later ratings follow from that one."""
    return [
        f"Server {guild_id}: {fault}"
        for guild_id in await audit.ranked_servers(tx)
        if (fault := await _server_fault(tx, guild_id))
    ]


async def _server_fault(tx: Tx, guild_id: int) -> str | None:
    stored = await results.of_server(tx, guild_id)
    for variant in Variant:
        theirs = [side for side in stored if side.variant is variant]
        if fault := await _rating_fault(tx, guild_id, variant, theirs):
            return fault
    return None


async def _rating_fault(
    tx: Tx, guild_id: int, variant: Variant, stored: list[PlayerResult]
) -> str | None:
    ratings: dict[int, Rating] = defaultdict(Rating)
    tally: Counter[tuple[int, bool | None]] = Counter()
    lasts: dict[int, int] = {}
    given = await audit.imported_ratings(tx, guild_id)
    played = groupby(stored, lambda one: (one.match_id, one.row_id))
    for (match_id, row_id), pair in played:
        sides = sorted(pair, key=lambda side: not side.won)
        what = f"match {match_id}" if match_id else f"imported row {row_id}"
        if len(sides) != 2 - sides[0].sets_rating:
            return f"the result of {what} lacks a side."
        before = after = [ratings[side.player_id] for side in sides]
        if row_id in given:
            after = [before[0].set(*given[row_id])]
            before = [Rating(before[0].value, after[0].experience)]
        elif sides[0].counts:
            after = [*rate(before[0], before[1], sides[0].length)]
            tally.update((side.player_id, side.won) for side in sides)
        if after is not before:
            lasts |= {side.player_id: side.id for side in sides}
        if not all(map(_agrees, sides, before, after)):
            return f"the ratings stored with {what} do not follow from the results."
        ratings.update(zip((side.player_id for side in sides), after, strict=True))
    if not await _replaying(tx, guild_id) and (row_id := await audit.unfiled_row(tx, guild_id)):
        return f"imported row {row_id} has no result."
    keys = list(lasts.values())
    batches = (keys[start : start + _BATCH] for start in range(0, len(keys), _BATCH))
    listed = {
        player
        for batch in batches
        for player in await results.names(tx, batch) | await filing.names(tx, batch)
    }
    lines = await audit.lines(tx, guild_id, ranking_in(variant, BY_RATING))
    if lines.keys() != listed or not all(
        isclose(score, ratings[player].value)
        and (wins, losses) == (tally[player, True], tally[player, False])
        for player, (score, wins, losses) in lines.items()
    ):
        return "its leaderboard does not follow from its results."
    return None


def _agrees(side: PlayerResult, before: Rating, after: Rating) -> bool:
    # Another machine's arithmetic may differ in the last digit.
    return (
        side.experience == before.experience
        and isclose(side.rating_before, before.value)
        and isclose(side.rating_after, after.value)
    )
