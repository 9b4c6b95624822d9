"""Players and their preferences."""

from collections.abc import Collection

import sqlalchemy as sa

from bot.core.clock import Pause
from bot.core.database.connection import Tx, on_conflict
from bot.core.database.documents import from_json, to_json
from bot.core.people import Locales
from bot.members.model import Player, Preferences
from bot.members.store.tables import blocks, players

_ENROL = on_conflict(
    "INSERT INTO players (user_id, preferences) VALUES (:user_id, '{}') "
    "ON CONFLICT (user_id) DO NOTHING",
    ("user_id", sa.BigInteger),
)
COLUMNS = "id", "user_id", "preferences", "vacations"
"""What `read_player` takes."""
_PLAYERS = sa.select(*players.c[COLUMNS])
_BY_USER = _PLAYERS.where(players.c.user_id == sa.bindparam("user_id"))


def read_player(player_id: int, user_id: int | None, preferences: str, vacations: str) -> Player:
    away = from_json(tuple[Pause, ...], vacations)
    return Player(player_id, user_id, from_json(Preferences, preferences), away)


async def find(tx: Tx, user_id: int, *, lock: bool = False) -> Player | None:
    query = _BY_USER.with_for_update(key_share=True) if lock else _BY_USER
    row = (await tx.run(query, {"user_id": user_id})).first()
    return read_player(*tuple(row)) if row else None


async def by_id(tx: Tx, player_id: int) -> Player | None:
    row = (await tx.run(_PLAYERS.where(players.c.id == player_id))).first()
    return read_player(*tuple(row)) if row else None


async def enrol(tx: Tx, user_id: int) -> Player:
    """The user's row, made if need be, and locked. One who was erased lately gets theirs back."""
    while not (player := await find(tx, user_id, lock=True)):
        alias = tx.alias(user_id)
        theirs = players.update().where(players.c.alias == alias)
        if (await tx.run(theirs.values(user_id=user_id, alias=None))).rowcount:
            await tx.run(blocks.update().where(blocks.c.user_id == alias).values(user_id=user_id))
        else:
            await tx.run(_ENROL, {"user_id": user_id})
    return player


async def enrol_all(tx: Tx, user_ids: Collection[int]) -> dict[int, int]:
    """Enrol many users in a few statements. Gives each user's key."""
    aliases = {tx.alias(user_id): user_id for user_id in user_ids}
    erased = sa.select(players.c.alias).where(players.c.alias.in_(aliases))
    for alias in (await tx.run(erased)).scalars().all():
        await enrol(tx, aliases[alias])
    if user_ids:
        await tx.send(_ENROL, *({"user_id": user_id} for user_id in sorted(user_ids)))
    query = sa.select(players.c.user_id, players.c.id).where(players.c.user_id.in_(user_ids))
    return {row.user_id: row.id for row in await tx.run(query)}


async def save(tx: Tx, player: Player) -> None:
    values = {"preferences": to_json(player.preferences), "vacations": to_json(player.vacations)}
    await tx.run(players.update().where(players.c.id == player.id).values(values))
    tx.forget_cached()
    if player.user_id:
        tx.changed_locales[player.user_id] = player.preferences.locales


async def anonymise(tx: Tx, player: Player, last_match: int) -> None:
    """The row and its blocks stay under the user's alias, until `forget_alias`."""
    assert player.user_id
    alias = tx.alias(player.user_id)
    await save(tx, player)
    tx.changed_locales[player.user_id] = Locales()
    values = {"user_id": None, "preferences": "{}", "alias": alias, "erased_to": last_match}
    await tx.run(players.update().where(players.c.id == player.id).values(values))
    await tx.run(blocks.update().where(blocks.c.user_id == player.user_id).values(user_id=alias))


async def has_alias(tx: Tx, user_id: int) -> bool:
    query = sa.select(players.c.id).where(players.c.alias == tx.alias(user_id))
    return (await tx.run(query)).first() is not None


async def forget_alias(tx: Tx, player_id: int) -> None:
    query = sa.select(players.c.alias).where(players.c.id == player_id)
    if alias := (await tx.run(query.with_for_update(key_share=True))).scalar():
        await tx.run(blocks.delete().where(blocks.c.user_id == alias))
        theirs = players.update().where(players.c.id == player_id)
        await tx.run(theirs.values(alias=None, vacations="[]"))


async def with_aliases(tx: Tx, aliases: Collection[int]) -> list[int]:
    """Find the keys of the players whose users would have those aliases."""
    known = sa.select(players.c.id, players.c.user_id).where(players.c.user_id.is_not(None))
    return [row.id for row in await tx.run(known) if aliases and tx.alias(row.user_id) in aliases]


async def blocked_by(tx: Tx, user_id: int) -> list[int]:
    known_as = user_id, tx.alias(user_id)
    query = sa.select(blocks.c.blocked_id).where(blocks.c.user_id.in_(known_as))
    return list((await tx.run(query)).scalars())


async def replace_blocks(tx: Tx, user_id: int, blocked: set[int]) -> None:
    await tx.run(blocks.delete().where(blocks.c.user_id == user_id))
    if blocked:
        await tx.run(blocks.insert(), [{"user_id": user_id, "blocked_id": one} for one in blocked])


async def user_id_of(tx: Tx, player_id: int) -> int | None:
    return (await tx.run(sa.select(players.c.user_id).where(players.c.id == player_id))).scalar()
