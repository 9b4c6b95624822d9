"""Plays and cube actions in a beginner's words.

The sentences state what was counted and never guess at the engine's reasons. They name no player,
so they suit a hint as well as a report on someone else's match.
"""

from typing import NamedTuple

from bot.analysis.advice import CubeAdvice
from bot.analysis.facts import Facts, facts
from bot.engine.events import Kind
from bot.engine.plays import Play
from bot.engine.position import BAR, HOME, Position
from bot.language import N_, Marked, Nn_, _, ngettext, percent, say

_SHORTEST_PRIME = 4
_GAMMONS_WORTH_A_WORD = 0.1


class _Deed(NamedTuple):
    """One thing that a play does, as the first said of it, as a later one, and of two plays."""

    first: Marked
    later: Marked
    shared: Marked


_HITS = _Deed(
    N_("{play} hits a blot on the {point}-point."),
    N_("It also hits a blot on the {point}-point."),
    N_("Either play hits a blot on the {point}-point."),
)
_MAKES = _Deed(
    N_("{play} makes the {point}-point."),
    N_("It also makes the {point}-point."),
    N_("Either play makes the {point}-point."),
)
_ANCHORS = _Deed(
    N_("{play} makes the {point}-point (an anchor in the opponent's home)."),
    N_("It also makes the {point}-point (an anchor in the opponent's home)."),
    N_("Either play makes the {point}-point (an anchor in the opponent's home)."),
)
_PRIMES = _Deed(
    N_("{play} builds a prime ({count} points in a row)."),
    N_("It builds a prime ({count} points in a row)."),
    N_("Either play builds a prime ({count} points in a row)."),
)
_GIVES_UP = _Deed(
    N_("{play} gives up the {point}-point."),
    N_("It gives up the {point}-point."),
    N_("Either play gives up the {point}-point."),
)
_RUNS = _Deed(
    N_("{play} turns the game into a pure race."),
    N_("It turns the game into a pure race."),
    N_("Either play turns the game into a pure race."),
)
_BEARS_OFF = _Deed(
    Nn_("{play} bears off {count} checker.", "{play} bears off {count} checkers."),
    Nn_("It bears off {count} checker.", "It bears off {count} checkers."),
    Nn_("Either play bears off {count} checker.", "Either play bears off {count} checkers."),
)

_Done = list[tuple[_Deed, int]]
"""Each deed with its point or its count."""


def describe_play(position: Position, play: Play) -> list[str]:
    """Sentences on one play. `position` is the one before it."""
    found = facts(position, play)
    sentences = _told(play, _deeds(position, found))
    if play.after.contact:
        sentences.append(_shots(play, found.shots))
    return [*sentences, _race(play, found)]


def compare_plays(position: Position, best: Play, other: Play) -> list[str]:
    """Sentences on how two plays differ. `position` is the one before them."""
    if best == other:
        return describe_play(position, best)
    first, second = facts(position, best), facts(position, other)
    ours, theirs = _deeds(position, first), _deeds(position, second)
    shared = [done for done in ours if done in theirs]
    sentences = [say(deed.shared, point=number, count=number) for deed, number in shared]
    for play, deeds in ((best, ours), (other, theirs)):
        sentences += _told(play, [done for done in deeds if done not in shared])
    if first.shots != second.shots:
        sentences += [_shots(best, first.shots), _shots(other, second.shots)]
    elif best.after.contact or other.after.contact:
        sentences.append(_same_shots(first.shots))
    if first.pips == second.pips:
        sentences.append(_same_race(first))
    else:
        sentences += [_race(best, first), _race(other, second)]
    if ours == theirs and first.shots == second.shots:
        sentences.append(_("What sets them apart is where the checkers stand for the next rolls."))
    return sentences


def describe_cube(advice: CubeAdvice) -> str:
    """What the player who must act should do, and that player's chances."""
    return f"{_cube_action(advice)} {_chances(advice)}"


