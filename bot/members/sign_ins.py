"""Who is at a browser. A link from Discord is traded for a token that the browser keeps."""

import secrets
from enum import StrEnum
from hashlib import sha256
from typing import Any

from bot.core.clock import DAY, MINUTE
from bot.core.people import Person
from bot.core.work import UnitOfWork, query, transaction
from bot.errors import RefusedError
from bot.members.model import Player
from bot.members.refusals import MemberRefusal
from bot.members.store import players, sign_ins

LINK_LASTS = 15 * MINUTE
BROWSER_LASTS = 30 * DAY
MOST_OF_A_KIND = 20


class _Kind(StrEnum):
    """These values are stored."""

    LINK = "link"
    BROWSER = "browser"


def _digest(token: str) -> str:
    return sha256(token.encode(errors="replace")).hexdigest()


async def _issue(
    work: UnitOfWork, player: Player, name: str | None, kind: _Kind, lasts: float
) -> str:
    token = secrets.token_hex(32)  # As long as a seed, so that the log hides it as well.
    await sign_ins.delete_expired(work.tx, work.now)
    await sign_ins.add(
        work.tx, _digest(token), kind, player.id, name, work.now + lasts, MOST_OF_A_KIND
    )
    return token


async def _locked_holder(work: UnitOfWork, token: str, kind: _Kind) -> Player | None:
    """Find the holder again under the lock, as they may just have signed out everywhere."""
    player = await sign_ins.holder(work.tx, _digest(token), kind, work.now)
    if not (player and player.user_id):
        return None
    await players.find(work.tx, player.user_id, lock=True)
    return await sign_ins.holder(work.tx, _digest(token), kind, work.now)


@transaction
async def new_link(work: UnitOfWork, person: Person, lasts: float = LINK_LASTS) -> str:
    """Make a link's token. It can be used again, as a phone may first open it inside Discord."""
    if await players.has_alias(work.tx, person.user_id):  # To enrol them would undo the erasure.
        raise RefusedError(MemberRefusal.ERASED)
    player = await players.enrol(work.tx, person.user_id)
    return await _issue(work, player, person.name, _Kind.LINK, lasts)


@query
async def name_on(work: UnitOfWork, token: str) -> str | None:
    """Find the name that a link's or a browser's player had when they asked for the link."""
    return await sign_ins.name_on(work.tx, _digest(token))


@query
async def linked_player(work: UnitOfWork, link_token: str) -> Player | None:
    return await sign_ins.holder(work.tx, _digest(link_token), _Kind.LINK, work.now)


@transaction
async def sign_in(work: UnitOfWork, link_token: str) -> str | None:
    player = await _locked_holder(work, link_token, _Kind.LINK)
    name = await sign_ins.name_on(work.tx, _digest(link_token))
    return await _issue(work, player, name, _Kind.BROWSER, BROWSER_LASTS) if player else None


@query
async def player_of(work: UnitOfWork, token: str) -> Player | None:
    return await sign_ins.holder(work.tx, _digest(token), _Kind.BROWSER, work.now)


@transaction
async def sign_out(work: UnitOfWork, token: str, *, everywhere: bool) -> None:
    player = await _locked_holder(work, token, _Kind.BROWSER)
    if player and everywhere:
        await sign_ins.forget(work.tx, player.id)
    elif player:
        await sign_ins.delete(work.tx, _digest(token))


async def export(work: UnitOfWork, player: Player) -> dict[str, Any]:
    return {"sign_ins": await sign_ins.of(work.tx, player.id)}


async def erase(work: UnitOfWork, player: Player) -> bool:
    await sign_ins.forget(work.tx, player.id)
    return False


async def end_all(work: UnitOfWork) -> None:
    """End every sign-in after a restore, as any of them may have been ended since the backup."""
    await sign_ins.delete_all(work.tx)
