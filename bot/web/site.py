"""What every handler needs: the core, the site's address, its routes and its templates."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from contextvars import copy_context
from typing import Any, NamedTuple, ParamSpec, TypeVar
from urllib.parse import urlsplit

from aiohttp import web
from aiohttp.typedefs import Handler
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from bot.core.work import Core
from bot.errors import RefusedError
from bot.language import ENGLISH, _, language_for, speaking, spoken
from bot.time_limits import PAGE, time_limit
from bot.web import limits
from bot.web.assets import Assets, folders
from bot.web.limits import SiteRefusal

P = ParamSpec("P")
T = TypeVar("T")


THEME = web.RequestKey("theme", str)


class Route(NamedTuple):
    method: str
    path: str
    handler: Handler
    is_page: bool = True


def keyed(path: Callable[[int, str], str]) -> str:
    """Make the pattern of the addresses that have an `id` and a `key`."""
    return path(0, "{key:[0-9a-f]+}").replace("/0/", "/{id:[0-9]{1,10}}/")


class Site:
    def __init__(self, core: Core, url: str) -> None:
        self.core, self.assets, self.url = core, Assets(), url
        parts = urlsplit(url)
        self.origin, self.root = f"{parts.scheme}://{parts.netloc}", parts.path
        self.routes: list[Route] = []
        self.before_page: list[Callable[[web.Request], Awaitable[None]]] = []
        self.on_close: list[Callable[[], Awaitable[None]]] = []
        self.context = copy_context()
        self._in_hand: set[asyncio.Task[Any]] = set()
        self._templates = Environment(
            loader=FileSystemLoader(folders("templates")),
            autoescape=True,
            undefined=StrictUndefined,
            auto_reload=False,
            trim_blocks=True,
            lstrip_blocks=True,
        )
        release = self.assets.release
        self._templates.globals.update(
            _=_, root=self.root, release=release, static=f"{self.root}/static/{release}"
        )

    def get(self, path: str, handler: Handler) -> None:
        self.routes.append(Route("GET", path, handler))

    def post(self, path: str, handler: Handler) -> None:
        self.routes.append(Route("POST", path, handler))

    def socket(self, path: str, handler: Handler) -> None:
        self.routes.append(Route("GET", path, handler, is_page=False))

    def redirect(self, path: str) -> web.Response:
        return web.Response(status=303, headers={"Location": path})

    def within(self, call: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Call it in the bot's own context, in the language that is being spoken.

        Connections wait outside that context. The demo's simulator gives its clock to all that is
        inside, and waits for all of it to end.
        """

        def speak(tongue: str) -> T:
            with speaking(tongue):
                return call(*args, **kwargs)

        return self.context.copy().run(speak, spoken())

    async def work(self, job: Coroutine[Any, Any, T], *, seated: bool = False) -> T:
        """Run it as `within` does. With too much in hand it refuses, a player's board last."""
        if len(self._in_hand) >= limits.MOST_IN_HAND - (0 if seated else limits.KEPT_FOR_PLAYERS):
            job.close()
            raise RefusedError(SiteRefusal.BUSY)
        task = self.within(asyncio.create_task, job)
        self._in_hand.add(task)
        task.add_done_callback(self._in_hand.discard)
        async with time_limit(PAGE, "Work for a page"):
            return await task

    def page(
        self, request: web.Request, name: str, status: int = 200, **values: object
    ) -> web.Response:
        text = self._templates.get_template(f"{name}.html").render(
            language=spoken().replace("_", "-"), theme=request.get(THEME, "classic"), **values
        )
        return web.Response(text=text, status=status, content_type="text/html")

    def notice(self, request: web.Request, text: str, status: int = 200) -> web.Response:
        return self.page(
            request, "notice", status=status, notice=text, request_was_post=request.method == "POST"
        )


def language_of(request: web.Request) -> str:
    """The first of the browser's languages that has a catalogue."""
    asked = request.headers.get("Accept-Language", "").split(",")[:20]
    known = (language_for(one.partition(";")[0].strip()) for one in asked)
    return next(filter(None, known), ENGLISH)