def _cube_action(advice: CubeAdvice) -> str:
    if (equities := advice.equities) is None:
        return _("Roll: there is no double to make here.")
    match advice.best:
        case Kind.TAKE:
            return _("Take: playing on for twice the stake is better than giving up.")
        case Kind.DROP:
            return _("Drop: playing on for twice the stake costs more than giving up.")
        case Kind.BEAVER:
            return _("Beaver: with the cube in hand, the higher the stake the better.")
        case Kind.DOUBLE if equities.answer is Kind.DROP:
            return _("Double: the opponent should drop.")
        case Kind.DOUBLE:
            return _("Double: raising the stake pays, though the opponent should take.")
    if equities.too_good:
        return _("Too good to double: playing on is worth more than the opponent's drop.")
    return _("No double: raising the stake is not worth handing over the cube.")


def _chances(advice: CubeAdvice) -> str:
    chances = advice.chances
    if advice.best in (Kind.ROLL, Kind.DOUBLE):
        gammons = chances.win_gammon
        sentence = N_("The chances are {wins} to win and {gammons} to win a gammon.")
    else:
        gammons = chances.lose_gammon
        sentence = N_("The chances are {wins} to win and {gammons} to lose a gammon.")
    if gammons < _GAMMONS_WORTH_A_WORD:
        sentence = N_("The chances are {wins} to win.")
    return say(sentence, wins=percent(chances.win), gammons=percent(gammons))


def _deeds(before: Position, found: Facts) -> _Done:
    deeds = [(_HITS, point) for point in found.hits]
    # Once the sides have passed each other, points block nobody.
    if before.contact and not found.breaks_contact:
        deeds += [(_ANCHORS if point >= BAR - HOME else _MAKES, point) for point in found.made]
        if found.prime >= _SHORTEST_PRIME:
            deeds.append((_PRIMES, found.prime))
        deeds += [(_GIVES_UP, point) for point in found.given_up]
    if found.breaks_contact:
        deeds.append((_RUNS, 0))
    if found.borne_off:
        deeds.append((_BEARS_OFF, found.borne_off))
    return deeds


def _told(play: Play, deeds: _Done) -> list[str]:
    return [
        say(deed.later if index else deed.first, play=play, point=number, count=number)
        for index, (deed, number) in enumerate(deeds)
    ]


def _shots(play: Play, shots: int) -> str:
    if not shots:
        return _("After {play}, no roll hits a blot.", play=play)
    return ngettext(
        "After {play}, {count} of the opponent's 36 rolls hits a blot.",
        "After {play}, {count} of the opponent's 36 rolls hit a blot.",
        shots,
        play=play,
    )


def _same_shots(shots: int) -> str:
    if not shots:
        return _("After either play, no roll hits a blot.")
    return ngettext(
        "After either play, {count} of the opponent's 36 rolls hits a blot.",
        "After either play, {count} of the opponent's 36 rolls hit a blot.",
        shots,
    )


def _race(play: Play, found: Facts) -> str:
    mine, theirs = found.pips
    if mine == theirs:
        return _("{play} leaves the race level ({mine} to {mine}).", play=play, mine=mine)
    lead = Nn_(
        "{play} leaves a lead of {count} pip in the race ({mine} to {theirs}).",
        "{play} leaves a lead of {count} pips in the race ({mine} to {theirs}).",
    )
    deficit = Nn_(
        "{play} leaves a deficit of {count} pip in the race ({mine} to {theirs}).",
        "{play} leaves a deficit of {count} pips in the race ({mine} to {theirs}).",
    )
    sentence = lead if mine < theirs else deficit
    return say(sentence, play=play, count=abs(mine - theirs), mine=mine, theirs=theirs)


def _same_race(found: Facts) -> str:
    mine, theirs = found.pips
    if mine == theirs:
        return _("Both leave the race level ({mine} to {mine}).", mine=mine)
    lead = Nn_(
        "Both leave a lead of {count} pip in the race ({mine} to {theirs}).",
        "Both leave a lead of {count} pips in the race ({mine} to {theirs}).",
    )
    deficit = Nn_(
        "Both leave a deficit of {count} pip in the race ({mine} to {theirs}).",
        "Both leave a deficit of {count} pips in the race ({mine} to {theirs}).",
    )
    sentence = lead if mine < theirs else deficit
    return say(sentence, count=abs(mine - theirs), mine=mine, theirs=theirs)
