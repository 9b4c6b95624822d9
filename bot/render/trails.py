"""A play, drawn as the way that each checker went."""

import cmath
import math
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from bot.engine.events import Seat
from bot.engine.plays import Step
from bot.engine.position import BAR, OFF
from bot.render import facts, marks
from bot.render.canvas import Canvas
from bot.render.layout import BAR_STACK, CHECKER, MIDDLE_Y, STACK, Layout
from bot.render.scene import Scene
from bot.render.sprite import Spot
from bot.render.themes import Colour

_BEAD_GAP = 17
_ANGLE_STEP = 6


def draw_play(
    canvas: Canvas, scene: Scene, seat: Seat, steps: Sequence[Step], colour: Colour
) -> None:
    """Mark steps that the checkers on the canvas have already made."""
    look, layout, near = canvas.look, Layout(scene.home_left), seat == scene.viewer
    sides = facts.sides(scene)
    now = Counter({**sides[seat].checkers, OFF: sides[seat].off})

    def spot(point: int, place: int) -> Spot:
        return layout.checker(facts.seen(scene, seat, point), max(place, 0), near)

    # Walking the play backwards finds the place that each checker left and reached.
    counts = now.copy()
    ways: dict[tuple[int, int], tuple[Spot, Spot]] = {}
    left, reached, hits = set(), set(), []
    for step in reversed(steps):
        counts[step.end] -= 1
        start, end = (step.start, counts[step.start]), (step.end, counts[step.end])
        counts[step.start] += 1
        ways.setdefault((step.start, step.end), (spot(*start), spot(*end)))
        left.add(start)
        reached.add(end)
        if step.hit:
            hits.append(spot(*end))

    for point, place in sorted(left):
        most = BAR_STACK if point == BAR else STACK
        if min(place, most - 1) >= now[point]:
            canvas.lay(marks.ghost(colour, look), spot(point, place))
    for way in ways.values():
        draw_trail(canvas, *way, colour)
    for point, place in sorted(reached):
        most = BAR_STACK if point == BAR else STACK
        counted = now[point] > most and place >= most - 1
        if point != OFF and place < now[point] and not counted:
            canvas.lay(marks.bead(colour, look, 10), spot(point, place))
    for hit in hits:
        canvas.lay(marks.burst(look), hit)
    waiting = sides[1 - seat].bar
    for place in range(max(waiting - len(hits), 0), waiting):
        canvas.lay(marks.ring(look.hit, look), layout.checker(BAR, place, not near))


def draw_trail(canvas: Canvas, start: Spot, end: Spot, colour: Colour, bow: float = 1) -> None:
    """Beads from the rim of one checker to an arrowhead at the rim of another."""
    first, last = complex(*start), complex(*end)
    path = [
        spot
        for spot in _curve(first, last, bow)
        if abs(spot - first) > CHECKER / 2 + 4 and abs(spot - last) > CHECKER / 2 + 8
    ] or [(first + last) / 2]
    tip = path[-1]
    gone = -6.0
    for ahead, behind in pairwise(reversed(path)):
        gone += abs(ahead - behind)
        if gone >= _BEAD_GAP:
            gone -= _BEAD_GAP
            canvas.lay(marks.bead(colour, canvas.look, 4.5), (behind.real, behind.imag))
    degrees = round(math.degrees(cmath.phase(last - tip)) / _ANGLE_STEP) * _ANGLE_STEP
    canvas.lay(marks.arrowhead(colour, canvas.look, degrees), (tip.real, tip.imag))


def _curve(first: complex, last: complex, bow: float) -> list[complex]:
    """Spots close together. A move along one side bows inward, over the checkers between."""
    bend = (first + last) / 2
    length = abs(last - first)
    if (first.imag < MIDDLE_Y) == (last.imag < MIDDLE_Y):
        bend += (1j if first.imag < MIDDLE_Y else -1j) * bow * min(70 + length / 5, 150)
    count = int(length / 3) + 30
    shares = (index / count for index in range(count + 1))
    return [(1 - t) ** 2 * first + 2 * t * (1 - t) * bend + t * t * last for t in shares]
