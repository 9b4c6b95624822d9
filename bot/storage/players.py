"""Players and their preferences."""

import json

import sqlalchemy as sa

from bot.model.players import Player, Preferences
from bot.storage.database import Tx, on_conflict
from bot.storage.documents import from_json, to_json
from bot.storage.tables import players

_ENROL = on_conflict(
    "INSERT INTO players (user_id, preferences) VALUES (:user_id, '{}') "
    "ON CONFLICT (user_id) DO NOTHING",
    ("user_id", sa.BigInteger),
)
_BY_USER = players.select().where(players.c.user_id == sa.bindparam("user_id"))


def read_player(player_id: int, user_id: int | None, preferences: str, vacations: str) -> Player:
    away = tuple((start, end) for start, end in json.loads(vacations))
    return Player(player_id, user_id, from_json(Preferences, preferences), away)


async def find(tx: Tx, user_id: int, *, lock: bool = False) -> Player | None:
    query = _BY_USER.with_for_update(key_share=True) if lock else _BY_USER
    row = (await tx.run(query, {"user_id": user_id})).first()
    return read_player(*tuple(row)) if row else None


async def enrol(tx: Tx, user_id: int) -> Player:
    """The user's row, made if need be, and locked."""
    while not (player := await find(tx, user_id, lock=True)):
        await tx.run(_ENROL, {"user_id": user_id})
    return player


async def save(tx: Tx, player: Player) -> None:
    values = {"preferences": to_json(player.preferences), "vacations": json.dumps(player.vacations)}
    await tx.run(players.update().where(players.c.id == player.id).values(values))


async def anonymise(tx: Tx, player_id: int) -> None:
    values = {"user_id": None, "preferences": "{}", "vacations": "[]"}
    await tx.run(players.update().where(players.c.id == player_id).values(values))
