"""Why the rules refuse an action, a play or a position."""

from bot.errors import BackgammonError, Refusal
from bot.language import N_, Nn_


class PlayError(BackgammonError, ValueError):
    """A typed play that cannot be made."""


class UnreadablePlayError(PlayError):
    pass


class IllegalPlayError(PlayError):
    pass


class AmbiguousPlayError(PlayError):
    pass


class RuleRefusal(Refusal):
    MATCH_OVER = N_("This match is over.")
    GAME_OVER = N_("This game is over.")
    NOT_BEGUN = N_("The game has not begun.")
    ALREADY_BEGUN = N_("The game has already begun.")
    OPPONENT_TO_ROLL = N_("It's not your turn: your opponent has to roll.")
    OPPONENT_TO_MOVE = N_("It's not your turn: your opponent has to move.")
    OPPONENT_TO_ANSWER = N_("It's not your turn: your opponent has to answer the double.")
    ALREADY_ROLLED = N_("You have already rolled {roll}.")
    NOT_ROLLED = N_("Roll the dice before you move.")
    ILLEGAL_PLAY = N_("That is not a legal play of this roll.")
    NOT_DOUBLED = N_("There is no double to answer.")
    DOUBLED = N_("You have been doubled: take or drop first.")
    DOUBLED_WITH_BEAVERS = N_("You have been doubled: take, drop or beaver first.")
    NO_STOP = N_(
        "You can stop only between games, until you have rolled or moved in the next. "
        "To leave now and lose this game, resign the match."
    )
    NO_BEAVERS = N_("This match is played without beavers.")
    ALREADY_OFFERED = N_("You have already offered to resign during this turn.")
    NOT_WHAT_WAS_OFFERED = N_("That is not what was offered.")
    OFFER_LAPSED = N_("That offer to resign is no longer open.")
    NOT_SETTLED = N_("The result of this game can still change.")
    OWN_OFFER = N_("Only your opponent can answer your offer to resign.")

    # These take no values, as `State.why_no_double` gives the kind alone.
    NO_CUBE = N_("This match is played without the cube.")
    CRAWFORD = N_("This is the Crawford game, which is played without the cube.")
    OPPONENTS_CUBE = N_("Your opponent owns the cube, so only they can double.")
    DEAD_CUBE = N_("Winning this game already wins you the match, so a double would gain nothing.")
    CUBE_AT_LIMIT = N_("The cube is at its highest.")
    DOUBLE_AFTER_ROLL = N_("You can double only before you roll.")


class PositionRefusal(Refusal):
    TOO_MANY_CHECKERS = Nn_(
        "A side has {count} checker; 15 is the most.",
        "A side has {count} checkers; 15 is the most.",
    )
    SHARED_POINT = N_("Both sides have checkers on the {point}-point.")
    NO_POSITION_ID = N_("A Position ID has 14 characters, such as 4HPwATDgc/ABMA.")
    OVERFULL_ID = N_("That Position ID holds more checkers than a game has.")


class PlayRefusal(Refusal):
    NO_PLAY = N_("{roll} cannot be played here.")
    NOTHING_TYPED = N_(
        "No play was typed. Give each checker's points, from and to, such as `{example}`."
    )
    UNREADABLE = N_(
        "I can't read that as a play. Give each checker's points, from and to, such as `{example}`."
    )
    TWO_WAYS = N_("That checker can go two ways. Which do you mean: `{first}` or `{second}`?")
    DEAD_END = N_("`{step}` can't be played here.")
    NO_SUCH_POINT = N_("The points run from 24 down to 1, as numbered on your board.")
    BACKWARDS = N_("Checkers move from high numbers to low ones, as numbered on your board.")
    FROM_OTHER_SIDE = N_(
        "Checkers move from high numbers to low ones, as numbered on your board. "
        "Counted from your side, that is `{meant}`."
    )
    ENTER_FIRST = N_("A checker on the bar must enter before any other moves. Start with `bar/`.")
    ENTER_SECOND = N_(
        "You have two checkers on the bar: the second must enter first, before any checker "
        "moves on."
    )
    ENTER_ALL = Nn_(
        "You have {count} checker on the bar: it must enter first, before any checker moves on.",
        "You have {count} checkers on the bar: all must enter first, before any checker moves on.",
    )
    NONE_ON_BAR = N_("You have no checker on the bar.")
    FEWER_ON_BAR = N_("You have only {count} on the bar.")
    NONE_ON_POINT = N_("You have no checker on the {point}-point.")
    FEWER_ON_POINT = N_("You have only {count} on the {point}-point.")
    BLOCKED = N_("The {point}-point is blocked: your opponent holds it.")
    BLOCKED_ON_THE_WAY = N_("`{leg}` is blocked on the way: your opponent holds the {point}-point.")
    BLOCKED_BOTH_WAYS = N_(
        "`{leg}` is blocked on the way: "
        "your opponent holds the {point}-point and the {other}-point."
    )
    NOT_HOME = N_("You can bear off only when all your checkers are home, on points 6 to 1.")
    HIGHER_CHECKER = N_(
        "The {die} can't bear off from the {point}-point. A larger die bears a checker off only "
        "if none stands on a higher point, and one would still be on the {higher}-point."
    )
    PLAY_WHOLE_DOUBLE = N_(
        "A double plays four times, and you must play {count} of them here. "
        "For example: `{example}`."
    )
    PLAY_BOTH = N_("Both dice can be played, so you must play both. For example: `{example}`.")
    PLAY_LARGER = N_(
        "Only one die can be played, so it must be the larger, the {die}. For example: `{example}`."
    )
    NOT_THE_DICE = N_(
        "`{legs}` can't be played with a {high} and a {low}. "
        "Each die moves one checker exactly that many points."
    )
    NOT_THE_DOUBLE = N_(
        "`{legs}` can't be played with double {die}s. "
        "Each die moves one checker exactly that many points."
    )
