"""The board as text for a code block on a phone.

Checkers are letters: discs change width from font to font, and swap shades in a dark theme.
"""

from collections.abc import Sequence
from textwrap import wrap

from bot.language import _
from bot.render import sentences
from bot.render.scene import Scene
from bot.render.themes import colour_name

COLUMNS = 30
SYMBOLS = ("O", "X")
_ROWS = 5
_BAR_COLUMN = 14
_RULE = "─" * (_BAR_COLUMN - 1)


def board_text(scene: Scene) -> str:
    viewer, other = scene.viewer, 1 - scene.viewer
    sides = scene.sides
    order = -1 if scene.home_left else 1
    top, bottom = range(13, 25)[::order], range(12, 0, -1)[::order]

    def stacks(points: range, down: bool) -> list[str]:
        counts = [sides[viewer].points[point] for point in points]
        columns = [_stack(SYMBOLS[viewer if n > 0 else other], abs(n), down) for n in counts]
        return [_row(cells, "│") for cells in zip(*columns, strict=True)]

    def legend(seat: int) -> list[str]:
        side = sides[seat]
        start, end = (24, 1) if seat == viewer else (1, 24)
        way = _("{colour}, moving {start} to {end}", colour=colour_name(seat), start=start, end=end)
        counts = _("pips {pips}  bar {bar}  off {off}", pips=side.pips, bar=side.bar, off=side.off)
        return [*_wrapped(f"{SYMBOLS[seat]} {way}"), *_wrapped(f"  {counts}")]

    said = [*sentences.stakes(scene), *sentences.last_play(scene), *sentences.turn(scene)]
    on_bar = [SYMBOLS[seat] if sides[seat].bar else "│" for seat in (viewer, other)]
    upper, lower = stacks(top, down=True), stacks(bottom, down=False)
    upper[-1] = upper[-1][:_BAR_COLUMN] + on_bar[0] + upper[-1][_BAR_COLUMN + 1 :]
    lower[0] = lower[0][:_BAR_COLUMN] + on_bar[1] + lower[0][_BAR_COLUMN + 1 :]
    lines = [
        *legend(other),
        *_numbers(top),
        f"┌{_RULE}┬{_RULE}┐",
        *upper,
        _row(" " * 12, "│"),
        *lower,
        f"└{_RULE}┴{_RULE}┘",
        *_numbers(bottom),
        *legend(viewer),
        "",
        *(line for words in said for line in _wrapped(words)),
    ]
    return "\n".join(line.rstrip() for line in lines)


def _wrapped(words: str) -> list[str]:
    return wrap(words, COLUMNS, subsequent_indent="  ")


def _stack(symbol: str, count: int, down: bool) -> str:
    """A point's column from top to bottom. A tall stack ends in its count."""
    end = str(count) if count > _ROWS else ""
    checkers = symbol * min(count, _ROWS - len(end)) or "·"
    return (checkers + end).ljust(_ROWS) if down else (end + checkers).rjust(_ROWS)


def _row(cells: Sequence[str], wall: str) -> str:
    return f"{wall} {' '.join(cells[:6])} {wall} {' '.join(cells[6:])} {wall}"


def _numbers(points: range) -> list[str]:
    """Tens above units: side by side, two-digit numbers would run together."""
    return [_row([f"{point:2}"[digit] for point in points], " ") for digit in (0, 1)]
