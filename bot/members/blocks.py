"""Blocking someone's challenges."""

from bot.core.work import UnitOfWork, transaction
from bot.errors import RefusedError
from bot.members.refusals import MemberRefusal
from bot.members.store import blocks, players

_MOST = 200


@transaction
async def set_blocked(work: UnitOfWork, user_id: int, other_id: int, *, blocked: bool) -> None:
    if other_id == user_id:
        raise RefusedError(MemberRefusal.BLOCK_ONESELF)
    await players.enrol(work.tx, user_id)
    listed = set(await blocks.blocked_by(work.tx, user_id))
    listed = listed | {other_id} if blocked else listed - {other_id}
    if len(listed) > _MOST:
        raise RefusedError(MemberRefusal.TOO_MANY_BLOCKED, count=_MOST)
    await blocks.replace(work.tx, user_id, listed)
