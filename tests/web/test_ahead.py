"""Playing ahead on the page."""

from unittest.mock import patch

import pytest
from playwright.async_api import expect

from bot.engine.position import Position
from bot.play.pages.rooms import Room
from tests.web.club import web_club
from tests.web.tabs import Touch, tab

GUESS = [[8, 3], [6, 1]]


async def test_a_line_goes_to_its_own_board_alone_and_is_played_when_it_holds(club):
    link = await club.start((3, 1), (6, 1), (4, 2), length=7)
    ann, bob = await club.boards(link)
    watcher = await (await club.client()).open(link)
    assert bob.labels == ["Play ahead"]
    heard = len(ann.heard), len(watcher.heard)
    await bob.send("ahead")
    assert (bob.state["bottom"], bob.state["seat"]) == (0, 1)
    for do, steps in ("move", GUESS), ("roll", []), ("move", [[13, 6], [8, 1]]):
        assert "refusal" not in await bob.send(do, ahead=True, steps=steps)
    for board, count in zip((ann, watcher), heard, strict=True):
        assert (await board.send("line")).get("state", board.state)["ahead"] is False
        assert len(board.heard) == count + 1
        assert board.state["board"]["dice"] == [[0, 3], [1, 1]]

    await ann.do("move", steps=GUESS)
    assert ann.labels == ["Double", "Roll"]
    assert ann.state["story"] == ["Bob rolled 6-1 and played 13/7 8/7."]


async def test_a_line_that_has_just_come_true_is_not_answered_with_the_board_before(club):
    _, bob = await club.boards(await club.start((3, 1), (6, 1), length=7))
    await bob.send("ahead")
    await bob.send("move", ahead=True, steps=GUESS)
    await bob.send("roll", ahead=True)
    with patch.object(Room, "hear"):  # The news is still on its way.
        await club.sim.play(club.sim.ann, "8/5 6/5")
    assert (await bob.send("line"))["state"]["board"]["dice"] == [[1, 6], [1, 1]]


async def test_a_line_that_would_end_the_match_gives_no_verdict(club):
    link = await club.start((3, 1), (2, 1), (6, 6), length=1)
    await club.sim.set_up(position=Position.of({1: 4}, {1: 4}), dice=None)
    _, bob = await club.boards(link)
    terms = bob.state["terms"]
    await bob.send("ahead")
    assert bob.state["prompt"] == "If the line holds, the game ends here."
    assert (bob.state["verdict"], bob.state["games"], bob.state["terms"]) == (None, 0, terms)


async def test_either_player_can_finish(club):
    link = await club.start(length=7)
    await club.sim.set_up(position=Position.of({1: 6}, {13: 15}), dice=None)
    _, bob = await club.boards(link)
    assert bob.labels == ["Finish", "Play ahead"]
    await bob.do("finish")
    assert bob.state["board"]["score"] == [2, 0]


@pytest.mark.long
async def test_it_is_offered_after_confirm_and_a_turn_begun_ahead_goes_on(database_url, browser):
    async with web_club(database_url, analysis_workers=1) as club:
        sim, link = club.sim, await club.start((6, 5), (3, 1), (4, 2), (6, 1), (5, 5), length=7)
        async with tab(browser, club, sim.ann, link, Touch) as ann:
            story = ann.page.locator("#story")
            await ann.drag(24, 13)
            await ann.press("Confirm", "Play ahead")
            await expect(story).to_contain_text("A guess: Bob has 3-1, and plays 8/5 6/5.")
            assert await ann.serious_faults() == []
            await ann.press("Roll")
            await expect(ann.prompt).to_contain_text("You are to play 4-2.")
            await ann.tap(4)
            await sim.slash(sim.bob, "roll")
            await sim.play(sim.bob, "8/5 6/5")
            await expect(ann.page.locator("#title")).to_have_text("Game 1 · match to 7")
            assert await ann.steps() == "8/4 6/4"

            await ann.press("Confirm", "Play ahead")
            await expect(story).to_contain_text("A guess: Bob has 6-1")
            await sim.slash(sim.bob, "double")
            await expect(ann.page.locator("#news")).to_contain_text("your line is dropped")
            await ann.press("Take")
            await expect(ann.prompt).to_contain_text("Bob is to play 5-5.")
