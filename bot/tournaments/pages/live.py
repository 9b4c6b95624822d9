"""The live pages of tournaments and leagues."""

from collections.abc import Mapping
from itertools import accumulate, groupby
from typing import NamedTuple, TypeVar

from aiohttp import web

from bot.core.addresses import league_path, tournament_path
from bot.language import N_, _, ngettext, say
from bot.play.model.matches import Ending
from bot.play.model.terms import Bracket
from bot.play.model.views import MatchView
from bot.play.pages.addresses import path_of
from bot.play.words.players import player_name
from bot.play.words.terms import pace_of, round_name
from bot.tournaments import watching
from bot.tournaments import words as wording
from bot.tournaments.model import League, Stage, Tournament
from bot.tournaments.rules import sections
from bot.tournaments.rules.absences import absence, is_walkover
from bot.tournaments.rules.draws import Format, Pairing, Seed
from bot.tournaments.rules.tiebreaks import table
from bot.tournaments.seasons import Overview
from bot.tournaments.words import name_of
from bot.web import limits
from bot.web.site import Site, keyed

_BRACKETS = {
    Bracket.MAIN: N_("Bracket"),
    Bracket.CONSOLATION: N_("Consolation"),
    Bracket.LOSERS: N_("Losers' bracket"),
    Bracket.FINAL: N_("Final"),
}
_SMALL_FIELD = 16
T = TypeVar("T")


class Side(NamedTuple):
    seed: Seed | None
    name: str
    mark: str
    """The score, or a sign of a win that had none."""
    look: str
    note: str = ""
    """Why the match was not played."""


class Box(NamedTuple):
    """A pairing."""

    id: str
    round: str
    sides: list[Side]
    href: str | None
    live: bool


class Row(NamedTuple):
    """A line of a table."""

    name: str
    remarks: str
    figures: list[int]
    """Wins, losses, the tie-breaks and the seed."""


class EventTable:
    """One tournament, as the templates show it."""

    def __init__(self, site: Site, tournament: Tournament, views: Mapping[int, MatchView]) -> None:
        self._site, self._tournament, self._views = site, tournament, views
        self._draw, self._gone = tournament.draw, tournament.draw.gone
        self.name, self.terms = name_of(tournament), wording.terms_of(tournament)
        self.href = site.root + tournament_path(tournament.id, tournament.key)

    def _named(self, seed: Seed) -> str:
        return player_name(self._tournament.entry(seed).name)

    @property
    def state(self) -> str:
        tournament, timetable = self._tournament, self._tournament.timetable
        said = wording.winners(tournament, self._named)
        if tournament.stage is Stage.OPEN and timetable.starts_at:
            local = wording.local_time(timetable.starts_at, timetable.zone)
            said += [_("It starts on {local}.", local=local), _("Join it in Discord.")]
        elif tournament.stage is Stage.OPEN:
            said += [_("It starts when a director says so."), _("Join it in Discord.")]
        return " ".join(said)

    @property
    def entries(self) -> list[str]:
        """List the entries, until the draw is made."""
        return [player_name(one.name) for one in self._tournament.entries if not self._draw.size]

    @property
    def in_play(self) -> list[Box]:
        return [self._box(one) for one in self._draw.unfinished if one.match_id in self._views]

    @property
    def brackets(self) -> list[tuple[str, list[list[Box]], int]]:
        """Give each one's heading, its rounds, and the index of the current round."""
        if not (self._draw.format.has_bracket and self._draw.pairings):
            return []
        shown = []
        for bracket, some in groupby(sections.whole(self._draw), lambda one: one[0].bracket):
            columns = list(some)
            boxes = [list(map(self._box, column)) for column in columns]
            shown.append((say(_BRACKETS[bracket]), boxes, sections.current(columns)))
        return shown

    @property
    def table(self) -> list[Row]:
        if self._draw.format.has_bracket:
            return []
        return [
            Row(
                self._named(line.seed),
                " · ".join(wording.remarks(self._tournament, place, line)),
                [
                    line.wins,
                    line.losses,
                    *self._in_order(line.strength, line.head_to_head),
                    line.seed,
                ],
            )
            for place, line in enumerate(table(self._draw), 1)
        ]

    @property
    def tie_breaks(self) -> list[str]:
        return self._in_order("B" if self._draw.format is Format.SWISS else "SB", "H")

    def _in_order(self, strength: T, head_to_head: T) -> list[T]:
        swiss = self._draw.format is Format.SWISS
        return [strength, head_to_head] if swiss else [head_to_head, strength]

    @property
    def ranked_by(self) -> str:
        return say(wording.RANKED_BY[self._draw.format])

    @property
    def results(self) -> list[Box]:
        """List the results that no bracket shows, the latest round first."""
        if self._draw.format.has_bracket:
            return []
        return [self._box(one) for one in self._draw.pairings[::-1] if one.done]

    def _box(self, pairing: Pairing) -> Box:
        view, occasion = (
            self._views.get(pairing.match_id or 0),
            self._tournament.occasion(pairing.spot),
        )
        return Box(
            "-".join(map(str, (self._tournament.id, *map(int, pairing.spot)))),
            round_name(occasion) if self._draw.format is not Format.ROUND_ROBIN else "",
            [self._side(pairing, seat, view) for seat in (0, 1)],
            path_of(self._site, view) if view else None,
            view is not None and not view.match.over,
        )

    def _side(self, pairing: Pairing, seat: int, view: MatchView | None) -> Side:
        seed = pairing.seeds[seat]
        missing = absence(self._draw, pairing, seed)
        note = wording.absence_name(missing) if missing else ""
        if seed is None:
            return Side(None, note if pairing.winner else "–" if pairing.done else "", "", "out")
        won = seed == pairing.winner
        if won and is_walkover(self._draw, pairing):
            # Translators: A win without play, as the opponent was missing.
            note = _("walkover")
        mark = "✓" if won else ""
        # The winner of a match that ended in any other way may well be behind.
        if view and view.match.game and view.ending in (None, Ending.PLAYED):
            mark = str(view.shown_score[seat])
        out = pairing.done or seed in self._gone
        return Side(seed, self._named(seed), mark, "won" if won else "out" if out else "", note)


