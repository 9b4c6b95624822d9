"""One message a day with the matches that wait for a player, in place of a ping for each turn."""

from bot.core.clock import MINUTE
from bot.core.store import jobs
from bot.core.times import next_hour
from bot.core.work import UnitOfWork, query, transaction
from bot.members.model import Player
from bot.members.store import players

DIGEST_JOB = "digest"
_SPREAD = 15 * MINUTE
"""Discord refuses to open many direct messages at once."""


async def schedule(work: UnitOfWork, player: Player) -> None:
    liked, due = player.preferences, None
    if liked.digest_hour is not None:
        due = next_hour(liked.digest_hour, liked.timezone, work.now) + player.id % _SPREAD
    await jobs.schedule(work.tx, DIGEST_JOB, player.id, None, due)


@query
async def reader(work: UnitOfWork, player_id: int) -> int | None:
    """Give their Discord ID, if they still want it."""
    player = await players.by_id(work.tx, player_id)
    return player.user_id if player and player.preferences.digest_hour is not None else None


@transaction
async def note_sent(work: UnitOfWork, user_id: int) -> None:
    if player := await players.find(work.tx, user_id, lock=True):
        await schedule(work, player)
