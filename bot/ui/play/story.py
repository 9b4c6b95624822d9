"""What has happened, told in sentences."""

from collections.abc import Sequence

from bot.engine.events import Kind
from bot.engine.plays import notation
from bot.engine.story import Entry
from bot.plurals import count
from bot.ui import words

# Leaves room in an embed's 4,096 characters for the rest, and for a text board.
_ROOM = 2400


def tell(entries: Sequence[Entry], names: tuple[str, str]) -> str:
    lines: list[str] = []
    for earlier, entry in zip([None, *entries], entries, strict=False):
        if entry.event.kind is Kind.MOVE and earlier and earlier.event.kind is Kind.ROLL:
            lines[-1] = _turn(entry, names, rolled_for=earlier.event.automatic)
        elif entry is not entries[-1] or entry.event.kind is not Kind.ROLL or entry.event.automatic:
            # A roll that the player has just made needs no telling: the dice are on the board.
            lines.append(sentence(entry, names))
        if result := entry.result:
            lines.append(f"**{names[result.winner]}** won: {words.worth(result.win, result.cube)}.")
    left_out = 0
    while sum(map(len, lines[left_out:])) + len(lines) - left_out > _ROOM:
        left_out += 1
    gap = [f"… {count(left_out, 'earlier turn')}: see `/replay` after the game."]
    return "\n".join((gap if left_out else []) + lines[left_out:])


def sentence(entry: Entry, names: tuple[str, str]) -> str:
    event = entry.event
    name = names[event.seat]
    match event.kind, entry.dice:
        case Kind.OPEN, (first, second):
            outcome = (
                "A tie, so they roll again"
                if first == second
                else f"{names[second > first]} starts"
            )
            return f"Opening roll: {names[0]} {first}, {names[1]} {second}. {outcome}."
        case Kind.ROLL, (_, _) as dice:
            return f"{name} rolled {words.roll(dice)}{_ROLLED_FOR * event.automatic}."
        case Kind.MOVE, _:
            return _turn(entry, names, rolled_for=False)
    return {
        Kind.DOUBLE: f"{name} doubled to {entry.cube * 2}.",
        Kind.TAKE: f"{name} took, and owns the cube at {entry.cube * 2}.",
        Kind.DROP: f"{name} dropped.",
        Kind.RESIGN: f"{name} resigned the game.",
    }[event.kind]


_ROLLED_FOR = " (automatically: no double was possible)"


def _turn(entry: Entry, names: tuple[str, str], *, rolled_for: bool) -> str:
    event = entry.event
    assert entry.dice
    rolled = f"{names[event.seat]} rolled {words.roll(entry.dice)}{' (automatically)' * rolled_for}"
    if not event.steps:
        return f"{rolled} and could not move."
    hits = sum(step.hit for step in event.steps)
    hitting = f", hitting {'a blot' if hits == 1 else f'{hits} blots'}" * bool(hits)
    forced = " (forced, so I made it)" * event.automatic
    return f"{rolled} and played `{notation(event.steps)}`{hitting}{forced}."
