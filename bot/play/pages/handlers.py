"""A match's page, and the ways to one."""

from functools import partial

from aiohttp import web

from bot.analysis.levels import Level
from bot.core.addresses import match_path
from bot.engine.record import games_of
from bot.errors import RefusedError
from bot.members.hooks import SIGNED_OUT
from bot.members.pages.sign_in import player_within_limit, require_player, signed_in_as
from bot.play import from_browser, games, watching
from bot.play.pages.addresses import match_at, path_of
from bot.play.pages.boards import replay_of
from bot.play.pages.connection import serve_socket
from bot.play.pages.rooms import Rooms, encoded
from bot.play.pages.words import script_words
from bot.play.words.glossary import glossary
from bot.play.words.players import names_of
from bot.time_limits import in_thread
from bot.web import limits
from bot.web.limits import SiteRefusal
from bot.web.site import Site, keyed


class MatchPages:
    def __init__(self, site: Site) -> None:
        self._site, self._core = site, site.core
        rooms, match = Rooms(site), keyed(match_path)
        site.core.listeners.append(rooms.changed)
        SIGNED_OUT.add(site.core, rooms.signed_out)
        site.on_close.append(rooms.close)
        site.get("/next", self.next_match)
        site.post("/computer", self.play_computer)
        site.post("/quick-game", self.quick_game)
        site.get(match, self.match)
        site.get(match + "/games/{game:[0-9]{1,4}}", self.game)
        site.socket(match + "/socket", partial(serve_socket, site, rooms))

    async def next_match(self, request: web.Request) -> web.Response:
        player = player_within_limit(self._site, request)
        view = player and await games.next_waiting(self._core, player.id)
        return self._site.redirect(path_of(self._site, view) if view else f"{self._site.root}/")

    async def play_computer(self, request: web.Request) -> web.Response:
        player, level = require_player(self._site, request), (await request.post()).get("level")
        if level not in list(Level):
            raise RefusedError(SiteRefusal.UNREADABLE)
        view = await from_browser.play_computer(self._core, player, Level(str(level)))
        return self._site.redirect(path_of(self._site, view))

    async def quick_game(self, request: web.Request) -> web.Response:
        await from_browser.quick_game(self._core, require_player(self._site, request))
        return self._site.redirect(f"{self._site.root}/")

    async def match(self, request: web.Request) -> web.Response:
        view = (await match_at(self._site, request)).view
        player_within_limit(self._site, request)
        return self._site.page(
            request,
            "match",
            path=path_of(self._site, view),
            signed_in=await signed_in_as(self._core, request),
            modules=self._site.assets.modules,
            words=script_words(),
            glossary=glossary(),
        )

    async def game(self, request: web.Request) -> web.Response:
        """The frames of one game, as far as it has been played."""
        view, number = (await match_at(self._site, request)).view, int(request.match_info["game"])
        if not 1 <= number <= view.match.game:
            raise web.HTTPNotFound
        self._site.core.limits.spend(limits.REPLAYS, view.id)
        player = player_within_limit(self._site, request)
        bottom = int(bool(player and player.id == view.players[1].id))
        events = await watching.events_of(self._core, view)

        def frames() -> str:
            game = games_of(view.match.state.rules, events)[number - 1]
            return encoded(replay_of(game, number, bottom, names_of(view)))

        return web.Response(text=await in_thread(frames), content_type="application/json")
