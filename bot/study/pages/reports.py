"""The page of a finished match's report. Anyone with the match's link may read what is stored."""

from collections import OrderedDict
from dataclasses import dataclass

from aiohttp import web

from bot.analysis.decisions import ReportedDecision, decisions_of
from bot.analysis.report import Report
from bot.core.addresses import REPORT, match_path
from bot.engine.events import Seat
from bot.engine.record import games_of
from bot.errors import RefusedError
from bot.language import _, percent
from bot.members.model import Player
from bot.members.pages.sign_in import preferences_of, signed_in
from bot.play import archive, watching
from bot.play.model.views import MatchView
from bot.play.pages.addresses import match_at, path_of
from bot.play.pages.boards import Json, board
from bot.play.pages.connection import PAGE_HINT
from bot.play.pages.words import script_words
from bot.play.words.glossary import glossary
from bot.play.words.players import names_of
from bot.study import fair_play, hints, reports, review
from bot.study.pages import verdicts
from bot.study.pages.analyses import Analyses
from bot.study.pages.questions import as_json, read_answer
from bot.study.pages.verdicts import hint_on_page
from bot.study.words import reports as wording
from bot.time_limits import in_thread
from bot.web import limits
from bot.web.limits import SiteRefusal
from bot.web.site import Site, keyed

_KEPT = 8
"""Replaying a match for each step through it would be slow, and a report never changes."""


@dataclass(frozen=True, slots=True)
class _Outline:
    report: Report
    decisions: list[ReportedDecision]

    def steps(self, seat: Seat, game: int) -> list[int]:
        """The numbers of the decisions that stepping stops at."""
        return [
            number
            for number, one in enumerate(self.decisions)
            if (one.made.seat, one.game) == (seat, game) and not verdicts.is_minor(one)
        ]


