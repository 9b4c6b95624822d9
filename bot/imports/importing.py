"""Storing an import, and undoing one. Each goes in short transactions, so play goes on."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple, TypeVar

from bot.core.clock import MINUTE
from bot.core.people import Person
from bot.core.store import jobs
from bot.core.work import Core, UnitOfWork, query, transaction
from bot.engine.rules import Variant
from bot.errors import RefusedError
from bot.formats.sheets.mapping import Mapping
from bot.formats.sheets.sheet import Sheet, SheetResult, Who
from bot.imports import filing, past, plan
from bot.imports.model import Import, ImportStage, RowState, SheetName, SheetRow
from bot.imports.plan import Change, ImportPlan, Proposal
from bot.imports.refusals import ImportRefusal
from bot.imports.store import imports, mappings, sheet_names
from bot.imports.store.results import free_positions
from bot.members.store import players, servers
from bot.ratings import positions, ratings
from bot.ratings.store import results
from bot.time_limits import in_thread

T = TypeVar("T")

ABANDON_JOB = "abandon-import"
"""Takes back what an import had stored when a crash cut it short."""
MOST_ROWS_IN_ALL = 100_000
_ABANDON_AFTER = 5 * MINUTE


async def planned(core: Core, guild_id: int, proposal: Proposal) -> ImportPlan:
    known = await past.read(core, guild_id, proposal.variant)
    made = await in_thread(plan.make, proposal, known, core.clock())
    await query(_require_room)(core, guild_id, len(made.ratings) + len(made.results))
    return made


async def _require_room(work: UnitOfWork, guild_id: int, rows: int) -> None:
    if await imports.rows_in_all(work.tx, guild_id) + rows > MOST_ROWS_IN_ALL:
        raise RefusedError(ImportRefusal.NO_ROOM, rows=MOST_ROWS_IN_ALL)


def _steps(items: Sequence[T]) -> Iterator[Sequence[T]]:
    size = filing.ROWS_A_STEP
    return (items[start : start + size] for start in range(0, len(items), size))


async def store(
    core: Core, guild_id: int, file: str, made: ImportPlan, league_id: int | None
) -> Import:
    """The ratings show it once they have been replayed."""
    new = await _begin(
        core, Import(0, guild_id, core.clock(), file, len(made.ratings), len(made.results))
    )
    keys: dict[str, int] = {}
    for names in _steps(list(made.names.items())):
        keys |= await _add_names(core, new, dict(names))
    for played in _steps(made.results):
        rows = [
            SheetRow(one.at, keys[one.winner.key], keys[one.loser.key], one.length, nth)
            for one, nth in played
        ]
        await _add_rows(core, new, rows, made.variant)
    for rated in _steps(made.ratings):
        rows = [
            SheetRow(
                new.made_at,
                keys[one.player.key],
                rating=one.rating,
                experience=one.experience,
                league_id=league_id if one.division else None,
                division=one.division,
            )
            for one in rated
        ]
        await _add_rows(core, new, rows, made.variant)
    for shared in _steps(sorted(made.shared)):
        await _share(core, new, shared)
    await _finish(core, new)
    return new


class Recorded(NamedTuple):
    done: Import
    changes: list[tuple[float, float]]
    """Both players' ratings before and after."""
    outdated: bool
    """Whether it is older than an imported rating of either."""


async def record(
    core: Core,
    guild_id: int,
    winner: Person,
    loser: Person,
    length: int,
    at: float | None,
    variant: Variant,
) -> Recorded:
    """A match on a real board."""
    if winner.user_id == loser.user_id:
        raise RefusedError(ImportRefusal.SAME_PLAYER)
    pair = winner, loser
    first, second = (Who(one.name, one.user_id) for one in pair)
    result = SheetResult(core.clock() if at is None else at, first, second, length)
    names = {str(one.user_id): (str(one.user_id), one) for one in pair}
    before = await _ratings(core, guild_id, pair, variant)
    new = await store(
        core, guild_id, "", ImportPlan(variant, results=[(result, 0)], names={**names}), None
    )
    await ratings.replay(core, guild_id)
    changes = list(zip(before, await _ratings(core, guild_id, pair, variant), strict=True))
    return Recorded(new, changes, await _outdated(core, new))


