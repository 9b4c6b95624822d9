from datetime import UTC, datetime

import pytest

from bot.core.clock import DAY, HOUR
from bot.core.times import next_hour
from tests.harness import labels, pinged, refusal, text_of
from tests.outages import deny, failing


def digests(who):
    return [one for one in who.user.dm_channel.history() if "for you" in one.content and one.embeds]


async def test_one_digest_a_day_comes_at_the_players_hour_in_place_of_pings(sim):
    told = refusal(await sim.slash(sim.ann, "preferences", digest="19:00", timezone="new york"))
    assert "**19:00**" in told
    assert r"**America/New\_York**" in told
    await sim.wait(2 * DAY)
    assert digests(sim.ann) == []
    await sim.start(pace="relaxed")
    assert pinged(sim.board()) == []
    for _ in range(48):
        await sim.wait(HOUR)
    first, _ = digests(sim.ann)
    # 19:00 in New York's winter.
    assert datetime.fromtimestamp(first.created_at.timestamp(), UTC).hour == 0
    assert "1 match waits for you" in text_of(first)
    board = (await sim.ann.user.click(first, label="Match 1")).response
    assert "8/5 6/5" in labels(board)

    await sim.slash(sim.ann, "preferences", digest="off")
    await sim.wait(DAY)
    assert len(digests(sim.ann)) == 2


async def test_a_live_match_still_pings(sim):
    await sim.slash(sim.ann, "preferences", digest="08:00")
    await sim.start(pace="live")
    assert pinged(sim.board()) == [sim.ann.id]


@pytest.mark.parametrize("code", [50007, 50278])
async def test_with_closed_direct_messages_the_pings_stay_or_come_back(sim, code):
    await sim.slash(sim.ann, "preferences", digest="08:00")
    await sim.start()
    for path in ("/users/@me/channels", f"/channels/{sim.ann.user.dm_channel.id}/*"):
        sim.env.inject_error("POST", path, status=403, code=code, times=None)
    assert "could not send" in refusal(await sim.slash(sim.bob, "preferences", digest="08:00"))
    await sim.wait(DAY)
    for who in sim.players:
        assert "`digest`: **off**" in refusal(await sim.slash(who, "preferences"))


@pytest.mark.parametrize(("status", "code", "sent"), [(403, 40003, 2), (503, 0, 2), (400, 0, 1)])
async def test_other_trouble_leaves_the_digest_on(sim, status, code, sent):
    await sim.slash(sim.ann, "preferences", digest="08:00")
    await sim.start(pace="relaxed")
    with failing(sim, f"/channels/{sim.ann.user.dm_channel.id}/*", status=status, code=code):
        await sim.wait(next_hour(8, "UTC", sim.core.clock()) - sim.core.clock() + 60)
    await sim.wait(DAY + HOUR)
    assert len(digests(sim.ann)) == sent


async def test_digests_of_one_hour_are_spread_over_its_first_minutes(sim):
    players = [sim.member(f"Player {number}") for number in range(4)]
    for player in players:
        await sim.slash(player, "preferences", digest="08:00")
        await sim.start(players=(player, sim.bob), thread=True)
    eight = next_hour(8, "UTC", sim.core.clock())
    await sim.wait(DAY + HOUR)
    late = {int(digests(one)[0].created_at.timestamp() - eight) for one in players}
    assert len(late) == 4
    assert max(late) < 15 * 60


@pytest.mark.parametrize("slow", [0, 1])
async def test_a_direct_ruling_reaches_each_player_once_though_one_must_wait(sim, slow):
    eve, lobby = sim.admin(), sim.guild.create_text_channel("lobby")
    await sim.start()
    deny(sim, sim.channel, sim.env.bot.user, send_messages=True)
    await sim.wait(0)
    with failing(
        sim, f"/channels/{sim.players[slow].user.dm_channel.id}/*", status=403, code=40003
    ):
        await sim.slash(eve, "director void", lobby, match=1, reason="Begun by mistake")
        await sim.wait(120)
        await sim.restart(crash=True)
    await sim.wait(HOUR)
    for player in sim.players:
        assert sum("by mistake" in text_of(one) for one in player.user.dm_channel.history()) == 1


async def test_an_unknown_time_zone_changes_nothing(sim):
    asked = await sim.slash(sim.ann, "preferences", digest="08:00", timezone="../etc/passwd")
    assert "don't know that time zone" in refusal(asked)
    assert "`digest`: **off**" in refusal(await sim.slash(sim.ann, "preferences"))
