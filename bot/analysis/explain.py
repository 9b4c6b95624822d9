"""Plays and cube actions in a beginner's words.

The sentences state what was counted and never guess at the engine's reasons. They name no player,
so they suit a hint as well as a report on someone else's match.
"""

from collections.abc import Sequence

from bot.analysis.advice import CubeAdvice
from bot.analysis.facts import Facts, facts
from bot.engine.events import Kind
from bot.engine.plays import Play
from bot.engine.position import Position
from bot.plurals import count

_SHORTEST_PRIME = 4
_GAMMONS_WORTH_A_WORD = 0.1


def describe_play(position: Position, play: Play) -> list[str]:
    """Sentences on one play. `position` is the one before it."""
    found = facts(position, play)
    sentences = []
    if deeds := _deeds(position, found):
        sentences.append(f"{play} {_listed(deeds)}.")
    if play.after.contact:
        sentences.append(f"Afterwards {_shots(found.shots)}.")
    return [*sentences, f"It leaves {_race(found)}."]


def compare_plays(position: Position, best: Play, other: Play) -> list[str]:
    """Sentences on how two plays differ. `position` is the one before them."""
    if best == other:
        return describe_play(position, best)
    first, second = facts(position, best), facts(position, other)
    ours, theirs = _deeds(position, first), _deeds(position, second)
    sentences = []
    if shared := [deed for deed in ours if deed in theirs]:
        sentences.append(f"Either play {_listed(shared)}.")
    for play, deeds in ((best, ours), (other, theirs)):
        if own := [deed for deed in deeds if deed not in shared]:
            sentences.append(f"{'Only ' * bool(shared)}{play} {_listed(own)}.")
    if first.shots != second.shots:
        sentences.append(f"After {best}, {_shots(first.shots)}.")
        sentences.append(f"After {other}, {_shots(second.shots)}.")
    elif best.after.contact or other.after.contact:
        sentences.append(f"After either play, {_shots(first.shots)}.")
    if first.pips == second.pips:
        sentences.append(f"Both leave {_race(first)}.")
    else:
        sentences.append(f"{best} leaves {_race(first)}; {other} leaves {_race(second)}.")
    if ours == theirs and first.shots == second.shots:
        sentences.append("What sets them apart is where the checkers stand for the next rolls.")
    return sentences


def describe_cube(advice: CubeAdvice) -> str:
    """One sentence for the player who must act."""
    chances, equities = advice.chances, advice.equities
    wins = f"with {chances.win:.0%} to win"
    answering = advice.best not in (Kind.ROLL, Kind.DOUBLE)
    gammons = chances.lose_gammon if answering else chances.win_gammon
    if gammons >= _GAMMONS_WORTH_A_WORD:
        wins += f" and {gammons:.0%} to {'lose' if answering else 'win'} a gammon"
    if equities is None:
        return f"Roll: there is no double to make here, {wins}."
    match advice.best:
        case Kind.TAKE:
            return f"Take: {wins}, playing on for twice the stake is better than giving up."
        case Kind.DROP:
            return f"Drop: {wins}, playing on for twice the stake costs more than giving up."
        case Kind.BEAVER:
            return f"Beaver: {wins} and the cube in hand, the higher the stake the better."
        case Kind.DOUBLE if equities.answer is Kind.DROP:
            return f"Double: {wins}, the lead is so big that the opponent should drop."
        case Kind.DOUBLE:
            return f"Double: {wins}, raising the stake pays, though the opponent should take."
    if equities.too_good:
        return f"Too good to double: {wins}, playing on is worth more than the opponent's drop."
    return f"No double: {wins}, raising the stake is not worth handing over the cube."


def _deeds(before: Position, found: Facts) -> list[str]:
    deeds = [f"hits a blot on the {point}-point" for point in found.hits]
    # Once the sides have passed each other, points block nobody.
    if before.contact and not found.breaks_contact:
        deeds += [f"makes the {point}-point{_kind_of(point)}" for point in found.made]
        if found.prime >= _SHORTEST_PRIME:
            deeds.append(f"builds a prime ({found.prime} points in a row)")
        deeds += [f"gives up the {point}-point" for point in found.given_up]
    if found.breaks_contact:
        deeds.append("turns the game into a pure race")
    if found.borne_off:
        deeds.append(f"bears off {count(found.borne_off, 'checker')}")
    return deeds


def _kind_of(point: int) -> str:
    return " (an anchor in the opponent's home)" if point > 18 else ""


def _shots(shots: int) -> str:
    if not shots:
        return "no roll hits a blot"
    return f"{shots} of the opponent's 36 rolls {'hits' if shots == 1 else 'hit'} a blot"


def _race(found: Facts) -> str:
    mine, theirs = found.pips
    if mine == theirs:
        return f"the race level at {count(mine, 'pip')}"
    standing = "lead" if mine < theirs else "deficit"
    return f"a {standing} of {count(abs(mine - theirs), 'pip')} in the race ({mine} to {theirs})"


def _listed(deeds: Sequence[str]) -> str:
    return deeds[0] if len(deeds) == 1 else f"{', '.join(deeds[:-1])} and {deeds[-1]}"
