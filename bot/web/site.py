"""What every handler needs: the services, the site's address, its cookie and its templates."""

import asyncio
from collections.abc import Callable, Coroutine
from contextvars import copy_context
from typing import Any, ParamSpec, TypeVar
from urllib.parse import urlsplit

from aiohttp import web
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from bot.core.addresses import match_path
from bot.core.work import Core
from bot.errors import RefusedError
from bot.language import ENGLISH, _, language_for, speak, speaking, spoken
from bot.members import sign_ins
from bot.members.model.players import Player, Preferences
from bot.play import watching
from bot.play.model.views import MatchView
from bot.play.watching import Sight
from bot.time_limits import PAGE, time_limit
from bot.web import limits
from bot.web.assets import Assets, folders
from bot.web.limits import Limit, Rates

P = ParamSpec("P")
T = TypeVar("T")

COOKIE = "backgammon"
_PLAYER: web.RequestKey[Player | None] = web.RequestKey("player")


class Site:
    def __init__(self, core: Core, url: str) -> None:
        self.core, self.assets, self.rates = core, Assets(), Rates()
        parts = urlsplit(url)
        self.origin, self.root = f"{parts.scheme}://{parts.netloc}", parts.path
        self._context = copy_context()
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

    def within(self, call: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Call it in the bot's own context, in the language that is being spoken.

        Connections wait outside that context. The demo's simulator gives its clock to all that is
        inside, and waits for all of it to end.
        """

        def speak(tongue: str) -> T:
            with speaking(tongue):
                return call(*args, **kwargs)

        return self._context.copy().run(speak, spoken())

    async def work(self, job: Coroutine[Any, Any, T], *, seated: bool = False) -> T:
        """Like `within`. If too much is in hand it refuses at once, a player's board last."""
        if len(self._in_hand) >= limits.MOST_IN_HAND - (0 if seated else limits.KEPT_FOR_PLAYERS):
            job.close()
            raise RefusedError(Limit.BUSY)
        task = self.within(asyncio.create_task, job)
        self._in_hand.add(task)
        task.add_done_callback(self._in_hand.discard)
        async with time_limit(PAGE, "Work for a page"):
            return await task

    def path_of(self, view: MatchView) -> str:
        return self.root + match_path(view.id, view.key)

    async def match(self, request: web.Request) -> Sight:
        """The one that the address names. A wrong key is as good as no such match."""
        asked = request.match_info
        sight = await watching.by_key(self.core, int(asked["id"]), asked["key"])
        if sight is None:
            raise web.HTTPNotFound
        return sight

    async def player(self, request: web.Request) -> Player | None:
        if _PLAYER not in request:
            token = request.cookies.get(COOKIE)
            request[_PLAYER] = await sign_ins.player_of(self.core, token) if token else None
        return request[_PLAYER]

    def remember(self, response: web.Response, token: str | None) -> None:
        response.set_cookie(
            COOKIE,
            token or "",
            max_age=sign_ins.BROWSER_LASTS if token else 0,
            path=f"{self.root}/",
            secure=self.origin.startswith("https:"),
            httponly=True,
            samesite="Lax",  # Strict would leave it off a link that is followed from Discord.
        )

    def page(
        self, name: str, player: Player | None = None, status: int = 200, **values: object
    ) -> web.Response:
        text = self._templates.get_template(f"{name}.html").render(
            language=spoken().replace("_", "-"), theme=preferences_of(player).theme, **values
        )
        return web.Response(text=text, status=status, content_type="text/html")

    def notice(self, text: str, status: int = 200) -> web.Response:
        return self.page("notice", status=status, notice=text)


def preferences_of(player: Player | None) -> Preferences:
    return player.preferences if player else Preferences()


def language_of(request: web.Request) -> str:
    """The first of the browser's languages that has a catalogue."""
    asked = request.headers.get("Accept-Language", "").split(",")[:20]
    known = (language_for(one.partition(";")[0].strip()) for one in asked)
    return next(filter(None, known), ENGLISH)


def heed(player: Player | None) -> None:
    """From here on the task speaks the language that they have chosen, if any."""
    speak(language_for(preferences_of(player).language) or spoken())
