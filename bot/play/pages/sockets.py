"""A board's socket: letting it in if there is room."""

import asyncio
from contextlib import suppress

from aiohttp import WSCloseCode, web

from bot.errors import RefusedError
from bot.play.pages.connection import Talk
from bot.play.pages.rooms import Rooms
from bot.play.pages.viewers import Viewer, encoded
from bot.web import limits
from bot.web.site import COOKIE, Site, heed


async def serve_socket(site: Site, rooms: Rooms, request: web.Request) -> web.WebSocketResponse:
    socket = web.WebSocketResponse(
        heartbeat=limits.PING_EVERY,
        max_msg_size=limits.LONGEST_MESSAGE,
        compress=False,  # It would take some 300 kB for each board.
        timeout=1,
    )
    sight = await site.work(site.match(request))
    heed(player := await site.work(site.player(request)))
    viewer = Viewer(socket, request, request.cookies.get(COOKIE, ""))
    viewer.player = player
    with suppress(ConnectionError):
        await socket.prepare(request)
        try:
            room = site.within(rooms.join, viewer, sight)
        except RefusedError as error:
            await socket.send_str(encoded({"turnedAway": error.plain()}))
            await socket.close(code=WSCloseCode.TRY_AGAIN_LATER)
            return socket
        sending = asyncio.create_task(viewer.keep_sending())
        try:
            await Talk(site, room, viewer).hold(socket)
        finally:
            rooms.leave(viewer, room)
            sending.cancel()
    return socket
