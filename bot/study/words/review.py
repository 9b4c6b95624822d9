"""A match's analysis in three sentences at most, which both players and their friends read."""

from collections.abc import Sequence

from bot.analysis.rating import Errors, Fortune, Performance
from bot.analysis.report import Report
from bot.language import _, decimal

FEWEST_ROLLS = 10
"""Of each player. Fewer say nothing of the dice."""
_CLEARLY_BETTER = 2
"""In PR."""


def is_telling(report: Report) -> bool:
    return all(player.rolls >= FEWEST_ROLLS for player in report.players)


def who_played_better(report: Report, names: Sequence[str]) -> str:
    """Name the better player and their PR, but never the other's."""
    first, second = (player.pr if player.earns_a_band else None for player in report.players)
    if first is None or second is None:
        return ""
    if abs(first - second) < _CLEARLY_BETTER:
        return _("Both played about equally well.")
    name, pr = names[second < first], decimal(min(first, second), 1)
    return _("{name} played better, with a PR of {pr}.", name=name, pr=pr)


def who_was_luckier(report: Report, names: Sequence[str]) -> str:
    first, second = report.players
    lead = Performance(Errors(), Errors(), first.luck - second.luck, first.rolls + second.rolls)
    if lead.fortune is Fortune.AVERAGE:
        return _("The dice were about even.")
    return _("The dice favoured {name}.", name=names[lead.luck < 0])
