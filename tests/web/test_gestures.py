"""Taps and drags in Chromium that could be taken for others."""

import json

import pytest
from playwright.async_api import expect

from bot.engine.draft import step_graph
from bot.engine.game import Cube
from bot.engine.plays import legal_plays
from bot.engine.position import BAR, OFF, Position
from tests.data import cases
from tests.web.club import web_club
from tests.web.drafts import open_drafts
from tests.web.tabs import Mouse, Touch, tab

pytestmark = pytest.mark.long
by_each_hand = pytest.mark.parametrize("hand", [Mouse, Touch])


async def test_every_legal_play_can_be_set_out_after_any_first_step(browser):
    asked, results = [], []
    for case in cases("legal-plays.jsonl.gz")[::7]:
        position, dice = Position.from_id(case["position"]), tuple(case["dice"])
        if plays := legal_plays(position, dice)[:20]:
            steps = [[step[:2] for step in play.steps] for play in plays]
            asked.append([step_graph(position, dice), position.points, dice, steps])
            results.append([list(play.points) for play in plays])
    script = """text => JSON.stringify(JSON.parse(text).map(([graph, points, dice, plays]) => {
      const first = Draft.of(graph, points, dice), begun = first.play(first.next.slice(0, 1));
      return plays.map((steps) => begun.setOut(steps)?.points);
    }))"""
    page = await open_drafts(browser)
    assert json.loads(await page.evaluate(script, json.dumps(asked))) == results


async def test_a_hint_is_set_out_after_an_entry_that_was_filled_in(database_url, browser):
    async with web_club(database_url, analysis_workers=1) as club:
        link = await club.start(rated=False)
        await club.sim.set_up(position=Position.of({BAR: 1, 13: 2, 6: 2}, {3: 2, 6: 2}))
        async with tab(browser, club, club.sim.ann, link, Touch) as ann:
            assert await ann.steps() == "bar/24"
            await ann.press("Hint")
            await ann.activate(ann.page.locator("#answers button", has_text="13/10"))
            assert await ann.steps() == "bar/24 13/10"
            await expect(ann.button("Confirm")).to_be_enabled()


@by_each_hand
async def test_the_dice_and_the_cube_keep_a_tap_from_the_points(club, browser, hand):
    sim, link = club.sim, await club.start(length=7)
    for changes in (
        {"dice": (2, 2)},
        {"position": Position.of({BAR: 1, 13: 2}, {6: 2}), "dice": (3, 1)},
        {"cube": Cube(2, 0)},
        {"cube": Cube(2, 1)},
    ):
        await sim.set_up(**changes)
        async with tab(browser, club, sim.ann, link, hand) as ann:
            for piece in await ann.page.locator(".die, #cube").all():
                await ann.tap_at(piece)
                assert (await ann.steps(), await ann.note.text_content()) == ("", "")
            await ann.tap(13 if changes == {"dice": (2, 2)} else BAR)
            assert await ann.steps()


@by_each_hand
async def test_the_dice_roll_and_confirm_but_not_by_a_double_tap(club, browser, hand):
    sim, link = club.sim, await club.start((1, 3), (6, 5), (4, 2), (2, 1), length=7)
    await sim.play(sim.bob, "8/5 6/5")
    async with tab(browser, club, sim.ann, link, hand) as ann:
        own, past = ann.page.locator("#dice .die").first, ann.page.locator("#past-dice .die").first
        await ann.tap_at(own)
        await expect(ann.prompt).to_have_text("You are to play 6-5.")
        await ann.drag(24, 13)
        await ann.tap_at(past)
        await ann.page.wait_for_timeout(400)
        await expect(ann.prompt).to_have_text("You are to play 6-5.")
        await ann.tap_at(own)
        await expect(ann.prompt).to_have_text("Bob is to roll.")
        await sim.slash(sim.bob, "roll")
        await sim.play(sim.bob, "8/4 6/4")
        await sim.slash(sim.ann, "preferences", auto=False)
        await sim.set_up(position=Position.of({13: 1}, {1: 1}))
        await ann.page.reload()
        await ann.tap_at(past, times=2)
        await expect(ann.button("Confirm")).to_be_enabled()
        await expect(ann.prompt).to_have_text("You are to play 2-1.")


@by_each_hand
async def test_a_drag_takes_back_one_move_or_does_nothing(club, browser, hand):
    sim, link = club.sim, await club.start()
    async with tab(browser, club, sim.ann, link, hand) as ann:
        for gestures, steps in (
            ([[5, 10]], ""),
            ([[5, 20]], ""),
            ([[13, 10], [24, 23], [10, 13]], "24/23"),
        ):
            await ann.make(gestures)
            assert await ann.steps() == steps
        await sim.set_up(position=Position.of({5: 2, 3: 2, 1: 3}, {1: 1}))
        await ann.page.reload()
        for gestures, steps in (
            ([[OFF, 3]], ""),
            ([[3, OFF], [OFF, 5]], "3/off"),
            ([[OFF, 3]], ""),
            ([[OFF], [OFF, 3]], "1/off"),
        ):
            await ann.make(gestures)
            assert await ann.steps() == steps


@pytest.mark.parametrize("size", [(320, 568), (740, 360), (1280, 800)])
async def test_play_ahead_has_neither_the_place_nor_the_colour_of_confirm(club, browser, size):
    link = await club.start((3, 1), (6, 1), length=7)
    async with tab(browser, club, club.sim.ann, link, Touch, size) as ann:
        confirm, ahead = ann.button("Confirm"), ann.button("Play ahead")
        colour = "one => getComputedStyle(one).backgroundColor"
        await ann.tap(5)
        place, bright = await confirm.bounding_box(), await confirm.evaluate(colour)
        await ann.press("Confirm")
        await expect(ahead).to_be_enabled()
        aside = await ahead.bounding_box()
        assert aside["y"] + aside["height"] <= place["y"]
        assert await ahead.evaluate(colour) != bright
