import pytest

from bot.play.model.matches import Ground, at_the_deadline


@pytest.mark.parametrize(
    ("score", "used", "winner", "ground"),
    [
        ((4, 0), (70, 30), 0, Ground.LEAD),
        ((0, 1), (25, 75), 1, Ground.LEAD),
        ((4, 0), (80, 20), 1, Ground.STALLED),
        ((4, 0), (40, 1), 0, Ground.LEAD),  # The match began late.
        ((4, 0), (1, 99), 0, Ground.LEAD),
        ((2, 2), (51, 49), 1, Ground.QUICKER),
        ((0, 0), (50, 50.2), 1, Ground.SEED),
    ],
)
def test_the_leader_wins_at_a_deadline_unless_they_have_stalled(score, used, winner, ground):
    assert at_the_deadline(score, used, allowed=100, better_seed=1) == (winner, ground)
