"""What both screens say of a game from a position, and of a rollout."""

from bot.analysis.rollout import Rollout
from bot.engine.events import Seat
from bot.engine.game import State
from bot.language import N_, _, say
from bot.study.words import deeper
from bot.study.words.reports import Markup

# Translators: This and the next are buttons that start a game from a position.
_SIDES = N_("Play White's side"), N_("Play Black's side")


def which_side() -> str:
    return _(
        "Play on from here in a friendly against the computer. "
        "Whichever side you take, its checkers become white."
    )


def sides(state: State) -> list[tuple[Seat, str]]:
    """List each seat with its label, first the one that must act."""
    return [(seat, say(_SIDES[seat])) for seat in (state.decider, 1 - state.decider)]


def figures_so_far(rollout: Rollout, code: Markup = str) -> list[list[str]]:
    """Give a running rollout's figures. Its verdict would come and go with each batch."""
    return deeper.findings(rollout, code)[1:2]
