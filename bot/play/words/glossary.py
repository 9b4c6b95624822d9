"""A plain sentence for each term that we use."""

from bot.language import N_, say

# Translators: This and the following lines are a glossary. Each begins with its term and a colon.
_LINES = (
    N_("Anchor: a point that you hold in your opponent's home board."),
    N_("Back checkers: those of yours that have farthest to go."),
    N_("Back game: holding two or more anchors while far behind, in the hope of a late hit."),
    N_("Bar: the ridge in the middle, where a checker that is hit waits to enter again."),
    N_("Bear off: to take checkers off the board, once all of yours are in your home board."),
    N_("Beaver: in money play, to take a double and double again at once."),
    N_("Blitz: an all-out attack on blots in your own home board."),
    N_("Blot: a checker alone on a point, where it can be hit."),
    N_("Blunder: a big mistake. Smaller ones are called bad or doubtful."),
    N_("Contact: there is contact while a checker can still be hit or blocked."),
    N_("Crawford game: the one game without the cube, once someone needs just one more point."),
    N_("Cube: it multiplies what a game is worth. You may double it before you roll."),
    N_("Equity: what a position is worth on average. 1 is as much as winning a plain game."),
    N_("Gammon: a win before the loser has borne off a checker. It counts 2."),
    N_("Holding game: keeping an anchor while behind, and waiting for a shot."),
    N_("Home board: your points 1 to 6."),
    N_("Jacoby rule: in money play, gammons count only once a double has been taken."),
    N_("Luck: how much more your rolls were worth than average rolls."),
    N_("Pips: how far all your checkers still have to go. Fewer is better."),
    N_("PR: how much you gave away by mistakes. Lower is better, and under 5 is very strong."),
    N_("Prime: points held in a row, which make a wall."),
    N_("Race: a game in which the checkers have passed each other."),
    N_("Rating: it rises when you win a rated match, and more against a stronger player."),
    N_("Shot: a roll that hits a blot. There are 36 rolls in all."),
    N_("Take point: the least chance of winning with which it is right to take a double."),
)


def glossary() -> list[tuple[str, str]]:
    """List the terms of the language being spoken, each with its sentence."""
    parts = (say(line).replace("\uff1a", ":").partition(":") for line in _LINES)
    return sorted((term, meaning.strip()) for term, _colon, meaning in parts)
