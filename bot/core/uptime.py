"""The time when the bot or a server was down, or no move could be stored. It counts against nobody.

Outages are stored once, not added to each match, so starting takes no longer with more matches.
"""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from itertools import takewhile

from bot.core.clock import DAY, MINUTE, Pause
from bot.core.database import notices
from bot.core.database.connection import Database, Tx
from bot.core.database.refusals import StorageError
from bot.core.store import outages
from bot.core.store.outages import Shard

_KEPT = 365 * DAY
# An outage that goes on is taken to end a little later, so no deadline falls within it.
_OUTLOOK = 30


class Uptime:
    heartbeat: float = 5 * MINUTE
    """After a crash, the outage is counted from the last beat: up to this much too long."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._past: dict[Shard, list[Pause]] = {}
        self._down_since: dict[Shard, float] = {}
        self._seen: dict[Shard, float] = {}
        self._unsaved: list[tuple[Shard, Pause]] = []
        self._past_of_server: dict[int, set[Pause]] = {}
        self._server_down_since: dict[int, float] = {}
        self._unsaved_of_servers: list[tuple[int, Pause]] = []
        self.failing_since: float | None = None
        """The first write that failed, until one succeeds."""

    @property
    def connected(self) -> bool:
        return bool(self._seen) and not self._down_since

    def pauses(self, guild_id: int | None, since: float, now: float) -> list[Pause]:
        found = [
            (began, now + _OUTLOOK)
            for shard, began in self._down_since.items()
            if shard.serves(guild_id)
        ]
        if self.failing_since is not None:
            found.append((self.failing_since, now + _OUTLOOK))
        for shard, past in self._past.items():
            if shard.serves(guild_id):
                found += takewhile(lambda outage: outage[1] > since, reversed(past))
        if guild_id in self._server_down_since:
            found.append((self._server_down_since[guild_id], now + _OUTLOOK))
        return found + [
            one for one in self._past_of_server.get(guild_id or 0, ()) if one[1] > since
        ]

    async def load(
        self, shard_count: int | None, shard_ids: Collection[int] | None, now: float
    ) -> None:
        """Load the outages. This process's shards are down since last seen, until they connect."""

        async def read(tx: Tx) -> None:
            self._past = await outages.since(tx, now - _KEPT)
            self._past_of_server = await outages.of_servers_since(tx, now - _KEPT)
            self._down_since = {
                shard: seen
                for shard, seen in (await outages.last_seen(tx)).items()
                if shard_ids is None or shard.of != shard_count or shard.id in shard_ids
            }

        await self._database.write(read)

    async def catch_up(self, now: float) -> None:
        """Read the outages of other processes, whose matches can be played on this one's pages."""
        stored = await self._database.read(lambda tx: outages.since(tx, now - _KEPT))
        for shard, past in stored.items():
            known = {*past, *self._past.get(shard, ())}
            self._past[shard] = sorted(known, key=lambda outage: outage[1])
        of_servers = await self._database.read(lambda tx: outages.of_servers_since(tx, now - _KEPT))
        for guild_id, ended in of_servers.items():
            self._past_of_server.setdefault(guild_id, set()).update(ended)

    @contextmanager
    def writing(self, now: float) -> Iterator[None]:
        """Note whether a write succeeds. The next beat stores an outage that it ends."""
        try:
            yield
        except StorageError:
            self.failing_since = self.failing_since or now
            raise
        if self.failing_since is not None and self.failing_since <= now:
            began, self.failing_since = self.failing_since, None
            self._note(dict.fromkeys(self._seen, began), now)

    def went_down(self, shard: Shard, now: float) -> None:
        if (seen := self._seen.pop(shard, None)) is not None:
            self._down_since[shard] = seen if self._overslept(seen, now) else now

    async def came_up(self, shard: Shard, now: float) -> None:
        # Shards of another count are from before the host changed it.
        ended = [down for down in self._down_since if down == shard or down.of != shard.of]
        gaps = {down: self._down_since.pop(down) for down in ended}
        self._seen.setdefault(shard, now)
        await self._record(gaps, now)

    def server_went_down(self, guild_id: int, now: float) -> None:
        self._server_down_since.setdefault(guild_id, now)

    async def server_came_up(self, guild_id: int, now: float) -> None:
        if (began := self._server_down_since.pop(guild_id, None)) is not None:
            self._past_of_server.setdefault(guild_id, set()).add((began, now))
            self._unsaved_of_servers.append((guild_id, (began, now)))
            await self.beat(now)

    async def beat(self, now: float) -> None:
        """A beat that is long overdue means that the machine slept."""
        if self._seen:
            await self._record(
                {s: seen for s, seen in self._seen.items() if self._overslept(seen, now)}, now
            )

    def _overslept(self, seen: float, now: float) -> bool:
        return now - seen > self.heartbeat + MINUTE

    def _note(self, gaps: dict[Shard, float], now: float) -> None:
        for shard, began in gaps.items():
            if began < now:
                self._past.setdefault(shard, []).append((began, now))
                self._unsaved.append((shard, (began, now)))

    async def _record(self, gaps: dict[Shard, float], now: float) -> None:
        self._note(gaps, now)
        self._seen = dict.fromkeys(self._seen, now)
        shards, unsaved, self._unsaved = list(self._seen), self._unsaved, []
        ended, self._unsaved_of_servers = self._unsaved_of_servers, []
        # Those that go on are stored too, as far as they have come, in case the bot dies in one.
        going_on = [(guild_id, (began, now)) for guild_id, began in self._server_down_since.items()]

        async def write(tx: Tx) -> None:
            for guild_id, outage in (*ended, *going_on):
                await outages.save_of_server(tx, guild_id, outage)
            for shard, outage in unsaved:
                await outages.add(tx, shard, outage)
            await notices.send(tx, self._database, [notices.OUTAGES] if unsaved or ended else [])
            await outages.beat(tx, shards, now)
            if unsaved and shards:
                await outages.retire_other_counts(tx, shards[0].of, now)

        try:
            with self.writing(now):
                await self._database.write(write)
        except StorageError:
            self._unsaved += unsaved
            self._unsaved_of_servers += ended
            raise
        if self._unsaved:  # This very write has ended one.
            await self._record({}, now)
