import pytest

from bot.ratings.formula import Rating, rate


def test_two_newcomers_end_a_5_point_match_at_1522_and_1478():
    winner, loser = rate(Rating(), Rating(), 5)
    assert (round(winner.value), round(loser.value), winner.experience) == (1522, 1478, 5)


def test_an_upset_moves_more_and_experience_slows_the_move():
    # A gap of 500 over 16 points makes U = 1/11.
    favourite, underdog = Rating(2000, 400), Rating(1500, 300)
    assert rate(favourite, underdog, 16)[0].value == pytest.approx(2000 + 16 / 11)
    assert rate(underdog, favourite, 16)[0].value == pytest.approx(1500 + 2 * 16 * 10 / 11)
    assert rate(underdog, Rating(2000, 9000), 16)[1].value == pytest.approx(2000 - 16 * 10 / 11)
