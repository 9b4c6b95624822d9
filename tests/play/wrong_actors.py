"""For mypy alone, which fails on an `ignore` that is not needed: each call must be an error."""

from bot.core.work import Core
from bot.play.model.actions import (
    AddTime,
    ClaimWin,
    Computer,
    Decision,
    Director,
    End,
    Participant,
    Referee,
)
from bot.play.model.matches import Ending
from bot.play.submitting import submit


async def wrong(core: Core) -> None:
    await submit(core, Participant(1), 1, None, End(0, Ending.AWARDED))  # type: ignore[misc]
    await submit(core, Participant(1), 1, None, AddTime(0, 60))  # type: ignore[misc]
    await submit(core, Computer(), 1, None, ClaimWin())  # type: ignore[misc]
    await submit(core, Director(), 1, None, Decision.ROLL)  # type: ignore[misc]
    await submit(core, Referee(), 1, None, AddTime(0, 60))  # type: ignore[misc]