@query
async def _outdated(work: UnitOfWork, new: Import) -> bool:
    for row in await imports.rows_of(work.tx, new.id, 1):
        names = await sheet_names.by_ids(work.tx, [row.first_id, row.second_id or 0])
        keys = [one.player_id for one in names.values() if one.player_id]
        theirs = await results.of_players(work.tx, new.guild_id, keys)
        given = [side for side in theirs if side.sets_rating and side.variant == row.variant]
        return any(side.position > row.position for side in given)
    return False


@query
async def _ratings(
    work: UnitOfWork, guild_id: int, people: Sequence[Person], variant: Variant
) -> list[float]:
    found = await results.ratings_of(work.tx, guild_id, [one.user_id for one in people], variant)
    return [found[one.user_id] for one in people]


@transaction
async def _begin(work: UnitOfWork, new: Import) -> Import:
    await work.tx.lock_server(new.guild_id)
    await _require_room(work, new.guild_id, new.ratings + new.results)
    await servers.enrol(work.tx, new.guild_id)
    new = await imports.add(work.tx, new)
    await _go_on(work, new)
    return new


async def _go_on(work: UnitOfWork, new: Import) -> None:
    await work.tx.lock_server(new.guild_id)
    if await imports.by_id(work.tx, new.id) != new:
        raise RefusedError(ImportRefusal.CUT_SHORT)
    await jobs.schedule(work.tx, ABANDON_JOB, new.id, new.guild_id, work.now + _ABANDON_AFTER)


@transaction
async def _add_names(
    work: UnitOfWork, new: Import, names: dict[str, tuple[str, Person | None]]
) -> dict[str, int]:
    await _go_on(work, new)
    user_ids = {person.user_id for _, person in names.values() if person}
    player_ids = await players.enrol_all(work.tx, user_ids)
    known = await sheet_names.by_keys(work.tx, new.guild_id, names)
    added, kept = [], []
    for key, (label, person) in names.items():
        name, player_id = (person.name, player_ids[person.user_id]) if person else (label, None)
        if not (old := known.get(key)):
            added.append(SheetName(0, key, label, name, player_id, None))
            continue
        if player_id and not old.player_id:
            await sheet_names.link(work.tx, old.id, player_id, name, by_import=new.id)
        kept.append(replace(old, name=name) if old.player_id in (None, player_id) else old)
    await sheet_names.add(work.tx, new.guild_id, new.id, added, work.now)
    await sheet_names.use_again(work.tx, new.id, kept)
    stored = await sheet_names.by_keys(work.tx, new.guild_id, names)
    return {key: one.id for key, one in stored.items()}


@transaction
async def _add_rows(work: UnitOfWork, new: Import, rows: list[SheetRow], variant: Variant) -> None:
    await _go_on(work, new)
    latest = await positions.after_all(work, new.guild_id) // positions.A_SECOND
    seconds = [latest if plan.is_latest(row.at, new.made_at) else int(row.at) for row in rows]
    for row, position in zip(
        rows, await free_positions(work.tx, new.guild_id, seconds), strict=True
    ):
        row.import_id, row.position, row.variant = new.id, position, variant
    await imports.add_rows(work.tx, new.guild_id, rows)


@transaction
async def _share(work: UnitOfWork, new: Import, row_ids: Sequence[int]) -> None:
    await _go_on(work, new)
    await imports.share(work.tx, new.id, row_ids)


@query
async def remembered(work: UnitOfWork, guild_id: int) -> dict[str, Mapping]:
    return await mappings.of_server(work.tx, guild_id)


@transaction
async def remember(work: UnitOfWork, guild_id: int, sheet: Sheet) -> None:
    """Keep the mapping of each header in which the director has chosen anything."""
    await work.tx.lock_server(guild_id)
    for mark in filter(None, dict.fromkeys(sheet.marks)):
        alike = [
            block for block, own in zip(sheet.mapping, sheet.marks, strict=True) if own == mark
        ]
        blocks = [one for one in alike if (one.tab, one.top) == (alike[0].tab, alike[0].top)]
        if any(block.settled or block.order for block in blocks):
            mapping = tuple(replace(block, tab="") for block in blocks)
            await mappings.keep(work.tx, guild_id, mark, mapping, work.now)


