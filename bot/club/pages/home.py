"""A player's home page, the list of all their matches, and what makes the site an app."""

from contextlib import suppress
from enum import StrEnum

from aiohttp import web

from bot.club.audiences import SERVERS
from bot.club.overview import PAGE_LENGTH
from bot.club.pages.club import chosen, number_in, turning
from bot.core.addresses import club_path
from bot.core.paging import nearest_page
from bot.core.people import NoAnswerError
from bot.engine.rules import Variant
from bot.language import _, day, ngettext, say
from bot.members.pages.sign_in import player_within_limit, require_player, signed_in_as
from bot.members.words import variant_name
from bot.play import challenges, games, watching
from bot.play.model.challenges import Challenge
from bot.play.model.views import MatchView
from bot.play.pages.addresses import path_of
from bot.play.pages.cards import card_groups
from bot.play.words import results, terms
from bot.play.words.players import LEVELS, names_of
from bot.render.icon import SIDE, icon_png
from bot.web.site import Site

_MOST_CLUBS = 6
_MOST_OPPONENTS = 200


class Outcome(StrEnum):
    WON = "won"
    LOST = "lost"


class HomePages:
    def __init__(self, site: Site) -> None:
        self._site, self._core = site, site.core
        site.get("/", self.home)
        site.get("/matches", self.history)
        site.get("/manifest.webmanifest", self.manifest)
        site.get("/icon.png", self.icon)

    async def home(self, request: web.Request) -> web.Response:
        player = player_within_limit(self._site, request)
        if not (player and player.user_id):
            return self._site.notice(
                request, _("To see your matches here, type /web in Discord and open the link.")
            )
        views = await games.of(self._core, player.user_id)
        views += await watching.finished_lately(self._core, player.id)
        asked = await challenges.open_for(self._core, player.user_id)
        guild_ids = [player.preferences.server, *(view.guild_id for view in views)]
        return self._site.page(
            request,
            "home",
            signed_in=await signed_in_as(self._core, request),
            challenges=[_challenge(one, player.user_id) for one in asked],
            groups=card_groups(self._site, player, views),
            clubs=await self._clubs([*dict.fromkeys(filter(None, guild_ids))]),
            levels=[
                (level, say(name))
                for level, name in LEVELS.items()
                if not self._core.analyst.why_off
            ],
        )

    async def _clubs(self, guild_ids: list[int]) -> list[tuple[str, str]]:
        found = []
        for guild_id in guild_ids[:_MOST_CLUBS]:
            with suppress(NoAnswerError):
                if layout := await SERVERS.one(self._core).layout(guild_id):
                    found.append((layout.name, self._site.root + club_path(guild_id)))
        return found

    async def history(self, request: web.Request) -> web.Response:
        player = require_player(self._site, request)
        opponent, outcome = (
            number_in(request, "opponent", 0),
            chosen(request, "result", list(Outcome)),
        )
        variant, played = (
            chosen(request, "variant", list(Variant)),
            await watching.history_of(self._core, player.id),
        )
        names: dict[int, str] = {}
        for one in played:
            if one.opponent:
                names.setdefault(
                    one.opponent_id, _("Computer") if one.terms.level else one.opponent
                )
        keys = [
            one.match_id
            for one in played
            if opponent in (0, one.opponent_id)
            and variant in (None, one.terms.variant)
            and (outcome is None or one.won == (outcome is Outcome.WON))
        ]
        number, pages = nearest_page(number_in(request, "page"), len(keys), PAGE_LENGTH)
        views = await watching.views_of(
            self._core, keys[(number - 1) * PAGE_LENGTH :][:PAGE_LENGTH]
        )
        return self._site.page(
            request,
            "history",
            filters=[
                ("opponent", _("Opponent"), list(names.items())[:_MOST_OPPONENTS], opponent),
                (
                    "result",
                    _("Result"),
                    [(Outcome.WON, _("Won")), (Outcome.LOST, _("Lost"))],
                    outcome,
                ),
                ("variant", _("Variant"), [(one, variant_name(one)) for one in Variant], variant),
            ],
            rows=[self._row(view, int(view.players[1].id == player.id)) for view in views],
            turning=turning(request, number, pages),
        )

    def _row(self, view: MatchView, seat: int) -> tuple[str, str, str, bool]:
        names = names_of(view)
        if view.winner is None:
            outcome = _("{first} v {second}", first=names[seat], second=names[1 - seat])
        else:
            outcome = results.outcome_for(view, seat, names[1 - seat])
        details = " · ".join([*results.particulars(view), day(view.ended_at or 0)])
        analysable = bool(view.match.moved) and not self._core.analyst.why_off
        return outcome, details, path_of(self._site, view), analysable

    async def manifest(self, _request: web.Request) -> web.Response:
        root = self._site.root
        app = {
            "name": _("Backgammon"),
            "start_url": f"{root}/",
            "scope": f"{root}/",
            "display": "standalone",
            "background_color": "#151211",
            "theme_color": "#151211",
            "icons": [{"src": f"{root}/icon.png", "sizes": f"{SIDE}x{SIDE}", "type": "image/png"}],
        }
        return web.json_response(app, content_type="application/manifest+json")

    async def icon(self, _request: web.Request) -> web.Response:
        kept = {"Cache-Control": "max-age=86400"}
        return web.Response(body=icon_png(), content_type="image/png", headers=kept)


def _challenge(challenge: Challenge, user_id: int) -> tuple[int, str, str, bool]:
    agreed, own = challenge.terms, challenge.challenger_id == user_id
    if own:
        text = _("Your challenge waits for an answer.")
    else:
        text = _("{name} challenges you.", name=challenge.challenger_name)
    details = [
        variant_name(agreed.variant),
        ngettext("{count} point", "{count} points", agreed.length) if agreed.length else "",
        _("rated") if agreed.rated else _("friendly"),
        terms.pace_of(agreed.pace, agreed.length, agreed.clock),
    ]
    return challenge.id, text, " · ".join(filter(None, details)), own