class TournamentPages:
    def __init__(self, site: Site) -> None:
        self._site, self._core = site, site.core
        site.get(keyed(tournament_path), self.tournament)
        site.get(keyed(league_path), self.league)

    async def tournament(self, request: web.Request) -> web.Response:
        found = await watching.tournament(self._core, *_asked(request))
        if found is None:
            raise web.HTTPNotFound
        (sheet,) = await self._sheets(found, [found])
        every = _refresh_every(len(found.entries))
        return self._site.page(request, "tournament", sheet=sheet, every=every)

    async def league(self, request: web.Request) -> web.Response:
        found = await watching.league(self._core, *_asked(request))
        if found is None:
            raise web.HTTPNotFound
        league = found.league
        return self._site.page(
            request,
            "league",
            league=league.name,
            lines=_about(found),
            sheets=await self._sheets(league, found.divisions),
            every=_refresh_every(len(league.members)),
        )

    async def _sheets(
        self, event: Tournament | League, parts: list[Tournament]
    ) -> list[EventTable]:
        """A large league's lower divisions have their matches on their own pages only."""
        self._site.core.limits.spend(limits.EVENT_PAGES, event.key)
        totals = accumulate(len(one.draw.pairings) for one in parts)
        fitting = sum(total <= limits.MOST_MATCHES_LISTED for total in totals)
        views = await watching.matches_of(self._core, parts[: max(fitting, 1)])
        return [EventTable(self._site, one, views) for one in parts]


def _asked(request: web.Request) -> tuple[int, str]:
    return int(request.match_info["id"]), request.match_info["key"]


def _refresh_every(players: int) -> int:
    """Choose the seconds between refreshes. A large field has more to read, and more watchers."""
    return 5 if players <= _SMALL_FIELD else 30


def _about(overview: Overview) -> list[str]:
    league, conditions = overview.league, overview.league.conditions
    lines = [wording.league_terms(conditions), pace_of(conditions.pace, conditions.length)]
    if league.closed:
        return [*lines, _("This league is closed.")]
    lines.append(ngettext("{count} player", "{count} players", len(overview.members)))
    lines.append(wording.who_moves(overview))
    if league.next_season_at:
        local = wording.local_time(league.next_season_at, conditions.zone)
        lines.append(_("Season {season} starts on {local}.", season=league.season + 1, local=local))
    return lines
