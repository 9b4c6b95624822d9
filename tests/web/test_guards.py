import asyncio
import json
import logging
import re
from unittest.mock import patch
from urllib.parse import urlsplit

import aiohttp
import pytest
from aiohttp import web

from bot.web import limits
from tests.wire.process import until


async def test_only_the_seats_player_can_act(club):
    sim, link = club.sim, await club.start()
    before = await sim.position()
    for who, reason in ((None, "/web"), (sim.cat, "watching"), (sim.bob, "opponent")):
        board = await (await club.client(who)).open(link)
        assert board.state["graph"] is None
        assert reason in (await board.send("type", text="8/5 6/5"))["refusal"]
        if who is not sim.bob:
            for do in ("resign-match", "offer", "hint", "rematch", "claim"):
                assert reason in (await board.send(do))["refusal"]
    assert await sim.position() == before


async def test_a_watcher_is_told_how_to_play(club):
    board = await (await club.client()).open(await club.start())
    assert "/web" in board.state["prompt"]
    assert (board.labels, board.state["resign"]) == ([], None)


async def test_a_match_opens_only_with_its_own_key(club):
    first = await club.start()
    second = await club.start(channel=club.sim.guild.create_text_channel("other"))
    client, key = await club.client(club.sim.ann), first.rpartition("/")[2]
    assert (await client.get(first)).status == 200
    for wrong in (second.rpartition("/")[0] + f"/{key}", first[:-1], f"/match/9999999999/{key}"):
        assert (await client.get(wrong)).status == 404
        with pytest.raises(aiohttp.WSServerHandshakeError, match="404"):
            await client.connect(wrong if "://" in wrong else club.site + wrong)


@pytest.mark.parametrize("origin", ["http://other.test", "null", "http://127.0.0.1:1"])
async def test_other_origins_are_refused(club, origin):
    link, ann = await club.start(), await club.client(club.sim.ann)
    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        await ann.connect(link, origin)
    assert (await ann.post("/sign-out", origin)).status == 403
    token = (await club.sign_in_link(club.sim.bob)).partition("#")[2]
    assert (await ann.post("/sign-in", origin, token=token)).status == 403
    assert (await ann.open(link)).state["seat"] == 0


async def test_no_secret_reaches_a_page_or_the_log(club, caplog):
    caplog.set_level(logging.DEBUG, "bot")
    caplog.set_level(logging.DEBUG, "aiohttp")
    link, client = await club.start(), await club.client(club.sim.ann)
    board = await client.open(link)
    await board.do("type", text="8/5 6/5")
    (cookie,) = client.session.cookie_jar
    reader, writer = await asyncio.open_connection("127.0.0.1", urlsplit(link).port)
    writer.write(f"GET / HTTP/1.1\r\nCookie: backgammon={cookie.value}\0\r\n\r\n".encode())
    assert b" 400 " in await reader.read()
    writer.close()

    shown = json.dumps(board.heard) + await client.text(link) + await client.text("/")
    assert not re.search("[0-9a-f]{64}", shown + caplog.text)
    assert link.rpartition("/")[2] not in caplog.text
    assert (await client.get(f"{link}/games/2")).status == 404


async def test_every_answer_carries_the_policy(club):
    client = await club.client()
    for url in ("/", "/nothing", "/sign-in", await club.start()):
        policy = (await client.get(url)).headers["Content-Security-Policy"]
        assert "default-src 'none'" in policy
        assert "frame-ancestors 'none'" in policy
        assert "unsafe" not in policy


async def test_what_cannot_be_read_or_played_is_refused(club):
    ann, _ = await club.boards(await club.start())
    version = ann.state["version"]
    for text in ("", "[]", "{", '{"do": 1}', '{"do": "roll", "seat": 1}', "[" * 900, '"\\ud800"'):
        await ann.line.send_str(text)
        while "answer" not in (news := await ann.hear()):
            pass
        assert "can't be read" in news["refusal"]
    for steps in ([[26, 1]], [[0, 1]], [[8, 7]], [[8, 3]] * 5, [[8, True]], [[8]], "8/5"):
        assert "can't be read" in (await ann.send("move", steps=steps))["refusal"]
    for steps in ([], [[8, 3]], [[13, 1], [13, 3]], [[8, 3], [8, 3]], [[7, 3], [6, 1]]):
        assert (await ann.send("move", steps=steps))["refusal"]
    for do in ("roll", "double", "take", "accept", "ready", "give-time", "rematch", "no-rematch"):
        assert (await ann.send(do))["refusal"]
    assert ann.state["version"] == version
    await ann.do("move", steps=[[8, 3], [6, 1]])


async def closed_with(board):
    async with asyncio.timeout(20):
        async for _ in board.line:
            pass
    return board.line.close_code


async def test_a_message_or_a_body_that_is_too_long_is_refused(club):
    client = await club.client()
    board = await client.open(await club.start())
    await board.line.send_str(" " * (limits.LONGEST_MESSAGE + 1))
    assert await closed_with(board) == aiohttp.WSCloseCode.MESSAGE_TOO_BIG
    assert (await client.post("/sign-in", token="a" * limits.LONGEST_MESSAGE)).status == 413


