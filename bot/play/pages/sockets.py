"""A board's socket: letting it in if there is room."""

import asyncio
from contextlib import suppress

from aiohttp import WSCloseCode, web

from bot.errors import RefusedError
from bot.members.pages.sign_in import COOKIE, identify, speak_language_of
from bot.play.open_pages import OPEN_PAGES
from bot.play.pages.addresses import match_at
from bot.play.pages.connection import BoardConnection
from bot.play.pages.rooms import Rooms
from bot.play.pages.viewers import Viewer, encoded
from bot.web import limits
from bot.web.site import Site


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
    with suppress(ConnectionError):
        await socket.prepare(request)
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
