"""The handlers of plain requests."""

import asyncio
from urllib.parse import parse_qs

from aiohttp import web

from bot.core.addresses import SIGN_IN
from bot.engine.record import games_of
from bot.errors import RefusedError
from bot.language import _
from bot.members import sign_ins
from bot.members.model.players import Player
from bot.play import games, watching
from bot.play.pages.boards import replay_of
from bot.play.pages.cards import card_groups
from bot.play.pages.rooms import Rooms
from bot.play.pages.viewers import encoded
from bot.play.pages.words import script_words
from bot.play.words.players import names_of
from bot.web.limits import Limit
from bot.web.site import COOKIE, Site


class Pages:
    def __init__(self, site: Site, rooms: Rooms) -> None:
        self._site, self._rooms, self._core = site, rooms, site.core

    async def _player(self, request: web.Request) -> Player | None:
        player = await self._site.player(request)
        if player and not self._site.rates.requests.allows(player.id):
            raise RefusedError(Limit.TOO_FAST)
        return player

    async def _name(self, player: Player, token: str) -> str:
        return await sign_ins.name_on(self._core, token) or str(player.user_id)

    async def _signed_in_as(self, request: web.Request) -> str:
        if not (player := await self._site.player(request)):
            return ""
        return _("Signed in as {name}.", name=await self._name(player, request.cookies[COOKIE]))

    def _redirect(self, path: str) -> web.Response:
        return web.Response(status=303, headers={"Location": path})

    async def go_home(self, _request: web.Request) -> web.Response:
        return self._redirect(f"{self._site.root}/")

    async def home(self, request: web.Request) -> web.Response:
        player = await self._player(request)
        if not (player and player.user_id):
            return self._site.notice(
                _("To see your matches here, type /web in Discord and open the link.")
            )
        views = await games.of(self._core, player.user_id)
        views += await watching.finished_lately(self._core, player.id)
        return self._site.page(
            "home",
            player,
            signed_in=await self._signed_in_as(request),
            groups=card_groups(self._site, player, views),
        )

    async def next_match(self, request: web.Request) -> web.Response:
        player = await self._player(request)
        view = player and await games.next_waiting(self._core, player.id)
        return self._redirect(self._site.path_of(view)) if view else await self.go_home(request)

    async def match(self, request: web.Request) -> web.Response:
        view = (await self._site.match(request)).view
        return self._site.page(
            "match",
            await self._player(request),
            path=self._site.path_of(view),
            signed_in=await self._signed_in_as(request),
            modules=self._site.assets.modules,
            words=script_words(),
        )

    async def game(self, request: web.Request) -> web.Response:
        """The frames of one game of a finished match."""
        view, number = (await self._site.match(request)).view, int(request.match_info["game"])
        if not (view.match.over and 1 <= number <= view.match.game):
            raise web.HTTPNotFound
        if not self._site.rates.replays.allows(view.id):
            raise RefusedError(Limit.TOO_FAST)
        player = await self._player(request)
        bottom = int(bool(player and player.id == view.players[1].id))
        events = await watching.events_of(self._core, view)

        def frames() -> str:
            game = games_of(view.match.state.rules, events)[number - 1]
            return encoded(replay_of(game, number, bottom, names_of(view)))

        return web.Response(text=await asyncio.to_thread(frames), content_type="application/json")

    async def sign_in_page(self, request: web.Request) -> web.Response:
        root = self._site.root
        then = request.path.rpartition(SIGN_IN)[2] or "/"
        return self._site.page("sign-in", action=root + SIGN_IN, next=root + then)

    async def sign_in(self, request: web.Request) -> web.Response:
        form = await _form(request)
        link = form.get("token", [""])[0]
        if not (player := await sign_ins.linked_player(self._core, link)):
            return web.Response(status=401)
        if not self._site.rates.requests.allows(player.id):
            raise RefusedError(Limit.TOO_FAST)
        present = await self._site.player(request)
        if present and present.id != player.id and "switch" not in form:
            question = _(
                "You are signed in as {present}. This link signs in as {other}.",
                present=await self._name(present, request.cookies[COOKIE]),
                other=await self._name(player, link),
            )
            return web.Response(status=409, text=question)
        if not (token := await sign_ins.sign_in(self._core, link)):
            return web.Response(status=401)
        await self._end_sign_in(request, everywhere=False)
        response = web.Response(status=204)
        self._site.remember(response, token)
        return response

    async def sign_out(self, request: web.Request) -> web.Response:
        await self._end_sign_in(request, everywhere="everywhere" in await _form(request))
        response = await self.go_home(request)
        self._site.remember(response, None)
        return response

    async def _end_sign_in(self, request: web.Request, *, everywhere: bool) -> None:
        if player := await self._site.player(request):
            await sign_ins.sign_out(self._core, request.cookies[COOKIE], everywhere=everywhere)
            self._rooms.signed_out(player)


async def _form(request: web.Request) -> dict[str, list[str]]:
    return parse_qs((await request.read()).decode(errors="replace"))
