"""The text board and the alt text."""

import re
from dataclasses import replace

import pytest

from bot.engine.events import Kind, Win
from bot.engine.game import Cube, Result
from bot.engine.plays import Step
from bot.engine.position import BAR
from bot.formats import parse_id
from bot.render.alt import alt_text
from bot.render.scene import LastPlay, Scene
from bot.render.text import board_text
from tests.data import recorded_matches
from tests.render.scenes import EXTREME_IDS, OPENING, SET_UP, recorded_scenes, scene, with_state

BUSY = scene(
    {BAR: 1, 13: 2, 6: 12},
    {20: 1, 13: 6, 6: 5},
    dice=(4, 2),
    cube=Cube(2, 1),
    length=7,
    last=LastPlay(1, (3, 1), (Step(24, 3), Step(21, 1, hit=True))),
    movable=frozenset({BAR}),
)


def test_the_text_board_shows_every_fact():
    assert board_text(BUSY).splitlines() == [
        "X Black, 1 to 24",
        "pips 128 bar 0 off 3",
        "   ┌─────────────┐",
        "13 │OO       X(6)│ 12",
        "14 │·           ·│ 11",
        "15 │·           ·│ 10",
        "16 │·           ·│ 9",
        "17 │·           ·│ 8",
        "18 │·           ·│ 7",
        "   ├───── O ─────┤",
        "19 │XXXXX   O(12)│ 6",
        "20 │·           X│ 5",
        "21 │·           ·│ 4",
        "22 │·           ·│ 3",
        "23 │·           ·│ 2",
        "24 │·           ·│ 1",
        "   └─────────────┘",
        "O White, 24 to 1",
        "pips 123 bar 1 off 0",
        "",
        "Match to 7.",
        "Score: White 0,",
        "  Black 0.",
        "Cube 2, owned",
        "  by Black.",
        "Last play: Black,",
        "  3-1: 1 to 4, 4 to",
        "  5 hitting.",
        "White to play 4-2.",
        "Can move from bar.",
    ]


def test_home_on_the_left_mirrors_the_text_board():
    lines = board_text(replace(BUSY, home_left=True)).splitlines()
    assert (lines[3], lines[10]) == ("12 │X(6)       OO│ 13", " 6 │O(12)   XXXXX│ 19")


def test_no_score_passes_the_match_length():
    won = with_state(OPENING, score=(2, 5), result=Result(1, Win.GAMMON, 4, Kind.MOVE))
    assert "Score: White 2, Black 7." in alt_text(won)
    assert "Score: White 2, Black 7." in " ".join(board_text(won).split())


def test_a_single_game_that_is_given_up_is_no_match():
    assert "The game is over." in alt_text(scene(SET_UP, SET_UP, stopped=True))
    assert "The match is over." in alt_text(replace(OPENING, stopped=True))


def test_the_text_board_fits_a_phone_in_plain_characters():
    extreme = [Scene(parse_id(text)) for text in EXTREME_IDS]
    for shown in [*extreme, *recorded_scenes(recorded_matches()[0])]:
        text = board_text(shown)
        assert max(map(len, text.splitlines())) <= 21
        assert {character for character in text if not character.isascii()} <= set("·─│┌┐├┤└┘")


def test_the_alt_text_goes_by_the_viewers_numbers():
    assert alt_text(replace(BUSY, viewer=1)) == (
        "Backgammon board, by Black's point numbers. "
        "Last play: Black, 3-1: 24 to 21, 21 to 20 hitting. "
        "White to play 4-2. Can move from bar. "
        "Black has 1 on 20, 6 on 13, 5 on 6, 3 borne off; 128 pips. "
        "White has 1 on the bar, 2 on 12, 12 on 19; 123 pips. "
        "Match to 7. Score: White 0, Black 0. Cube 2, owned by Black. "
        "Black moves from 24 to 1, White from 1 to 24."
    )


def test_the_alt_text_is_enough_to_set_up_the_board():
    for shown in recorded_scenes(recorded_matches()[1]):
        if shown.steps:
            continue
        points = [0] * 26
        lists = re.findall(r" has (.*?);", alt_text(shown))
        for sign, places in zip((1, -1), lists, strict=True):
            for count, place in re.findall(r"(\d+) on (\d+|the bar)", places):
                points[int(place) if place.isdigit() else BAR * (sign > 0)] = sign * int(count)
        assert tuple(points) == shown.state.side(shown.viewer).points


@pytest.mark.parametrize(
    ("shown", "words"),
    [
        (replace(OPENING, steps=(Step(8, 3),)), "So far: 8 to 5. Dice left: 1."),
        (
            replace(with_state(OPENING, dice=(2, 2)), steps=(Step(6, 2),) * 3),
            "So far: 6 to 4 three times. Dice left: 2.",
        ),
        (replace(OPENING, last=LastPlay(1, (6, 6), ())), "Black, 6-6: could not move."),
        (
            with_state(OPENING, dice=None, doubled=True),
            "White doubles to 2. Black to take or drop.",
        ),
        (with_state(OPENING, crawford=True), "Crawford game"),
        (
            with_state(OPENING, result=Result(1, Win.GAMMON, 2, Kind.RESIGN)),
            "White resigns. Black wins 4 points, a gammon.",
        ),
    ],
)
def test_both_texts_say_what_is_going_on(shown, words):
    assert words in alt_text(shown)
    assert words in " ".join(board_text(shown).split())


def test_the_wordiest_scene_fits_discords_limit_for_alt_text():
    white = {BAR: 1, **dict.fromkeys(range(13, 25), 1)}
    black = {BAR: 1, **dict.fromkeys(range(13, 25), 1)}
    steps = tuple(Step(start, 6, hit=True) for start in (18, 17, 16, 15))
    shown = scene(
        white,
        black,
        dice=(6, 6),
        cube=Cube(2**15, 1),
        length=32767,
        last=LastPlay(1, (6, 6), steps),
        steps=steps,
        movable=frozenset(range(11, 26)),
    )
    assert 700 < len(alt_text(with_state(shown, score=(32766, 32766)))) <= 1024
