"""Why the engine is not asked. To some questions it would answer with nonsense, not an error."""

from collections.abc import Sequence

from bot.engine.game import State
from bot.engine.position import CHECKERS
from bot.engine.record import GameRecord
from bot.errors import BackgammonError, Refusal
from bot.language import N_, Nn_

MOST_AWAY = 25
"""Where the engine's match equity table ends."""
MOST_EVENTS = 10_000
"""About four times a long match to 25."""


class EngineOff(Refusal):
    SWITCHED_OFF = N_(
        "The computer opponent, hints and analysis are off: "
        "whoever runs this bot has switched the engine off."
    )
    NOT_INSTALLED = N_(
        "The computer opponent, hints and analysis are off: "
        "their engine, bgsage, is not installed on this machine."
    )
    OLD_PROCESSOR = N_(
        "The computer opponent, hints and analysis are off: "
        "their engine needs a processor with AVX2."
    )
    CANNOT_START = N_(
        "The computer opponent, hints and analysis are off: "
        "their engine, bgsage, cannot start on this machine."
    )


class AnalysisRefusal(Refusal):
    CLOSED = N_("The engine has been shut down.")
    STOPPED = N_("The engine stopped while working on that. Please try again later.")
    OWN_HINTS = Nn_(
        "You already have {count} hint under way. Wait for it to finish.",
        "You already have {count} hints under way. Wait for one to finish.",
    )
    OWN_ANALYSES = Nn_(
        "You already have {count} analysis under way. Wait for it to finish.",
        "You already have {count} analyses under way. Wait for one to finish.",
    )
    OTHER_HINTS = N_("The engine is busy with other hints. Try again in a while.")
    OTHER_ANALYSES = N_("The engine is busy with other analyses. Try again in a while.")
    GAME_OVER = N_("That game is over, so there is nothing left to decide.")
    MATCH_OVER = N_("At {first}–{second}, a match to {length} is over.")
    TOO_FAR_AWAY = N_(
        "The engine knows match scores up to {most} points from the end, and this one is {away}."
    )
    NOT_CRAWFORD = N_("That cannot be the Crawford game: nobody is one point from winning.")
    NO_GAME = N_("There is no game to analyse.")
    TOO_LONG = N_("That is too long to analyse: the limit is about {most} turns.")


class AnalysisError(BackgammonError):
    """The engine cannot, or will not now, do what was asked."""


def check_state(state: State) -> None:
    if state.result or CHECKERS in (state.side(0).off, state.side(1).off):
        raise AnalysisError(AnalysisRefusal.GAME_OVER)
    length, (first, second) = state.rules.length, state.score
    if not length:
        return
    if max(state.score) >= length:
        raise AnalysisError(AnalysisRefusal.MATCH_OVER, first=first, second=second, length=length)
    if (away := length - min(state.score)) > MOST_AWAY:
        raise AnalysisError(AnalysisRefusal.TOO_FAR_AWAY, most=MOST_AWAY, away=away)
    if state.crawford and max(state.score) != length - 1:
        raise AnalysisError(AnalysisRefusal.NOT_CRAWFORD)


def check_games(games: Sequence[GameRecord]) -> None:
    if not games:
        raise AnalysisError(AnalysisRefusal.NO_GAME)
    if sum(len(game.events) + 1 for game in games) > MOST_EVENTS:
        raise AnalysisError(AnalysisRefusal.TOO_LONG, most=MOST_EVENTS // 2)
    for game in games:
        check_state(game.start)
