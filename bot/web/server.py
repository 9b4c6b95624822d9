"""The pages' server: its port, and what holds for every request."""

import asyncio
import logging
from contextvars import Context, copy_context
from functools import partial

from aiohttp import web
from aiohttp.http import HttpProcessingError
from aiohttp.typedefs import Handler, Middleware

from bot.core.limits import TooOften
from bot.errors import BackgammonError, RefusedError
from bot.language import _, speak, speaking, spoken
from bot.web import limits, probe
from bot.web.site import Site, language_of

log = logging.getLogger(__name__)

_SPOKEN = web.RequestKey("language", str)
"""What a page's own task spoke, for wording its refusal."""


def _is_our_fault(record: logging.LogRecord) -> bool:
    """aiohttp would quote a malformed request, cookie and all, and anyone can send one."""
    return not (record.exc_info and isinstance(record.exc_info[1], HttpProcessingError))


log.addFilter(_is_our_fault)


class _TurnAway(asyncio.Protocol):
    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        transport.close()


class WebServer:
    def __init__(self, site: Site, host: str, port: int) -> None:
        self._site, self._address = site, (host, port)
        self._running: tuple[asyncio.Server, web.AppRunner] | None = None

    async def start(self) -> None:
        self._site.context = copy_context()
        # See `Site.within` for why it listens in a context of its own.
        await Context().run(asyncio.create_task, self._listen())

    async def close(self) -> None:
        if self._running:
            (server, runner), self._running = self._running, None
            server.close()
            for close in self._site.on_close:
                await close()
            await runner.cleanup()

    async def _listen(self) -> None:
        runner = web.AppRunner(
            _application(self._site),
            access_log=None,  # An address has its match's key in it.
            logger=log,
            keepalive_timeout=limits.IDLE_PATIENCE,
            lingering_time=1,
            shutdown_timeout=2,
            auto_decompress=False,
        )
        await runner.setup()
        handlers, most = runner.server, limits.room_for_connections()
        assert handlers

        def accept() -> asyncio.BaseProtocol:
            return handlers() if len(handlers.connections) < most else _TurnAway()

        try:
            loop = asyncio.get_running_loop()
            server = await loop.create_server(accept, *self._address, backlog=1024)
        except (OSError, UnicodeError) as error:
            await runner.cleanup()
            raise BackgammonError(f"Cannot listen on WEB_HOST:WEB_PORT: {error}") from None
        self._running = server, runner
        log.info("The board is served at %s", self._site.url)


def _application(site: Site) -> web.Application:
    app = web.Application(middlewares=[_guard(site)], client_max_size=limits.LONGEST_MESSAGE)
    app.on_response_prepare.append(partial(_add_headers, site))

    async def go_home(_request: web.Request) -> web.Response:
        return site.redirect(f"{site.root}/")

    # Some proxies pass the prefix on, and some take it off.
    for root in {"", site.root}:
        for method, path, handler, is_page in site.routes:
            add = app.router.add_get if method == "GET" else app.router.add_post
            add(root + path, _as_page(site, handler) if is_page else handler)
        app.router.add_get(root + probe.PATH, probe.answer)
        app.router.add_get(root + "/static/{release}/{name}", site.assets.serve)
    if site.root:
        app.router.add_get(site.root, go_home)
    return app


def _as_page(site: Site, handler: Handler) -> Handler:
    async def serve(request: web.Request) -> web.StreamResponse:
        async def respond() -> web.StreamResponse:
            for prepare in site.before_page:
                await prepare(request)
            try:
                return await handler(request)
            finally:
                request[_SPOKEN] = spoken()

        try:
            async with asyncio.timeout(limits.BODY_PATIENCE):
                await request.read()
        except (TimeoutError, ConnectionError, web.RequestPayloadError):
            raise web.HTTPRequestTimeout from None
        response = await site.work(respond())
        has_body = isinstance(response, web.Response) and response.body
        if has_body and "gzip" in request.headers.get("Accept-Encoding", ""):
            response.enable_compression(web.ContentCoding.gzip)
        return response

    return serve


def _guard(site: Site) -> Middleware:
    @web.middleware
    async def guard(request: web.Request, handler: Handler) -> web.StreamResponse:
        with speaking(language_of(request)):
            acts = request.method == "POST" or request.path.endswith("/socket")
            if acts and request.headers.get("Origin") != site.origin:
                return site.notice(request, _("That did not come from this site's own pages."), 403)
            try:
                return await handler(request)
            except web.HTTPNotFound:
                speak(request.get(_SPOKEN, spoken()))
                return site.notice(
                    request,
                    _("There is nothing here. Open the board from its link in Discord."),
                    404,
                )
            except BackgammonError as error:
                speak(request.get(_SPOKEN, spoken()))
                return site.notice(request, error.plain(), _status_of(error))
            except ConnectionError:
                if request.transport and not request.transport.is_closing():
                    raise
                # The browser has left, as during a socket's handshake. aiohttp would log a fault.
                raise web.HTTPRequestTimeout from None

    return guard


def _status_of(error: BackgammonError) -> int:
    if error.kind is TooOften.TOO_FAST:
        return 429
    busy = error.kind is limits.SiteRefusal.BUSY
    return 403 if isinstance(error, RefusedError) and not busy else 503


async def _add_headers(site: Site, _request: web.Request, response: web.StreamResponse) -> None:
    sockets = site.origin.replace("http", "ws", 1)  # Older Safari leaves them out of 'self'.
    response.headers.setdefault("Cache-Control", "no-store")
    response.headers.update(
        {
            "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; "
            f"img-src 'self'; connect-src 'self' {sockets}; base-uri 'none'; form-action 'self'; "
            "manifest-src 'self'; frame-ancestors 'none'",
            "Cross-Origin-Opener-Policy": "same-origin",
            "Cross-Origin-Resource-Policy": "same-origin",
            # With no-referrer a form would not name its origin.
            "Referrer-Policy": "same-origin",
            "Server": "backgammon",
            "X-Content-Type-Options": "nosniff",
            "X-Robots-Tag": "noindex",
        }
    )
