"""A match against the computer that begins from a position."""

from dataclasses import replace

import pytest

from bot.engine.events import Event, Kind
from bot.engine.match import Match, beginning_from
from bot.engine.record import games_of
from bot.formats import parse_id, xgid

HOLDING = "XGID=-a-B--E-B-a-dDB--b-bcb----:1:1:-1:{dice}:2:4:0:7:10"


@pytest.mark.parametrize("dice", ["00", "53"])
def test_a_match_and_its_record_begin_with_all_of_the_position(dice):
    state = parse_id(HOLDING.format(dice=dice))
    events = [beginning_from(state)]
    match = Match.replay(state.rules, events)
    assert (xgid(match.state), match.game, match.rolls) == (HOLDING.format(dice=dice), 1, 0)
    assert [game.start for game in games_of(state.rules, events)] == [match.state]


def test_the_next_game_begins_as_usual_at_the_score_reached():
    state = replace(parse_id(HOLDING.format(dice="00")).swapped(), score=(1, 2))
    state = replace(state, cube=replace(state.cube, owner=state.turn))
    doubled = [Event(Kind.DOUBLE, 0), Event(Kind.DROP, 1), Event(Kind.OPEN, dice=(3, 1))]
    after = Match.replay(state.rules, [beginning_from(state), *doubled]).state
    assert (after.position, after.score, after.cube.value) == (state.rules.start, (3, 2), 1)
