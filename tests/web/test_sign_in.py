import json

import pytest

from bot.core.clock import DAY, MINUTE
from bot.privacy import own_data
from tests.harness import labels, refusal
from tests.web.club import free_port, link_on, web_club


async def test_without_a_port_there_is_no_link(sim):
    await sim.start()
    assert "Open board" not in labels(sim.board())
    assert "not switched on" in refusal(await sim.slash(sim.ann, "web"))


@pytest.mark.both_databases
async def test_a_link_lasts_15_minutes_and_the_browser_30_days(club):
    link = await club.sign_in_link(club.sim.ann)
    early, late = await club.client(), await club.client()
    await club.sim.wait(14 * MINUTE)
    assert not await early.signed_in()
    assert (await early.sign_in(link)).status == 204
    await club.sim.wait(2 * MINUTE)
    assert (await late.sign_in(link)).status == 401
    await club.sim.wait(30 * DAY - 3 * MINUTE)
    assert await early.signed_in()
    await club.sim.wait(2 * MINUTE)
    assert not await early.signed_in()


async def test_a_token_is_good_only_whole_and_for_its_own_purpose(club):
    link, ann, other = (
        await club.sign_in_link(club.sim.ann),
        await club.client(club.sim.ann),
        await club.client(),
    )
    token, (cookie,) = link.partition("#")[2], ann.session.cookie_jar
    for wrong in ("", token[:-1], token[::-1], "é\0", cookie.value):
        assert (await other.post("/sign-in", token=wrong)).status == 401
    as_cookie = await other.get("/", headers={"Cookie": f"backgammon={token}"})
    assert "Sign out" not in await as_cookie.text()
    stored = await club.sim.dump()
    assert token not in stored
    assert cookie.value not in stored


async def test_the_cookie_is_kept_from_scripts_other_paths_and_plain_http(database_url):
    port = free_port()
    async with web_club(database_url, web_port=port, public_url="https://club.test/bg/") as club:
        link, client = await club.sign_in_link(club.sim.ann), await club.client()
        assert link.startswith("https://club.test/bg/sign-in#")
        client.site = f"http://127.0.0.1:{port}"
        cookie = (await client.sign_in(link)).cookies["backgammon"]
    assert (cookie["httponly"], cookie["secure"], cookie["samesite"]) == (True, True, "Lax")
    assert (cookie["path"], cookie["max-age"]) == ("/bg/", str(30 * DAY))


@pytest.mark.both_databases
async def test_signing_out_ends_one_browser_or_all_with_their_links(club):
    ann = club.sim.ann
    first, second, third = [await club.client(ann) for _ in range(3)]
    bob, unused = await club.client(club.sim.bob), await club.sign_in_link(ann)
    (cookie,) = first.session.cookie_jar
    kept = {"Cookie": f"backgammon={cookie.value}"}
    await first.post("/sign-out")
    assert "Sign out" not in await (await first.get("/", headers=kept)).text()
    assert await second.signed_in()

    await second.post("/sign-out", everywhere="yes")
    assert not await third.signed_in()
    assert (await third.sign_in(unused)).status == 401
    assert await bob.signed_in()


async def test_a_board_that_is_open_can_act_no_longer_than_its_sign_in(club):
    link = await club.start(pace="untimed")
    board = await (await club.client(club.sim.ann)).open(link)
    await club.sim.wait(31 * DAY)
    assert "/web" in (await board.send("type", text="8/5 6/5"))["refusal"]
    assert (board.state["seat"], board.state["graph"]) == (None, None)


async def test_erasing_signs_out_for_good(club):
    sim = club.sim
    client, link = await club.client(sim.ann), await club.sign_in_link(sim.ann)
    exported = await own_data.export(sim.core, sim.ann.id)
    assert sorted(one["kind"] for one in exported["sign_ins"]) == ["browser", "link", "link"]
    assert link.partition("#")[2] not in json.dumps(exported)
    await own_data.erase(sim.core, sim.ann.id)
    await sim.start()
    assert not await client.signed_in()
    assert (await client.sign_in(link)).status == 401


async def test_the_oldest_of_too_many_links_ends(club):
    links = []
    for _ in range(21):
        links.append(await club.sign_in_link(club.sim.ann))
        await club.sim.wait(1)
    client = await club.client()
    assert [(await client.sign_in(link)).status for link in links[:2]] == [401, 204]


async def test_links_and_sign_ins_outlast_a_restart(club):
    link, ann = await club.start(), await club.client(club.sim.ann)
    await club.sim.restart()
    await club.sim.slash(club.sim.ann, "board")
    assert link_on(club.sim.board()) == link
    assert (await ann.open(link)).state["seat"] == 0
