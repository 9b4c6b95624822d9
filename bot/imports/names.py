"""Linking the names in a server's sheets to its members."""

from typing import Any

from bot.core.people import Person, tidy
from bot.core.work import Core, UnitOfWork, query, transaction
from bot.errors import RefusedError
from bot.formats.sheets.sheet import name_key
from bot.imports.model import SheetName
from bot.imports.refusals import ImportRefusal
from bot.imports.store import imports, sheet_names
from bot.language import folded
from bot.members.model import Player
from bot.members.store import players
from bot.ratings import ratings


@query
async def search(
    work: UnitOfWork, guild_id: int, typed: str, limit: int, *, waiting: bool
) -> list[SheetName]:
    return await sheet_names.search(work.tx, guild_id, _key(typed), limit, waiting=waiting)


@query
async def count_waiting(work: UnitOfWork, guild_id: int) -> int:
    return await sheet_names.count_waiting(work.tx, guild_id)


def _key(typed: str) -> str:
    return name_key(tidy(typed).removeprefix("@"))


async def _find(work: UnitOfWork, guild_id: int, which: str | int, waiting: bool) -> SheetName:
    if isinstance(which, int):
        found = (await sheet_names.by_ids(work.tx, [which])).get(which)
    else:
        found = (await sheet_names.by_keys(work.tx, guild_id, [_key(which)])).get(_key(which))
        if not found:
            near = await sheet_names.search(work.tx, guild_id, _key(which), 100, waiting=False)
            alike = [one for one in near if folded(one.key) == folded(_key(which))]
            found = alike[0] if len(alike) == 1 else None
    if not found or not found.label:
        raise RefusedError(ImportRefusal.UNKNOWN_NAME)
    if waiting and found.player_id:
        raise RefusedError(ImportRefusal.NAME_TAKEN)
    return found


@query
async def claimable(work: UnitOfWork, guild_id: int, typed: str) -> SheetName:
    return await _find(work, guild_id, typed, waiting=True)


@transaction
async def _link(
    work: UnitOfWork, guild_id: int, which: str | int, person: Person | None
) -> tuple[SheetName, int]:
    await work.tx.lock_server(guild_id)
    found = await _find(work, guild_id, which, waiting=isinstance(which, int))
    if found.user_id == (person and person.user_id):
        raise RefusedError(ImportRefusal.SO_LINKED if person else ImportRefusal.NOT_LINKED)
    player_id = (await players.enrol(work.tx, person.user_id)).id if person else None
    rows = await sheet_names.link(
        work.tx, found.id, player_id, person.name if person else found.label
    )
    await imports.reconsider_twins(work.tx, guild_id)
    await ratings.order_replay(work, guild_id)
    return found, rows


async def link(
    core: Core, guild_id: int, which: str | int, person: Person | None
) -> tuple[SheetName, int]:
    """Link a name, found by its text or key, and count its rows. With nobody it waits again."""
    done = await _link(core, guild_id, which, person)
    await ratings.replay(core, guild_id)
    return done


async def export(work: UnitOfWork, player: Player) -> dict[str, Any]:
    return {
        "imported_names": await sheet_names.of_player(work.tx, player.id),
        "imported_ratings": await imports.placings_of(work.tx, player.id),
    }


async def erase(work: UnitOfWork, player: Player) -> bool:
    await sheet_names.anonymise(work.tx, player.id)
    return False
