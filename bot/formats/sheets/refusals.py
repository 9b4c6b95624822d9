"""Why a sheet, or one of its cells, cannot be read."""

from bot.errors import BackgammonError, Refusal
from bot.language import N_


class SheetError(BackgammonError):
    """Its values may hold text from the sheet."""


class SheetRefusal(Refusal):
    TOO_LARGE = N_("That file is over {megabytes} MB. Split it, or save only the table as CSV.")
    TOO_MANY_ROWS = N_("That file has over {rows} rows. Split it, and import each part.")
    TOO_HEAVY = N_("That file is too large to open. Save only the table as CSV, or split it.")
    OTHER_KIND = N_(
        "That file is neither CSV nor a sound .xlsx with no password. Save it as one of those."
    )
    BROKEN_CSV = N_("Row {row} cannot be read as CSV. Look there for a quote that is not closed.")
    NO_TABLE = N_("I found no table in that file. It needs two columns or more.")
    NO_TAB = N_("That file has no tab named “{tab}”.")
    NO_ROWS = N_("That file has nothing below its header.")


class CellRefusal(Refusal):
    BEYOND_HEADER = N_("The header ends before this column. Put quotes round a value with a comma.")
    EMPTY = N_("It is empty, or a formula with no saved value.")
    NOT_A_RATING = N_("“{text}” is not a rating from {least} to {most}.")
    NOT_WHOLE = N_("“{text}” is not a whole number from {least} to {most}.")
    NOT_A_SCORE = N_("“{text}” is not a score. Write it like 7-3.")
    NO_WINNER = N_("The score and the winner’s name do not show which of the two players won.")
    NOT_A_DATE = N_("“{text}” is not a date. Write it like 2024-12-31.")
    DAY_OR_MONTH = N_("“{text}” can be read in two ways. Say which with the option dates.")
    FUTURE = N_("“{text}” is in the future.")
    NOT_A_PLAYER = N_("“{text}” is not a member’s ID, mention or name.")
    ROUNDED_ID = N_(
        "The spreadsheet has rounded this ID to “{text}”. Format the column as text, and paste "
        "the IDs again."
    )
    SAME_PLAYER = N_("The winner and the loser are the same player.")
    LISTED_TWICE = N_("This player is also in row {row}.")
    IN_TWO_TABS = N_("This player is also in the tab “{tab}”. Pick one with the option tab.")
    DIVISION_FULL = N_("That division would have over {most} players.")
    LEAGUE_FULL = N_("The league would have over {most} players.")
