"""Why a position is not rolled out."""

from dataclasses import replace

from bot.engine.game import State
from bot.errors import Refusal
from bot.language import N_, Nn_


class RolloutRefusal(Refusal):
    NO_CHOICE = N_("This roll leaves no choice, so there is nothing to roll out.")
    NO_DECISION = N_(
        "There are no dice to play and no double is allowed, so there is nothing to roll out."
    )
    OWN = N_("You already have a rollout under way. Stop it, or wait for it to finish.")
    OTHERS = N_("The engine is busy with other rollouts. Try again in a minute.")
    TOO_MANY = Nn_(
        "You can have {count} rollout an hour. Try again later.",
        "You can have {count} rollouts an hour. Try again later.",
    )


def why_no_rollout(state: State) -> RolloutRefusal | None:
    """Tell why the position has nothing to compare, if that is so."""
    if state.dice:
        return None if len(state.plays) > 1 else RolloutRefusal.NO_CHOICE
    return None if replace(state, doubled=False).may_double else RolloutRefusal.NO_DECISION
