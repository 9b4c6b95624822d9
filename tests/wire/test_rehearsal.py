"""`backgammon check --discord`, with each of its steps failing in turn."""

import pytest

from tests.hosting import backgammon
from tests.wire import payloads
from tests.wire.api import Fault

pytestmark = pytest.mark.usefixtures("in_process")
POST, EDIT = "POST /channels/.*/messages", "PATCH /channels/.*/messages"


async def check(discord, channel, token=None):
    """Gives each line by its subject, and the subjects at fault."""
    settings = {"DISCORD_TOKEN": token or discord.token, "WEB_PORT": "8000"}
    result = await backgammon("check", "--discord", channel, **settings)
    assert discord.token not in result.output
    marked = (
        line for line in result.output.splitlines() if line[:5] in ("ok   ", "skip ", "FAULT")
    )
    lines = {line[6:].partition(":")[0]: line for line in marked}
    faults = [subject for subject, line in lines.items() if line.startswith("FAULT")]
    assert result.exit_code == bool(faults), result.output
    return lines, faults


def left_behind(discord):
    return [message.text for held in discord.messages.values() for message in held.values()]


@pytest.mark.parametrize("may_delete_threads", [False, True])
async def test_it_posts_edits_opens_a_thread_and_tidies_up(discord, channel, may_delete_threads):
    discord.may_delete_threads, shown = may_delete_threads, []
    discord.commands = [payloads.registered({"name": "play", "type": 1})]
    discord.on_public = lambda one: shown.append((one.channel_id, one.picture, str(one.json)))
    link = f"https://discord.com/channels/{discord.guild_of(channel)}/{channel}"
    lines, _ = await check(discord, link)
    assert [line[:2] for line in lines.values()] == ["ok"] * 14

    posted, edited, linked, _announced, in_thread, to_owner = shown
    assert None is not posted[1] != edited[1]
    assert "http://127.0.0.1:8000" in linked[2]
    assert (in_thread[1], to_owner[0]) == (posted[1], 1)
    assert not left_behind(discord)
    thread = discord.channels.get(in_thread[0])
    assert thread is None if may_delete_threads else thread["thread_metadata"]["archived"]


@pytest.mark.long
@pytest.mark.parametrize(
    ("subject", "fault", "advice"),
    [
        ("Token", Fault("/users/@me", 401), "Reset it"),
        ("Token", Fault("/users/@me", 503), "discordstatus.com"),
        ("Commands", Fault("/commands", 403), "bug report"),
        ("Channel", Fault(r"GET /channels/\d+$", 403), "oauth2/authorize"),
        ("Members", Fault("/members/", 403), "bug report"),
        ("Board", Fault(POST, 403), "Attach Files"),
        ("Board", Fault(POST, 403, code=400001), "boards are text"),
        ("Editing", Fault(EDIT, 404), "deletes messages"),
        ("Link", Fault(EDIT, 400, code=50035, after=1), "PUBLIC_URL"),
        ("Thread", Fault("/threads", 403), "Create Public Threads"),
        ("Thread", Fault("/threads", 400, code=160006), "too many open threads"),
        ("Thread", Fault(POST, 403, after=1), "Send Messages in Threads"),
        ("Direct messages", Fault("POST /channels/1/", 403, code=50007), "owner must allow"),
        ("Tidying", Fault("DELETE .*/messages", 403), "by hand"),
    ],
)
async def test_a_request_that_fails_is_named(discord, channel, subject, fault, advice):
    discord.faults.append(fault)
    lines, faults = await check(discord, channel)
    assert faults == [subject]
    assert advice in lines[subject]
    assert len(left_behind(discord)) == (subject == "Tidying")


@pytest.mark.long
async def test_what_is_set_wrongly_is_named(discord, channel, monkeypatch):
    discord.application["interactions_endpoint_url"] = "https://example.org"
    discord.commands = [payloads.registered({"name": "other", "type": 1})]
    denied = {"id": str(payloads.BOT_ID), "type": 1, "allow": "0", "deny": str(1 << 15)}
    discord.channels[channel]["permission_overwrites"].append(denied)
    monkeypatch.setattr(payloads, "_EPOCH_MS", payloads._EPOCH_MS + 3_600_000)
    discord.on_public = lambda message: message.json.update(
        embeds=[] if discord.sent(EDIT) else message.json["embeds"]
    )
    lines, faults = await check(discord, channel)
    assert faults == ["Application", "Commands", "Permissions", "Clock", "Editing"]
    assert "clear Interactions Endpoint URL" in lines["Application"]
    assert lines["Permissions"].endswith("allow the bot Attach Files.")
    assert "left out its picture" in lines["Editing"]


@pytest.mark.long
async def test_the_rest_is_tried_if_the_gateway_refuses(discord, channel):
    discord.gateway.token = "another"
    lines, faults = await check(discord, channel)
    assert faults == ["Gateway"]
    assert lines["Thread"].startswith("ok")


async def test_nothing_is_posted_without_a_token_and_a_text_channel(discord, channel):
    assert (await check(discord, channel, token="hunter2"))[1] == ["Token"]
    assert (await check(discord, 5))[1] == ["Channel"]
    assert (await check(discord, discord.add_channel(discord.guild_of(channel), channel)))[1] == [
        "Channel"
    ]
    assert "Copy Link" in (await backgammon("check", "--discord", "general")).output
    assert not discord.sent("POST")
