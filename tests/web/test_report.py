"""A finished match's report, as its page asks for it."""

import asyncio
import json
import re
from importlib.util import find_spec

import pytest

from bot.core.addresses import REPORT
from bot.play import lookup
from tests.core.dumps import restore
from tests.data import missing
from tests.harness import refusal, rows_of, text_of
from tests.hosting import execute
from tests.study.test_fair_play import move_on, reach_the_position
from tests.web.club import web_club

BEST, BLUNDER, POOR = [[8, 3], [6, 1]], [[6, 3], [3, 1]], [[24, 3], [21, 1]]


@pytest.fixture
async def club(database_url):
    if not find_spec("bgsage"):
        missing("bgsage")
    async with web_club(database_url, analysis_workers=1) as running:
        yield running


async def finished(club):
    """Ann blunders 3-1, Bob plays 4-2 well, and Ann doubles far too soon. Gives its link."""
    sim = club.sim
    link = await club.start((3, 1), (4, 2), length=5)
    await sim.play(sim.ann, "6/2")
    await sim.slash(sim.bob, "roll")
    await sim.play(sim.bob, "8/4 6/4")
    await sim.slash(sim.ann, "double")
    await sim.slash(sim.bob, "take")
    await sim.resign(sim.ann)
    return link + REPORT


async def post(client, url, body=None):
    async with client.session.post(url, json=body, headers={"Origin": client.origin}) as response:
        return await response.json() if "json" in response.content_type else response.status


async def fetched(client, url):
    return await (await client.get(url)).json()


async def analysed(client, link):
    """Gives what was told on the way."""
    told = [await post(client, f"{link}/progress")]
    while "share" in told[-1]:
        await asyncio.sleep(0.4)
        told.append(await fetched(client, f"{link}/progress"))
    return told


async def test_a_player_starts_it_and_it_says_what_discord_says(club):
    sim, link = club.sim, await finished(club)
    ann, cat, watcher = [await club.client(who) for who in (sim.ann, sim.cat, None)]
    assert "has not been analysed yet" in await watcher.text(link)
    for other in (cat, watcher):
        assert "Its players can" in (await post(other, f"{link}/progress"))["refusal"]
    first, *_, last = await analysed(ann, link)
    assert (first["share"], last) == (0, {"ready": True})

    summary = (await sim.slash(sim.ann, "analyse")).response
    assert link in [one.url for row in rows_of(summary) for one in row]
    page = await watcher.text(link)
    figures = re.findall(
        r"(?:Ann|Bob|Checker play|Cube|Luck): .*", text_of(summary).replace("*", "")
    )
    assert len(figures) == 8
    assert [line for line in figures if line not in page] == []
    play, double = await fetched(watcher, f"{link}/0/games/1")
    said = ""
    for label in ("Worst mistakes", "Next"):
        await sim.click(sim.ann, label, summary)
        said += text_of(summary).replace("`", "")
    told = [line for one in (play, double) for line in (*one["verdict"], *one["why"])]
    assert len(told) > 8
    assert [line for line in told if line not in said] == []
    sound, take = await fetched(watcher, f"{link}/1/games/1")
    assert [one["verdict"] for one in (sound["cube"], sound, take)] == [
        [f"Played: {action} (no mistake)"] for action in ("no double", "8/4 6/4", "take")
    ]

    asked = f"{link}/decisions/{play['number']}"
    rows = (await post(ann, asked))["plays"]
    assert len(rows) >= 5
    assert [row for row in rows if row in play["plays"]] == play["plays"]
    loss = re.search(r"loses ([\d.]+)", play["verdict"][0])[1]
    for steps, verdict in (
        (BEST[::-1], "✅ 8/5 6/5 is right."),
        (BLUNDER, f"❌ 6/2 loses {loss}. Best: 8/5 6/5"),
        (POOR, "❌ 24/20 loses 0."),
    ):
        assert (await post(cat, asked, {"steps": steps}))["verdict"][0].startswith(verdict)
    for decision, kind, mark in (
        (double, "roll", "✅"),
        (take, "drop", "❌"),
        (take, "take", "✅"),
    ):
        answer = await post(ann, f"{link}/decisions/{decision['number']}", {"kind": kind})
        assert answer["verdict"][0].startswith(mark)
    assert "/web" in (await post(watcher, asked))["refusal"]
    for body in ({}, {"kind": "take"}, {"steps": BEST[:1]}, {"steps": [[7, 3], [6, 1]]}, [1]):
        assert (await post(ann, asked, body))["refusal"]
    assert await post(ann, f"{link}/decisions/99") == 404
    assert (await ann.get(f"{link}/0/games/2")).status == 404
    assert (await ann.get(await club.start() + REPORT)).status == 404