class ReportPages:
    def __init__(self, site: Site) -> None:
        self._site, self._core, self._analyses = site, site.core, Analyses(site.core)
        site.on_close.append(self._analyses.close)
        PAGE_HINT.add(site.core, hint_on_page)
        report = keyed(match_path) + REPORT
        site.get(report, self.page)
        site.get(report + "/progress", self.progress)
        site.post(report + "/progress", self.analyse)
        site.get(report + "/{seat:[01]}/games/{game:[0-9]{1,4}}", self.game)
        site.post(report + "/decisions/{number:[0-9]{1,6}}", self.decision)
        self._outlines: OrderedDict[str, _Outline] = OrderedDict()

    async def _open(self, request: web.Request) -> tuple[MatchView, Player | None]:
        view, player = (await match_at(self._site, request)).view, signed_in(request)
        if not (view.match.over and view.match.game):
            raise web.HTTPNotFound
        self._site.core.limits.spend(limits.REPORTS, player.id if player else view.key)
        return view, player

    async def _outline(self, view: MatchView) -> _Outline | None:
        if outline := self._outlines.get(view.key):
            return outline
        if not (analysis := await reports.kept(self._core, view.id)):
            return None
        events, report = await watching.events_of(self._core, view), analysis.report
        decisions = await in_thread(
            lambda: list(decisions_of(games_of(view.match.state.rules, events), report))
        )
        self._outlines[view.key] = outline = _Outline(report, decisions)
        if len(self._outlines) > _KEPT:
            self._outlines.popitem(last=False)
        return outline

    async def page(self, request: web.Request) -> web.Response:
        view, player = await self._open(request)
        seat = view.seat_of(player.user_id) if player and player.user_id else None
        path, title = path_of(self._site, view), _("Analysis of match {match}", match=view.id)
        shared: Json = {"match": path, "path": path + REPORT, "title": title}
        if not (outline := await self._outline(view)):
            why_off = self._core.analyst.why_off
            return self._site.page(
                request,
                "unanalysed",
                plays=seat is not None,
                why_off=why_off and RefusedError(why_off).plain(),
                progress=self._analyses.progress(view.id),
                **shared,
            )
        report, names, first = outline.report, names_of(view), seat or 0
        opening = []
        if player and player.user_id and seat is not None:
            secret = await fair_play.secrets_if_new(self._core, view.guild_id, player.user_id)
            opening = [] if secret is None else wording.for_a_beginner(report, seat, names, secret)
        shown = {
            "seat": first,
            "names": names,
            "homeLeft": preferences_of(player).home_left,
            "signedIn": player is not None,
        }
        return self._site.page(
            request,
            "report",
            report=shown | await in_thread(_graph, outline, first),
            sides=[(side, wording.performance(report, side, names[side])) for side in (0, 1)],
            graph=wording.graph_shows(report, names[first]),
            legends=wording.legends(report),
            words=script_words(),
            glossary=glossary(),
            opening=opening,
            **shared,
        )

    @as_json
    async def progress(self, request: web.Request) -> Json:
        view, _player = await self._open(request)
        # In this order, so that one which ends in between is not taken for never begun.
        progress = self._analyses.progress(view.id)
        return {"ready": True} if await self._outline(view) else progress

    @as_json
    async def analyse(self, request: web.Request) -> Json:
        view, player = await self._open(request)
        user_id = player and player.user_id
        if not (user_id and (own := await archive.fetch_own(self._core, user_id, view.id))):
            raise RefusedError(SiteRefusal.PLAYERS_ONLY)
        self._analyses.start(own, user_id)
        return self._analyses.progress(view.id)

    @as_json
    async def game(self, request: web.Request) -> list[Json]:
        """One player's decisions in one game, after its set-up."""
        view, player = await self._open(request)
        seat, game = int(request.match_info["seat"]), int(request.match_info["game"])
        if not ((outline := await self._outline(view)) and 1 <= game <= view.match.game):
            raise web.HTTPNotFound
        name, decisions = names_of(view)[seat], outline.decisions
        user_id = player.user_id if player else None
        secret = await fair_play.secrets(self._core, view.guild_id, user_id)

        def told(number: int) -> Json:
            shown = verdicts.frame_of(decisions[number], number, name)
            return verdicts.withheld(shown) if decisions[number].state in secret else shown

        def frame(number: int) -> Json:
            shown = told(number)
            one, before = decisions[number], decisions[number - 1]
            same_turn = (before.made.seat, before.point + 1) == (seat, one.point)
            if one.state.dice and same_turn and verdicts.is_minor(before):
                shown["cube"] = told(number - 1)
            return shown

        def frames() -> list[Json]:
            if steps := outline.steps(seat, game):
                return list(map(frame, steps))
            state = view.match.state
            empty = board(state.set_up(state.rules, state.score), None, seat) | {"score": ["", ""]}
            none = _("{name} had no decision in this game.", name=name)
            return [{"kind": "step", "board": empty, "lines": [none]}]

        return await in_thread(frames)

    @as_json
    async def decision(self, request: web.Request) -> Json:
        """Answer with its best plays, or with the verdict on another try if there is a body."""
        view, player = await self._open(request)
        number, outline = int(request.match_info["number"]), await self._outline(view)
        if not (outline and number < len(outline.decisions)):
            raise web.HTTPNotFound
        if not (player and player.user_id):
            raise RefusedError(SiteRefusal.SIGNED_IN_ONLY)
        self._core.limits.spend(hints.HINTS, player.user_id)
        decision = outline.decisions[number]
        asked = self._core, view.guild_id, player.user_id, decision
        if not (body := await request.read()):
            return verdicts.second_look(decision, await review.second_look(*asked))
        answer = read_answer(decision.state, body)
        return verdicts.answered(decision, await review.try_again(*asked, answer))


def _graph(outline: _Outline, seat: Seat) -> Json:
    """Give its line from that seat's side, and a stop for each decision."""
    report, stops = outline.report, []
    chances = [1 - chance if seat else chance for chance in report.chances]
    counted: dict[tuple[Seat, int], int] = {}
    for one in outline.decisions:
        if not verdicts.is_minor(one):
            key = one.made.seat, one.game
            counted[key] = counted.get(key, -1) + 1
            stop = {"seat": key[0], "game": key[1], "step": counted[key], "point": one.point}
            look = {"look": one.mistake.severity.name.lower()} if one.mistake else {}
            stops.append(stop | look | {"chance": percent(chances[one.point])})
    return {"chances": chances, "starts": report.game_starts, "stops": stops}