async def test_a_flood_closes_its_own_board_and_no_other(club):
    link = await club.start()
    watcher, (ann, _) = await (await club.client()).open(link), await club.boards(link)
    for _ in range(300):
        await watcher.line.send_str("{}")
    assert await closed_with(watcher) != aiohttp.WSCloseCode.OK
    await ann.do("type", text="8/5 6/5")


async def test_watchers_leave_room_for_the_players(club, monkeypatch):
    monkeypatch.setattr(limits, "WATCHERS_OF_A_MATCH", 1)
    monkeypatch.setattr(limits, "BOARDS_OF_A_PLAYER", 1)
    link, anyone, ann = await club.start(), await club.client(), await club.client(club.sim.ann)
    first = await anyone.open(link)
    assert "Too many are watching" in (await anyone.open(link)).heard[0]["turnedAway"]
    own = await ann.open(link)
    assert "boards open" in (await ann.open(link)).heard[0]["turnedAway"]
    await own.do("type", text="8/5 6/5")
    await first.line.close()
    assert (await anyone.open(link)).state


async def test_a_board_that_does_not_read_is_cut_off_and_holds_up_nobody(club):
    link = await club.start()
    slow, (ann, bob) = await (await club.client()).open(link), await club.boards(link)
    (room,) = club.sim.core.listeners[0].__self__._rooms.values()
    (viewer,) = (one for one in room.viewers if not one.player)
    # Its reader stops once its buffer is full, and this fills the kernel's as well.
    for _ in range(limits.MOST_UNSENT):
        viewer.send(json.dumps({"filling": "x" * 2_000_000}))
    await ann.do("type", text="8/5 6/5")
    await bob.until(lambda state: state["mine"])
    for _ in range(limits.MOST_UNSENT):
        viewer.send({})
    await until(lambda: viewer not in room.viewers)
    assert await closed_with(slow) == aiohttp.WSCloseCode.ABNORMAL_CLOSURE


async def test_silent_connections_are_closed_and_too_many_turned_away(club, monkeypatch):
    for name, value in {"IDLE_PATIENCE": 1, "BODY_PATIENCE": 0.1, "MOST_CONNECTIONS": 2}.items():
        monkeypatch.setattr(limits, name, value)
    await club.sim.restart()
    lines = [await asyncio.open_connection("127.0.0.1", urlsplit(club.site).port) for _ in "ab"]
    await asyncio.sleep(0.05)
    client = await club.client()
    with pytest.raises(aiohttp.ClientError):
        await client.get("/")
    head = f"POST /sign-in HTTP/1.1\r\nHost: x\r\nOrigin: {club.site}\r\nContent-Length: 9\r\n\r\n"
    lines[0][1].write(head.encode())
    async with asyncio.timeout(20):
        assert [(await reader.read())[9:12] for reader, _ in lines] == [b"408", b""]
    for _, writer in lines:
        writer.close()
    assert (await client.get("/")).status == 200


async def test_an_idle_connection_outlasts_the_two_minutes_that_caddy_keeps_it(club):
    reader, writer = await asyncio.open_connection("127.0.0.1", urlsplit(club.site).port)
    loop = asyncio.get_running_loop()
    for idle in (0, 121, 242):
        with patch.object(loop, "time", lambda idle=idle, now=loop.time: now() + idle):
            await asyncio.sleep(0.01)
            writer.write(b"HEAD / HTTP/1.1\r\nHost: x\r\n\r\n")
            assert (await reader.readuntil(b"\r\n\r\n")).startswith(b"HTTP/1.1 200")
    writer.close()


async def test_with_too_much_in_hand_it_refuses_at_once(club, monkeypatch):
    ann, _ = await club.boards(link := await club.start())
    monkeypatch.setattr(limits, "MOST_IN_HAND", 0)
    assert (await (await club.client()).get(link)).status == 503
    assert "busy" in (await ann.send("type", text="8/5 6/5"))["refusal"]


async def test_a_flood_from_strangers_leaves_room_for_players(club, monkeypatch):
    ann, _ = await club.boards(link := await club.start())
    monkeypatch.setattr(limits, "MOST_IN_HAND", limits.KEPT_FOR_PLAYERS)
    assert (await (await club.client()).get(link)).status == 503
    await ann.do("type", text="8/5 6/5")


async def test_a_browser_that_leaves_during_a_sockets_handshake_is_no_error(club, error_log):
    link, client = await club.start(), await club.client()
    prepare = web.WebSocketResponse.prepare

    async def after_leaving(socket, request):
        if request.transport:
            request.transport.abort()
        return await prepare(socket, request)

    with patch.object(web.WebSocketResponse, "prepare", after_leaving):
        for address in (link, club.site, f"{club.site}/positions/deeper"):
            with pytest.raises(aiohttp.ClientConnectionError):
                await client.connect(address)
    assert (await client.open(link)).state
    assert [record.getMessage() for record in error_log] == []
