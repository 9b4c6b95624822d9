"""Plays as people bring them."""

import pytest

from bot.engine import PlayError, Position, parse_play
from bot.engine.position import BAR, START
from bot.engine.refusals import PlayRefusal
from bot.engine.suggest import suggest_plays
from tests.data import as_brought

ROLL_IN_FRONT = (
    *("31 8/5 6/5", "1-3 8-5 6-5", "3 1 8 5 6 5", "(3-1) 8/5 6/5", "3,1: 8/5 6/5", "3/1: 8/5 6/5"),
    *("⚂⚀ 8/5 6/5", "🎲 3–1 → 8/5 6/5", "I rolled 3-1, 8/5 6/5", "12) 31: 8/5 6/5"),
)
SEPARATORS = (
    *("8,5 6,5", "8.5 6.5", "8:5 6:5", "8 5, 6/5", "8\\5 6\\5", "8\u20445 6\u22155", "8=>5|6=>5"),
    *("8/5\u3001 6/5\u3002", "8/5\u061b6/5", "8/5\n6/5", "8/5\u00a06/5", "8-5-6-5", "8/5 - 6/5"),
    *("8-5 / 6-5", "8\u20115 6\u20125", "8\uff0d5 6\u20155", "8--5 6--5", "8➡️5 6⇒5"),
)
DIGITS_AND_MARKS = (
    *("\u0668/\u0665 \u0666/\u0665", "\u06f8/\u06f5 \u06f6/\u06f5", "८/५ ६/५"),
    *("\u202b8/5 6/5\u202c", "\u20668/5\u2069 \u200e6/5", "\ufeff8/\u200b5 6/5", "8️⃣/5️⃣ 6️⃣/5️⃣"),
)
WORDS_AND_NOTES = (
    *("8/5 & 6/5", "8/5+6/5", "from 8 to 5, and then 6 to 5", "/move 8/5 6/5", "8/5!! 6/5?!"),
    *("**8/5 6/5**", "“8/5 6/5”", "||8/5 6/5||", "(8/5) (6/5)", "_8/5 6/5_ 👍", "8/5 6/5 (-0.021)"),
    *("1. Cubeful 2-ply 8/5 6/5 Eq.: +0.200", "1. XG Roller+ 8/5 6/5 eq:+0.157", "8/5 6/5 (best)"),
)


def test_the_plays_that_people_brought():
    for case in as_brought("play"):
        play = parse_play(case["typed"], Position.from_id(case["position"]), tuple(case["dice"]))
        assert play.result.id == case["result"], case


@pytest.mark.parametrize("text", [*ROLL_IN_FRONT, *SEPARATORS, *DIGITS_AND_MARKS, *WORDS_AND_NOTES])
def test_any_spelling_gives_the_same_play(text):
    assert str(parse_play(text, START, (3, 1))) == "8/5 6/5"


BLOT = Position.of({BAR: 1, 13: 2}, {16: 1, 6: 2})
HOME = Position.of({6: 1, 4: 2, 2: 2}, {6: 2})


@pytest.mark.parametrize(
    ("text", "position", "dice", "meant"),
    [
        ("24 18 13", START, (6, 5), "24/13"),
        ("65 24 13", START, (6, 5), "24/13"),
        ("24/18 - 13/11", START, (6, 2), "24/18 13/11"),
        ("8/7 twice and 6/5 twice", START, (1, 1), "8/7(2) 6/5(2)"),
        ("1-1 2x8/7 2×6/5", START, (1, 1), "8/7(2) 6/5(2)"),
        ("8/7 2x 6/5 2x", START, (1, 1), "8/7(2) 6/5(2)"),
        ("8/7x26/5x2", START, (1, 1), "8/7(2) 6/5(2)"),
        ("8 7 (2) 6 5 x2", START, (1, 1), "8/7(2) 6/5(2)"),
        ("bar 22 13-9x", BLOT, (4, 3), "bar/22 13/9*"),
        ("13-9x b22", BLOT, (4, 3), "bar/22 13/9*"),
        ("bar/22, 13 to 9 hitting!", BLOT, (4, 3), "bar/22 13/9*"),
        ("6 off 4 off", HOME, (6, 4), "6/off 4/off"),
        ("4-2 6-2", HOME, (4, 2), "4/2 6/2"),
        ("4-2 6-2 6-4", START, (4, 2), "6/2 6/4"),
    ],
)
def test_counts_hits_and_a_roll_that_could_be_a_step(text, position, dice, meant):
    assert parse_play(text, position, dice) == parse_play(meant, position, dice)


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("3-1 8/5", PlayRefusal.PLAY_BOTH),
        ("3-1 9/6 6/5", PlayRefusal.NONE_ON_POINT),
        ("13 10", PlayRefusal.PLAY_BOTH),
        ("31 9-6 6-5", PlayRefusal.NONE_ON_POINT),
        ("42 8/5 6/5", PlayRefusal.UNREADABLE),
        ("8/5 or 6/5", PlayRefusal.UNREADABLE),
        ("not 8/5 6/5", PlayRefusal.UNREADABLE),
        ("8/5 6/5 (or 24/20)", PlayRefusal.UNREADABLE),
        ("8 5 6 5 4", PlayRefusal.UNREADABLE),
    ],
)
def test_what_changes_the_sense_is_not_passed_over(text, kind):
    with pytest.raises(PlayError) as refused:
        parse_play(text, START, (3, 1))
    assert refused.value.kind is kind


@pytest.mark.parametrize("text", ["3-1 8/5 6", "31 8 5 6 ", "\u200f8\u22125 and 6"])
def test_suggestions_follow_the_same_spellings(text):
    assert [str(play) for play in suggest_plays(text, START, (3, 1))] == ["8/5 6/5"]
