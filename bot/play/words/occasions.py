"""The names of tournaments and their rounds. They hold users' text, which is not yet escaped."""

from bot.language import _
from bot.play.model.terms import Bracket, Occasion


def round_name(occasion: Occasion) -> str:
    """Such as `round 2`, to follow a name."""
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
    """Such as `Spring Cup, round 2`."""
    if not occasion.round:
        return occasion.name
    # Translators: {round} is such as "round 2" or "final".
    return _("{tournament}, {round}", tournament=occasion.name, round=round_name(occasion))
