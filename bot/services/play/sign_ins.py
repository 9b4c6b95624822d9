"""Who is at a browser. A link from Discord is traded for a token that the browser keeps."""

import secrets
from enum import StrEnum
from hashlib import sha256
from typing import Any

from bot.competition.clocks import DAY, MINUTE
from bot.model.players import Player
from bot.services.core import UnitOfWork, query, transaction
from bot.storage import players, sign_ins

LINK_LASTS = 15 * MINUTE
BROWSER_LASTS = 30 * DAY
MOST_OF_A_KIND = 20


class _Kind(StrEnum):
    """These values are stored."""

    LINK = "link"
    BROWSER = "browser"


def _digest(token: str) -> str:
    return sha256(token.encode(errors="replace")).hexdigest()


async def _issue(work: UnitOfWork, player: Player, kind: _Kind, lasts: float) -> str:
    token = secrets.token_hex(32)  # As long as a seed, so that the log hides it as well.
    await sign_ins.delete_expired(work.tx, work.now)
    await sign_ins.add(work.tx, _digest(token), kind, player.id, work.now + lasts, MOST_OF_A_KIND)
    return token


async def _locked_holder(work: UnitOfWork, token: str, kind: _Kind) -> Player | None:
    """Asked again under the lock, as they may just have signed out everywhere."""
    player = await sign_ins.holder(work.tx, _digest(token), kind, work.now)
    if not (player and player.user_id):
        return None
    await players.find(work.tx, player.user_id, lock=True)
    return await sign_ins.holder(work.tx, _digest(token), kind, work.now)


@transaction
async def new_link(work: UnitOfWork, user_id: int, lasts: float = LINK_LASTS) -> str:
    """Its token. It can be used more than once, as a phone may first open it inside Discord."""
    return await _issue(work, await players.enrol(work.tx, user_id), _Kind.LINK, lasts)


@query
async def linked_player(work: UnitOfWork, link_token: str) -> Player | None:
    return await sign_ins.holder(work.tx, _digest(link_token), _Kind.LINK, work.now)


@transaction
async def sign_in(work: UnitOfWork, link_token: str) -> str | None:
    player = await _locked_holder(work, link_token, _Kind.LINK)
    return await _issue(work, player, _Kind.BROWSER, BROWSER_LASTS) if player else None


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
    found = await sign_ins.of(work.tx, player.id)
    return {"sign_ins": [{"kind": kind, "expires_at": expires_at} for kind, expires_at in found]}


async def erase(work: UnitOfWork, player: Player) -> bool:
    await sign_ins.forget(work.tx, player.id)
    return False
