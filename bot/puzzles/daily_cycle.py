"""What the daily puzzle's job does: give the solution of one that has closed, and ask the next."""

from typing import Protocol

from bot.analysis.mistake import Mistake
from bot.core.places import AudienceOf
from bot.core.work import Core
from bot.puzzles import daily, daily_choice
from bot.puzzles.daily import SeriesState, Solution
from bot.puzzles.model import DailyPuzzle, Series


class Venue(Protocol):
    """The channel of the puzzles."""

    audience: AudienceOf

    async def ask(self, puzzle: DailyPuzzle) -> None: ...
    async def solve(self, solution: Solution) -> None: ...
    async def tell_of_no_material(self) -> None: ...


async def turn(core: Core, state: SeriesState, venue: Venue) -> None:
    await _post(core, state.series, state.pending, venue)
    await daily.rest(core, state.series)


async def _post(core: Core, series: Series, pending: DailyPuzzle | None, venue: Venue) -> None:
    if pending and pending.asked:
        if not (solution := await daily.solution(core, pending.id)):
            return
        await venue.solve(solution)
        await daily.note_solved(core, solution.puzzle)
    if not series.active:
        return
    if pending and not pending.asked:
        mistake: Mistake | None = daily.mistake_of(pending)
    elif core.analyst.why_off:
        return
    elif not (mistake := await daily_choice.choose(core, series, venue.audience)) and pending:
        await venue.tell_of_no_material()  # Only on the first such day.
    if mistake and (puzzle := await daily.begin(core, series, mistake)):
        await venue.ask(puzzle)
        await daily.note_asked(core, puzzle)
