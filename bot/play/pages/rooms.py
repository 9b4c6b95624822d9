"""The boards that are open on each match, and the news that they get when it changes."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

import pydantic_core
from aiohttp import web

from bot.engine.events import Event, Seat
from bot.errors import BackgammonError, RefusedError
from bot.language import speaking, spoken
from bot.members.model import Player
from bot.play import watching
from bot.play.model.matches import Timing
from bot.play.model.views import Change, MatchView
from bot.play.pages.boards import Frame, Json, frames_after
from bot.play.pages.state import clock_of, state_of
from bot.play.watching import Watched
from bot.play.words.players import names_of
from bot.web import limits
from bot.web.limits import SiteRefusal
from bot.web.site import Site

log = logging.getLogger(__name__)


def encoded(news: object) -> str:
    return pydantic_core.to_json(news).decode()


class Viewer:
    def __init__(self, socket: web.WebSocketResponse, request: web.Request, token: str) -> None:
        self.token, self.language = token, spoken()
        self.player: Player | None = None
        self._socket, self._transport = socket, request.transport
        self._unsent: asyncio.Queue[str] = asyncio.Queue(limits.MOST_UNSENT)

    def seat_in(self, view: MatchView) -> Seat | None:
        user_id = self.player and self.player.user_id
        return view.seat_of(user_id) if user_id else None

    def send(self, news: Json | str) -> None:
        """Send without waiting. A page that falls behind is cut off, and catches up on return."""
        try:
            self._unsent.put_nowait(news if isinstance(news, str) else encoded(news))
        except asyncio.QueueFull:
            self.cut_off()

    def cut_off(self) -> None:
        if self._transport:
            self._transport.abort()

    async def keep_sending(self) -> None:
        with suppress(ConnectionError):
            while True:
                await self._socket.send_str(await self._unsent.get())


class Room:
    def __init__(self, site: Site, watched: Watched) -> None:
        self._site, self.watched = site, watched
        self.viewers: set[Viewer] = set()
        self._stale = False
        self.reading: asyncio.Task[None] | None = None

    def news_for(self, viewer: Viewer, frames: Sequence[Frame] | None = None) -> Json:
        """Make a page's news. Without frames, the page starts afresh."""
        view = self.watched.view
        seat = viewer.seat_in(view)
        with speaking(viewer.language):
            news: Json = {"state": state_of(self._site, self.watched, seat, viewer.player)}
            if frames is not None:
                news["frames"] = [frame.shown(seat or 0, names_of(view)) for frame in frames]
        return news

    def hear(self, change: object) -> None:
        """Show a change that follows on from what the boards have. After any other, read again."""
        shown = self.watched.view
        if isinstance(change, Change) and not (self.reading or change.view.match.over):
            follows = shown.event_count + len(change.events) == change.view.event_count
            if follows and change.view.revision > shown.revision:
                self._show(Watched(change.view), change.events)
                return
        self.wake()

    def wake(self) -> None:
        """The match may have changed. Changes that come during one reading share the next."""
        self._stale = True
        if not self.reading:
            self.reading = asyncio.create_task(self._catch_up())

    async def caught_up(self) -> None:
        if self.reading:
            await asyncio.shield(self.reading)

    async def _catch_up(self) -> None:
        try:
            while self._stale:
                self._stale = False
                self._show(*await watching.since(self._site.core, self.watched.view))
        except Exception as error:
            if not isinstance(error, BackgammonError):
                log.exception("The boards of match %s could not be told", self.watched.view.id)
            for viewer in self.viewers:
                viewer.cut_off()
        finally:
            self.reading = None

    def _show(self, watched: Watched, events: Sequence[Event]) -> None:
        before, self.watched = self.watched, watched
        if events or _but_for_the_clock(watched) != _but_for_the_clock(before):
            last_play = before.view.facts.story.last_play
            self._tell(list(frames_after(before.view.match, last_play, events)))
        elif (watched.view.timing, watched.view.deadline) != (
            before.view.timing,
            before.view.deadline,
        ):
            clock = encoded({"clock": clock_of(self._site.core, watched.view)})
            for viewer in self.viewers:
                viewer.send(clock)

    def _tell(self, frames: Sequence[Frame]) -> None:
        view = self.watched.view
        texts: dict[object, str] = {}
        for viewer in sorted(self.viewers, key=lambda one: one.seat_in(view) is None):
            alike = viewer.language, viewer.seat_in(view), viewer.player and viewer.player.id
            if alike not in texts:
                texts[alike] = encoded(self.news_for(viewer, frames))
            viewer.send(texts[alike])


def _but_for_the_clock(watched: Watched) -> Watched:
    whole = watched.view.timing
    timing = Timing(alarm=whole.alarm, unready=whole.unready, channel_lost=whole.channel_lost)
    view = replace(watched.view, timing=timing, deadline=None, message_id=None, revision=0)
    view = replace(view, browsers_until=(0, 0), offers_sign_in=False)
    return replace(watched, view=view)


class Rooms:
    def __init__(self, site: Site) -> None:
        self._site = site
        self._rooms: dict[int, Room] = {}
        self._watchers: set[Viewer] = set()
        self._of_player: dict[int, set[Viewer]] = defaultdict(set)
        self._player_ids: dict[Viewer, int | None] = {}

    def changed(self, match_id: int | None, change: object) -> None:
        """Tell a match's room of a change. None means that any match may have changed."""
        if match_id is None:
            for room in self._rooms.values():
                room.wake()
        elif match_id in self._rooms:
            self._rooms[match_id].hear(change)

    def join(self, viewer: Viewer, watched: Watched) -> Room:
        room = self._rooms.get(watched.view.id) or Room(self._site, watched)
        player, watches = viewer.player, viewer.seat_in(watched.view) is None
        if player and len(self._of_player.get(player.id, ())) >= limits.BOARDS_OF_A_PLAYER:
            raise RefusedError(SiteRefusal.TOO_MANY_BOARDS, most=limits.BOARDS_OF_A_PLAYER)
        if len(self._player_ids) >= limits.MOST_BOARDS:
            raise RefusedError(SiteRefusal.BUSY)
        if watches and (
            len(self._watchers) >= limits.MOST_WATCHERS
            or len(room.viewers & self._watchers) >= limits.WATCHERS_OF_A_MATCH
        ):
            raise RefusedError(SiteRefusal.FULL)
        if not room.viewers:
            self._rooms[watched.view.id] = room
            room.wake()  # Nobody was listening while it was read.
        room.viewers.add(viewer)
        self._player_ids[viewer] = player.id if player else None
        if player:
            self._of_player[player.id].add(viewer)
        if watches:
            self._watchers.add(viewer)
        return room

    def leave(self, viewer: Viewer, room: Room) -> None:
        room.viewers.remove(viewer)
        self._watchers.discard(viewer)
        if not room.viewers:
            del self._rooms[room.watched.view.id]
        if (player_id := self._player_ids.pop(viewer)) is not None:
            self._of_player[player_id].remove(viewer)
            if not self._of_player[player_id]:
                del self._of_player[player_id]

    def signed_out(self, player: Player) -> None:
        """Cut off their boards, which connect again as whoever they now are."""
        for viewer in self._of_player.get(player.id, ()):
            viewer.cut_off()

    async def close(self) -> None:
        for viewer in self._player_ids:
            viewer.cut_off()
        await asyncio.gather(*(room.caught_up() for room in self._rooms.values()))
