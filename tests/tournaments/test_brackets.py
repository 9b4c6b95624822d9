"""Brackets whose matches begin as soon as their players are known."""

import random
from collections import Counter
from dataclasses import replace
from itertools import combinations
from math import ceil

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.play.model.terms import Bracket
from bot.tournaments.rules import knockout, rounds, sections
from bot.tournaments.rules.draws import Draw, Format, seeded

DOUBLE = Draw(Format.DOUBLE_ELIMINATION)
KNOCKOUT = Draw(Format.KNOCKOUT)
CONSOLED = replace(KNOCKOUT, consolation=True)


def begin(kind, size):
    return rounds.advance(replace(kind, size=size))


def win(draw, *winners):
    for winner in winners:
        (pairing,) = (one for one in draw.unfinished if winner in one.seeds)
        draw = rounds.advance(draw.with_pairing(pairing.won_by(winner)))
    return draw


def open_pairs(draw):
    return [pairing.seeds for pairing in draw.unfinished]


def losses(draw):
    return Counter(pairing.loser for pairing in draw.pairings if pairing.loser)


def play(draw, rng, chance=0):
    """To its end, in any order, with withdrawals, no-shows, latecomers and corrections."""
    for _ in range(50 * draw.size):
        if not draw.unfinished:
            return draw
        for pairing in rng.sample(draw.unfinished, ceil(len(draw.unfinished) / 2)):
            result = pairing.won_by(rng.choice(pairing.players))
            if rng.random() < chance:
                draw = draw.without(rng.choice(draw.seeds))
            elif rng.random() < chance:
                result = replace(result, absent=frozenset({result.loser}))
            elif rng.random() < chance:
                result = replace(pairing.won_by(None), absent=frozenset(pairing.players))
            draw = draw.with_pairing(result)
        if rng.random() < chance:
            draw = rounds.with_latecomer(draw) or draw
        if rng.random() < chance and (old := rng.choice(draw.pairings)).loser:
            other = replace(old.won_by(old.loser), absent=frozenset())
            draw = knockout.corrected(draw, other) or draw
        draw = rounds.advance(draw)
        playing = [seed for pairing in draw.unfinished for seed in pairing.players]
        assert len(playing) == len(set(playing))
        assert draw.gone.isdisjoint(playing)
        assert_nobody_waits_in_vain(draw)
    raise AssertionError("It never ended.")


def assert_nobody_waits_in_vain(draw):
    drawn = draw.by_spot()
    for spot, feeds in knockout.layout(draw).items():
        known = all(feed.source in drawn and drawn[feed.source].done for feed in feeds)
        assert known == (spot in drawn) or spot == knockout.SECOND_FINAL


@pytest.mark.parametrize("first", range(2, 129, 32))
def test_a_double_elimination_of_every_size_puts_out_all_but_one_with_two_losses(first):
    for size in range(first, min(first + 32, 129)):
        draw = play(begin(DOUBLE, size), random.Random(size))
        champion, lost = rounds.champion(draw), losses(draw)
        assert {seed for seed in draw.seeds if lost[seed] != 2} == {champion}
        assert lost[champion] == (knockout.SECOND_FINAL in draw.by_spot())
        byes = sorted(one.winner for one in draw.in_round(1) if one.bye)
        assert byes == list(range(1, 2**draw.rounds - size + 1))


def check_with_mishaps(kind, size, seed, chance):
    draw = play(begin(kind, size), random.Random(seed), chance)
    lives, lost = 1 + (kind != KNOCKOUT), losses(draw)
    assert max(lost.values(), default=0) <= lives
    assert not any(rounds.still_in(draw, one) for one in draw.seeds)
    if kind == CONSOLED:
        for pairing in draw.pairings:
            if pairing.bracket is Bracket.CONSOLATION:
                assert all(draw.of_player(one)[0].loser == one for one in pairing.players)
    else:
        alive = [one for one in draw.seeds if lost[one] < lives and one not in draw.gone]
        assert (alive or [None]) == [rounds.champion(draw)]


@settings(max_examples=150, deadline=None)
@given(
    st.sampled_from([DOUBLE, KNOCKOUT, CONSOLED]),
    st.integers(2, 20),
    st.integers(0, 2**32),
    st.sampled_from([0, 0.05, 0.3]),
)
def test_whatever_happens_the_one_who_remains_wins(kind, size, seed, chance):
    check_with_mishaps(kind, size, seed, chance)


