"""What can be wrong with an ID or a match file."""

from bot.errors import Refusal
from bot.language import N_


class IdRefusal(Refusal):
    NO_ID = N_("That is not an XGID, an OGID or a GNU ID (PositionID:MatchID).")
    SEVERAL = N_("That holds the IDs of several positions. Give me one at a time.")
    DAMAGED_XGID = N_(
        "That XGID is damaged. It needs a board of 26 characters and nine more fields, "
        "with 00, a roll or D as its dice."
    )
    DAMAGED_OGID = N_(
        "That OGID is damaged. A whole one looks like "
        "`11ccccchhhjjjjj:66666888dddddoo:N0N:13:B:R:0:0:7:0`."
    )
    OGID_VARIATION = N_("That OGID is of a game with other than 15 checkers a side.")
    OGID_GAME_OVER = N_("That OGID is of a game that is over.")
    NO_MATCH_ID = N_("A Match ID has 12 characters, such as cAngAAAAAAAE.")
    DAMAGED_MATCH_ID = N_("That Match ID is damaged: its cube or dice make no sense.")
    BEYOND_ANY_GAME = N_("That ID's score or cube is beyond what any game has.")


class FileRefusal(Refusal):
    TOO_LARGE = N_(
        "This file is too large for a match. A `.mat` file may not be over 1 MB, "
        "nor any other over 5 MB."
    )
    OTHER_KIND = N_(
        "This is not a match file that I can read. I read `.xg`, `.sgf`, `.bgf`, "
        "`.mat` text with a line like `7 point match`, and a `.zip` of those."
    )
    DAMAGED = N_(
        "This `{kind}` file is damaged, or written in a way that I cannot read. "
        "Save it again, or export the match as `.mat`."
    )
    INFLATES = N_("This file unpacks to over {megabytes} MB, which is too large for a match.")
    TOO_HEAVY = N_("This file takes too much time or memory to read. Export the match as `.mat`.")
    DAMAGED_ZIP = N_("This `.zip` is damaged. Pack it again, or give me the match itself.")
    LOCKED_ZIP = N_(
        "This `.zip` has a password or an unusual compression. Unpack it, and give me the match."
    )
    CROWDED_ZIP = N_("This `.zip` holds over {most} files, which is more than I read.")
    EMPTY_ZIP = N_("This `.zip` holds no match file. I read `.mat`, `.xg`, `.sgf` and `.bgf`.")
    WHICH_ENTRY = N_("Which match of this `.zip`? Give its number or name as `entry`: {entries}")
    NO_ZIP = N_("`entry` picks a match from a `.zip`, and this is none.")
    NOT_TEXT = N_("This is not a match file: it is not text.")
    NO_LENGTH = N_("This is not a match file: it has no line like `7 point match`.")
    NO_SCORE_LINE = N_("This file has no game with a score line like `Ann : 0   Bob : 0`.")
    NO_GAME_IN_PLAY = N_("This file has no game that is played before the match is over.")
    VARIATION = N_(
        "This match is of a variation that I cannot read. I read backgammon, Nackgammon and tavla."
    )
    POSITION = N_("This file holds one position, and no match: `{xgid}`")
    NOTHING_TO_WRITE = N_("This match has no game to write.")


class Flaw(Refusal):
    """What is wrong at one line of a match file."""

    TOO_MANY = N_("After so many faults, the rest is not read.")
    SECOND_MATCH = N_("Another match begins here. Only the first is read.")
    NO_SCORE_LINE = N_("The line with the names and the score is missing or broken.")
    MATCH_OVER = N_("At this score the match is already over.")
    WRONG_SCORE = N_("The game before leaves the score at {score}.")
    GAME_SKIPPED = N_(
        "The record seems to skip a game: the one before leaves the score at {score}. "
        "It is read on from {written}."
    )
    NO_RESULT = N_("The game stops here without a result.")
    ROW_MISSING = N_("Row {row} is missing.")
    ROW_TWICE = N_("Row {row} is written twice.")
    # Translators: {cell} is quoted from a match file, here and below.
    UNREADABLE = N_("{cell} cannot be read.")
    SET_UP = N_("The board or the cube is set by hand here, so the game cannot be read on.")
    AFTER_THE_END = N_("{cell} comes after the end of the game.")
    WHICH_BLOT = N_("{cell} does not say which blot it hits on the way.")
    ILLEGAL = N_("{cell} is not a legal play.")
    ILLEGAL_STANDS = N_("{cell} is not a legal play. It stands as played, and is not judged.")
    RACCOON = N_("This is a raccoon, a third double at once. I can read a beaver, but no raccoon.")
    UNPLAYED = N_("{cell} has no play, but one exists and the game goes on.")
    LOSERS_COLUMN = N_("{cell} stands in the loser's column.")
    WRONG_POINTS = N_("{cell}, but the game is worth {points}.")
    IMPOSSIBLE_POINTS = N_("{cell} is not possible with the cube at {cube}.")
    OUT_OF_TURN = N_("It is the other player's turn.")
    NO_FIRST_ROLL = N_("A game begins with a roll.")
    ROLL_WHILE_DOUBLED = N_("The double has not been answered.")
    DOUBLE_WHILE_DOUBLED = N_("The last double has not been answered.")
    OTHERS_CUBE = N_("The other player owns the cube.")
    BEAVER_IN_MATCH = N_("A match has no beavers.")
    WRONG_CUBE = N_("The cube is at {cube}.")
    NO_BOARD = N_("The board that it left is missing or cannot be read.")
    NO_CHECKERS = N_("It leaves the opponent no checkers.")
