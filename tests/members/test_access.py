"""What a member who cannot see a channel, or has left the server, may see and do."""

import pytest

from tests.harness import labels, refusal, text_of
from tests.outages import deny, failing
from tests.play.test_lost_channels import set_thread
from tests.play.test_places import private_thread


async def finished_out_of_cats_sight(sim, place):
    if place == "private thread":
        channel = private_thread(sim, sim.bob, sim.env.bot.user)
    else:
        channel = sim.guild.create_text_channel("secret")
        deny(sim, channel, sim.cat, view_channel=True)
    await sim.start(channel=channel, thread=place.endswith("ed thread"))
    if place.endswith("ed thread"):
        (channel,) = channel.threads
    await sim.slash(sim.ann, "move", channel, play="8/5 6/5")
    await sim.resign(sim.bob, channel)
    if place == "archived thread":
        set_thread(sim, channel, archived=True)
    if place == "deleted thread":
        sim.env.backend.delete_channel(channel.id)
    await sim.wait(0)
    return channel


@pytest.mark.parametrize(
    "place", ["channel", "private thread", "archived thread", "deleted thread"]
)
async def test_a_match_is_kept_from_those_who_cannot_see_its_channel(sim, place):
    await finished_out_of_cats_sight(sim, place)
    for command in ("replay", "export", "verify"):
        assert "no match 1 here" in refusal(await sim.slash(sim.cat, command, match=1))
        assert "finished here yet" in refusal(await sim.slash(sim.cat, command))
        assert not await sim.cat.autocomplete(sim.channel, command, "match", "")
        assert "no match" not in refusal(await sim.slash(sim.ann, command, match=1))
    assert await sim.ann.autocomplete(sim.channel, "replay", "match", "")


async def test_an_archived_thread_is_open_to_whoever_sees_its_channel(sim):
    await finished_out_of_cats_sight(sim, "archived thread")
    assert (await sim.slash(sim.member("Dan"), "export", match=1)).response.attachments


@pytest.mark.parametrize("kind", ["tournament", "league"])
async def test_an_event_is_kept_from_those_who_cannot_see_its_channel(sim, kind):
    eve, secret = sim.admin(), sim.guild.create_text_channel("secret")
    deny(sim, secret, sim.cat, view_channel=True)
    form = {"format": "knockout"} if kind == "tournament" else {}
    await sim.slash(eve, f"{kind} create", secret, name="Cup", length=1, **form)
    for entrant in (sim.ann, eve):
        await sim.slash(entrant, f"{kind} join", name="Cup")
    for command in ("join", "standings", "leave", *["export"] * (kind == "tournament")):
        asked = await sim.slash(sim.cat, f"{kind} {command}", name="Cup")
        never = await sim.slash(sim.cat, f"{kind} {command}", name="Other")
        assert refusal(asked) == refusal(never)
    assert not await sim.cat.autocomplete(sim.channel, f"{kind} join", "name", "")
    assert await sim.bob.autocomplete(sim.channel, f"{kind} join", "name", "")

    adding = "tournament add" if kind == "tournament" else "league enrol"
    assert "can't see" in refusal(await sim.slash(eve, adding, secret, name="Cup", player=sim.cat))
    assert "Ann" in refusal(await sim.slash(sim.bob, f"{kind} standings", name="Cup"))
    assert not sim.messages()
    assert not (await sim.slash(sim.bob, f"{kind} standings", secret, name="Cup")).ephemeral


@pytest.mark.parametrize("command", ["seek", "challenge"])
@pytest.mark.parametrize("fate", ["left", "shut out"])
async def test_a_challenge_cannot_be_accepted_once_its_maker_is_gone(sim, command, fate):
    asked = (await sim.slash(sim.ann, command)).response
    if fate == "left":
        sim.guild.remove_member(sim.ann)
    else:
        deny(sim, sim.channel, sim.ann, view_channel=True)
    assert "challenger has left" in refusal(await sim.click(sim.bob, "Accept", asked))
    await sim.wait(0)
    assert not [one for one in sim.messages() if labels(one)]


async def test_trouble_at_discord_keeps_nobody_from_accepting(sim):
    with failing(sim, "/guilds/*/members/*"):
        await sim.start()
    assert "your turn" in text_of(sim.board())


async def test_no_rematch_is_asked_of_one_who_has_left(sim):
    await sim.quick_match(sim.ann, sim.bob)
    sim.guild.remove_member(sim.bob)
    assert "has left" in refusal(await sim.click(sim.ann, "Rematch"))


async def test_a_manager_may_still_see_a_match_whose_channel_is_gone(sim):
    await finished_out_of_cats_sight(sim, "deleted thread")
    assert (await sim.slash(sim.admin(), "export", match=1)).response.attachments
