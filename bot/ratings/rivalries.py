"""Two players' record against each other, and what is worth telling of a win."""

from collections.abc import Sequence
from itertools import takewhile

from bot.core.database.connection import Tx
from bot.engine.rules import Variant
from bot.members.store import players
from bot.play.model.matches import Rivalry
from bot.ratings.model import PlayerResult, Standing
from bot.ratings.store import results

_SHORTEST_STREAK = 3
_FEWEST_FOR_A_BEST = 5
"""Earlier rated matches. With fewer, most wins would be a new best."""

Ranked = tuple[int, Standing] | None


async def pair_record(
    tx: Tx, guild_id: int, user_ids: tuple[int, int], variant: Variant
) -> tuple[int, int]:
    first, second = [await players.find(tx, user_id) for user_id in user_ids]
    if not (first and second):
        return 0, 0
    return _wins(await results.against(tx, guild_id, first.id, second.id, variant))


def _wins(sides: Sequence[PlayerResult]) -> tuple[int, int]:
    return sum(side.won is True for side in sides), sum(side.won is False for side in sides)


def of_win(history: Sequence[PlayerResult], before: Ranked, after: Ranked) -> Rivalry:
    """Work it out from the winner's results, which end with this one, and their two places."""
    win = history[-1]
    *earlier, _ = own = [side for side in history if side.variant is win.variant]
    decided = [side for side in own if side.won is not None]
    won, lost = _wins([side for side in decided if side.opponent_id == win.opponent_id])
    streak = len(list(takewhile(lambda side: side.won, reversed(decided))))
    course = [side.rating_after for side in earlier if side.counts or side.sets_rating]
    best = round(win.rating_after)
    is_best = win.counts and len(course) >= _FEWEST_FOR_A_BEST and best > round(max(course))
    climbed = before and after and after[0] < before[0] and not after[1].provisional
    return Rivalry(
        (lost, won) if win.seat else (won, lost),
        after[0] if after and climbed else 0,
        streak if streak >= _SHORTEST_STREAK else 0,
        best if is_best else 0,
    )
