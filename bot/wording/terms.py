"""The terms of a match, and the small figures of a game."""

from bot.competition.clocks import Pace
from bot.competition.ratings import RATED_A_DAY
from bot.engine.dice import Dice
from bot.engine.events import Win
from bot.language import N_, Nn_, _, duration, say
from bot.model.terms import Terms, Unrated

_PACES = {
    Pace.DAILY: N_("daily"),
    Pace.RELAXED: N_("relaxed"),
    Pace.LIVE: N_("live"),
    Pace.UNTIMED: N_("untimed"),
}
_CLOCKS = {
    Pace.DAILY: N_("Daily pace: {turn} a turn, then a bank of {bank}"),
    Pace.RELAXED: N_("Relaxed pace: {turn} a turn, then a bank of {bank}"),
    Pace.LIVE: N_("Live pace: {turn} a turn, then a bank of {bank}"),
}
_WORTH = {
    Win.SINGLE: Nn_(
        "single game × cube {cube} = {count} point", "single game × cube {cube} = {count} points"
    ),
    Win.GAMMON: Nn_(
        "gammon × cube {cube} = {count} point", "gammon × cube {cube} = {count} points"
    ),
    Win.BACKGAMMON: Nn_(
        "backgammon × cube {cube} = {count} point", "backgammon × cube {cube} = {count} points"
    ),
}
_UNRATED = {
    Unrated.SINGLE_GAME: N_("It is not rated: a single game for points never is."),
    Unrated.UNTIMED: N_("It is not rated: an untimed match never is."),
    Unrated.COMPUTER: N_("It is not rated: a match against the computer never is."),
    Unrated.DAILY_LIMIT: N_(
        "It is not rated: only {most} matches a day between the same two players are rated."
    ),
}


def roll(dice: Dice) -> str:
    return f"{max(dice)}-{min(dice)}"


def score(first: int, second: int) -> str:
    return f"{first}–{second}"


def worth(win: Win, cube: int) -> str:
    return say(_WORTH[win], cube=cube, count=win * cube)


def pace_name(pace: Pace) -> str:
    return say(_PACES[pace])


def pace_of(pace: Pace, length: int, chosen: tuple[float, float] | None = None) -> str:
    clock = pace.clock(length, chosen)
    if clock is None:
        return _("No clocks")
    return say(_CLOCKS[pace], turn=duration(clock.turn), bank=duration(clock.banks[0]))


def why_unrated(terms: Terms) -> str:
    return say(_UNRATED[terms.unrated_because], most=RATED_A_DAY) if terms.unrated_because else ""
