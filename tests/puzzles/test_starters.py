"""The puzzles that come with the bot."""

import re
from collections import Counter
from dataclasses import replace

import pytest

from bot.analysis.topics import topic_of
from bot.engine import parse_play
from bot.formats import gnubg_id
from bot.puzzles import daily, starters
from bot.puzzles.daily_choice import CLEAR_LEAD
from bot.study.words.reports import explanation
from scripts.make_starters import WANTED
from tests.gnubg import run_gnubg
from tests.harness import refusal, text_of
from tests.puzzles.test_daily import (
    NONE,
    analysed,
    club,  # noqa: F401
    pending,
    solutions,
    titles,
    turn_on,
    until_it_closes,
)

STARTERS = starters.load()


def test_they_are_varied_legal_clear_and_explained():
    kinds = Counter(topic_of(one.state) if one.plays else one.best.kind for one in STARTERS)
    assert kinds == WANTED
    assert len({one.state.position for one in STARTERS}) == len(STARTERS)
    for one in STARTERS:
        assert one.state.apply(replace(one.best, dice=(2, 1))) != one.state
        assert not one.same(one.best, one.made)
        assert starters.is_starter(one)
        assert one.loss >= CLEAR_LEAD
        assert explanation(one)


async def test_a_new_server_gets_a_starter_in_which_nobody_went_wrong(club, monkeypatch):  # noqa: F811
    sim, take = club, next(one for one in STARTERS if one.best.kind == "take")
    monkeypatch.setattr(starters, "load", lambda: [take])
    assert NONE not in await turn_on(sim)
    board = (await sim.click(sim.cat, "Answer", sim.board(sim.stage))).response
    await sim.click(sim.cat, "Take", board)
    position = gnubg_id(take.state)
    assert "today's puzzle" in refusal(await sim.slash(sim.cat, "analyse", position=position))
    await until_it_closes(sim)
    told = text_of(solutions(sim)[0])
    assert f"Next best: drop, which loses {take.loss:.3f}" in told
    assert "1 answer, 1 right" in told
    assert "In the match" not in told
    assert titles(sim)[-1].startswith(NONE)


@pytest.mark.long
@pytest.mark.both_databases
async def test_a_servers_own_mistakes_come_first_and_no_starter_twice(club, monkeypatch):  # noqa: F811
    sim, asked = club, []
    monkeypatch.setattr(starters, "load", lambda: STARTERS[:3])
    await turn_on(sim)
    await analysed(sim)
    for _ in range(4):
        asked.append(daily.mistake_of(await pending(sim)))
        await until_it_closes(sim)
    assert not starters.is_starter(asked.pop(1))
    assert set(asked) == set(STARTERS[:3])
    assert "In the match: `6/2`" in text_of(solutions(sim)[1])
    assert await pending(sim) is None


@pytest.mark.long
def test_gnu_backgammon_gives_the_same_answers():
    for one in STARTERS:
        state = replace(one.state, doubled=False)
        printed = run_gnubg("new match 7", f"set gnubgid {gnubg_id(state)}", "hint 1")
        if one.plays:
            text = re.search(r"1\. Cubeful \d-ply +(.+?) +Eq", printed)[1]
            assert parse_play(text, state.position, state.dice) == one.plays[1], printed
        else:
            action = re.search("Proper cube action: (.+)", printed)[1]
            says = {"double": "^(Red|D)ouble", "roll": "^(No|Too)", "take": "take", "drop": "pass"}
            assert re.search(says[one.best.kind], action), printed
