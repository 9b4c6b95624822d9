"""One message a day with the matches that wait for a player, in place of a ping for each turn."""

from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo

from bot.model.players import Player
from bot.services.core import UnitOfWork, query, transaction
from bot.storage import jobs, players

DIGEST_JOB = "digest"


async def schedule(work: UnitOfWork, player: Player) -> None:
    liked, due = player.preferences, None
    if liked.digest_hour is not None:
        zone = ZoneInfo(liked.timezone)
        today = datetime.fromtimestamp(work.now, zone).date()
        days = (today + timedelta(days) for days in range(3))
        times = (datetime.combine(day, time(liked.digest_hour), zone).timestamp() for day in days)
        due = next(one for one in times if one > work.now)
    await jobs.schedule(work.tx, DIGEST_JOB, player.id, None, due)


@query
async def reader(work: UnitOfWork, player_id: int) -> int | None:
    """Their Discord ID, if they still want it."""
    player = await players.by_id(work.tx, player_id)
    return player.user_id if player and player.preferences.digest_hour is not None else None


@transaction
async def note_sent(work: UnitOfWork, user_id: int) -> None:
    if player := await players.find(work.tx, user_id, lock=True):
        await schedule(work, player)
