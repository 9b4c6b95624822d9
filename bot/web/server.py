"""The pages' server: its routes, its port, and what holds for every request."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextvars import Context
from functools import partial

from aiohttp import web
from aiohttp.http import HttpProcessingError
from aiohttp.typedefs import Handler, Middleware

from bot.core.addresses import REPORT, SIGN_IN, league_path, match_path, tournament_path
from bot.core.work import Core
from bot.errors import BackgammonError
from bot.language import _, speak, speaking, spoken
from bot.play.pages.handlers import Pages
from bot.play.pages.rooms import Rooms
from bot.play.pages.sockets import serve_socket
from bot.study.pages.analyses import Analyses
from bot.study.pages.reports import ReportPages
from bot.tournaments.pages.live import TournamentPages
from bot.web import limits, probe
from bot.web.limits import Limit
from bot.web.site import Site, heed, language_of

log = logging.getLogger(__name__)

_MATCH, _TOURNAMENT, _LEAGUE = (
    path(0, "{key:[0-9a-f]+}").replace("/0/", "/{id:[0-9]{1,10}}/")
    for path in (match_path, tournament_path, league_path)
)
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
    def __init__(self, core: Core, host: str, port: int, url: str) -> None:
        self._core, self._address, self._url = core, (host, port), url
        self._analyses = Analyses(core)
        self._running: tuple[asyncio.Server, web.AppRunner, Rooms] | None = None

    async def start(self) -> None:
        site = Site(self._core, self._url)
        # See `Site.within` for why it listens in a context of its own.
        await Context().run(asyncio.create_task, self._listen(site, Rooms(site)))

    async def close(self) -> None:
        if self._running:
            (server, runner, rooms), self._running = self._running, None
            server.close()
            await rooms.close()
            await runner.cleanup()
            await self._analyses.close()

    async def _listen(self, site: Site, rooms: Rooms) -> None:
        runner = web.AppRunner(
            _application(site, rooms, self._analyses),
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
        self._running = server, runner, rooms
        self._core.listeners.append(rooms.changed)
        log.info("The board is served at %s", self._url)


def _application(site: Site, rooms: Rooms, analyses: Analyses) -> web.Application:
    app = web.Application(middlewares=[_guard(site)], client_max_size=limits.LONGEST_MESSAGE)
    app.on_response_prepare.append(partial(_add_headers, site))
    pages, page = Pages(site, rooms), partial(_as_page, site)
    events, reports = TournamentPages(site), ReportPages(site, analyses)
    # Some proxies pass the prefix on, and some take it off.
    for root in {"", site.root}:
        app.router.add_get(root + "/", page(pages.home))
        app.router.add_get(root + "/next", page(pages.next_match))
        app.router.add_get(root + SIGN_IN, page(pages.sign_in_page))
        app.router.add_get(root + SIGN_IN + _MATCH, page(pages.sign_in_page))
        app.router.add_post(root + SIGN_IN, page(pages.sign_in))
        app.router.add_post(root + "/sign-out", page(pages.sign_out))
        app.router.add_get(root + _MATCH, page(pages.match))
        app.router.add_get(root + _MATCH + "/games/{game:[0-9]{1,4}}", page(pages.game))
        app.router.add_get(root + _MATCH + "/socket", partial(serve_socket, site, rooms))
        report = root + _MATCH + REPORT
        app.router.add_get(report, page(reports.page))
        app.router.add_get(report + "/progress", page(reports.progress))
        app.router.add_post(report + "/progress", page(reports.analyse))
        app.router.add_get(report + "/{seat:[01]}/games/{game:[0-9]{1,4}}", page(reports.game))
        app.router.add_post(report + "/decisions/{number:[0-9]{1,6}}", page(reports.decision))
        app.router.add_get(root + _TOURNAMENT, page(events.tournament))
        app.router.add_get(root + _LEAGUE, page(events.league))
        app.router.add_get(root + probe.PATH, probe.answer)
        app.router.add_get(root + "/static/{release}/{name}", site.assets.serve)
    if site.root:
        app.router.add_get(site.root, pages.go_home)
    return app


def _as_page(site: Site, handler: Callable[[web.Request], Awaitable[web.Response]]) -> Handler:
    async def serve(request: web.Request) -> web.StreamResponse:
        async def respond() -> web.Response:
            heed(await site.player(request))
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
        if response.body and "gzip" in request.headers.get("Accept-Encoding", ""):
            response.enable_compression(web.ContentCoding.gzip)
        return response

    return serve


def _guard(site: Site) -> Middleware:
    @web.middleware
    async def guard(request: web.Request, handler: Handler) -> web.StreamResponse:
        with speaking(language_of(request)):
            acts = request.method == "POST" or request.path.endswith("/socket")
            if acts and request.headers.get("Origin") != site.origin:
                return site.notice(_("That did not come from this site's own pages."), 403)
            try:
                return await handler(request)
            except web.HTTPNotFound:
                speak(request.get(_SPOKEN, spoken()))
                return site.notice(
                    _("There is nothing here. Open the board from its link in Discord."), 404
                )
            except BackgammonError as error:
                speak(request.get(_SPOKEN, spoken()))
                return site.notice(error.plain(), 429 if error.kind is Limit.TOO_FAST else 503)

    return guard


async def _add_headers(site: Site, _request: web.Request, response: web.StreamResponse) -> None:
    sockets = site.origin.replace("http", "ws", 1)  # Older Safari leaves them out of 'self'.
    response.headers.setdefault("Cache-Control", "no-store")
    response.headers.update(
        {
            "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; "
            f"img-src 'self'; connect-src 'self' {sockets}; base-uri 'none'; form-action 'self'; "
            "frame-ancestors 'none'",
            "Cross-Origin-Opener-Policy": "same-origin",
            "Cross-Origin-Resource-Policy": "same-origin",
            # With no-referrer a form would not name its origin.
            "Referrer-Policy": "same-origin",
            "Server": "backgammon",
            "X-Content-Type-Options": "nosniff",
            "X-Robots-Tag": "noindex",
        }
    )
