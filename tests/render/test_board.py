from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from itertools import product

import pytest
from PIL import ImageChops, ImageDraw

from bot.engine.events import Kind, Win
from bot.engine.game import Cube, Result
from bot.engine.plays import Step
from bot.engine.position import BAR
from bot.formats import parse_id
from bot.render import board_png, palette
from bot.render.board import drawn, scene_png
from bot.render.layout import HEIGHT, RAIL, Layout, half
from bot.render.lessons import CAPTIONS, lesson_png
from bot.render.scene import LastPlay, Scene, Theme
from bot.render.sprite import lettering
from bot.render.themes import LOOKS
from tests.data import recorded_matches
from tests.render.scenes import (
    EXTREME_IDS,
    OPENING,
    SET_UP,
    opened,
    recorded_scenes,
    scene,
    with_state,
)

LOOK = LOOKS[Theme.CLASSIC]
RIGHT = Layout(home_left=False)


def picture(scene):
    return opened(scene_png(scene))


def changed(first, second):
    return ImageChops.difference(picture(first), picture(second)).getbbox()


def read_stack(image, layout, look, point):
    """The seats of the checkers drawn on a point."""
    bodies = [side.body for side in look.sides]
    colours = [image.getpixel(layout.checker(point, place, True)) for place in range(5)]
    return [bodies.index(colour) for colour in colours if colour in bodies]


@pytest.mark.parametrize(
    ("theme", "home_left", "viewer"), list(product(Theme, (False, True), (0, 1)))
)
def test_the_checkers_can_be_read_back_from_the_picture(theme, home_left, viewer):
    white, black = {24: 1, 13: 5, 8: 2, 5: 3, 2: 4}, {21: 2, 13: 3, 9: 1, 6: 5, 3: 4}
    shown = scene(white, black, turn=1, theme=theme, home_left=home_left, viewer=viewer)
    image = picture(shown)
    for point, count in enumerate(shown.state.side(viewer).points[1:BAR], 1):
        seat = viewer if count > 0 else 1 - viewer
        assert read_stack(image, Layout(home_left), LOOKS[theme], point) == [seat] * abs(count)


def test_the_points_run_round_from_the_viewers_home_corner():
    for home_left in (False, True):
        spots = [Layout(home_left).number(point) for point in range(1, 25)]
        near, far = ([x for x, _ in row] for row in (spots[:12], spots[12:]))
        assert near == sorted(near, reverse=not home_left) == far[::-1]
        assert spots[0][1] > spots[-1][1]


def test_real_boards_are_wide_and_small():
    scenes = list(recorded_scenes(recorded_matches()[0]))[::40]
    pictures = [scene_png(replace(s, theme=theme)) for s in scenes for theme in Theme]
    assert max(map(len, pictures)) <= 50_000
    assert opened(pictures[0]).size == (880, 660)


def test_a_board_that_comes_out_too_large_is_packed_harder(monkeypatch):
    usual = scene_png(OPENING)
    monkeypatch.setattr(palette, "LARGEST_PNG", len(usual) - 1)
    packed = scene_png(OPENING)
    assert len(packed) < len(usual)
    assert opened(packed) == opened(usual)


@pytest.mark.parametrize("text", EXTREME_IDS)
def test_any_id_is_drawn_with_seat_0_at_the_bottom(text):
    state = parse_id(text)
    assert (
        board_png(state) == scene_png(Scene(state, viewer=0)) != scene_png(Scene(state, viewer=1))
    )


def test_every_fact_changes_the_picture():
    waiting = with_state(OPENING, dice=None)
    scenes = [
        OPENING,
        waiting,
        with_state(OPENING, dice=(4, 1)),
        with_state(OPENING, score=(1, 0)),
        with_state(OPENING, score=(0, 1)),
        with_state(OPENING, crawford=True),
        *(with_state(OPENING, cube=Cube(*cube)) for cube in ((2, 0), (2, 1), (4, 0))),
        with_state(waiting, turn=1),
        with_state(waiting, doubled=True),
        with_state(waiting, result=Result(0, Win.SINGLE, 1, Kind.DROP)),
        replace(OPENING, last=LastPlay(1, (6, 6), ())),
    ]
    assert len(set(map(scene_png, scenes))) == len(scenes)


@pytest.mark.parametrize("point", [6, BAR])
def test_a_tall_stack_carries_its_count(point):
    x, y = RIGHT.checker(point, 14, True)
    tops = [
        picture(scene({point: n}, {6: 1})).crop((x - 20, y - 20, x + 20, y + 20))
        for n in (5, 6, 15)
    ]
    assert len({top.tobytes() for top in tops}) == 3


def test_only_a_checker_that_can_move_and_its_number_are_lit():
    left, top, right, bottom = changed(OPENING, replace(OPENING, movable=frozenset({8})))
    x, y = RIGHT.checker(8, 2, True)
    assert (left, top, right) == (x - 30, y - 30, x + 30)
    assert bottom > RIGHT.number(8)[1]


