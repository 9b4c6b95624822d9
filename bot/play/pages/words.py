"""The sentences that the page's scripts say. A script fills in each `{value}`."""

from string import Formatter

from bot.engine.position import CHECKERS
from bot.engine.spelling import in_own_words
from bot.language import N_, Marked, Nn_, say
from bot.web.limits import SiteRefusal

_SENTENCES: dict[str, Marked] = {
    "title": N_("{first} against {second}"),
    "titleMine": N_("Your turn · {first} against {second}"),
    "undo": N_("Undo"),
    "confirm": N_("Confirm"),
    # Translators: A button that steps through a finished game.
    "replay": N_("Replay"),
    "next": N_("Next match"),
    "game": N_("Game {number}"),
    "pips": N_("Pips: {pips}"),
    "offline": N_("No connection. Trying again…"),
    "noReplay": N_("That game could not be fetched. Try again in a moment."),
    "analysis": N_("Analysis"),
    # On a report.
    "back": N_("Back"),
    "cube": N_("Cube"),
    "tryAgain": N_("Try it again"),
    "nextMistake": N_("Next mistake"),
    "bestPlays": N_("Best plays"),
    "noAnswer": N_("No answer came. Try again in a moment."),
    "signIn": SiteRefusal.SIGNED_IN_ONLY.value,
    # For a screen reader.
    "stop": N_("Game {game}, decision {step}. The graph is at {chance}."),
    "point": Nn_(
        "Point {point}: {name} has {count} checker.", "Point {point}: {name} has {count} checkers."
    ),
    "emptyPoint": N_("Point {point}: empty."),
    # Translators: {near} and {far} are the two players' numbers of checkers.
    "bar": N_("On the bar: {name} {near}, {other} {far}."),
    "off": N_("Borne off: {name} {near}, {other} {far}."),
    "reach": N_("A checker can go to {points}."),
    "swap": N_("Swap the dice. The {die} is played first."),
    "steps": N_("So far: {steps}."),
    "stepsWhole": N_("Your whole play: {steps}."),
    "clock": N_("Time for this turn: {turn}. In the bank: {bank}."),
    "noCube": N_("This game is played without the cube."),
    "cubeCentred": N_("The cube is at {value}, centred."),
    "cubeOwned": N_("The cube is at {value}, owned by {name}."),
    "cubeOffered": N_("The cube is offered at {value}."),
    # Why a gesture was impossible.
    "whole": N_("Your play is complete. Confirm it, or undo."),
    "forced": N_("This is the only play. Confirm it."),
    "enterFirst": N_("Enter from the bar first."),
    "notHome": N_("Bring all your checkers home before you bear off."),
    "noneOff": N_("No checker can be borne off now."),
    "stuck": N_("That checker has no legal move."),
    "blocked": N_("Your opponent holds that point."),
    "cannotMake": N_("You can't bring two checkers to that point."),
    "backwards": N_("Checkers can't move backwards."),
    "wholeRoll": N_("Play both dice if you can, and otherwise the higher."),
    "noWay": N_("The way there is blocked."),
    "outOfReach": N_("Your dice don't take that checker there."),
}


def script_words() -> dict[str, str | list[str]]:
    """A sentence with a `{count}` comes in the form for each number of checkers."""
    words: dict[str, str | list[str]] = {f"{end}Name": in_own_words(end) for end in ("bar", "off")}
    for name, marked in _SENTENCES.items():
        english = marked if isinstance(marked, str) else marked[1]
        gaps = {gap: f"{{{gap}}}" for _text, gap, *_form in Formatter().parse(english) if gap}
        words[name] = (
            [say(marked, **{**gaps, "count": count}) for count in range(CHECKERS + 1)]
            if "count" in gaps
            else say(marked, **gaps)
        )
    return words