@pytest.mark.long
def test_a_double_elimination_of_every_size_survives_mishaps():
    for size in range(2, 129):
        check_with_mishaps(DOUBLE, size, size, 0.1)


def test_a_match_is_drawn_while_the_rest_of_its_round_is_played():
    assert open_pairs(win(begin(KNOCKOUT, 8), 1, 5)) == [(2, 7), (3, 6), (1, 5)]


def test_the_unbeaten_player_must_be_beaten_twice():
    draw = win(begin(DOUBLE, 2), 1, 2)
    assert (open_pairs(draw), rounds.champion(draw)) == ([(1, 2)], None)
    assert rounds.champion(win(draw, 2)) == 2


@pytest.mark.parametrize("size", [8, 16, 32])
def test_nobody_meets_again_on_first_coming_down(size):
    draw = play(begin(DOUBLE, size), random.Random(1))
    early = [one for one in draw.pairings if one.spot < (Bracket.LOSERS, 3)]
    assert len({frozenset(one.seeds) for one in early}) == len(early)


def test_the_losers_of_the_first_round_play_a_consolation_which_holds_up_nobody():
    draw = win(begin(CONSOLED, 4), 1, 3, 1)
    assert (rounds.champion(draw), open_pairs(draw)) == (1, [(4, 2)])
    assert knockout.consolation_winner(win(draw, 4)) == 4
    assert knockout.consolation_winner(win(begin(CONSOLED, 3), 2, 1)) is None


def test_latecomers_take_the_byes_of_the_lowest_seeds_who_have_no_match_yet():
    draw = begin(KNOCKOUT, 5)
    assert open_pairs(draw) == [(4, 5), (2, 3)]
    draw = rounds.with_latecomer(draw)
    assert open_pairs(draw) == [(1, 6), (4, 5), (2, 3)]
    assert rounds.with_latecomer(draw) is None
    assert rounds.with_latecomer(win(begin(KNOCKOUT, 3), 2)) is None
    assert (3, 14) in open_pairs(rounds.with_latecomer(begin(DOUBLE, 13)))
    assert (5, 6) in open_pairs(rounds.with_latecomer(begin(Draw(Format.SWISS), 5)))


def test_a_correction_changes_both_brackets_until_a_later_match_is_over():
    draw = win(begin(DOUBLE, 4), 1, 2)
    upset = draw.pairings[0].won_by(4)
    assert open_pairs(rounds.advance(knockout.corrected(draw, upset))) == [(4, 2), (1, 3)]
    assert knockout.corrected(win(draw, 3), upset) is None
    assert knockout.corrected(draw, upset.afresh()) is None


@pytest.mark.parametrize("size", [2, 5, 8, 16])
def test_on_an_evenings_round_robin_all_meet_and_nobody_has_two_matches(size):
    draw, met = begin(Draw(Format.ROUND_ROBIN, in_turn=True), size), []
    while draw.unfinished:
        for pairing in rounds.to_open(draw):
            draw = draw.with_pairing(replace(pairing, match_id=1))
        in_play = [one for one in draw.unfinished if one.match_id]
        assert len({seed for one in in_play for seed in one.seeds}) == 2 * len(in_play)
        met.append(in_play[0].seeds)
        draw = rounds.advance(draw.with_pairing(in_play[0].won_by(in_play[0].seeds[0])))
    assert sorted(met) == list(combinations(draw.seeds, 2))


@pytest.mark.parametrize("kind", [DOUBLE, KNOCKOUT, CONSOLED])
@pytest.mark.parametrize("size", [2, 3, 13, 17, 128])
def test_the_sections_show_every_match_and_at_most_sixteen_lines_each(kind, size):
    draw = play(begin(kind, size), random.Random(size))
    cut = sections.sections(draw)
    assert all(len(one.columns) <= 4 and len(one.columns[0]) <= 8 for one in cut)
    assert {pairing for one in cut for pairing in one.pairings} == set(draw.pairings)


def test_seeds_that_a_director_has_set_come_before_the_ratings():
    assert seeded([10, 20, 30, 40], {40: 1, 10: 3}) == [40, 20, 10, 30]
    assert seeded([10, 20, 30], {10: 9, 20: 8}) == [30, 20, 10]
