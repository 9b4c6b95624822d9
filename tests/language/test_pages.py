"""The browser's pages, for a browser that asks for the made-up language."""

import html
import json
import re

from tests.language import pseudo
from tests.web.club import web_club

_SAID = {"title", "terms", "prompt", "verdict", "label", "text", "detail", "refusal"}
_LISTS = {"story", "lines", "hints", "names"}


def said_in(news):
    if isinstance(news, list):
        return [text for part in news for text in said_in(part)]
    if not isinstance(news, dict):
        return []
    own = [text for key, text in news.items() if key in _SAID and text]
    own += [text for key in _LISTS for text in news.get(key, ())]
    return own + said_in(list(news.values()))


def said_on(page):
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
    assert pseudo.escaped([*said, *(text for page in pages for text in said_on(page))]) == []
    assert pseudo.escaped(said_on(in_english))
