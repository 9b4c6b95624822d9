"""Profiles, tables and exports say what happened, as the board did."""

import csv
import json

import pytest

from bot.core.clock import DAY
from bot.engine.game import Cube
from bot.engine.position import Position
from tests.harness import text_of
from tests.tournaments.hall import Hall


async def latest(sim, player):
    """The outcome of their last match, and what it did to their rating."""
    profile = text_of(await sim.slash(player, "profile"))
    return profile.split("**Recent matches**\n")[1].split(" · ")[:2]


async def win_a_gammon_on_4(sim):
    position = Position.of({2: 1, 1: 1}, {6: 15})
    await sim.set_up(position=position, turn=0, dice=(2, 1), cube=Cube(4, 0))
    await sim.slash(sim.ann, "move", play="2/off 1/off")


async def both_move(sim, **options):
    await sim.start(**{"length": 3} | options)
    await sim.play(sim.ann, "8/5 6/5")
    await sim.slash(sim.bob, "roll")
    await sim.play(sim.bob, "13/11 6/5")


@pytest.mark.parametrize(
    ("ending", "won", "lost"),
    [
        ("played", "Won 3–2 v Bob", "Lost 2–3 v Ann"),
        ("resigned", "Won v Bob, who resigned", "Lost v Ann, by resigning"),
        ("time", "Won v Bob, on time", "Lost v Ann, on time"),
        ("awarded", "Won v Bob, by a ruling", "Lost v Ann, by a ruling"),
        ("corrected", "Won v Bob, by a ruling", "Lost v Ann, by a ruling"),
    ],
)
async def test_a_profile_tells_how_a_match_was_won_from_behind(sim, ending, won, lost):
    await both_move(sim)
    await sim.set_up(score=(1, 2), turn=1, dice=(2, 1))
    if ending == "played":
        await win_a_gammon_on_4(sim)
    elif ending == "resigned":
        await sim.resign(sim.bob)
    elif ending == "time":
        await sim.wait(9 * DAY)
        await sim.click(sim.ann, "Claim win")
    elif ending == "awarded":
        await sim.slash(sim.admin(), "director award", winner=sim.ann)
    else:
        await sim.resign(sim.ann)
        await sim.slash(sim.admin(), "director correct", match=1, winner=sim.ann)
        await sim.wait(60)
    assert await latest(sim, sim.ann) == [won, "+17"]
    assert await latest(sim, sim.bob) == [lost, "-17"]
    assert "against you: 1 W 0 L" in text_of(await sim.slash(sim.bob, "profile", player=sim.ann))


async def test_the_list_of_matches_and_the_export_name_a_corrected_winner(sim):
    await sim.quick_match(sim.bob, sim.ann)
    await sim.slash(sim.admin(), "director correct", match=1, winner=sim.ann)
    [listed] = await sim.cat.autocomplete(sim.channel, "export", "match", "")
    assert listed["name"] == "1: Bob v Ann · Ann wins the match, by a ruling."
    assert "Ann wins the match, by a ruling." in text_of(await sim.slash(sim.cat, "export"))


async def test_a_single_game_is_won_by_its_points(sim):
    await both_move(sim, length=0)
    await win_a_gammon_on_4(sim)
    assert await latest(sim, sim.bob) == ["Lost 8 points v Ann", "friendly"]


async def test_the_own_data_has_no_score_above_the_length(sim):
    await both_move(sim)
    await win_a_gammon_on_4(sim)
    data = await (await sim.slash(sim.ann, "mydata")).response.attachments[0].read()
    assert json.loads(data)["matches"][0]["score"] == [3, 0]


@pytest.mark.parametrize(("rated", "word"), [(True, "unrated"), (False, "friendly")])
async def test_a_match_that_moves_no_rating_is_called_what_its_board_calls_it(sim, rated, word):
    sim.dice.append((3, 1))
    challenge = await sim.challenge(rated=rated, pace="live")
    await sim.wait(120)  # So that the opening roll waits for Ready.
    await sim.click(sim.bob, "Accept", challenge)
    await sim.resign(sim.bob)
    assert word in text_of(sim.board()).lower()
    assert (await latest(sim, sim.ann))[1] == word


async def test_a_tournament_without_ratings_is_unrated_everywhere(sim):
    hall = Hall(sim)
    p1, p2 = await hall.begin("knockout", 2, rated=False)
    thread = hall.channel((await hall.match_of(p1)).channel_id)
    await hall.resign(p2)
    said = [await hall.table(), *map(text_of, sim.messages(thread)), *await latest(sim, p1)]
    assert "Knockout of unrated 1-point matches" in said[0]
    assert said[-1] == "unrated"
    assert "friendly" not in " ".join(said).lower()


async def test_a_player_whom_a_director_takes_out_has_not_resigned(sim):
    hall = Hall(sim)
    p1, p2, p3 = await hall.begin("round-robin", 3, length=3)
    await hall.direct("tournament remove", player=p3)
    assert (await latest(sim, p1))[0] == "Won v P3, by a ruling"
    await hall.resign(p2)
    export = hall.files((await hall.direct("tournament export")).response)
    rows = csv.DictReader(export["results.csv"].decode("utf-8-sig").splitlines())
    assert [(row["winner"], row["ending"], row["score 1"], row["score 2"]) for row in rows] == [
        ("P1", "resigned", "", ""),
        ("P1", "awarded", "", ""),
        ("P2", "awarded", "", ""),
    ]


async def test_an_export_has_no_score_above_the_length(sim):
    hall = Hall(sim)
    p1, p2 = await hall.begin("knockout", 2, length=2)
    thread = hall.channel((await hall.match_of(p1)).channel_id)
    offer = await sim.slash(p2, "resign", thread, value="backgammon")
    await sim.click(p1, "Accept", offer.response)
    assert (await sim.stored()).match.score == (3, 0)
    export = hall.files((await hall.direct("tournament export")).response)
    assert '"P1","P2",2,0,"P1","played"' in export["results.csv"].decode()
