"""The page on which any position is set up. Its address holds the position, so none is stored."""

from aiohttp import web

from bot.analysis.levels import Level
from bot.core.addresses import POSITION, in_discord, position_path
from bot.engine.dice import roll_name
from bot.engine.game import State
from bot.engine.position import PositionError
from bot.engine.rules import Variant
from bot.errors import BackgammonError, RefusedError
from bot.formats.ids import gnubg_id, parse_id, shown_id, whole_id
from bot.language import _, say
from bot.members.pages.sign_in import player_within_limit, preferences_of
from bot.members.words import variant_name
from bot.play import challenges, from_browser
from bot.play.pages.addresses import path_of
from bot.play.pages.boards import Json, board
from bot.play.pages.words import script_words
from bot.play.words import turns
from bot.play.words.glossary import glossary
from bot.play.words.players import LEVELS
from bot.positions import playing, polls
from bot.positions.pages.askers import asked_about, require_member
from bot.positions.possible import require_possible
from bot.positions.refusals import PositionsRefusal
from bot.positions.words import sides, which_side
from bot.render.themes import COLOURS
from bot.study import fair_play, hints
from bot.study.pages.questions import as_json
from bot.study.words.advice import findings
from bot.web.limits import SiteRefusal
from bot.web.site import Site

ACTIONS = "/positions"
_FIRST = State.set_up(Variant.BACKGAMMON.rules(0))
_ROLLS = [(high, low) for high in range(1, 7) for low in range(1, high + 1)]


class EditorPages:
    def __init__(self, site: Site) -> None:
        self._site, self._core = site, site.core
        site.get(POSITION, self.page)
        site.get(position_path("{id:.{0,200}}"), self.page)
        site.get(ACTIONS + "/read", self.read)
        site.post(ACTIONS + "/analyse", self.analyse)
        site.post(ACTIONS + "/ask", self.ask)
        site.post(ACTIONS + "/play", self.play)

    async def page(self, request: web.Request) -> web.Response:
        player, text = player_within_limit(self._site, request), request.match_info.get("id")
        try:
            state, unreadable = parse_id(text) if text else _FIRST, ""
        except PositionError as error:
            state, unreadable = _FIRST, error.plain()
        first = self._described(state) | {
            "title": _("Set up a position"),
            "homeLeft": preferences_of(player).home_left,
            "names": [say(colour) for colour in COLOURS],
            "unreadable": unreadable,
            "levels": [
                {"label": say(name), "send": {"level": level}} for level, name in LEVELS.items()
            ],
        }
        why_off = self._core.analyst.why_off
        return self._site.page(
            request,
            "editor",
            status=400 if unreadable else 200,
            first=first,
            words=script_words() | _own_words(),
            glossary=glossary(),
            rolls=[(f"{high}{low}", roll_name((high, low))) for high, low in _ROLLS],
            variants=[_variant(variant) for variant in Variant],
            why_off=why_off and RefusedError(why_off).plain(),
        )

    def _described(self, state: State) -> Json:
        """Give the shape that `static/editor.js` describes, also for an impossible position."""
        try:
            require_possible(state)
            why_not = ""
        except BackgammonError as error:
            why_not = error.plain()
        name = say(COLOURS[state.decider])
        cube = _("{name} is to roll or double.", name=name)
        task = cube if state.may_double else turns.to_act(state, name)
        dice = [(state.turn, die) for die in state.dice or ()]
        return {
            "id": whole_id(state),
            "path": self._site.root + position_path(whole_id(state)),
            "board": board(state, None, 0) | {"dice": dice, "score": state.score},
            "task": f"{task}\n{turns.at_score(state)}",
            "whyNot": why_not,
            "ids": [shown_id(state), gnubg_id(state)],
            "sides": [{"label": label, "send": {"side": seat}} for seat, label in sides(state)],
        }

    @as_json
    async def read(self, request: web.Request) -> Json:
        player_within_limit(self._site, request)
        return self._described(asked_about(request))

    @as_json
    async def analyse(self, request: web.Request) -> Json:
        (guild_id, user_id), state = require_member(self._site, request), asked_about(request)
        require_possible(state)
        self._core.limits.spend(hints.HINTS, user_id)
        await fair_play.require_open_to_advice(self._core, guild_id, user_id, state)
        return {"findings": findings(state, await self._core.analyst.advise(state, user_id))}

    @as_json
    async def ask(self, request: web.Request) -> Json:
        (guild_id, user_id), state = require_member(self._site, request), asked_about(request)
        if not guild_id:
            raise RefusedError(PositionsRefusal.NO_SERVER)
        place, _person = await from_browser.venue(self._core, guild_id, user_id)
        await polls.ask(self._core, place, user_id, state, replying=False)
        link = {"label": _("Open in Discord"), "href": in_discord(guild_id, place.channel_id)}
        return {"findings": [[_("It is on its way to the channel.")]], "link": link}

    @as_json
    async def play(self, request: web.Request) -> Json:
        (guild_id, user_id), state = require_member(self._site, request), asked_about(request)
        core, side, level = self._core, request.query.get("side"), request.query.get("level")
        if side not in ("0", "1") or level not in list(Level):
            raise RefusedError(SiteRefusal.UNREADABLE)
        wish = await playing.wish_for(core, guild_id, user_id, state, int(side))
        asker = await from_browser.venue(core, guild_id, user_id)
        bot_id = from_browser.VENUES.one(core).bot_id()
        begun = await challenges.play_computer(core, *asker, bot_id, Level(level), wish, False)
        return {"goTo": path_of(self._site, begun.view)}


def _variant(variant: Variant) -> Json:
    rules = variant.rules(1)
    return {
        "value": variant,
        "name": variant_name(variant),
        "start": whole_id(State.set_up(rules)).partition(":")[0],
        "has_cube": rules.has_cube,
        "has_length": not rules.is_session,
    }


def _own_words() -> dict[str, str]:
    return {
        "whichSide": which_side(),
        "whichLevel": _("How well should the computer play?"),
        "reallyAsk": _(
            "This posts the position in Discord under your name, in a channel where you can play. "
            "Its members answer privately."
        ),
        "askChannel": _("Ask the channel"),
        "cancel": _("Cancel"),
        "allPlaced": _("All 15 are on the board. Drag one, or take one away first."),
    }
