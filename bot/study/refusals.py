"""Why a hint, an analysis or a puzzle is refused."""

from bot.errors import Refusal
from bot.language import N_, Nn_


class StudyRefusal(Refusal):
    NO_HINTS = N_("Hints are off in rated and tournament matches. Try `rated:false`.")
    NO_ODDS = N_("`/odds` is off in rated and tournament matches. It works with `rated:false`.")
    TOO_MANY_HINTS = Nn_(
        "You can ask for {count} hint a minute. Try again in a moment.",
        "You can ask for {count} hints a minute. Try again in a moment.",
    )
    LIVE_POSITION = N_(
        "That position, or one much like it, is on the board in a rated or tournament match. "
        "Ask again when the match has moved on."
    )
    ONE_SUBJECT = N_("Give me one of `match`, `file` and `position`.")
    NO_PLAY = N_("That file holds no play to analyse.\n{faults}")
    REPORT_GONE = N_("That analysis is gone: one of a file is kept for {kept}.")
    NOT_YOURS_TO_SHARE = N_(
        "Only its players can share a report, in a channel where they can write."
    )
    NOT_YOUR_REPORT = N_("Another member asked for that analysis. `/analyse` gives you your own.")
    NO_MISTAKES = N_("I know no mistake of yours yet. Finish a match, and tap **Analyse**.")
    NO_PROGRESS = N_(
        "No match of yours is analysed yet. Finish one and tap **Analyse**, "
        "or give `/analyse` a file and say which player you are."
    )
    NONE_OF_THAT_KIND = N_("Your analysed matches have nothing of that kind.")
    PLAYED_HERE = N_("You played that here, as match {match}, so it cannot count as an upload.")
    TOO_MANY_CLAIMED = N_(
        "You have reached the limit of {most} uploads in `/progress`. "
        "Take one out there, under **My uploads**."
    )
    DAILY_OPEN = N_("That is today's puzzle here. Ask again when it has closed.")
    DAILY_GONE = N_("That puzzle was withdrawn.")
    DAILY_ON_AND_OFF = N_("Give either a channel for the daily puzzle or `clear`, not both.")
    DAILY_NEEDS_CHANNEL = N_("The daily puzzle is off. Give its channel with `daily_puzzle`.")
    DAILY_NO_ACCESS = N_("To post in {channel}, I need {permissions} there.")