def test_a_step_moves_its_checker_and_fades_its_die():
    before, after = picture(OPENING), picture(replace(OPENING, steps=(Step(24, 3),)))
    assert read_stack(after, RIGHT, LOOK, 24) == [0]
    assert after.getpixel(RIGHT.checker(21, 0, True)) == LOOK.present
    x, y = half(right=True)
    three, one = (x - 37, y - 15), (x + 37, y - 15)
    assert before.getpixel(three) == after.getpixel(one) == LOOK.sides[0].body
    assert after.getpixel(three) != LOOK.sides[0].body


def test_the_last_play_is_marked_by_the_viewers_numbers_with_its_hit():
    last = LastPlay(1, (4, 2), (Step(24, 4, hit=True), Step(13, 2)))
    white, black = {BAR: 1, 24: 2, 13: 4, 8: 3, 6: 5}, {**SET_UP, 24: 1, 20: 1, 13: 4, 11: 1}
    image = picture(scene(white, black, last=last))
    assert image.getpixel(RIGHT.checker(14, 0, False)) == LOOK.past
    assert image.getpixel(RIGHT.checker(5, 0, False)) == LOOK.hit
    assert image.getpixel(RIGHT.checker(BAR, 0, True)) == LOOK.hit


def test_threads_draw_the_same_pictures_as_one_alone():
    scenes = [replace(OPENING, steps=(Step(13, die),), theme=t) for die in (2, 3) for t in Theme]
    with ThreadPoolExecutor(4) as pool:
        together = list(pool.map(scene_png, scenes * 2))
    assert together == [scene_png(scene) for scene in scenes] * 2


def luminance(colour):
    weights = (0.2126, 0.7152, 0.0722)
    return sum(weight * (part / 255) ** 2.2 for weight, part in zip(weights, colour, strict=True))


def contrast(first, second):
    darker, lighter = sorted(map(luminance, (first, second)))
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize("theme", Theme)
def test_white_is_light_and_black_is_dark_and_the_numbers_stand_out(theme):
    look = LOOKS[theme]
    assert luminance(look.sides[0].body) > 0.7
    assert luminance(look.sides[1].body) < 0.05
    assert contrast(look.lettering, look.frame) > 7


def test_the_contrast_theme_shows_both_sides_by_lightness_alone():
    look = LOOKS[Theme.CONTRAST]
    for side, ground in product(look.sides, (look.felt, look.frame, *look.points)):
        assert max(contrast(side.body, ground), contrast(side.rim, ground)) > 4.5


@pytest.mark.parametrize("home_left", [False, True])
def test_no_play_draws_on_the_rail_with_the_pips_and_the_score(home_left):
    x = Layout(home_left).cube_x
    rail = (x - RAIL // 2 + 4, 0, x + RAIL // 2 - 4, HEIGHT)
    for seat, start, die in product((0, 1), range(1, BAR + 1), range(1, 7)):
        step = Step(start, die)
        sides = [{step.end: 1} if step.end else {}, {BAR: 1}]
        plain = scene(
            *(sides[::-1] if seat else sides), turn=1 - seat, length=7, home_left=home_left
        )
        marked = replace(plain, last=LastPlay(seat, (die, 1), (step,)))
        assert drawn(marked).image.crop(rail) == drawn(plain).image.crop(rail), step
    rails = {
        drawn(scene({point: 1}, {24: 1}, home_left=home_left)).image.crop(rail).tobytes()
        for point in (23, 24)
    }
    assert len(rails) == 2  # The pip count is indeed there.


def test_a_score_is_drawn_up_to_the_match_length():
    won = with_state(OPENING, result=Result(0, Win.GAMMON, 2, Kind.MOVE))
    just, over, short = (scene_png(with_state(won, score=(score, 0))) for score in (3, 6, 2))
    assert just == over != short


def test_pictures_hold_no_letter(monkeypatch):
    written, write = [], ImageDraw.ImageDraw.text

    def noted(draw, at, text, *arguments, **options):
        written.append(text)
        write(draw, at, text, *arguments, **options)

    monkeypatch.setattr(ImageDraw.ImageDraw, "text", noted)
    lettering.cache_clear()
    waiting = with_state(OPENING, dice=None, score=(6, 2))
    for changes in (
        {"crawford": True},
        {"doubled": True},
        {"result": Result(0, Win.GAMMON, 1, Kind.MOVE)},
    ):
        drawn(with_state(waiting, **changes))
    drawn(replace(waiting, stopped=True))
    for name in CAPTIONS:
        lesson_png.__wrapped__(name, Theme.CLASSIC)
    assert {"167", "6/7", "+2", "17/36"} <= set(written)
    assert not any(char.isalpha() for text in written for char in text)
