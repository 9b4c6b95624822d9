"""How long a tournament's round is likely to take, and how long it is given."""

from math import ceil

from bot.core.clock import DAY, MINUTE
from bot.engine.rules import Rules
from bot.members.model import Pace
from bot.play.model.clocks import SECONDS_A_ROLL, rolls
from bot.tournaments.rules.draws import Format

SHARE_AHEAD = 0.31
"""Of the time, if both play three turns ahead: the share of visits that `bench_ahead` counts."""

_TO_GET_READY = 15 * MINUTE
# Longer than a whole clock, so that no deadline cuts a single turn short.
_SHORTEST = {Pace.DAILY: 14 * DAY, Pace.RELAXED: 28 * DAY}


def likely_round(format_: Format, pace: Pace, rules: Rules, players: int) -> float:
    # Live matches cannot be played side by side, and with an odd field someone always waits.
    in_turn = format_ is Format.ROUND_ROBIN and pace is Pace.LIVE
    return rolls(rules) * SECONDS_A_ROLL[pace] * (players - 1 + players % 2 if in_turn else 1)


def allowed_round(format_: Format, pace: Pace, rules: Rules, players: int) -> float:
    """Allow twice the likely time, without playing ahead, as nobody has to."""
    twice = 2 * likely_round(format_, pace, rules, players)
    if pace is Pace.LIVE:
        return twice + _TO_GET_READY
    return max(ceil(twice / DAY) * DAY, _SHORTEST[pace])
