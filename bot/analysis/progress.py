"""Adding up one player's analysed matches."""

from __future__ import annotations

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from bot.analysis.rating import FEWEST_FOR_A_BAND, Errors
from bot.analysis.report import Report
from bot.analysis.topics import Topic, topic_of
from bot.engine.events import Seat

_MOST_POINTS = 20


@dataclass(frozen=True, slots=True)
class Weakness:
    """How a player did in one kind of decision."""

    mistakes: int
    cost: float
    """The equity that those mistakes lost."""
    errors: Errors
    """Over all such decisions, in the reports that have counted them."""


def topics_text(report: Report, seat: Seat) -> str:
    """What `weaknesses` reads. It is stored."""
    found = {}
    losses = [(topic_of(one.state), one.loss) for one in report.mistakes if one.seat == seat]
    for topic in Topic:
        own = [loss for each, loss in losses if each is topic]
        errors = report.by_topic[seat].get(topic, Errors())
        if own or errors.decisions:
            found[topic] = len(own), round(sum(own), 4), round(errors.lost, 4), errors.decisions
    return json.dumps(found, separators=(",", ":"))


def weaknesses(texts: Iterable[str]) -> dict[Topic, Weakness]:
    """The costliest first. A kind that never came up is left out."""
    rows: dict[str, list[tuple[int, float, float, int]]] = {}
    for text in texts:
        for topic, row in json.loads(text).items():
            rows.setdefault(topic, []).append(row)
    found = {}
    for topic, some in rows.items():
        mistakes, cost, lost, decisions = map(sum, zip(*some, strict=True))
        found[Topic(topic)] = Weakness(mistakes, cost, Errors(lost, decisions))
    return dict(sorted(found.items(), key=lambda item: -item[1].cost))


@dataclass(frozen=True, slots=True)
class Course:
    """Checker play or the cube, over a run of matches."""

    errors: Errors
    points: list[tuple[int, float]]
    """The index of a match, and the PR since the point before. None stands on a handful."""

    @classmethod
    def of(cls, matches: Sequence[tuple[float, int]]) -> Course:
        """Add up a course from the equity lost and the decisions of each, the oldest first."""
        total = Errors(sum(lost for lost, _ in matches), sum(count for _, count in matches))
        enough = max(FEWEST_FOR_A_BAND, total.decisions / _MOST_POINTS)
        points, lost, decisions, left = [], 0.0, 0, total.decisions
        for index, (more_lost, more) in enumerate(matches):
            lost, decisions, left = lost + more_lost, decisions + more, left - more
            # A rest that is too small for a point of its own joins the last.
            if decisions >= enough and not 0 < left < FEWEST_FOR_A_BAND:
                points.append((index, Errors(lost, decisions).pr or 0))
                lost, decisions = 0.0, 0
        if decisions >= FEWEST_FOR_A_BAND:
            points.append((len(matches) - 1, Errors(lost, decisions).pr or 0))
        return cls(total, points)
