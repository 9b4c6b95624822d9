"""Why a hint, an analysis or a puzzle is refused."""

from bot.errors import Refusal
from bot.language import N_


class StudyRefusal(Refusal):
    NO_HINTS = N_("Hints are off in rated and tournament matches. Try `rated:false`.")
    NO_ODDS = N_("`/odds` is off in rated and tournament matches. It works with `rated:false`.")
    LIVE_POSITION = N_(
        "That position is on the board in a rated or tournament match. "
        "Ask again when the match has moved on."
    )
    ONE_SUBJECT = N_("Give me one of `match`, `file` and `position`.")
    NO_PLAY = N_("That file holds no play to analyse.\n{faults}")
    REPORT_GONE = N_("That analysis is gone: one of a file is kept for {kept}.")
    NOT_YOUR_REPORT = N_("Another member asked for that analysis. `/analyse` gives you your own.")
    NO_MISTAKES = N_("I know no mistake of yours yet. Finish a match, and tap **Analyse**.")
