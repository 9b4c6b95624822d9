"""The pictures of the rules pages."""

from dataclasses import replace
from functools import cache

from bot.render import marks, symbols
from bot.render.board import with_checkers
from bot.render.canvas import Canvas
from bot.render.layout import Layout
from bot.render.rails import draw_middle, draw_rails
from bot.render.scene import Scene, Theme
from bot.render.sprite import Sprite, lettering
from bot.render.syllabus import LESSONS, Label
from bot.render.table import table
from bot.render.themes import LOOKS, Look
from bot.render.trails import draw_play, draw_trail

CAPTIONS: dict[str, str] = {name: lesson.caption for name, lesson in LESSONS.items()}
"""Marked, for `say`."""


@cache
def lesson_png(name: str, theme: Theme) -> bytes:
    """The picture for a name in `CAPTIONS`, with White at the bottom."""
    lesson, look = LESSONS[name], LOOKS[theme]
    if lesson.state is None:
        canvas = Canvas(table(look, Layout(home_left=False)))
    else:
        scene = Scene(lesson.state, steps=lesson.steps, theme=theme)
        canvas = with_checkers(scene)
        if lesson.figures:
            draw_rails(canvas, scene)
        draw_play(canvas, scene, lesson.state.turn, lesson.steps, look.present)
        if lesson.figures or lesson.steps:
            # The dice are the subject here, so they do not fade.
            draw_middle(canvas, replace(scene, steps=()))
    for start, end in lesson.route:
        draw_trail(canvas, start, end, look.present, bow=False)
    for start, end in lesson.shots:
        draw_trail(canvas, start, end, look.past)
    for label in lesson.labels:
        canvas.lay(_plaque(label, look), label.spot)
    return canvas.png()


def _plaque(label: Label, look: Look) -> Sprite:
    ground, edge, ink = look.well, look.past, look.lettering
    if label.seat is not None:
        side = look.sides[label.seat]
        ground, edge, ink = side.body, side.rim, side.ink
    house = [symbols.house(ink)] if label.home else []
    return marks.plaque(ground, edge, *house, lettering(label.figures, 32, ink))
