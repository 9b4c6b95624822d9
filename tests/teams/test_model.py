"""When a vote is decided, and how members are scored."""

from dataclasses import replace

import pytest

from bot.engine import parse_play
from bot.engine.events import Event, Kind
from bot.engine.game import State
from bot.engine.rules import Rules
from bot.members.model import Player, Preferences
from bot.teams.model import Teammate, Turn, Vote, choice_of
from bot.teams.scores import scores_of

OPENING = State(Rules(1), dice=(3, 1))
POINT, RUN, SPLIT = "8/5 6/5", "24/20", "24/23 13/10"


def teammate(key, missed=0):
    return Teammate(Player(key, key, Preferences()), f"P{key}", 0, 0, 0, missed)


def vote(key, play, version=1, loss=None):
    event = Event(Kind.MOVE, steps=parse_play(play, OPENING.position, OPENING.dice).steps)
    return Vote(version, key, key, choice_of(OPENING, event), event, loss is not None, loss)


def decided(size, plays, *, missed=(), time_is_over=False):
    team = [teammate(key, 3 * (key in missed)) for key in range(size)]
    votes = [vote(key, play) for key, play in enumerate(plays)]
    event = Turn(team, votes).decision(time_is_over=time_is_over)
    return event and next(play for play in plays if vote(0, play).event == event)


@pytest.mark.parametrize(
    ("size", "plays", "played"),
    [
        (1, [RUN], RUN),
        (4, [POINT, POINT], None),
        (4, [POINT, RUN, POINT], None),
        (5, [POINT, POINT, POINT], POINT),
        (4, [RUN, POINT, POINT, SPLIT], POINT),
        (4, [RUN, POINT, POINT, RUN], RUN),
        (3, ["24/21 21/20", "24/23 23/20"], "24/21 21/20"),
    ],
)
def test_more_than_half_or_all_decide_and_the_earliest_breaks_a_tie(size, plays, played):
    assert decided(size, plays) == played


def test_when_the_time_is_over_the_most_votes_win_but_none_decide_nothing():
    assert decided(9, [SPLIT, RUN, RUN], time_is_over=True) == RUN
    assert decided(9, [], time_is_over=True) is None


def test_whoever_missed_three_turns_counts_only_once_they_vote():
    assert decided(4, [RUN], missed={1, 2, 3}) == RUN
    assert decided(4, [RUN], missed={0, 2, 3}) is None


def test_each_member_has_the_pr_of_their_own_votes_and_their_lone_best_plays():
    votes = [
        *(vote(0, POINT, 1, 0.0), vote(1, RUN, 1, 0.2), vote(2, RUN, 1, 0.2)),
        *(vote(0, POINT, 2, 0.0), vote(1, POINT, 2, 0.0)),
        vote(1, POINT, 3, 0.0),  # Nobody else voted.
        replace(vote(3, RUN, 4), judged=True),  # It was no decision.
    ]
    scores = scores_of(map(teammate, range(4)), votes)
    assert [(one.teammate.name, round(one.errors.pr, 1), one.best_alone) for one in scores] == [
        ("P0", 0, 1),
        ("P1", 33.3, 0),
        ("P2", 100, 0),
    ]
