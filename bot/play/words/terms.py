"""The terms of a match, and the small figures of a game."""

from bot.engine.events import Win
from bot.engine.game import State
from bot.engine.rules import Variant
from bot.language import N_, Nn_, _, duration, say
from bot.members.model import Pace
from bot.members.words import variant_name
from bot.play.model.clocks import starting_clock
from bot.play.model.terms import RATED_A_DAY, Bracket, Occasion, Terms, Unrated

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
_WORTH_WITHOUT_CUBE = {
    Win.SINGLE: N_("a single game, 1 point"),
    Win.GAMMON: N_("a gammon, 2 points"),
    Win.BACKGAMMON: N_("a backgammon, 3 points"),
}
_DIFFERENCES = {
    Variant.TAVLA: N_("Tavla: no cube, and no game scores more than 2."),
    Variant.NACKGAMMON: N_("Nackgammon: each player starts with four back checkers."),
    Variant.MONEY: N_("Games for points until either of you stops, with Jacoby and beavers."),
}
_UNRATED = {
    Unrated.MONEY: N_("It is not rated: money play never is."),
    Unrated.SINGLE_GAME: N_("It is not rated: a single game for points never is."),
    Unrated.UNTIMED: N_("It is not rated: an untimed match never is."),
    Unrated.COMPUTER: N_("It is not rated: a match against the computer never is."),
    Unrated.TEAM: N_("It is not rated: a team match never is."),
    Unrated.DAILY_LIMIT: N_(
        "It is not rated: only {most} matches a day between the same two players are rated."
    ),
}


def score(first: int, second: int) -> str:
    return f"{first}–{second}"


def worth(win: Win, cube: int, *, has_cube: bool) -> str:
    if not has_cube:
        return say(_WORTH_WITHOUT_CUBE[win])
    return say(_WORTH[win], cube=cube, count=win * cube)


def worth_in(state: State, win: Win) -> str:
    return worth(win, state.cube.value, has_cube=state.rules.has_cube)


def unusual(variant: Variant) -> list[str]:
    """Name the variant, for a row of particulars. Backgammon goes without saying."""
    return [variant_name(variant)] if variant in _DIFFERENCES else []


def difference(variant: Variant) -> str:
    """Say how it differs from backgammon, for which it is empty."""
    return say(_DIFFERENCES[variant]) if variant in _DIFFERENCES else ""


def pace_of(pace: Pace, length: int, chosen: tuple[float, float] | None = None) -> str:
    clock = starting_clock(pace, length, chosen)
    if clock is None:
        return _("No clocks")
    return say(_CLOCKS[pace], turn=duration(clock.turn), bank=duration(clock.banks[0]))


def why_unrated(terms: Terms) -> str:
    return say(_UNRATED[terms.unrated_because], most=RATED_A_DAY) if terms.unrated_because else ""


def round_name(occasion: Occasion) -> str:
    """Name a round, such as `round 2`, to follow a name."""
    if occasion.bracket is Bracket.CONSOLATION:
        if occasion.final:
            return _("consolation final")
        return _("consolation round {round}", round=occasion.round)
    if occasion.bracket is Bracket.LOSERS:
        return _("losers' round {round}", round=occasion.round)
    if occasion.bracket is Bracket.FINAL and occasion.round == 2:
        return _("second final")
    return _("final") if occasion.final else _("round {round}", round=occasion.round)


def title(occasion: Occasion) -> str:
    """Name an occasion, such as `Spring Cup, round 2`."""
    if not occasion.round:
        return occasion.name
    # Translators: {round} is such as "round 2" or "final".
    return _("{tournament}, {round}", tournament=occasion.name, round=round_name(occasion))