@transaction
async def _finish(work: UnitOfWork, new: Import) -> None:
    await _go_on(work, new)
    await jobs.schedule(work.tx, ABANDON_JOB, new.id, new.guild_id, None)
    await imports.set_stage(work.tx, new.id, ImportStage.DONE)
    due = await imports.in_state(work.tx, new.guild_id, RowState.DUE, filing.ROWS_A_STEP)
    if 0 < len(due) < filing.ROWS_A_STEP and await filing.file_some(work, new.guild_id):
        await ratings.replay_from(work, new.guild_id, min(row.position for row in due))
    else:
        await ratings.order_replay(work, new.guild_id)


@transaction
async def abandon(work: UnitOfWork, import_id: int) -> None:
    if found := await imports.by_id(work.tx, import_id):
        await work.tx.lock_server(found.guild_id)
        if (
            found := await imports.by_id(work.tx, import_id)
        ) and found.stage is ImportStage.LOADING:
            await _take_back(work, found)


async def _take_back(work: UnitOfWork, old: Import) -> None:
    await imports.hand_over_shared(work.tx, old.id)
    await imports.set_stage(work.tx, old.id, ImportStage.UNDONE)
    await imports.reconsider_twins(work.tx, old.guild_id)
    await ratings.order_replay(work, old.guild_id)


async def _standing(work: UnitOfWork, guild_id: int, import_id: int | None) -> Import:
    if import_id is None:
        for found in await imports.latest(work.tx, guild_id, ImportStage.DONE, 1):
            return found
        raise RefusedError(ImportRefusal.NO_IMPORTS)
    named = await imports.by_id(work.tx, import_id)
    if not named or named.guild_id != guild_id or named.stage is not ImportStage.DONE:
        raise RefusedError(ImportRefusal.UNKNOWN_IMPORT, number=import_id)
    return named


Described = tuple[Import, tuple[str, str] | None]
"""With the winner's and the loser's names, if it is a recorded match."""


async def _described(work: UnitOfWork, one: Import) -> Described:
    for row in [] if one.file else await imports.rows_of(work.tx, one.id, 1):
        pair = row.first_id, row.second_id or row.first_id
        names = await sheet_names.by_ids(work.tx, pair)
        return one, (names[pair[0]].name, names[pair[1]].name)
    return one, None


@query
async def find(work: UnitOfWork, guild_id: int, import_id: int | None) -> Described:
    """Find an import. With no number, the latest."""
    return await _described(work, await _standing(work, guild_id, import_id))


@query
async def latest(work: UnitOfWork, guild_id: int, limit: int) -> list[Described]:
    found = await imports.latest(work.tx, guild_id, ImportStage.DONE, limit)
    return [await _described(work, one) for one in found]


async def undoing(core: Core, one: Import) -> tuple[int, list[Change]]:
    """Work out what undoing would do: how many rows go, and how the ratings change."""
    row_ids, variant = await _only_its_own(core, one.id)
    known = await past.read(core, one.guild_id, variant)
    return len(row_ids), await in_thread(lambda: plan.changes(known, known.without(row_ids)))


@query
async def _only_its_own(work: UnitOfWork, import_id: int) -> tuple[set[int], Variant]:
    first = await imports.rows_of(work.tx, import_id, 1)
    variant = Variant(first[0].variant) if first else Variant.BACKGAMMON
    return await imports.only_its_own(work.tx, import_id), variant


@transaction
async def _undo(work: UnitOfWork, guild_id: int, import_id: int) -> None:
    await work.tx.lock_server(guild_id)
    await _take_back(work, await _standing(work, guild_id, import_id))


async def undo(core: Core, guild_id: int, import_id: int) -> None:
    await _undo(core, guild_id, import_id)
    await ratings.replay(core, guild_id)
