"""The steps of a replay that turn imported rows into results, and clear away those taken back."""

from collections import Counter
from collections.abc import Sequence

from bot.core.clock import DAY
from bot.core.work import UnitOfWork
from bot.engine.rules import Variant
from bot.imports import placing
from bot.imports.model import ImportStage, RowState, SheetName, SheetRow
from bot.imports.store import imports, sheet_names
from bot.imports.store import results as stored
from bot.imports.store.results import wins_around
from bot.ratings.model import ABSENT, PlayerResult
from bot.ratings.store import results

ROWS_A_STEP = 250
_NAMES_A_STEP = 5
_Alike = tuple[float, int, int, int, str]
"""Day, winner, loser, length and variant."""


async def file_some(work: UnitOfWork, guild_id: int) -> bool:
    """Returns whether there was anything to do. No edition has them until it is replayed."""
    for undone in await imports.latest(work.tx, guild_id, ImportStage.UNDONE, ROWS_A_STEP):
        if linked := await sheet_names.linked_by(work.tx, guild_id, undone.id, _NAMES_A_STEP):
            for one in linked:
                await sheet_names.link(work.tx, one.id, None, one.label)
            return True
    if not (rows := await imports.in_state(work.tx, guild_id, RowState.DUE, ROWS_A_STEP)):
        return False
    names = await sheet_names.by_ids(
        work.tx, {key for row in rows for key in (row.first_id, row.second_id) if key}
    )
    seen = await _seen(work, guild_id, rows, names)
    sides = []
    for row in rows:
        first, second = (
            names[key].player_id for key in (row.first_id, row.second_id or row.first_id)
        )
        if first is None or second is None or (row.second_id and first == second):
            row.state = RowState.WAITING.value
            continue
        alike = seen.setdefault((row.at // DAY, first, second, row.length, row.variant), Counter())
        if 0 < row.nth <= alike.total() - alike[row.import_id]:
            row.state = RowState.TWIN.value
            continue
        row.state = RowState.FILED.value
        alike[row.import_id] += 1
        sides += _sides(guild_id, row, (first, second))
    if sides:
        await results.add(work.tx, sides)
    await placing.place(work, [row for row in rows if row.state == RowState.FILED], names)
    await imports.save_rows(work.tx, rows)
    return True


async def _seen(
    work: UnitOfWork, guild_id: int, rows: Sequence[SheetRow], names: dict[int, SheetName]
) -> dict[_Alike, Counter[int | None]]:
    """How many each import has filed, or were played here."""
    winners = {key for row in rows if row.nth and (key := names[row.first_id].player_id)}
    times = [row.at for row in rows]
    seen: dict[_Alike, Counter[int | None]] = {}
    for at, winner, loser, length, variant, source in await wins_around(
        work.tx, guild_id, winners, min(times), max(times)
    ):
        seen.setdefault((at // DAY, winner, loser, length, variant), Counter())[source] += 1
    return seen


def _sides(guild_id: int, row: SheetRow, pair: tuple[int, int]) -> list[PlayerResult]:
    played = row.second_id is not None
    return [
        PlayerResult(
            guild_id=guild_id,
            match_id=None,
            seat=seat,
            player_id=pair[seat],
            opponent_id=pair[1 - seat],
            at=row.at,
            length=row.length,
            rated=played,
            won=not seat if played else None,
            games_won=0,
            gammons=0,
            experience=ABSENT,
            rating_before=0,
            rating_after=0,
            position=row.position + seat,
            row_id=row.id,
            variant=Variant(row.variant),
        )
        for seat in range(2 if played else row.rating is not None)
    ]


async def sweep_some(work: UnitOfWork, guild_id: int) -> bool:
    """Returns whether there was anything to do. Only between replays: none shows these rows."""
    if rows := await imports.in_state(work.tx, guild_id, RowState.STALE, ROWS_A_STEP):
        await placing.take_back(work, rows)
        await imports.unfile(work.tx, [row.id for row in rows])
        for row in rows:
            row.state = RowState.DUE.value
        await imports.save_rows(work.tx, rows)
        return True
    for undone in await imports.latest(work.tx, guild_id, ImportStage.UNDONE, 1):
        if rows := await imports.rows_of(work.tx, undone.id, ROWS_A_STEP):
            await placing.take_back(work, rows)
            await imports.delete_rows(work.tx, [row.id for row in rows])
        elif not await sheet_names.delete_unused(work.tx, guild_id):
            await imports.delete(work.tx, undone.id)
        return True
    return False


async def is_due(work: UnitOfWork, guild_id: int) -> bool:
    return bool(await imports.in_state(work.tx, guild_id, RowState.DUE, 1))


# The rest of `bot.ratings.imported.Imported`.
rows, names, opponents = imports.rows_by_ids, stored.names, stored.opponents
last_position = stored.last_position