@pytest.mark.long
async def test_where_the_engine_differs_the_report_stands(club, database_url):
    sim, link = club.sim, await finished(club)
    await sim.slash(sim.ann, "analyse")
    ((text,),) = await execute(database_url, "SELECT report FROM reports")
    stored = json.loads(text)
    (play,) = (one for one in stored["mistakes"] if one["best"].get("steps"))
    play["best"]["steps"], stored["mistakes"] = [[24, 1, False], [13, 3, False]], [play]
    await execute(
        database_url, f"UPDATE reports SET report = '{json.dumps(stored)}'".replace(":", "\\:")
    )
    ann = await club.client(sim.ann)
    play, double = await fetched(ann, f"{link}/0/games/1")
    for decision, answer, verdict in (
        (play, {"steps": [[8, 3], [8, 1]]}, r"❌ 8/7 8/5 loses .* Best: 24/23 13/10"),
        (double, {"kind": "double"}, "✅ double is right."),
    ):
        asked = f"{link}/decisions/{decision['number']}"
        assert list(await post(ann, asked)) == ["aside"]
        assert re.fullmatch(verdict, (await post(ann, asked, answer))["verdict"][0])


@pytest.mark.long
async def test_it_is_no_way_round_fair_play_or_the_limits(club):
    sim = club.sim
    sim.elsewhere = sim.guild.create_text_channel("rated")
    await reach_the_position(sim, sim.channel, rated=False)
    await sim.play(sim.ann, "13/9 13/11")
    await sim.resign(sim.ann)
    await reach_the_position(sim, sim.elsewhere)
    ann, link = await club.client(sim.ann), (await lookup.view(sim.core, 1)).link + REPORT
    assert "on the board in a rated" in (await analysed(ann, link))[-1]["text"]
    await move_on(sim)
    assert (await analysed(ann, link))[-1] == {"ready": True}
    await reach_the_position(sim, sim.channel)
    asked = f"{link}/decisions/{(await fetched(ann, f'{link}/0/games/1'))[-1]['number']}"
    refusals = [
        (await post(ann, asked, body))["refusal"]
        for body in [None, {"steps": [[8, 4], [6, 2]]}] * 13
    ]
    assert all("on the board in a rated" in one for one in refusals[:20])
    assert "20 hints a minute" in refusals[-1]
    assert "20 hints a minute" in refusal(await sim.slash(sim.ann, "hint"))
    watcher = await club.client()
    assert 429 in [(await watcher.get(f"{link}/progress")).status for _ in range(80)]


@pytest.mark.long
async def test_a_report_of_the_first_release_opens_without_the_engine(database_url):
    async with web_club(database_url) as club:
        sim = club.sim
        await restore(sim, "0004.sql")
        ann, link = await club.client(sim.ann), (await lookup.view(sim.core, 1)).link + REPORT
        assert "Ann: PR" in await ann.text(link)
        (play,) = await fetched(ann, f"{link}/0/games/1")
        assert [row["label"] for row in play["plays"]] == ["8/5 6/5", "6/2 (played)"]
        assert "• It makes the 5-point." in play["why"]
        assert (await post(ann, f"{link}/decisions/0"))["refusal"]


@pytest.mark.long
async def test_the_open_daily_puzzle_has_no_verdict(club):
    sim, eve = club.sim, club.sim.admin()
    link = await club.start((3, 1), length=1) + REPORT
    await sim.play(sim.ann, "6/2")
    await sim.resign(sim.ann)
    await sim.slash(sim.ann, "analyse")
    await sim.slash(eve, "settings", daily_puzzle=sim.channel)
    await sim.wait(0)
    watcher = await club.client(None)
    told = await watcher.text(f"{link}/0/games/1")
    assert "today's puzzle" in told
    assert not re.search("8/5|5-point", told)
    await sim.slash(eve, "settings", clear="daily-puzzle")
    assert "Best: 8/5 6/5" in await watcher.text(f"{link}/0/games/1")
