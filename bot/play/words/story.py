"""What has happened, told in sentences. Each screen escapes the names that it passes in."""

from collections.abc import Callable, Sequence

from bot.engine.dice import roll_name
from bot.engine.events import Kind, Win
from bot.engine.game import State
from bot.engine.plays import notation
from bot.engine.spelling import in_own_words
from bot.engine.story import Entry
from bot.language import N_, _, ngettext, say
from bot.play.words import terms

Names = tuple[str, str]
_ENDS = Kind.CONCEDE, Kind.ABANDON, Kind.STOP


def tell(entries: Sequence[Entry], names: Names, mark: Callable[[str], str] = str) -> list[str]:
    """Make a line for each turn, with its play as its own player would write it.

    `mark` sets a play off from the text around it.
    """
    lines: list[str] = []
    for earlier, entry in zip([None, *entries], entries, strict=False):
        event = entry.event
        if event.kind in _ENDS and not entry.result:
            continue  # It cost no game, and the match's outcome tells of it.
        if event.kind is Kind.MOVE:
            rolled = earlier.event if earlier and earlier.event.kind is Kind.ROLL else None
            if rolled:
                lines.pop()
            play = mark(in_own_words(notation(event.steps)))
            # With no cube every roll is made for the player, which needs no telling.
            rolled_for = bool(rolled and rolled.automatic and entry.has_cube)
            lines.append(_turn(entry, names[event.seat], play, rolled_for))
        elif entry is not entries[-1] or event.kind is not Kind.ROLL or event.automatic:
            # A roll that the player has just made needs no telling: the dice are on the board.
            lines.append(_sentence(entry, names))
        if result := entry.result:
            worth = terms.worth(result.win, result.cube, has_cube=entry.has_cube)
            # Translators: {worth} is such as "gammon × cube 2 = 4 points".
            lines.append(_("{name} won: {worth}.", name=names[result.winner], worth=worth))
    return lines


def why_it_counts(state: State, names: Names) -> str:
    """Say who won a game and why it counts 1, 2 or 3. Empty unless it was played to its end."""
    result = state.result
    if not result or result.by is not Kind.MOVE:
        return ""
    loser = 1 - result.winner
    if state.side(loser).off:
        why = N_("{loser} had borne off too, so it is a plain win, which counts 1.")
    elif result.win is Win.SINGLE:
        why = N_("{loser} had borne off none, but it counts only 1, as no double was taken.")
    elif result.win is Win.GAMMON:
        why = N_("{loser} had borne off none, so it is a gammon, which counts 2.")
    else:
        why = N_(
            "{loser} had borne off none, and still had a checker on the bar or in the winner's "
            "home board, so it is a backgammon, which counts 3."
        )
    won = _("{winner} was first to bear off all their checkers.", winner=names[result.winner])
    return " ".join([won, say(why, loser=names[loser])])


def _sentence(entry: Entry, names: Names) -> str:
    event = entry.event
    name = names[event.seat]
    match event.kind, entry.dice:
        case Kind.OPEN, (one, other):
            dice = {"first": names[0], "one": one, "second": names[1], "other": other}
            if one == other:
                return _(
                    "Opening roll: {first} {one}, {second} {other}. A tie, so they roll again.",
                    **dice,
                )
            return _(
                "Opening roll: {first} {one}, {second} {other}. {name} starts.",
                name=names[other > one],
                **dice,
            )
        case Kind.ROLL, tuple(rolled) if event.automatic and entry.has_cube:
            return _(
                "{name} rolled {roll} (automatically: no double was possible).",
                name=name,
                roll=roll_name(rolled),
            )
        case Kind.ROLL, tuple(rolled):
            return _("{name} rolled {roll}.", name=name, roll=roll_name(rolled))
    match event.kind:
        case Kind.SET_UP:
            return _("The game begins from a set position.")
        case Kind.DOUBLE:
            return _("{name} doubled to {cube}.", name=name, cube=entry.cube * 2)
        case Kind.TAKE:
            return _("{name} took, and owns the cube at {cube}.", name=name, cube=entry.cube * 2)
        case Kind.BEAVER:
            return _(
                "{name} beavered, and owns the cube at {cube}.", name=name, cube=entry.cube * 4
            )
        case Kind.DROP:
            return _("{name} dropped.", name=name)
        case Kind.CONCEDE:
            return _("{name} forfeited the game, for the most that it could cost.", name=name)
    if event.automatic:
        return _("No dice could change the result, so the game was finished.")
    return _("{name} resigned the game.", name=name)


def _turn(entry: Entry, name: str, play: str, rolled_for: bool) -> str:
    event = entry.event
    assert entry.dice
    roll = roll_name(entry.dice)
    # Translators: Stands for {roll} in "{name} rolled {roll} …".
    roll = _("{roll} (automatically)", roll=roll) if rolled_for else roll
    values = {"name": name, "roll": roll, "play": play}
    if not event.steps:
        return _("{name} rolled {roll} and could not move.", **values)
    if hits := sum(step.hit for step in event.steps):
        told = ngettext(
            "{name} rolled {roll} and played {play}, hitting a blot.",
            "{name} rolled {roll} and played {play}, hitting {count} blots.",
            hits,
            **values,
        )
    else:
        told = _("{name} rolled {roll} and played {play}.", **values)
    return " ".join([told, _("It was forced, so I made it.")]) if event.automatic else told
