"""Exporting and erasing what is stored about one person."""

from dataclasses import asdict
from typing import Any

from bot.engine.events import Event
from bot.engine.plays import notation
from bot.model.challenges import Challenge
from bot.model.matches import Ending, StoredMatch
from bot.services.core import Core, UnitOfWork, query, transaction
from bot.services.play import sessions
from bot.services.play.turns import end_match
from bot.storage import blocks, challenges, matches, players, reports, results, standings

ERASED_NAME = "Former player"


async def export(core: Core, user_id: int) -> dict[str, Any]:
    """One query for each match, so that a long history does not hold up other players."""
    data, match_ids = await _overview(core, user_id)
    return data | {"matches": [await _match(core, match_id, user_id) for match_id in match_ids]}


@query
async def _overview(work: UnitOfWork, user_id: int) -> tuple[dict[str, Any], list[int]]:
    data: dict[str, Any] = {
        "user_id": user_id,
        "blocked": await blocks.blocked_by(work.tx, user_id),
        "challenges": list(map(asdict, await challenges.involving(work.tx, user_id))),
        "analysed_files": list(map(asdict, await reports.uploaded_by(work.tx, user_id))),
    }
    if not (player := await players.find(work.tx, user_id)):
        return data, []
    data["preferences"] = asdict(player.preferences)
    data["vacations"] = player.vacations
    data["results"] = list(map(asdict, await results.everywhere(work.tx, player.id)))
    for more in work.core.on_export:
        data |= await more(work, player)
    return data, await matches.ids_of(work.tx, player.id)


@query
async def _match(work: UnitOfWork, match_id: int, user_id: int) -> dict[str, Any]:
    stored: StoredMatch = await sessions.by_id(work, match_id, lock=False)
    shown = ("id", "guild_id", "channel_id", "names", "started_at", "ended_at", "ending", "winner")
    return {name: getattr(stored, name) for name in shown} | {
        "my_seat": stored.seat_of(user_id),
        "terms": asdict(stored.terms),
        "score": stored.match.score,
        "clock": stored.timing.clock and asdict(stored.timing.clock),
        # The seed of a match in play would give its rolls away.
        "seed": stored.seed if stored.match.over else None,
        "seed_message_id": stored.seed_message_id,
        "events": list(map(_brief, await matches.events_of(work.tx, stored))),
    }


def _brief(event: Event) -> str:
    dice = "".join(map(str, event.dice or ()))
    details = dice or notation(event.steps) or (event.win.name.lower() if event.win else "")
    return f"{event.seat} {event.kind} {details}".strip()


@transaction
async def erase(work: UnitOfWork, user_id: int) -> tuple[int, list[Challenge]]:
    """The player stays as an anonymous row.

    Returns how many matches were resigned, and the challenges that were still open.
    """
    asked = [one for one in await challenges.involving(work.tx, user_id) if not one.answer]
    await challenges.forget(work.tx, user_id)
    await reports.forget(work.tx, user_id)
    await blocks.replace(work.tx, user_id, set())
    if not (player := await players.find(work.tx, user_id, lock=True)):
        return 0, asked
    live = await matches.live_of(work.tx, player.id, lock=True)
    for stored in live:
        await end_match(work, stored, 1 - stored.players.index(player), Ending.RESIGNED)
        await sessions.save(work, stored, replying=False)
    for more in work.core.on_erase:
        await more(work, player)
    await matches.rename(work.tx, player.id, ERASED_NAME)
    # Or a ruling under way there could put the name back on its leaderboard.
    for guild_id in sorted(
        {side.guild_id for side in await results.everywhere(work.tx, player.id)}
    ):
        await work.tx.lock_server(guild_id)
    await standings.forget(work.tx, player.id)
    await players.anonymise(work.tx, player.id)
    return len(live), asked
