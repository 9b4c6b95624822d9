"""Which of a server's matches a page or a post may tell of."""

from collections.abc import Collection, Mapping
from typing import NamedTuple, Protocol

from bot.club.model import Meeting, Where
from bot.club.store import clubs
from bot.core.places import Audience
from bot.core.store import jobs
from bot.core.work import Core, Hook, UnitOfWork, query, transaction
from bot.members.store import servers

THREADS_JOB = "threads"
"""Asks Discord which of a server's archived threads are public."""
EVERYONE = Audience(True, frozenset(), frozenset())
_ASKED_AT_ONCE = 10
_BETWEEN_ASKINGS = 5
_NOTED_AT_ONCE = 400


class Layout(NamedTuple):
    """A server's name and channels."""

    name: str
    channels: Mapping[int, Audience]
    threads: Mapping[int, bool]
    """Whether each active one is public."""


class Servers(Protocol):
    @property
    def bot_id(self) -> int: ...

    async def layout(self, guild_id: int) -> Layout | None:
        """Return None if the bot is not there. Raises `NoAnswerError`."""

    async def is_public_thread(self, guild_id: int, thread_id: int) -> bool:
        """Ask Discord. Raises `NoAnswerError`."""


SERVERS = Hook[Servers]()


async def open_to(
    core: Core, guild_id: int, layout: Layout, readers: Audience, places: Collection[Where]
) -> set[Where]:
    """Pick those that all the readers can see. A thread is left out until its kind is known."""
    seen = {key for key, audience in layout.channels.items() if audience.includes(readers)}
    threads = {one.channel_id for one in places if one.channel_id and one.parent_id in seen}
    kinds = await _kinds(core, guild_id, threads) if threads else {}
    if new := sorted(threads - kinds.keys(), reverse=True)[:_NOTED_AT_ONCE]:
        await _note(core, guild_id, {key: layout.threads.get(key) for key in new})
    public = {key for key in threads if kinds.get(key) or layout.threads.get(key)}
    return {one for one in places if one.channel_id in (public if one.parent_id else seen)}


async def shown(
    core: Core, guild_id: int, layout: Layout, readers: Audience, meetings: list[Meeting]
) -> list[Meeting]:
    """Keep those that the readers could have watched. Imported ones were played in no channel."""
    places = {one.where for one in meetings if one.match_id}
    seen = await open_to(core, guild_id, layout, readers, places)
    return [one for one in meetings if not one.match_id or one.where in seen]


async def ask_about_threads(core: Core, guild_id: int) -> bool:
    """Ask about a few. Returns whether there were any."""
    discord, some = SERVERS.one(core), await _unasked(core, guild_id)
    if some:
        kinds = {key: await discord.is_public_thread(guild_id, key) for key in some}
        await _note(core, guild_id, kinds)
    return bool(some)


@query
async def _kinds(work: UnitOfWork, guild_id: int, ids: Collection[int]) -> dict[int, bool | None]:
    return await clubs.thread_kinds(work.tx, guild_id, ids)


@query
async def _unasked(work: UnitOfWork, guild_id: int) -> list[int]:
    return await clubs.unasked_threads(work.tx, guild_id, _ASKED_AT_ONCE)


@transaction
async def _note(work: UnitOfWork, guild_id: int, kinds: Mapping[int, bool | None]) -> None:
    await work.tx.lock_server(guild_id)
    await clubs.note_threads(work.tx, guild_id, kinds)
    if await clubs.unasked_threads(work.tx, guild_id, 1):
        await jobs.schedule(work.tx, THREADS_JOB, guild_id, guild_id, work.now + _BETWEEN_ASKINGS)


@query
async def has_the_bot(work: UnitOfWork, guild_id: int) -> bool:
    return await servers.is_present(work.tx, guild_id)
