"""The page is no way round a ban, a limit or an erasure."""

from datetime import timedelta

import pytest

from bot.privacy import own_data
from tests.harness import refusal
from tests.outages import deny
from tests.tournaments.hall import Hall
from tests.web.club import link_on


def ban(sim, member):
    sim.env.backend.apply_ban(sim.guild.id, member.id, None)


def time_out(sim, member):
    until = (sim.env.now() + timedelta(hours=1)).isoformat()
    sim.env.backend.edit_member(sim.guild.id, member.id, {"timed_out_until": until})


def shut_out(sim, member):
    deny(sim, sim.channel, member, view_channel=True)


@pytest.mark.parametrize("fate", [ban, time_out, shut_out])
async def test_a_member_who_is_put_out_may_finish_a_match_but_start_none(club, fate):
    sim = club.sim
    ann, _ = await club.boards(await club.start())
    fate(sim, sim.ann)
    await ann.do("type", text="8/5 6/5")
    await ann.do("resign-match")
    await sim.wait(20)
    before = len(sim.messages())
    assert "can't start a match" in (await ann.send("rematch"))["refusal"]
    await sim.wait(20)
    assert len(sim.messages()) == before


async def test_a_banned_member_cannot_take_up_a_rematch_that_was_asked_before(club):
    sim = club.sim
    ann, bob = await club.boards(await club.start())
    await ann.do("resign-match")
    await bob.do("rematch")
    ban(sim, sim.ann)
    assert "no longer in that server" in (await ann.send("rematch"))["refusal"]


async def test_a_process_with_another_shard_asks_discord_for_the_server(club, monkeypatch):
    sim = club.sim
    ann, bob = await club.boards(await club.start())
    await ann.do("resign-match")
    shut_out(sim, sim.ann)
    await sim.wait(20)
    monkeypatch.setattr(sim.env.bot, "get_guild", lambda _: None)
    assert "can't start a match" in (await ann.send("rematch"))["refusal"]
    assert "can't see" in (await bob.send("rematch"))["refusal"]


async def test_a_banned_member_cannot_begin_a_match_that_an_event_has_paired(club):
    sim = club.sim
    sim.dice.append((3, 1))
    first, _ = await Hall(sim).begin("knockout", 2)
    board = await (await club.client(first)).open(link_on(sim.board(sim.channel.threads[0])))
    ban(sim, first)
    assert "no longer in that server" in (await board.send("type", text="8/5 6/5"))["refusal"]


async def test_anothers_link_asks_before_it_replaces_a_sign_in(club):
    sim = club.sim
    client, double = await club.client(sim.ann), sim.member("mallory", nick="Ann")
    assert "Signed in as Ann." in await client.text("/")
    assert "Signed in as Ann." in await client.text(await club.start())
    assert (await client.sign_in(await club.sign_in_link(sim.ann))).status == 204

    token = (await club.sign_in_link(double)).partition("#")[2]
    asked = await client.post("/sign-in", token=token)
    assert asked.status == 409
    assert await asked.text() == "You are signed in as Ann. This link signs in as Ann (@mallory)."
    assert "Signed in as Ann." in await client.text("/")
    assert (await client.post("/sign-in", token=token, switch="yes")).status == 204
    assert "Signed in as Ann (@mallory)." in await client.text("/")


@pytest.mark.long
async def test_the_question_is_answered_in_the_browser(club, browser):
    page = await browser.new_page(viewport={"width": 320, "height": 568})
    await page.goto(await club.sign_in_link(club.sim.ann))
    await page.get_by_text("Signed in as Ann.").wait_for()
    for answer, name in (("Stay signed in", "Ann"), ("Switch", "Bob")):
        await page.goto(await club.sign_in_link(club.sim.bob))
        await page.get_by_role("button", name=answer).click()
        await page.get_by_text(f"Signed in as {name}.").wait_for()


@pytest.mark.parametrize("command", ["web", "vacation", "preferences", "games", "profile"])
async def test_a_mere_look_does_not_undo_an_erasure(club, command):
    sim = club.sim
    await sim.quick_match(sim.ann, sim.bob)
    await own_data.erase(sim.core, sim.ann.id)
    await sim.slash(sim.ann, command)
    assert str(sim.ann.id) not in await sim.dump()


async def test_web_says_why_it_has_no_link_after_an_erasure(club):
    await club.client(club.sim.ann)
    await own_data.erase(club.sim.core, club.sim.ann.id)
    assert "erased your data" in refusal(await club.sim.slash(club.sim.ann, "web"))
    await club.start()
    assert await (await club.client(club.sim.ann)).signed_in()
