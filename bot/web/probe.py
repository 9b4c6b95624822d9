"""Trying the public address from outside, as a page would."""

import errno
from contextlib import AsyncExitStack
from urllib.parse import urlsplit

import aiohttp
from aiohttp import web

from bot.errors import BackgammonError

PATH = "/socket"
_GREETING = "backgammon"
_PATIENCE = 10


async def answer(request: web.Request) -> web.WebSocketResponse:
    socket = web.WebSocketResponse(timeout=1, compress=False)
    await socket.prepare(request)
    await socket.send_str(_GREETING)
    await socket.close()
    return socket


async def try_address(host: str, port: int, url: str) -> bool:
    """Returns whether the bot is running. If it is not, a stand-in answers on its port."""
    app = web.Application()
    for root in {"", urlsplit(url).path}:
        app.router.add_get(root + PATH, answer)
    async with AsyncExitStack() as stack:
        await (runner := web.AppRunner(app, access_log=None)).setup()
        stack.push_async_callback(runner.cleanup)
        try:
            await web.TCPSite(runner, host, port).start()
        except (OSError, UnicodeError) as error:
            if getattr(error, "errno", None) != errno.EADDRINUSE:
                raise BackgammonError(f"Cannot listen on WEB_HOST:WEB_PORT: {error}") from None
        await reach(url)
        return not runner.addresses


async def reach(url: str) -> None:
    parts = urlsplit(url)
    timeout = aiohttp.ClientTimeout(total=_PATIENCE)
    try:
        async with (
            aiohttp.ClientSession(timeout=timeout) as session,
            session.ws_connect(url + PATH, origin=f"{parts.scheme}://{parts.netloc}") as socket,
        ):
            if (await socket.receive(_PATIENCE)).data != _GREETING:
                raise BackgammonError(f"Another program answers at {url}.")
    except aiohttp.WSServerHandshakeError as error:
        advice = {
            400: "The proxy must pass WebSockets on.",
            403: "Restart the bot if PUBLIC_URL has changed.",
        }.get(error.status, "It must lead to WEB_HOST:WEB_PORT, and pass WebSockets on.")
        raise BackgammonError(f"{url} answers with status {error.status}. {advice}") from None
    except (aiohttp.ClientError, TimeoutError) as error:
        reason = str(error) or f"no answer in {_PATIENCE} seconds"
        raise BackgammonError(f"{url} cannot be reached: {reason}") from None
