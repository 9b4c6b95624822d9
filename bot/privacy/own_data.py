"""Exporting and erasing what is stored about one person."""

from dataclasses import asdict, replace
from typing import Any

from bot.core.clock import DAY, MINUTE
from bot.core.store import jobs, restores
from bot.core.work import Core, UnitOfWork, query, transaction
from bot.engine.events import Event, Kind
from bot.engine.plays import notation
from bot.members import hooks
from bot.members.model import Player
from bot.members.store import players
from bot.play import lookup, saving
from bot.play.challenges import CHALLENGE_JOB
from bot.play.model.actions import End, Referee
from bot.play.model.challenges import Challenge
from bot.play.model.matches import Ending
from bot.play.step import step
from bot.play.store import challenges, matches

ERASE_JOB = "erase-player"
FORGET_JOB = "forget-player"
ALIAS_DAYS = 30
_NAMES_A_STEP = 100


async def export(core: Core, user_id: int) -> dict[str, Any]:
    """One query for each match, so that a long history does not hold up other players."""
    data, match_ids = await _overview(core, user_id)
    return data | {"matches": [await _match(core, match_id, user_id) for match_id in match_ids]}


@query
async def _overview(work: UnitOfWork, user_id: int) -> tuple[dict[str, Any], list[int]]:
    data: dict[str, Any] = {
        "user_id": user_id,
        "blocked": await players.blocked_by(work.tx, user_id),
        "challenges": list(map(asdict, await challenges.involving(work.tx, user_id))),
    }
    for of_user in hooks.EXPORT_USER.of(work.core):
        data |= await of_user(work, user_id)
    if not (player := await players.find(work.tx, user_id)):
        return data | {"keyed_hash_since_erasing": await players.has_alias(work.tx, user_id)}, []
    data["preferences"] = asdict(player.preferences)
    data["vacations"] = player.vacations
    for more in hooks.EXPORT.of(work.core):
        data |= await more(work, player)
    return data, await matches.ids_of(work.tx, player.id)


@query
async def _match(work: UnitOfWork, match_id: int, user_id: int) -> dict[str, Any]:
    stored = await lookup.by_id(work, match_id, lock=False)
    seat, line = stored.seat_of(user_id), stored.line
    events = await matches.events_of(work.tx, stored)
    shown = ("id", "guild_id", "channel_id", "names", "started_at", "ended_at", "ending", "winner")
    return {name: getattr(stored, name) for name in shown} | {
        "my_seat": seat,
        "terms": asdict(stored.terms),
        "score": stored.shown_score,
        "clock": stored.timing.clock and asdict(stored.timing.clock),
        # The seed of a match in play would give its rolls away.
        "seed": stored.seed if stored.match.over else None,
        "seed_message_id": stored.seed_message_id,
        "earlier_seeds": list(map(asdict, stored.earlier)) if stored.match.over else [],
        "events": [_brief(one) for one in events if stored.match.over or one.kind is not Kind.BURN],
        "played_ahead": list(map(_brief, line.events)) if line and line.seat == seat else [],
    }


def _brief(event: Event) -> str:
    dice = "".join(map(str, event.dice or ()))
    details = dice or notation(event.steps) or (event.win.name.lower() if event.win else "")
    return f"{event.seat} {event.kind} {details}".strip()


async def erase(core: Core, user_id: int) -> tuple[int, list[Challenge]]:
    """Returns how many matches were resigned, and the challenges that were still open.

    It takes many short transactions, so as not to hold up play. After a crash a job ends it.
    """
    live, asked = await _close_challenges(core, user_id)
    while await _erase_some(core, user_id):
        pass
    return live, asked


async def go_on_erasing(core: Core, player_id: int) -> None:
    if user_id := await _user_of(core, player_id):
        await erase(core, user_id)


@query
async def _user_of(work: UnitOfWork, player_id: int) -> int | None:
    player = await players.by_id(work.tx, player_id)
    return player.user_id if player else None


@transaction
async def _close_challenges(work: UnitOfWork, user_id: int) -> tuple[int, list[Challenge]]:
    asked = [one for one in await challenges.involving(work.tx, user_id) if not one.answer]
    await challenges.anonymise(work.tx, user_id)
    for one in asked:  # That job deletes a closed one.
        await jobs.schedule(work.tx, CHALLENGE_JOB, one.id, one.guild_id, one.made_at + DAY)
    if not (player := await players.find(work.tx, user_id)):
        return 0, asked
    await jobs.schedule(work.tx, ERASE_JOB, player.id, None, work.now + MINUTE)
    return len(await matches.live_of(work.tx, player.id)), asked


@transaction
async def _erase_some(work: UnitOfWork, user_id: int) -> bool:
    """Returns whether more may be left."""
    for of_user in hooks.ERASE_USER.of(work.core):
        if await of_user(work, user_id):
            return True
    if not (player := await players.find(work.tx, user_id, lock=True)):
        return False
    for stored in await matches.live_of(work.tx, player.id, lock=True):
        winner = 1 - stored.players.index(player)
        stored = step(work, stored, Referee(), End(winner, Ending.RESIGNED))
        await saving.save(work, stored)
        return True
    for more in hooks.ERASE.of(work.core):
        if await more(work, player):
            return True
    if await matches.rename_some(work.tx, player.id, "", _NAMES_A_STEP):
        return True
    await _anonymise(work, player)
    return False


async def _anonymise(work: UnitOfWork, player: Player) -> None:
    """Anonymise a player. An alias stays a while, so that erasing is no way round any limit."""
    for listener in hooks.ERASED.of(work.core):
        await listener(work, player)
    taken = tuple((start, min(end, work.now)) for start, end in player.vacations)
    last_match = max(await matches.ids_of(work.tx, player.id), default=0)
    await players.anonymise(work.tx, replace(player, vacations=taken), last_match)
    await jobs.schedule(work.tx, ERASE_JOB, player.id, None, None)
    await jobs.schedule(work.tx, FORGET_JOB, player.id, None, work.now + ALIAS_DAYS * DAY)


@transaction
async def forget(work: UnitOfWork, player_id: int) -> None:
    await players.forget_alias(work.tx, player_id)


async def erase_again(work: UnitOfWork) -> None:
    """Have those erased whom a restore has brought back."""
    for player_id in await players.with_aliases(work.tx, await restores.erased_since(work.tx)):
        await jobs.schedule(work.tx, ERASE_JOB, player_id, None, work.now)
