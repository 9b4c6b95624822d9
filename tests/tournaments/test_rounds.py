import random
from collections import Counter
from dataclasses import replace
from itertools import combinations
from math import ceil, log2

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from bot.tournaments.rules import rounds
from bot.tournaments.rules.draws import Draw, Format, Pairing
from bot.tournaments.rules.tiebreaks import table

CHANCES = st.sampled_from([0, 0.05, 0.4])
SEEDS = st.integers(0, 2**32)


def play(format_, size, seed, chance):
    """To its end, with withdrawals and voids by that chance. Nobody who has gone is paired."""
    rng = random.Random(seed)
    draw = rounds.advance(Draw(format_, size))
    for _ in range(size * size):
        if not draw.unfinished:
            return draw
        for pairing in rng.sample(draw.unfinished, ceil(len(draw.unfinished) / 2)):
            if rng.random() < chance:
                draw = draw.without(rng.choice(draw.seeds))
            elif rng.random() < chance:
                absent = frozenset(pairing.players)
                draw = draw.with_pairing(replace(pairing.won_by(None), absent=absent))
            else:
                draw = draw.with_pairing(pairing.won_by(rng.choice(pairing.players)))
        before, draw = draw, rounds.advance(draw)
        known = before.by_spot()
        drawn = [one for one in draw.pairings if one.spot not in known]
        assert not before.gone & {seed for pairing in drawn for seed in pairing.players}
    raise AssertionError("It never ended.")


def meetings(draw):
    return Counter(frozenset(one.players) for one in draw.pairings if not one.bye)


def assert_once_a_round(draw):
    turns = Counter((one.round, seed) for one in draw.pairings for seed in one.players)
    assert set(turns.values()) == {1}


def assert_the_best_who_remains_wins(draw):
    wins = Counter(pairing.winner for pairing in draw.pairings)
    remaining, champion = set(draw.seeds) - draw.gone, rounds.champion(draw)
    if remaining:
        assert champion in remaining
        assert wins[champion] == max(wins[seed] for seed in remaining)
    else:
        assert champion is None


def can_pair(players, met):
    """By brute force. None stands for the bye."""
    return not players or any(
        frozenset((players[0], other)) not in met
        and can_pair([one for one in players[1:] if one != other], met)
        for other in players[1:]
    )


def check_knockout(size, seed, chance):
    draw = play(Format.KNOCKOUT, size, seed, chance)
    assert draw.round == ceil(log2(size))
    assert_once_a_round(draw)
    byes = sorted(one.winner for one in draw.in_round(1) if one.bye)
    assert byes == list(range(1, 2**draw.round - size + 1))
    for one in draw.seeds:
        assert all(pairing.winner == one for pairing in draw.of_player(one)[:-1])
    unbeaten = [one for one in draw.seeds if draw.of_player(one)[-1].winner == one]
    remaining = [one for one in unbeaten if one not in draw.gone]
    assert [rounds.champion(draw)] == (remaining or [None])
    assert chance or len(meetings(draw)) == size - 1


def check_swiss(size, seed, chance):
    draw = play(Format.SWISS, size, seed, chance)
    assert_once_a_round(draw)
    assert set(meetings(draw).values()) == {1}
    assert set(Counter(one.winner for one in draw.pairings if one.bye).values()) <= {1}
    assert all(sum(one.bye for one in draw.in_round(n + 1)) <= 1 for n in range(draw.round))
    assert_the_best_who_remains_wins(draw)
    remaining = sorted(set(draw.seeds) - draw.gone)
    assert all(draw.of_player(one)[-1].round == draw.round for one in remaining)
    assert draw.round <= ceil(log2(size))
    if draw.round < ceil(log2(size)) and len(remaining) > 1:
        met = {frozenset(pairing.seeds) for pairing in draw.pairings}
        assert not can_pair(remaining + [None] * (len(remaining) % 2), met)


@given(st.integers(2, 128), SEEDS, CHANCES)
@example(2, 0, 0)
@example(128, 0, 0.05)
def test_a_knockout_ends_with_its_one_unbeaten_player(size, seed, chance):
    check_knockout(size, seed, chance)


@settings(max_examples=30)
@given(st.integers(2, 12) | st.integers(2, 128), SEEDS, CHANCES)
@example(2, 0, 0)
@example(128, 0, 0.05)
def test_a_swiss_ends_with_no_rematch_and_no_second_bye(size, seed, chance):
    check_swiss(size, seed, chance)


@given(st.integers(2, 16), SEEDS, CHANCES)
def test_in_a_round_robin_all_meet_once(size, seed, chance):
    draw = play(Format.ROUND_ROBIN, size, seed, chance)
    assert meetings(draw) == Counter(map(frozenset, combinations(draw.seeds, 2)))
    assert draw.round == 1
    assert_the_best_who_remains_wins(draw)


@pytest.mark.long
@pytest.mark.parametrize("chance", [0, 0.05, 0.4])
def test_the_rules_hold_for_every_size_of_field(chance):
    for size in range(2, 129):
        check_knockout(size, size, chance)
        check_swiss(size, size, chance)


def favourites_win(draw):
    for pairing in draw.unfinished:
        draw = draw.with_pairing(pairing.won_by(min(pairing.players)))
    return draw


def open_pairs(draw):
    return [pairing.seeds for pairing in draw.unfinished]


def test_the_top_seeds_of_a_knockout_meet_as_late_as_they_can():
    draw = rounds.advance(Draw(Format.KNOCKOUT, 8))
    assert open_pairs(draw) == [(1, 8), (4, 5), (2, 7), (3, 6)]
    assert open_pairs(rounds.advance(favourites_win(draw))) == [(1, 4), (2, 3)]


def test_a_swiss_pairs_the_top_half_of_each_score_with_its_bottom_half():
    draw = rounds.advance(Draw(Format.SWISS, 8))
    assert open_pairs(draw) == [(1, 5), (2, 6), (3, 7), (4, 8)]
    assert open_pairs(rounds.advance(favourites_win(draw))) == [(1, 3), (2, 4), (5, 7), (6, 8)]


def test_the_bye_of_a_swiss_goes_to_the_last_who_has_had_none():
    draw = rounds.advance(favourites_win(rounds.advance(Draw(Format.SWISS, 5))))
    assert [pairing.winner for pairing in draw.pairings if pairing.bye] == [5, 4]


def test_a_swiss_ends_early_when_those_who_remain_have_met():
    draw = favourites_win(rounds.advance(Draw(Format.SWISS, 4)))
    draw = rounds.advance(draw.without(2).without(4))
    assert (draw.round, draw.unfinished, rounds.champion(draw)) == (1, [], 1)


def results(format_, size, *won):
    pairings = (Pairing(1, slot, pair, True, pair[0]) for slot, pair in enumerate(won))
    return Draw(format_, size, tuple(pairings))


def test_a_tie_in_a_round_robin_goes_to_the_winner_between_them():
    draw = results(Format.ROUND_ROBIN, 4, (2, 1), (1, 3), (1, 4), (2, 3), (4, 2), (3, 4))
    assert [(line.seed, line.wins, line.head_to_head) for line in table(draw)] == [
        (2, 2, 1), (1, 2, 0), (3, 1, 1), (4, 1, 0),
    ]  # fmt: skip


def test_a_tie_in_a_swiss_goes_to_whoever_met_the_stronger_opponents():
    draw = results(Format.SWISS, 4, (1, 3), (2, 4), (4, 3))
    assert [(line.seed, line.strength) for line in table(draw)] == [(2, 1), (4, 1), (1, 0), (3, 2)]
