"""Which positions can be, and that an address or a button holds one whole."""

from dataclasses import replace

import pytest

from bot.analysis.levels import Level
from bot.chat.posts import Button
from bot.engine.game import Cube, State
from bot.engine.rules import Rules, Variant
from bot.errors import BackgammonError
from bot.formats import parse_id
from bot.formats.ids import shown_id, whole_id
from bot.play.posts.position_buttons import read_position, write_position
from bot.positions.possible import require_choice, require_possible
from tests.positions.examples import START


@pytest.mark.parametrize(
    ("position", "why"),
    [
        ("------------------------a-:0:0:1:00:0:0:0:0", "White has no checker"),
        ("aBBBBBB------------bbbbbbA:0:0:1:00:0:0:0:0", "nobody could ever move"),
        (f"{START}:0:0:1:00:7:0:0:7", "a match to 7 is over"),
        (f"{START}:0:0:1:00:0:0:0:26", "up to 25 points"),
        (f"{START}:0:0:1:00:3:0:1:7", "nobody is one point from winning"),
        (f"{START}:0:0:1:00:6:6:1:7", "Crawford game is past"),
        (f"{START}:0:0:1:D:6:0:1:7", "Crawford game, which is played without"),
        (f"{START}:1:1:1:00:0:0:0:5:0/tavla", "without the cube"),
        (f"{START}:6:1:1:D:0:0:0:0:6", "above 64"),
        (f"{START}:0:1:1:00:0:0:0:7", "nobody owns it"),
        (f"{START}:1:0:1:00:0:0:0:7", "has an owner"),
        (f"{START}:1:1:-1:D:0:0:0:7", "Black cannot have doubled"),
    ],
)
def test_an_impossible_position_says_why(position, why):
    with pytest.raises(BackgammonError, match=why):
        require_possible(parse_id(position))


def test_an_automatic_double_and_a_crawford_game_to_one_point_are_possible():
    require_choice(parse_id(f"{START}:1:0:1:00:0:0:0:0"))
    require_possible(one_pointer := parse_id(f"{START}:0:0:1:00:0:0:1:1"))
    with pytest.raises(BackgammonError, match="nothing to decide"):
        require_choice(one_pointer)


@pytest.mark.parametrize("variant", Variant)
def test_an_address_and_a_button_keep_the_rules(variant):
    state = replace(State.set_up(variant.rules(5), (1, 3)), turn=1, dice=(6, 2))
    address = f"See <https://club.example/position/{whole_id(state)}>."
    for read in (parse_id(address), read_position(write_position(state))):
        assert vars(state).items() <= vars(read).items()
    assert parse_id(shown_id(state)).rules.variant is variant


def test_the_longest_position_fits_a_button_after_a_restore():
    rules = Rules(32767, 2**99, variant=Variant.NACKGAMMON)
    state = State(rules, turn=1, dice=(6, 6), cube=Cube(2**15, 1), score=(32766, 32766))
    longest = Button("", "play-at", (write_position(state), 1, max(Level, key=len)))
    assert len(longest.custom_id + "@12345678") <= 100
