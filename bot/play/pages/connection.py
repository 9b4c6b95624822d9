"""A board's socket: letting it in if there is room, and answering what it sends."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress

from aiohttp import WSCloseCode, WSMsgType, web
from pydantic import ValidationError

from bot.core.people import Person
from bot.core.work import Core, Hook
from bot.engine.events import Seat
from bot.errors import BackgammonError, RefusedError
from bot.language import _, say
from bot.members import access, sign_ins
from bot.members.model import Player
from bot.members.pages.sign_in import COOKIE, identify, speak_language_of
from bot.play import ahead, games, posting, rematches, submitting
from bot.play.model.actions import Decision, Move, Participant, TypedMove
from bot.play.model.matches import May
from bot.play.model.views import MatchView
from bot.play.pages.addresses import match_at
from bot.play.pages.boards import Json
from bot.play.pages.controls import tutor_question
from bot.play.pages.messages import Do, Message
from bot.play.pages.rooms import Room, Rooms, Viewer, encoded
from bot.play.pages.state import clock_of, line_state, stored
from bot.play.pings import OPEN_PAGES
from bot.play.refusals import StaleError
from bot.play.step import TutorWarning
from bot.web import limits
from bot.web.limits import SiteRefusal
from bot.web.site import Site

log = logging.getLogger(__name__)

PAGE_HINT = Hook[Callable[[Core, Participant, int], Awaitable[Json]]]()


_ON_A_LINE = Do.ROLL, Do.DOUBLE, Do.MOVE, Do.TYPE
_CHECK_EVERY = 30
"""A page reports every 20 seconds, and a player counts as looking for a minute."""


class BoardConnection:
    def __init__(self, site: Site, room: Room, viewer: Viewer) -> None:
        self._site, self._core, self._room, self._viewer = site, site.core, room, viewer
        self._looking, self._noted_at = False, time.monotonic()
        self._just_played = False
        """If so they have no line, which spares asking."""

    async def serve(self, socket: web.WebSocketResponse) -> None:
        site, viewer = self._site, self._viewer
        viewer.send(site.within(self._room.news_for, viewer) | {"release": site.assets.release})
        async for frame in socket:
            try:
                site.core.limits.spend(
                    limits.MESSAGES, viewer.player.id if viewer.player else viewer
                )
            except RefusedError as error:
                await socket.send_str(encoded({"turnedAway": error.plain()}))
                await socket.close(code=WSCloseCode.POLICY_VIOLATION)
            else:
                if frame.type is not WSMsgType.ERROR:
                    viewer.send(await self._reply(frame.data))

    async def _reply(self, data: str | bytes) -> Json:
        try:
            message = Message.model_validate_json(data)
        except ValidationError:
            return {"answer": True, "refusal": say(SiteRefusal.UNREADABLE.value)}
        seated = self._viewer.seat_in(self._room.watched.view) is not None
        if message.do is Do.LOOK:
            with suppress(BackgammonError):
                return await self._site.work(self._look(message.looking), seated=seated)
            return {}
        try:
            reply = await self._site.work(self._act(message), seated=seated)
        except BackgammonError as error:
            reply = {"refusal": error.plain()}
        except Exception:
            log.exception("An action on match %s failed", self._room.watched.view.id)
            reply = {"refusal": _("Something went wrong. Try again, or play in Discord.")}
        return reply | {"answer": True}

    async def _check_sign_in(self) -> Player | None:
        """Read the sign-in again. It may have ended, or the preferences may have changed."""
        viewer, before = self._viewer, self._viewer.player
        if before:
            viewer.player = await sign_ins.player_of(self._core, viewer.token)
            if viewer.player != before:
                viewer.send(self._room.news_for(viewer, []))
        return viewer.player

    async def _look(self, looking: bool) -> Json:
        """The database hears of it only when that is news, or is about to be forgotten."""
        view, now = self._room.watched.view, time.monotonic()
        reply: Json = {}
        pages = OPEN_PAGES.one(self._core)
        turned, self._looking = looking != self._looking, looking
        overdue = turned or now - self._noted_at > _CHECK_EVERY
        if overdue:
            self._noted_at = now
            await self._check_sign_in()
        player, seat = self._viewer.player, self._viewer.seat_in(view)
        if looking and player and player.user_id and seat is not None:
            pages.look(self._viewer, view, seat)
            mine = seat in view.awaited
            if not view.match.over and (overdue or (mine and view.timing.unshown)):
                self._noted_at = now
                await posting.seen(self._core, view.id, player.user_id)
            if not mine:
                reply["waiting"] = await games.any_other_waits(self._core, player.id, view.id)
            if May.PLAY_AHEAD in view.may(seat):
                reply["stored"] = await self._stored_line(player.user_id, view)
        else:
            saw = seat is not None and pages.has_seen(view, seat)
            pages.leave(self._viewer, view.id)
            if turned and player and player.user_id and seat is not None:
                await posting.left(self._core, view.id, player.user_id, saw=saw)
        return reply | {"clock": clock_of(self._core, self._room.watched.view)}

    async def _stored_line(self, user_id: int, view: MatchView) -> str:
        just_played, self._just_played = self._just_played, False
        return "" if just_played else stored(await ahead.look(self._core, user_id, view.id))

    async def _act(self, message: Message) -> Json:
        self._just_played = False
        player = await self._check_sign_in()
        if not (player and player.user_id):
            return {"refusal": _("To play here, type /web in Discord and open the link.")}
        if (seat := self._viewer.seat_in(self._room.watched.view)) is None:
            return {"refusal": _("You are watching. Only its players can act in this match.")}
        try:
            return await self._do(Participant(player.user_id), seat, message)
        except StaleError:
            self._room.wake()
            await self._room.caught_up()
            self._viewer.send(self._room.news_for(self._viewer, []))
            raise
        finally:
            await self._room.caught_up()

    async def _do(self, who: Participant, seat: Seat, message: Message) -> Json:
        core, view = self._core, self._room.watched.view
        await access.require_to_play(core, view, who.user_id)
        if message.do is Do.HINT:
            hint = await PAGE_HINT.one(core)(core, who, view.id)
            await self._room.caught_up()
            current = self._room.watched.view.match.version == message.version
            return {"ask": hint} if current else {}
        if message.ahead or message.do in (Do.AHEAD, Do.LINE, Do.BACK):
            return await self._on_line(who.user_id, seat, message)
        if message.do is Do.REMATCH:
            await rematches.ask(core, view.id, Person(who.user_id, view.names[seat]))
            self._room.wake()
        elif message.do is Do.NO_REMATCH:
            await rematches.call_off(core, view.id, who.user_id)
            self._room.wake()
        else:
            action, tutored = message.action(seat), not message.anyway
            # To give up the match needs no sight of it.
            version = None if message.do is Do.RESIGN_MATCH else message.version
            try:
                await submitting.submit(core, who, view.id, version, action, tutored=tutored)
                self._noted_at, self._just_played = time.monotonic(), message.do is Do.MOVE
            except TutorWarning as warning:
                return {"ask": tutor_question(message, warning.event, warning.loss)}
        return {}

    async def _on_line(self, user_id: int, seat: Seat, message: Message) -> Json:
        asked, board = (self._core, user_id, self._room.watched.view.id), None
        if message.do is Do.AHEAD:
            board = await ahead.go_on(*asked)
        elif message.do is Do.LINE:
            board = await ahead.look(*asked, message.version)
        elif message.do in _ON_A_LINE:
            action = message.action(seat)
            assert isinstance(action, Decision | Move | TypedMove)
            board = await ahead.act(*asked, message.version, action)
        if board and board.ahead and self._viewer.player:
            return {"state": line_state(self._site, board, self._viewer.player)}
        if board and board.view.event_count > self._room.watched.view.event_count:
            self._room.wake()  # Or the page would leave its line for a board that is out of date.
        await self._room.caught_up()
        return self._room.news_for(self._viewer)


async def serve_socket(site: Site, rooms: Rooms, request: web.Request) -> web.WebSocketResponse:
    socket = web.WebSocketResponse(
        heartbeat=limits.PING_EVERY,
        max_msg_size=limits.LONGEST_MESSAGE,
        compress=False,  # It would take some 300 kB for each board.
        timeout=1,
    )
    watched = await site.work(match_at(site, request))
    speak_language_of(player := await site.work(identify(site.core, request)))
    viewer = Viewer(socket, request, request.cookies.get(COOKIE, ""))
    viewer.player = player
    await socket.prepare(request)
    with suppress(ConnectionError):
        try:
            room = site.within(rooms.join, viewer, watched)
        except RefusedError as error:
            await socket.send_str(encoded({"turnedAway": error.plain()}))
            await socket.close(code=WSCloseCode.TRY_AGAIN_LATER)
            return socket
        sending = asyncio.create_task(viewer.keep_sending())
        try:
            await BoardConnection(site, room, viewer).serve(socket)
        finally:
            OPEN_PAGES.one(site.core).leave(viewer, watched.view.id)
            rooms.leave(viewer, room)
            sending.cancel()
    return socket
