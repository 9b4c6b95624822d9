"""Finding the members that a sheet names, with no member list.

Discord's gateway answers for a hundred IDs or one name at a time, and takes 120 requests a minute.
"""

import asyncio
import logging
import random
import re
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import discord

from bot.chat.client import person
from bot.chat.requests import DISCORD_TROUBLE
from bot.core.people import Person
from bot.formats.sheets.sheet import Who

log = logging.getLogger(__name__)

MOST_USERNAMES = 80
_MOST_IDS = 2000
_A_REQUEST = 100
_USERNAME = re.compile(r"[a-z0-9_.]{2,32}")


@dataclass(slots=True)
class Found:
    members: dict[str, Person] = field(default_factory=dict)
    """By the key of their ID or username. Never by a nickname, which anyone can take."""
    unasked: int = 0
    """The usernames that there was no room or no answer for."""


async def find(guild: discord.Guild, named: Sequence[Who], linked: Mapping[str, bool]) -> Found:
    """Find the members. `linked` has the names of earlier imports."""
    people = [who for who, _ in Counter(named).most_common()]
    user_ids = list(dict.fromkeys(who.user_id for who in people if who.user_id))[:_MOST_IDS]
    names = dict.fromkeys(
        w.key for w in people if not w.user_id and _USERNAME.fullmatch(w.name.lower())
    )
    # In another order each time, so that importing again reaches the rest.
    waiting = [name for name in names if linked.get(name) is False]
    random.shuffle(waiting)
    usernames = [name for name in names if name not in linked] + waiting
    found = Found(unasked=len(usernames[MOST_USERNAMES:]))

    async def by_username(name: str) -> None:
        members = await _ask(guild, query=name)
        found.unasked += members is None
        if named := [one for one in members or () if one.name.casefold() == name]:
            found.members[name] = person(named[0])

    async def some_ids(start: int) -> None:
        members = await by_ids(guild, user_ids[start : start + _A_REQUEST])
        found.members |= {str(one.user_id): one for one in members}

    await asyncio.gather(
        *map(some_ids, range(0, len(user_ids), _A_REQUEST)),
        *map(by_username, usernames[:MOST_USERNAMES]),
    )
    return found


async def by_ids(guild: discord.Guild, user_ids: Collection[int]) -> list[Person]:
    return [person(one) for one in await _ask(guild, user_ids=list(user_ids)) or ()]


async def _ask(guild: discord.Guild, **which: Any) -> list[discord.Member] | None:
    try:
        members = await guild.query_members(limit=_A_REQUEST, cache=False, **which)
    except (*DISCORD_TROUBLE, discord.ConnectionClosed) as error:
        log.warning("Could not look up members: %r", error)
        return None
    return [one for one in members if not one.bot]
