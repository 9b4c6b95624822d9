"""Voting in the browser."""

import pytest
from playwright.async_api import expect

from tests.harness import refusal
from tests.teams.room import Room
from tests.web.club import link_on
from tests.web.conftest import browser, club  # noqa: F401
from tests.web.tabs import Touch, tab

POINT, RUN = "8/5 6/5", "24/20"


async def post(client, url, steps):
    headers = {"Origin": client.origin}
    async with client.session.post(url, json={"steps": steps}, headers=headers) as response:
        return await response.json()


async def test_only_a_member_of_the_team_on_turn_votes_and_nobody_sees_anothers_vote(club):  # noqa: F811
    sim, room = club.sim, Room(club.sim)
    await room.start(size=5)
    page, point = link_on(sim.board()) + "/vote", [[8, 3], [6, 1]]
    await room.vote(sim.cat, RUN)
    for who, said in ((None, "/web"), (sim.member("Dan"), "Join"), (sim.bob, "not your team")):
        client = await club.client(who)
        assert said in (await post(client, f"{page}/1", point))["refusal"]
        assert RUN not in await client.text(f"{page}/now")
    ann = await club.client(sim.ann)
    for version, steps in ((0, point), (1, [[8, 3]]), (1, [[13, 1], [6, 3]])):
        assert "refusal" in await post(ann, f"{page}/{version}", steps)
    assert f"Your vote: {POINT}." in (await post(ann, f"{page}/1", point))["text"]
    assert await room.plays() == []
    assert "/vote#" in refusal(await sim.click_id(sim.ann, "bg1:vote-browser:1"))


@pytest.mark.long
async def test_a_member_votes_on_a_phone_and_the_page_follows_the_match(club, browser):  # noqa: F811
    sim, room = club.sim, Room(club.sim)
    await room.start()
    async with tab(browser, club, sim.ann, link_on(sim.board()), Touch, (320, 640)) as ann:
        await ann.press("Vote")
        await expect(ann.prompt).to_contain_text("Team White is to play 3-1")
        await ann.drag(8, 5)
        await ann.drag(6, 5)
        await ann.press("Confirm")
        await expect(ann.prompt).to_contain_text(f"Your vote: {POINT}.")
        assert await ann.serious_faults() == []
        await room.vote(sim.cat, RUN)
        await expect(ann.prompt).to_contain_text("Team Black is to play", timeout=20_000)
        await expect(ann.page.locator("#news")).to_contain_text(
            f"{POINT} (1 vote) · {RUN} (1 vote)"
        )
