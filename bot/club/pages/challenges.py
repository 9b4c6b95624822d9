"""Making and answering challenges in the browser."""

from aiohttp import web

from bot.club import overview
from bot.club.pages.club import CLUB, number_in
from bot.errors import RefusedError
from bot.language import _
from bot.members import servers
from bot.members.model import Pace
from bot.members.pages.sign_in import require_player
from bot.members.words import pace_name
from bot.play import from_browser, watching
from bot.play.challenges import Wish
from bot.play.pages.addresses import path_of
from bot.ratings import leaderboard
from bot.ratings.leaderboard import Ranking
from bot.web.limits import SiteRefusal
from bot.web.site import Site

_LENGTHS = "1", "3", "5", "7"
_PACES = Pace.LIVE, Pace.DAILY, Pace.RELAXED
_MOST_OFFERED = 100


class ChallengePages:
    def __init__(self, site: Site) -> None:
        self._site, self._core = site, site.core
        site.get(CLUB + "/challenge", self.form)
        site.post(CLUB + "/challenge", self.challenge)
        site.post("/challenges/{id:[0-9]{1,9}}", self.answer)

    async def form(self, request: web.Request) -> web.Response:
        core, player = self._core, require_player(self._site, request)
        guild_id, picked = int(request.match_info["guild"]), number_in(request, "opponent", 0)
        layout = await overview.admit(core, guild_id, player.user_id, to_act=True)
        names: dict[int, str] = {}
        for one in await watching.history_of(core, player.id):
            if one.guild_id == guild_id and one.opponent and not one.terms.level:
                names.setdefault(one.opponent_id, one.opponent)
        names = dict(list(names.items())[:_MOST_OFFERED])
        table = await leaderboard.page(
            core, guild_id, 0, Ranking.RATING, False, 1, length=_MOST_OFFERED, with_movement=False
        )
        names |= {one.player_id: one.name for _place, one in table.places}
        if picked and picked not in names:
            variant = await servers.match_variant(core, guild_id, None)
            career = await overview.of_player(core, guild_id, layout, picked, variant)
            names |= {picked: career.name} if career else {}
        names.pop(player.id, None)
        return self._site.page(
            request,
            "challenge",
            club=layout.name,
            opponents=[*names.items(), (0, _("Whoever accepts first"))],
            picked=picked or None,
            lengths=zip(_LENGTHS, _LENGTHS, strict=True),
            paces=[(pace, pace_name(pace)) for pace in _PACES],
        )

    async def challenge(self, request: web.Request) -> web.Response:
        player, form = require_player(self._site, request), await request.post()
        guild_id = int(request.match_info["guild"])
        opponent, length, pace = (str(form.get(name)) for name in ("opponent", "length", "pace"))
        is_key = opponent.isascii() and opponent.isdigit() and len(opponent) < 10
        if not (is_key and length in _LENGTHS and pace in _PACES):
            raise RefusedError(SiteRefusal.UNREADABLE)
        await overview.admit(self._core, guild_id, player.user_id, to_act=True)
        wish = Wish(int(length), "rated" in form, Pace(pace), coached="rated" not in form)
        await from_browser.challenge(self._core, player, guild_id, int(opponent), wish)
        return self._site.redirect(f"{self._site.root}/")

    async def answer(self, request: web.Request) -> web.Response:
        player, key = require_player(self._site, request), int(request.match_info["id"])
        accept = (await request.post()).get("answer") == "accept"
        view = await from_browser.answer(self._core, player, key, accept=accept)
        return self._site.redirect(path_of(self._site, view) if view else f"{self._site.root}/")
