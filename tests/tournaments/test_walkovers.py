"""A bracket tells a bye from a walkover, a no-show from a loss, and each name from the others."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.core.people import told_apart
from bot.tournaments.rules import rounds
from bot.tournaments.rules.absences import is_walkover
from bot.tournaments.rules.draws import Draw, Format


async def test_a_line_that_two_no_shows_leave_empty_is_a_walkover(sim, hall):
    players = await hall.begin("knockout", 6, pace="live", deadline="1h")
    await hall.ready(players[2])
    await hall.wait(seconds=660)
    table = await hall.table()
    assert table.count("did not turn up") == 3
    assert "lost to" not in table
    assert "– is a bye · × is a walkover: no opponent was left · Struck out" in table
    assert hall.said().count("A bye goes to") == 1
    exported = await sim.slash(sim.ann, "tournament export", name="Cup")
    results = hall.files(exported.response)["results.csv"].decode().replace('"', "")
    assert (results.count(",bye"), results.count("P1,walkover")) == (2, 1)


@pytest.mark.parametrize("size", range(2, 18))
@pytest.mark.parametrize("format_", [Format.KNOCKOUT, Format.DOUBLE_ELIMINATION, Format.SWISS])
def test_where_everyone_plays_no_bye_is_a_walkover(format_, size):
    knockout = format_ is Format.KNOCKOUT
    draw = rounds.advance(Draw(format_, size, consolation=knockout))
    while draw.unfinished:
        first = draw.unfinished[0]
        played = replace(first.won_by(first.players[0]), match_id=1)
        draw = rounds.advance(draw.with_pairing(played))
    assert not any(is_walkover(draw, one) for one in draw.pairings)


async def test_opponents_whose_names_begin_alike_are_told_apart(hall):
    await hall.begin("knockout", ["Alexander the Great", "Alexander the Greek"])
    assert "**Alexander the Great** · plays Alexan…the Greek" in await hall.table()


@given(st.lists(st.text("ab ", max_size=12).map(str.strip), max_size=12))
def test_shortened_names_fit_and_differ(names):
    labels = told_apart(dict(enumerate(names, 1)), lambda text: len(text) <= 6).values()
    assert len(set(labels)) == len(names)
    assert all(0 < len(label) <= 6 for label in labels)
