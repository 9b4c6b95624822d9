"""The browser's pages, for a browser that asks for the made-up language."""

import html
import json
import re

import pytest

from tests.language import pseudo
from tests.web.club import web_club
from tests.web.test_report import POOR, analysed, fetched, finished, post

_SAID = {"title", "terms", "prompt", "verdict", "label", "text", "detail", "refusal", "aside"}
_LISTS = {"story", "lines", "hints", "names", "why"}


def said_in(news):
    if isinstance(news, list):
        return [text for part in news for text in said_in(part)]
    if not isinstance(news, dict):
        return []
    parts = [part for key, part in news.items() if key in _SAID | _LISTS and part]
    own = [text for part in parts for text in ([part] if isinstance(part, str) else part)]
    return own + said_in(list(news.values()))


def said_on(page):
    page = re.sub(r'id="report">.*?</script>', ">", page)
    script = re.search(r'id="words">(.*?)</script>', page)
    forms = json.loads(script[1]).values() if script else ()
    words = [text for one in forms for text in ([one] if isinstance(one, str) else one)]
    shown = re.findall(r">([^<]+)<", page.replace(script[1], "") if script else page)
    named = re.findall(r'(?:aria-label|title|placeholder)="([^"]+)', page)
    return [re.sub(r"\{\w+\}", "", html.unescape(text)) for text in (*words, *shown, *named)]


async def test_no_english_reaches_a_page(translated, database_url):
    async with web_club(database_url) as club:
        sim, asking = club.sim, {"Accept-Language": f"xx, {pseudo.LANGUAGE}-GR;q=0.8, en;q=0.5"}
        sim.players = sim.member("101"), sim.member("102")
        link = await club.start()
        clients = [await club.client(who, headers=asking) for who in (*sim.players, None)]
        first, second, watcher = [await client.open(link) for client in clients]
        await first.do("move", steps=[[8, 3], [6, 1]])
        pages = [await clients[0].text(path) for path in (link, "/", "/sign-in", "/nothing")]
        for board, do in (
            (second, "double"),
            (first, "take"),
            (first, "offer"),
            (second, "accept"),
        ):
            await board.send("nothing")
            await board.do(do)
        await first.send("take")
        await first.do("resign-match")
        await first.do("rematch")
        await watcher.send("roll")
        await second.send("nothing")
        replay = await (await clients[0].get(f"{link}/games/1")).json()
        pages += [await client.text("/") for client in clients]
        in_english = await (await club.client()).text("/")

    said = said_in([first.heard, second.heard, watcher.heard, replay])
    assert len(said) > 100
    said += [text for page in pages for text in said_on(page) if text != sim.guild.name]
    assert pseudo.escaped(said) == []
    assert pseudo.escaped(said_on(in_english))


@pytest.mark.long
async def test_no_english_reaches_a_report(translated, database_url):
    async with web_club(database_url, analysis_workers=1) as club:
        sim, asking = club.sim, {"Accept-Language": pseudo.LANGUAGE}
        sim.players = sim.ann, sim.bob = sim.member("101"), sim.member("102")
        link = await finished(club)
        ann, watcher = [await club.client(who, headers=asking) for who in (sim.ann, None)]
        pages = [await client.text(link) for client in (ann, watcher)]
        news = [await post(watcher, f"{link}/progress"), await analysed(ann, link)]
        pages.append(await ann.text(link))
        news += [await fetched(ann, f"{link}/{seat}/games/1") for seat in (0, 1)]
        for number, answer in ((0, None), (0, {"steps": POOR}), (1, None), (4, {"kind": "drop"})):
            news.append(await post(ann, f"{link}/decisions/{number}", answer))

    assert len(said := said_in(news)) > 60
    assert pseudo.escaped([*said, *(text for page in pages for text in said_on(page))]) == []
