"""A club's page, and each of its players'."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple, TypeVar
from urllib.parse import urlencode

from aiohttp import web

from bot.club import overview
from bot.club.audiences import Layout
from bot.club.overview import Career
from bot.core.addresses import club_path, match_path, player_path
from bot.core.paging import nearest_page
from bot.engine.rules import MATCH_VARIANTS, Variant
from bot.language import N_, day, decimal, say
from bot.members import servers
from bot.members.pages.sign_in import player_within_limit, signed_in
from bot.members.words import variant_name
from bot.play.pages.cards import watchers_card
from bot.ratings.leaderboard import Ranking
from bot.ratings.words import TITLES, movement, movement_legend
from bot.render.graph import scale
from bot.web.site import Site

CLUB = "/club/{guild:[0-9]{1,18}|[1-8][0-9]{18}}"
_RANKINGS = {Ranking.RATING: N_("Rating"), Ranking.MONTH: N_("This month"), Ranking.PR: N_("PR")}
_MOST_POINTS = 200
_MOST_RIVALS = 50
Choice = TypeVar("Choice", bound=StrEnum)


class Tab(NamedTuple):
    label: str
    href: str
    current: bool


def chosen(request: web.Request, name: str, choices: Sequence[Choice]) -> Choice | None:
    return next((one for one in choices if one == request.query.get(name)), None)


def number_in(request: web.Request, name: str, usual: int = 1) -> int:
    text = request.query.get(name, "")
    return int(text) if text.isascii() and text.isdigit() and len(text) < 10 else usual


def turning(request: web.Request, number: int, pages: int) -> dict[str, str | None]:
    """Give the addresses of the page before and the page after."""
    return {
        name: f"?{urlencode({**request.query, 'page': to})}" if 1 <= to <= pages else None
        for name, to in (("previous", number - 1), ("next", number + 1))
    }


class ClubPages:
    def __init__(self, site: Site) -> None:
        self._site, self._core = site, site.core
        site.get(CLUB, self.club)
        site.get(CLUB + "/player/{player:[0-9]{1,9}}", self.player)

    async def _admitted(self, request: web.Request) -> tuple[int, Layout, Variant]:
        guild_id, player = (
            int(request.match_info["guild"]),
            player_within_limit(self._site, request),
        )
        layout = await overview.admit(self._core, guild_id, player.user_id if player else None)
        variant = chosen(request, "variant", MATCH_VARIANTS)
        return guild_id, layout, await servers.match_variant(self._core, guild_id, variant)

    async def club(self, request: web.Request) -> web.Response:
        guild_id, layout, variant = await self._admitted(request)
        ranking, visitor = (
            chosen(request, "by", list(Ranking)) or Ranking.RATING,
            signed_in(request),
        )
        user_id, number = (visitor and visitor.user_id) or 0, number_in(request, "page")
        found = await overview.of_club(
            self._core, guild_id, layout, user_id, ranking, variant, number
        )
        table, root = found.table, self._site.root
        own = [table.own] if table.own and table.own not in table.places else []
        return self._site.page(
            request,
            "club",
            club=layout.name,
            found=found,
            rows=sorted([*table.places, *own], key=lambda row: row[0]),
            own=table.own and table.own[1].player_id,
            heading=say(TITLES[ranking]),
            score=say(_RANKINGS[ranking]) if ranking is not Ranking.PR else "",
            signed=ranking is Ranking.MONTH,
            movement=lambda standing: movement(table, standing),
            legend=movement_legend(table),
            rankings=[
                Tab(say(name), f"?by={one}&variant={variant}", one is ranking)
                for one, name in _RANKINGS.items()
            ],
            variants=[
                Tab(variant_name(one), f"?by={ranking}&variant={one}", one is variant)
                for one in MATCH_VARIANTS
            ],
            player_href=lambda key: f"{root}{player_path(guild_id, key)}?variant={variant}",
            challenge=visitor and f"{root}{club_path(guild_id)}/challenge",
            cards=[watchers_card(self._site, view) for view in found.live],
            turning=turning(request, table.number, table.pages),
            decimal=decimal,
            day=day,
        )

    async def player(self, request: web.Request) -> web.Response:
        guild_id, layout, variant = await self._admitted(request)
        key, visitor, root = int(request.match_info["player"]), signed_in(request), self._site.root
        if not (career := await overview.of_player(self._core, guild_id, layout, key, variant)):
            raise web.HTTPNotFound
        asked, club = number_in(request, "page"), root + club_path(guild_id)
        number, pages = nearest_page(asked, len(career.meetings), overview.PAGE_LENGTH)
        return self._site.page(
            request,
            "player",
            club=layout.name,
            club_href=f"{club}?variant={variant}",
            variant=variant_name(variant),
            career=career,
            rivals=career.rivals[:_MOST_RIVALS],
            meetings=career.meetings[::-1][(number - 1) * overview.PAGE_LENGTH :][
                : overview.PAGE_LENGTH
            ],
            graph=_graph(career),
            player_href=lambda other: f"{root}{player_path(guild_id, other)}?variant={variant}",
            match_href=lambda one: root + match_path(one.match_id, one.key),
            challenge=visitor and visitor.id != key and f"{club}/challenge?opponent={key}",
            turning=turning(request, number, pages),
            decimal=decimal,
            day=day,
        )


class Graph(NamedTuple):
    """In hundredths of its width and height."""

    points: str
    ticks: list[float]
    """From the top."""
    first: float
    last: float
    span: tuple[float, float]


def _graph(career: Career) -> Graph | None:
    if not (rated := [one for one in career.meetings if one.rated]):
        return None
    values = [rated[0].rating_before, *(one.rating_after for one in rated)]
    if career.place and career.place[1].score != values[-1]:
        values.append(career.place[1].score)
    low, high, ticks = scale(values, None, None)
    last, every = len(values) - 1, -(-len(values) // _MOST_POINTS)
    points = " ".join(
        f"{100 * at / last:.1f},{100 * (high - values[at]) / (high - low):.1f}"
        for at in [*range(0, last, every), last]
    )
    return Graph(points, ticks[::-1], values[0], values[-1], (rated[0].at, rated[-1].at))
