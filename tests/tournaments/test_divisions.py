from hypothesis import given, settings
from hypothesis import strategies as st

from bot.tournaments.rules.divisions import line_up

TABLES = [[1, 2, 3, 4], [5, 6, 7, 8], [9, 10, 11, 12]]


def sets(*arguments):
    return [set(division) for division in line_up(*arguments)]


def test_a_first_season_is_cut_evenly_by_rating():
    assert line_up([], range(1, 11), {}, 4, 1) == [[1, 2, 3, 4], [5, 6, 7], [8, 9, 10]]


def test_the_last_go_down_and_the_first_go_up():
    assert sets(TABLES, [], {}, 4, 1) == [{1, 2, 3, 5}, {4, 6, 7, 9}, {8, 10, 11, 12}]
    assert sets(TABLES, [], {}, 4, 2) == [{1, 2, 5, 6}, {3, 4, 9, 10}, {7, 8, 11, 12}]


def test_newcomers_start_at_the_bottom_and_undo_no_promotion():
    assert sets(TABLES[:2], [20, 21], {}, 4, 1) == [{1, 2, 3, 5}, {4, 6, 7}, {8, 20, 21}]


def test_a_gap_spares_a_player_from_relegation():
    assert sets([[1, None, 3, 4], TABLES[1]], [], {}, 4, 1) == [{1, 3, 4, 5}, {6, 7, 8}]


def test_a_placed_player_displaces_nobody():
    assert sets(TABLES[:2], [], {8: 1}, 4, 1) == [{1, 2, 3, 5, 8}, {4, 6, 7}]


def test_a_club_that_moves_in_keeps_its_divisions():
    placed = {1: 3, 2: 3, 3: 1, 4: 1, 5: 1, 6: 2, 7: 2}
    assert sets([], range(1, 8), placed, 8, 2) == [{3, 4, 5}, {6, 7}, {1, 2}]


@settings(max_examples=200)
@given(st.data(), st.integers(4, 16), st.integers(0, 8), st.integers(0, 40))
def test_everyone_gets_one_division_that_can_be_played(data, size, movers, joining):
    stays = data.draw(st.lists(st.lists(st.booleans(), min_size=2, max_size=16), max_size=6))
    tables = [
        [100 * number + place if stay else None for place, stay in enumerate(table)]
        for number, table in enumerate(stays, 1)
    ]
    newcomers = list(range(1, joining + 1))
    players = [player for table in [newcomers, *tables] for player in table if player]
    placed = data.draw(st.dictionaries(st.sampled_from([0, *players]), st.integers(1, 9)))
    divisions = line_up(tables, newcomers, placed, size, movers)
    assert all(2 <= len(division) <= 16 for division in divisions)
    lined_up = sorted(player for division in divisions for player in division)
    assert lined_up == (players if len(players) > 1 else [])
