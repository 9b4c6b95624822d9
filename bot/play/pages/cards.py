"""The cards that show matches in a list."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bot.engine.events import Seat
from bot.engine.position import BAR
from bot.language import _, duration
from bot.members.model import Player
from bot.play.model.views import MatchView
from bot.play.pages.addresses import path_of
from bot.play.pages.state import news, particulars, title
from bot.play.words import results, terms, turns
from bot.play.words.players import names_of
from bot.web.site import Site

_MOST_DRAWN = 5


class Card(NamedTuple):
    href: str
    mine: bool
    opponent: str
    score: str
    news: list[str]
    lines: list[str]
    checkers: list[tuple[Seat, int, int]]


def card_groups(
    site: Site, player: Player, views: Sequence[MatchView]
) -> list[tuple[str, list[Card]]]:
    groups: dict[str, list[Card]] = {_("Waiting for you"): [], _("In play"): [], _("Finished"): []}
    waiting, others, over = groups.values()
    for view in views:
        card = _card(site, view, int(view.players[1].id == player.id))
        (over if view.match.over else waiting if card.mine else others).append(card)
    return list(groups.items())


def watchers_card(site: Site, view: MatchView) -> Card:
    first, second = names_of(view)
    both = _("{first} v {second}", first=first, second=second)
    return _card(site, view, 0)._replace(mine=False, opponent=both, news=[])


def _card(site: Site, view: MatchView, seat: Seat) -> Card:
    names, score = names_of(view), view.shown_score
    lines = [" · ".join([title(view), *particulars(view)])]
    lines.append(results.outcome(view, names) if view.match.over else turns.standing(view, names))
    if view.playing and view.deadline and (left := view.deadline - site.core.clock()) >= 60:
        lines.append(_("Time left: {time}", time=duration(left // 60 * 60)))
    return Card(
        path_of(site, view),
        seat in view.awaited,
        names[1 - seat],
        terms.score(score[seat], score[1 - seat]),
        news(view, seat),
        lines,
        list(_checkers(view, seat)),
    )


def _checkers(view: MatchView, seat: Seat) -> Iterator[tuple[Seat, int, int]]:
    """Place the checkers, in the units of the little board in `parts.html`."""
    home_left = view.players[seat].preferences.home_left
    for point, count in enumerate(view.match.state.side(seat).points):
        column = point - 13 if point > 12 else 12 - point
        x = 69 if point in (0, BAR) else 9 + 10 * (column + (column > 5))
        for height in range(min(abs(count), _MOST_DRAWN)):
            y = 9 + 9 * height if point > 12 else 103 - 9 * height
            yield seat if count > 0 else 1 - seat, 138 - x if home_left else x, y
