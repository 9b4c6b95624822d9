"""The live pages of tournaments and leagues."""

import re

import pytest
from playwright.async_api import expect

from tests.harness import rows_of
from tests.tournaments.hall import Hall
from tests.web.club import link_on


def page_on(message):
    (url,) = (one.url for row in rows_of(message) for one in row if one.label == "Live page")
    return url


def boards_in(club, text):
    return {club.site + path for path in re.findall(r'href="(/match/[^"]+)"', text)}


def boards_in_discord(sim):
    return {link_on(sim.board(thread)) for thread in sim.channel.threads}


@pytest.mark.parametrize("format_", ["double-elimination", "swiss"])
async def test_a_tournaments_page_links_to_its_boards_and_needs_its_key(club, format_):
    hall, client = Hall(club.sim), await club.client()
    page = page_on((await hall.create(format_)).response)
    await hall.enter(["<b>Al</b>", "Ζωή", "Cy", "Di"])
    assert "&lt;b&gt;Al" in await client.text(page)
    await hall.direct("tournament start")
    text = await client.text(page)
    assert boards_in(club, text) == boards_in_discord(club.sim)
    assert "Ζωή" in text
    assert "<b>Al" not in text
    assert (await client.get(page + "0")).status == 404


async def test_a_leagues_page_links_to_the_boards_of_all_divisions(club):
    hall, client = Hall(club.sim), await club.client()
    page = page_on((await hall.direct("league create", length=1, size=4)).response)
    for player in hall.field(5):
        await club.sim.slash(player, "league join", name="Cup")
    await hall.direct("league start")
    text = await client.text(page)
    assert len(boards_in(club, text)) == 4
    assert boards_in(club, text) == boards_in_discord(club.sim)
    lower = re.findall(r'href="(/tournament/[^"]+)"', text)[1]
    assert "Cup, season 1, division 2" in await client.text(lower)
    assert (await client.get(page[:-1])).status == 404


async def test_a_leagues_page_marks_its_tables_and_does_not_count_the_dropped(club):
    hall, client = Hall(club.sim), await club.client()
    created = await hall.direct("league create", length=1, size=4, pace="live", days=1)
    page = page_on(created.response)
    for player in hall.field(6):
        await club.sim.slash(player, "league join", name="Cup")
    await hall.direct("league start")
    text = await client.text(page)
    assert "1 goes up and 1 down" in text
    assert re.findall(r"(P\d)</bdi> <small>(.)", text) == [("P3", "▼"), ("P4", "▲")]
    for name in ("P1", "P2", "P4", "P5"):
        await hall.ready(hall.members[name])
    await hall.wait(days=1, seconds=60)
    text = await client.text(page)
    assert "4 players" in text
    assert text.count("did not turn up · dropped from the league") == 2
    assert "withdrew" not in text


ALIKE = [f"Alexander the Great of {place}" for place in ("Macedon", "Mars", "Malta", "Malmö")]


@pytest.mark.long
@pytest.mark.parametrize("width", [320, 360])
async def test_a_bracket_on_a_phone_shows_its_round_whole_names_and_walkovers(club, browser, width):
    hall = Hall(club.sim)
    players = await hall.begin("knockout", [*ALIKE, "P5", "P6", "P7"], pace="live")
    # Of the first round, P5 and P6 stay away, and so do both of the third match.
    for player in players[2:4]:
        await hall.ready(player)
    await hall.wait(seconds=11 * 60)
    page = await browser.new_page(viewport={"width": width, "height": 640})
    await page.goto(page_on(await hall.notice()))
    bracket = page.get_by_role("region", name="Bracket")
    await bracket.scroll_into_view_if_needed()
    await expect(bracket.get_by_role("heading", name="round 2")).to_be_in_viewport(ratio=1)
    for word, count in {"bye": 1, "did not turn up": 4, "walkover": 3}.items():
        await expect(bracket.get_by_text(word, exact=True)).to_have_count(count)
    cut = "names => names.filter(one => one.scrollWidth > one.clientWidth).length"
    assert await page.locator(".side bdi").evaluate_all(cut) == 0
    assert await page.evaluate("document.documentElement.scrollWidth") == width

    await hall.ready(players[0])
    await hall.wait(seconds=11 * 60)
    await expect(bracket.get_by_role("heading", name="final")).to_be_in_viewport(ratio=0.99)


@pytest.mark.long
async def test_the_page_follows_the_results_on_a_phone_and_keeps_its_place(club, browser):
    hall = Hall(club.sim)
    *_, last = await hall.begin("knockout", 5)
    page = await browser.new_page(viewport={"width": 320, "height": 568})
    await page.goto(page_on(await hall.notice()))
    bracket = page.get_by_role("region", name="Bracket")
    await bracket.evaluate("one => { one.scrollLeft = 100 }")
    await hall.resign(last)
    await expect(page.locator(".pairings")).to_contain_text("P1", timeout=20_000)
    assert await bracket.evaluate("one => one.scrollLeft") == 100
    assert await page.evaluate("document.documentElement.scrollWidth") == 320
