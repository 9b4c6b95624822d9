"""What players are called, and their records."""

from bot.analysis.levels import Level
from bot.analysis.rating import FEWEST_FOR_A_BAND, Errors, band
from bot.core.people import tidy
from bot.language import N_, Nn_, _, decimal, say
from bot.play.model.matches import PublicMatch

LEVELS = {
    Level.BEGINNER: N_("Beginner"),
    Level.INTERMEDIATE: N_("Intermediate"),
    Level.EXPERT: N_("Expert"),
    Level.WORLD_CLASS: N_("World-class"),
}
_COMPUTERS = {
    "beginner": N_("Computer (beginner)"),
    "intermediate": N_("Computer (intermediate)"),
    "expert": N_("Computer (expert)"),
    "world-class": N_("Computer (world-class)"),
}
_PR_AND_BAND = Nn_(
    "PR: **{pr}** ({band}) in {count} analysed match",
    "PR: **{pr}** ({band}) in {count} analysed matches",
)
_PR_ALONE = Nn_(
    "PR: **{pr}** in {count} analysed match", "PR: **{pr}** in {count} analysed matches"
)


def player_name(stored: str) -> str:
    """An erased player's name is stored empty. The result is users' text, not yet escaped."""
    return tidy(stored) or _("Former player")


def names_of(view: PublicMatch) -> tuple[str, str]:
    first, second = map(player_name, view.names)
    if view.terms.team:
        first, second = _("Team") if view.terms.level else _("Team White"), _("Team Black")
    return first, say(_COMPUTERS[view.terms.level]) if view.terms.level else second


def wins_and_losses(wins: int, losses: int) -> str:
    # Translators: Wins and losses, as short as can be.
    return _("{wins} W {losses} L", wins=wins, losses=losses)


def pr_in_matches(errors: Errors, matches: int) -> str:
    """Tell a PR. Empty without a decision to go by."""
    if errors.pr is None:
        return ""
    form = _PR_AND_BAND if errors.decisions >= FEWEST_FOR_A_BAND else _PR_ALONE
    return say(form, count=matches, pr=decimal(errors.pr, 1), band=band(errors.pr))
