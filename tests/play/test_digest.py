from datetime import UTC, datetime

from bot.competition.clocks import DAY, HOUR
from tests.harness import labels, pinged, refusal, text_of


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


async def test_with_closed_direct_messages_the_pings_stay_or_come_back(sim):
    await sim.slash(sim.ann, "preferences", digest="08:00")
    await sim.start()
    sim.env.inject_error("POST", "/users/@me/channels", status=403, times=None)
    sim.env.inject_error(
        "POST", f"/channels/{sim.ann.user.dm_channel.id}/*", status=403, times=None
    )
    assert "could not send" in refusal(await sim.slash(sim.bob, "preferences", digest="08:00"))
    await sim.wait(DAY)
    for who in sim.players:
        assert "`digest`: **off**" in refusal(await sim.slash(who, "preferences"))


async def test_an_unknown_time_zone_changes_nothing(sim):
    asked = await sim.slash(sim.ann, "preferences", digest="08:00", timezone="../etc/passwd")
    assert "don't know that time zone" in refusal(asked)
    assert "`digest`: **off**" in refusal(await sim.slash(sim.ann, "preferences"))
