"""Which of a player's mistakes to ask next, and when each comes back."""

import random
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from bot.analysis.repetition import after_answer
from bot.analysis.topics import Topic
from bot.core.work import Core, UnitOfWork, query, transaction
from bot.engine.rules import Variant
from bot.errors import RefusedError
from bot.members.model import Player
from bot.members.store import players
from bot.puzzles.store import puzzles
from bot.study import fair_play, reports
from bot.study.refusals import StudyRefusal

_DRAWN_FROM = 10
"""Not always the first, so that a player who is stuck on one can ask for another."""


@dataclass(frozen=True, slots=True)
class NoneDue:
    until: float | None
    """None if all are learnt."""


@dataclass(frozen=True, slots=True)
class Withheld:
    """All that could be asked would have its answer refused just now."""


@dataclass(frozen=True, slots=True)
class Scheduled:
    due: float | None
    """None if it is learnt."""


async def pick(
    core: Core,
    guild_id: int | None,
    user_id: int,
    topic: Topic | None,
    variant: Variant | None,
    *,
    early: bool = False,
) -> tuple[int, int] | NoneDue | Withheld:
    """A report, and the index of a mistake in it. If `early`, it need not be due."""
    withheld: set[str] = set()
    while True:
        picked = await _pick(core, user_id, topic, variant, withheld, early)
        if isinstance(picked, NoneDue):
            return Withheld() if withheld else picked
        report_id, index, question = picked
        state = (await reports.by_id(core, report_id)).report.mistakes[index].state
        try:
            await fair_play.require_open_to_advice(core, guild_id, user_id, state)
        except RefusedError:
            withheld.add(question)
        else:
            return report_id, index


async def another(
    core: Core, guild_id: int | None, user_id: int, report_id: int
) -> tuple[int, int] | NoneDue | Withheld:
    """Pick one of that report's variant while any is due, so that tavla leads on to tavla."""
    with suppress(RefusedError):
        variant = (await reports.by_id(core, report_id)).report.variant
        if isinstance(alike := await pick(core, guild_id, user_id, None, variant), tuple):
            return alike
    return await pick(core, guild_id, user_id, None, None)


@query
async def _pick(
    work: UnitOfWork,
    user_id: int,
    topic: Topic | None,
    variant: Variant | None,
    but: set[str],
    early: bool,
) -> tuple[int, int, str] | NoneDue:
    player, topics = await players.find(work.tx, user_id), [topic] if topic else Topic
    if not player or not await puzzles.topics_of(work.tx, player.id, topics, variant):
        narrowed = topic or variant
        raise RefusedError(StudyRefusal.NONE_OF_THAT_KIND if narrowed else StudyRefusal.NO_MISTAKES)
    pool, now = puzzles.Selection(player.id, topic, variant), None if early else work.now
    if found := await puzzles.candidates(work.tx, pool, but, now, _DRAWN_FROM):
        return random.choice(found)
    return NoneDue(await puzzles.next_due(work.tx, pool))


@transaction
async def note_answer(
    work: UnitOfWork, user_id: int, report_id: int, index: int, *, right: bool
) -> Scheduled | None:
    """Schedule the puzzle anew. Return None if it is no longer one of the player's."""
    player = await players.find(work.tx, user_id, lock=True)
    if not (player and (puzzle := await puzzles.find(work.tx, player.id, report_id, index))):
        return None
    card, due = after_answer(puzzle.card, work.now, right=right)
    await puzzles.save(work.tx, player.id, puzzle._replace(card=card, due=due))
    return Scheduled(due)


async def export(work: UnitOfWork, player: Player) -> dict[str, Any]:
    return {"puzzles": await puzzles.of_player(work.tx, player.id)}
