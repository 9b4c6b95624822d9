"""Who is at a browser: its cookie, and signing in and out."""

from urllib.parse import parse_qs

from aiohttp import web

from bot.core.addresses import SIGN_IN
from bot.core.work import Core
from bot.errors import RefusedError
from bot.language import _, language_for, speak, spoken
from bot.members import hooks, sign_ins
from bot.members.model import Player, Preferences
from bot.web import limits
from bot.web.limits import SiteRefusal
from bot.web.site import THEME, Site

COOKIE = "backgammon"
_PLAYER: web.RequestKey[Player | None] = web.RequestKey("player")


def preferences_of(player: Player | None) -> Preferences:
    return player.preferences if player else Preferences()


def signed_in(request: web.Request) -> Player | None:
    return request[_PLAYER]


def player_within_limit(site: Site, request: web.Request) -> Player | None:
    """Find who is signed in, and count the request against their limit."""
    if player := signed_in(request):
        site.core.limits.spend(limits.REQUESTS, player.id)
    return player


def require_player(site: Site, request: web.Request) -> Player:
    if not ((player := player_within_limit(site, request)) and player.user_id):
        raise RefusedError(SiteRefusal.SIGN_IN_FIRST)
    return player


async def identify(core: Core, request: web.Request) -> Player | None:
    token = request.cookies.get(COOKIE)
    request[_PLAYER] = player = await sign_ins.player_of(core, token) if token else None
    request[THEME] = preferences_of(player).theme
    return player


def speak_language_of(player: Player | None) -> None:
    """Speak the language that they have chosen, if any, for the rest of the task."""
    speak(language_for(preferences_of(player).language) or spoken())


async def signed_in_as(core: Core, request: web.Request) -> str:
    if not (player := signed_in(request)):
        return ""
    return _("Signed in as {name}.", name=await _name(core, player, request.cookies[COOKIE]))


async def _name(core: Core, player: Player, token: str) -> str:
    return await sign_ins.name_on(core, token) or str(player.user_id)


class SignInPages:
    def __init__(self, site: Site) -> None:
        self._site, self._core = site, site.core
        site.before_page.append(self._before_page)
        site.get(SIGN_IN, self.page)
        site.get(SIGN_IN + "/{then:[a-z]+(/[0-9a-z]+)*}", self.page)
        site.post(SIGN_IN, self.sign_in)
        site.post("/sign-out", self.sign_out)

    async def _before_page(self, request: web.Request) -> None:
        speak_language_of(await identify(self._core, request))

    async def page(self, request: web.Request) -> web.Response:
        root, then = self._site.root, request.path.rpartition(SIGN_IN)[2] or "/"
        return self._site.page(request, "sign-in", action=root + SIGN_IN, next=root + then)

    async def sign_in(self, request: web.Request) -> web.Response:
        form, core = await _form(request), self._core
        link = form.get("token", [""])[0]
        if not (player := await sign_ins.linked_player(core, link)):
            return web.Response(status=401)
        core.limits.spend(limits.REQUESTS, player.id)
        present = signed_in(request)
        if present and present.id != player.id and "switch" not in form:
            question = _(
                "You are signed in as {present}. This link signs in as {other}.",
                present=await _name(core, present, request.cookies[COOKIE]),
                other=await _name(core, player, link),
            )
            return web.Response(status=409, text=question)
        if not (token := await sign_ins.sign_in(core, link)):
            return web.Response(status=401)
        await self._end(request, everywhere=False)
        return self._remembering(web.Response(status=204), token)

    async def sign_out(self, request: web.Request) -> web.Response:
        await self._end(request, everywhere="everywhere" in await _form(request))
        return self._remembering(self._site.redirect(f"{self._site.root}/"), None)

    async def _end(self, request: web.Request, *, everywhere: bool) -> None:
        if player := signed_in(request):
            await sign_ins.sign_out(self._core, request.cookies[COOKIE], everywhere=everywhere)
            for listener in hooks.SIGNED_OUT.of(self._core):
                listener(player)

    def _remembering(self, response: web.Response, token: str | None) -> web.Response:
        response.set_cookie(
            COOKIE,
            token or "",
            max_age=sign_ins.BROWSER_LASTS if token else 0,
            path=f"{self._site.root}/",
            secure=self._site.origin.startswith("https:"),
            httponly=True,
            samesite="Lax",  # Strict would leave it off a link that is followed from Discord.
        )
        return response


async def _form(request: web.Request) -> dict[str, list[str]]:
    return parse_qs((await request.read()).decode(errors="replace"))
