"""Answering the daily puzzle. Nothing here tells of an answer's worth until the puzzle closes."""

from dataclasses import dataclass, replace
from typing import Any

from bot.core.work import UnitOfWork, query, transaction
from bot.engine.events import Event
from bot.engine.game import State
from bot.errors import RefusedError
from bot.members.model import Player
from bot.members.store import players
from bot.puzzles.daily import mistake_of
from bot.puzzles.model import DailyAnswer, DailyPuzzle
from bot.puzzles.store import daily
from bot.ratings.store import results
from bot.study.refusals import StudyRefusal
from bot.study.tallies import action_of


@dataclass(frozen=True, slots=True)
class Attempt:
    """How one member stands with one puzzle."""

    puzzle: DailyPuzzle
    closed: bool
    streak: int = 0
    action: str | None = None
    right: bool | None = None
    """None until it has closed."""


async def _entry(
    work: UnitOfWork, puzzle_id: int, player: Player | None, *, lock: bool = False
) -> Attempt:
    puzzle = await daily.by_id(work.tx, puzzle_id, lock=lock)
    if not puzzle:
        raise RefusedError(StudyRefusal.DAILY_GONE)
    # The clock is read again, as the lock may have waited for the puzzle to be closed.
    now = work.core.clock()
    entry = Attempt(puzzle, puzzle.solved or (puzzle.asked and puzzle.closes_at <= now))
    if not player:
        return entry
    entry = replace(entry, streak=await daily.streak(work.tx, puzzle.guild_id, player.id, now))
    if not (given := await daily.answer_of(work.tx, puzzle_id, player.id)):
        return entry
    return replace(entry, action=given.action, right=given.streak > 0 if entry.closed else None)


@query
async def entry(work: UnitOfWork, puzzle_id: int, user_id: int) -> Attempt:
    return await _entry(work, puzzle_id, await players.find(work.tx, user_id))


@transaction
async def answer(work: UnitOfWork, puzzle_id: int, user_id: int, event: Event) -> Attempt:
    """A second answer, or a late one, changes nothing."""
    player = await players.enrol(work.tx, user_id)
    before = await _entry(work, puzzle_id, player, lock=True)
    if before.closed or before.action:
        return before
    mistake = mistake_of(before.puzzle)
    streak = before.streak + 1 if mistake.same(event, mistake.best) else 0
    given = DailyAnswer(action_of(mistake.state, event), streak)
    await daily.add_answer(work.tx, before.puzzle, player.id, given)
    return replace(before, action=given.action)


@query
async def open_positions(
    work: UnitOfWork, guild_id: int | None, user_id: int | None
) -> list[State]:
    """Find this server's open puzzle, and that of any where the asker has played or answered one.

    Or a direct message would do the trick. The bot cannot tell who is a member where.
    """
    guild_ids = {guild_id} if guild_id else set()
    if user_id and (player := await players.find(work.tx, user_id)):
        guild_ids.update(await results.servers_of(work.tx, player.id))
        guild_ids.update(await daily.servers_of(work.tx, player.id))
    latest = [await daily.latest(work.tx, one) for one in guild_ids]
    return [mistake_of(one).state for one in latest if one and one.closes_at > work.now]


async def export(work: UnitOfWork, player: Player) -> dict[str, Any]:
    return {"daily_puzzles": await daily.answers_by(work.tx, player.id, work.now)}


async def erase(work: UnitOfWork, player: Player) -> bool:
    return await daily.forget_some(work.tx, player.id)
