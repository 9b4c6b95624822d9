"""Whom a match waits for, on both screens, and what a player is told on coming back to it."""

import re

import pytest

from bot.core.clock import DAY, MINUTE
from tests.harness import labels, rows_of, text_of
from tests.play.test_digest import digests
from tests.web.club import link_on


async def cards(client):
    """The text of the home page's cards, by heading."""
    parts = re.split(r"<h2>(.*?)</h2>", await client.text("/"))[1:]
    return {
        key: re.sub("<.*?>", "", text) for key, text in zip(parts[::2], parts[1::2], strict=True)
    }


@pytest.mark.parametrize(
    ("awaited", "card", "listed"),
    [
        ("answer", "Bob is to answer an offer to resign.", "they offer to resign"),
        ("claim", "Ann is out of time.", "you can claim the win"),
        ("ready", "Waiting for Ann and Bob to be ready.", "waits for you to be ready"),
    ],
)
async def test_every_screen_leads_to_a_match_that_waits_for_more_than_a_turn(
    club, awaited, card, listed
):
    sim, elsewhere = club.sim, club.sim.guild.create_text_channel("second")
    first = await club.start(length=7, pace="daily")
    if awaited == "answer":
        await sim.slash(sim.ann, "resign")
    elif awaited == "claim":
        await sim.wait(9 * DAY)
    else:
        await sim.resign(sim.ann)
        challenge = await sim.challenge(pace="live")
        await sim.wait(2 * MINUTE)
        await sim.click(sim.bob, "Accept", challenge)
        first = link_on(sim.messages()[-1])
    second = await club.start((1, 3), channel=elsewhere)
    pointer = (await sim.slash(sim.bob, "move", elsewhere, play="8/5 6/5")).followups[-1]
    assert (labels(pointer), listed in text_of(pointer)) == (["Next match"], True)
    assert bool(rows_of(pointer)[0][0].url) == (awaited == "ready")
    assert listed in text_of((await sim.slash(sim.bob, "games")).response).splitlines()[1]

    bob = await club.client(sim.bob)
    assert (await (await bob.open(second)).look())["waiting"]
    assert str((await bob.get("/next")).url) == first
    assert card in (await cards(bob))["Waiting for you"]
    assert (await bob.open(first)).state["mine"]


async def test_an_offer_is_in_the_digest_and_is_answered_from_there(club):
    sim, link = club.sim, await club.start(length=7, pace="relaxed")
    await sim.slash(sim.bob, "preferences", digest="08:00")
    await sim.slash(sim.ann, "resign")
    await sim.wait(DAY)
    (digest,) = digests(sim.bob)
    assert "they offer to resign" in text_of(digest)
    ann, _ = await club.boards(link)
    assert ann.state["mine"], "her clock runs on"
    board = (await sim.bob.user.click(digest, label="Match 1")).response
    await sim.bob.user.click(board, label="Refuse")
    await ann.until(lambda state: state["news"] == ["Bob refused your offer to resign."])
    assert labels((await sim.slash(sim.bob, "games")).response) == []


async def test_a_refusal_is_told_to_whoever_offered_until_their_next_decision(club):
    sim, link = club.sim, await club.start((3, 1), (4, 2), length=7)
    ann, bob = await club.boards(link)
    await bob.do("offer", win=1)
    await ann.do("refuse")
    await ann.do("move", steps=[[8, 3], [6, 1]])
    told = "Ann refused your offer to resign."
    await bob.until(lambda state: state["mine"])
    assert (ann.state["news"], bob.state["news"]) == ([], [told])
    assert told in (await cards(await club.client(sim.bob)))["Waiting for you"]
    listing = (await sim.slash(sim.bob, "games")).response
    assert told in text_of((await sim.click(sim.bob, "Match 1", listing)).response)
    await bob.do("roll")
    await bob.do("move", steps=[[8, 4], [6, 2]])
    assert bob.state["news"] == []


async def test_a_game_that_has_ended_is_told_until_the_players_next_decision(club):
    sim, link = club.sim, await club.start((3, 1), (1, 3), (4, 2), length=7)
    await sim.slash(sim.ann, "resign", value="gammon")
    listing = (await sim.slash(sim.bob, "games")).response
    await sim.click(sim.bob, "Accept", (await sim.click(sim.bob, "Match 1", listing)).response)
    await sim.play(sim.bob, "8/5 6/5")
    told = "Bob won game 1: gammon × cube 1 = 2 points."
    assert told in (await cards(await club.client(sim.ann)))["Waiting for you"]
    ann, bob = await club.boards(link)
    await ann.do("roll")
    assert (ann.state["news"], bob.state["news"]) == ([told], [])
    await ann.do("move", steps=[[8, 4], [6, 2]])
    assert ann.state["news"] == []


async def test_a_stored_line_is_told_to_its_owner_alone(club):
    link = await club.start((3, 1), (6, 1), (4, 2), length=7)
    ann, bob = await club.boards(link)
    assert (await bob.look())["stored"] == ""
    await bob.send("ahead")
    await bob.send("move", ahead=True, steps=[[8, 3], [6, 1]])
    assert (await bob.look())["stored"] == "You have begun a line, with no turn played yet."
    await bob.send("roll", ahead=True)
    await bob.send("move", ahead=True, steps=[[13, 6], [8, 1]])
    _, afresh = await club.boards(link)
    assert (await afresh.look())["stored"] == "Your line is stored, up to turn 1."
    watcher = await (await club.client(club.sim.cat)).open(link)
    for board in ann, watcher:
        await board.look()
        assert "stored" not in str(board.heard)
