"""A play, drawn as the way that each checker went."""

import cmath
import math
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from bot.engine.events import Seat
from bot.engine.plays import Step
from bot.engine.position import BAR, OFF
from bot.render import facts, marks
from bot.render.canvas import Canvas
from bot.render.layout import BAR_STACK, CHECKER, MIDDLE_Y, STACK, Layout
from bot.render.scene import Scene
from bot.render.sprite import Spot
from bot.render.themes import Colour

_BEAD_GAP = 18
_ANGLE_STEP = 10


def draw_play(
    canvas: Canvas, scene: Scene, seat: Seat, steps: Sequence[Step], colour: Colour
) -> None:
    """Mark steps that the checkers on the canvas have already made."""
    look, layout, near = canvas.look, Layout(scene.home_left), seat == scene.viewer
    sides = scene.sides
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
        # Checkers that move together share one trail, between the outermost of their places.
        way = step.start, step.end
        ways[way] = spot(*start), ways[way][1] if way in ways else spot(*end)
        left.add(start)
        reached.add(end)
        if step.hit:
            hits.append(spot(*end))

    for point, place in sorted(left):
        most = BAR_STACK if point == BAR else STACK
        if min(place, most - 1) >= now[point]:
            canvas.lay(marks.ghost(colour, look), spot(point, place))
    for trail in ways.values():
        draw_trail(canvas, *trail, colour)
    for point, place in sorted(reached):
        most = BAR_STACK if point == BAR else STACK
        counted = now[point] > most and place >= most - 1
        if point != OFF and place < now[point] and not counted:
            canvas.lay(marks.bead(colour, look, 10), spot(point, place))
    waiting = sides[1 - seat].bar
    uncounted = min(waiting, BAR_STACK - (waiting > BAR_STACK))
    victims = range(max(waiting - len(hits), 0), uncounted)
    for hit in hits + [layout.checker(BAR, place, not near) for place in victims]:
        canvas.lay(marks.burst(look), hit)


def draw_trail(canvas: Canvas, start: Spot, end: Spot, colour: Colour, bow: bool = True) -> None:
    """Beads from the rim of one checker to an arrowhead at the rim of another."""
    tip, *beads = _beads(complex(*start), complex(*end), bow)
    bead = marks.bead(colour, canvas.look, 4.5)
    canvas.dot(bead, [(spot.real, spot.imag) for spot in beads])
    degrees = round(math.degrees(cmath.phase(complex(*end) - tip)) / _ANGLE_STEP) * _ANGLE_STEP
    canvas.dot(marks.arrowhead(colour, canvas.look, degrees), [(tip.real, tip.imag)])


@lru_cache(maxsize=2048)
def _beads(first: complex, last: complex, bow: bool) -> list[complex]:
    """Place beads evenly back from the tip. A move along one side bows over the checkers."""
    bend = (first + last) / 2
    if bow and (first.imag < MIDDLE_Y) == (last.imag < MIDDLE_Y):
        bend += (1j if first.imag < MIDDLE_Y else -1j) * min(80 + abs(last - first) / 5, 150)

    def back(share: float, length: float) -> float:
        speed = 2 * abs((1 - share) * (bend - first) + share * (last - bend))
        return share - length / max(speed, 2 * CHECKER)

    def at(share: float) -> complex:
        return (1 - share) ** 2 * first + 2 * share * (1 - share) * bend + share**2 * last

    share = back(back(1, CHECKER / 2), 10)
    spots = [at(share)]
    share = back(share, _BEAD_GAP + 3)
    while share > 0 and abs(at(share) - first) > CHECKER / 2 + 3:
        spots.append(at(share))
        share = back(share, _BEAD_GAP)
    return spots
