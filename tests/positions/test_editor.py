"""The editor's addresses, with no browser."""

from urllib.parse import urlencode

import aiohttp
import pytest

from tests.harness import rows_of, text_of
from tests.positions.examples import LAST_ROLL, OPENING, START, analysed


async def post(client, action, position, **more):
    query = urlencode({"id": position} | more)
    return await (await client.post(f"/positions/{action}?{query}")).json()


async def rollout(client, position, origin=None):
    address = f"{client.site}/positions/deeper/socket?{urlencode({'id': position})}"
    async with client.session.ws_connect(address, origin=origin or client.origin) as socket:
        return [message.json() async for message in socket]


async def test_anyone_can_open_a_position_but_the_engine_needs_a_sign_in(club):
    sim, stranger = club.sim, await club.client()
    shown = await analysed(sim, sim.ann, f"XGID={START}:0:0:1:31:0:0:0:5:10/tavla")
    (link,) = (one.url for row in rows_of(shown) for one in row if one.url)
    before = await sim.dump()
    assert "match to 5, with no cube" in await stranger.text(link)
    assert "a match to 7 is over" in await stranger.text(f"/position/{START}:0:0:1:31:7:0:0:7")
    crowded = await stranger.get(f"/position/{OPENING.replace('C', 'D')}")
    assert (crowded.status, "A side has 16 checkers" in await crowded.text()) == (400, True)
    for action in ("analyse", "ask", "play"):
        assert "/web" in (await post(stranger, action, OPENING))["refusal"]
    assert "/web" in (await rollout(stranger, OPENING))[-1]["refusal"]
    with pytest.raises(aiohttp.WSServerHandshakeError):
        await rollout(stranger, OPENING, origin="http://elsewhere.example")
    assert await sim.dump() == before


@pytest.mark.long
async def test_a_member_asks_plays_and_looks_deeper(club):
    sim = club.sim
    ann = await club.client(sim.ann)
    assert 'href="/position"' in await ann.text("/")
    assert (await post(ann, "analyse", LAST_ROLL))["findings"][0][0].startswith("1. 5/off 2/off")
    assert "margin of error" in (await rollout(ann, LAST_ROLL))[-1]["findings"][0][0]
    assert str(sim.channel.id) in (await post(ann, "ask", LAST_ROLL))["link"]["href"]
    await sim.wait(0)
    assert f"<@{sim.ann.id}> asks the channel" in text_of(sim.board())
    for side, level in (("2", "expert"), ("0", "perfect")):
        assert (
            "can't be read" in (await post(ann, "play", OPENING, side=side, level=level))["refusal"]
        )
    assert "not an XGID" in (await post(ann, "analyse", "<b>"))["refusal"]
    begun = await post(ann, "play", OPENING, side=1, level="world-class")
    await sim.wait(0)
    board = await ann.open(club.site + begun["goTo"])
    await board.until(lambda state: state["mine"])
    assert board.state["board"]["points"][20] == -2
