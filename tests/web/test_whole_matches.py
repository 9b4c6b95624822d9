"""Recorded matches, played through in Chromium. Bob makes every third decision in Discord."""

import pytest
from playwright.async_api import expect

from bot.engine.events import Kind
from bot.engine.plays import moved, notation
from bot.play import lookup
from tests.data import recorded_dice, recorded_match, recorded_moments
from tests.harness import text_of
from tests.web.drafts import fewest_gestures, open_drafts
from tests.web.tabs import Keys, Mouse, Touch, tab

pytestmark = pytest.mark.long

_BUTTONS = {
    Kind.ROLL: ["Roll"],
    Kind.DOUBLE: ["Double", "Yes, double"],
    Kind.TAKE: ["Take"],
    Kind.DROP: ["Drop", "Yes, drop"],
    Kind.RESIGN: ["Accept"],
}


async def on_the_page(hand, drafts, state, event):
    if event.kind is Kind.OFFER:
        await hand.press("Resign")
        await hand.activate(hand.page.get_by_role("button", name=f"Offer a {event.win.name}"))
    elif event.kind is not Kind.MOVE:
        await hand.press(*_BUTTONS[event.kind])
    else:
        if isinstance(hand, Keys):
            await hand.play_steps(event.steps)
        else:
            (way,) = await fewest_gestures(drafts, [(state, moved(state.position, event.steps))])
            await hand.make(way)
        await hand.press("Confirm")


@pytest.mark.parametrize(
    ("hand", "name"), [(Touch, "dueller-03"), (Mouse, "kifueditor-02"), (Keys, "galaxy-15")]
)
async def test_a_whole_match_with_the_cube_and_a_restart(club, browser, hand, name):
    sim, recorded, drafts = club.sim, recorded_match(name), await open_drafts(browser)
    for player in sim.players:
        await sim.slash(player, "preferences", auto=False)
    link = await club.start(*recorded_dice(recorded), length=recorded["length"])
    async with (
        tab(browser, club, sim.ann, link, hand) as ann,
        tab(browser, club, sim.bob, link, hand) as bob,
    ):
        decisions = [moment for moment in recorded_moments(recorded) if moment[2]]
        for number, (match, event, _) in enumerate(decisions):
            seat = 1 - event.seat if event.kind is Kind.RESIGN else event.seat
            if number == 40:
                await sim.restart()
            body = (ann, bob)[seat].page.locator("body")
            await expect(body).to_have_attribute("data-version", str(match.version))
            assert (await lookup.view(sim.core, 1)).match.state == match.state
            if seat and number % 3 == 0 and event.kind is Kind.MOVE:
                await sim.play(sim.bob, notation(event.steps))
            elif seat and number % 3 == 0 and event.kind in (Kind.ROLL, Kind.DOUBLE, Kind.TAKE):
                await sim.slash(sim.bob, event.kind.value)
            else:
                await on_the_page((ann, bob)[seat], drafts, match.state, event)

        winner = ("Ann", "Bob")[match.apply(event).winner]
        for player in (ann, bob):
            await expect(player.page.locator("#verdict")).to_contain_text(
                f"{winner} wins the match"
            )
        assert (await lookup.view(sim.core, 1)).match.state == match.apply(event).state
        await sim.wait(16)
        assert f"**{winner}** wins the match" in text_of(sim.board())
