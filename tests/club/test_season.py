"""A season that is worked out by hand, and each screen's figures."""

import html
import re

import discord
import pytest

from bot.core.clock import DAY
from tests.browser import chromium
from tests.harness import pinged, refusal, rows_of, text_of
from tests.imports.test_history import RATINGS, Office
from tests.web.club import web_club
from tests.web.tabs import Mouse, tab


@pytest.fixture
async def club(database_url):
    async with web_club(database_url) as running:
        yield running


def table_rows(page):
    rows = [re.findall(r"<t[dh].*?</t[dh]>", row, re.S) for row in page.split("<tr")[1:]]
    return [[html.unescape(re.sub("<.*?>", "", cell)).strip() for cell in row] for row in rows]


async def win(sim, winner, loser, channel=None):
    await sim.start(players=(winner, loser), channel=channel)
    await sim.resign(loser, channel)
    return text_of(sim.board(channel))


def recaps(channel):
    return [text_of(one) for one in channel.history()]


async def season(club):
    """Ratings come in. A week later there are six matches, of which one is voided."""
    sim, office = club.sim, Office(club.sim)
    ann, bob, cat, dan = sim.ann, sim.bob, sim.cat, sim.member("Dan")
    await office.bring(f"{RATINGS}ann,1500,400\nbob,1600,400\ncat,1510,400\ndan,1400,400\n")
    await sim.wait(11.5 * DAY)  # To a Monday's noon.
    news = sim.guild.create_text_channel("news")
    await sim.slash(office.director, "settings", recap=news)
    await win(sim, cat, dan)
    assert "Ann leads 1–0 head to head." in await win(sim, ann, bob)
    assert "Head to head, it is 1–1." in await win(sim, bob, ann)
    await win(sim, ann, bob)
    await win(sim, cat, ann)
    await office.direct("void", match=5)
    assert "**Ann** leads 2–1 head to head." in text_of(await sim.challenge())
    assert "Ann leads 3–1 head to head." in await win(sim, ann, bob)
    await sim.click(dan, "Yes, erase", (await sim.slash(dan, "mydata", action="erase")).response)
    await sim.wait(0)
    return news


@pytest.mark.both_databases
async def test_every_figure_of_a_season_agrees(club):
    sim = club.sim
    news = await season(club)
    # By the formula, with 4·√3 = 6.93 at stake: Cat +3.09; Ann +3.81, −3.15, +3.80 and +3.78.
    figures = {"Bob": (1592, 1, 3), "Cat": (1513, 1, 0), "Ann": (1508, 3, 1)}
    board = (await sim.slash(sim.ann, "leaderboard")).response
    for place, (name, (rating, wins, losses)) in enumerate(figures.items(), 1):
        assert f"{place}.` **{name}** · {rating} · {wins} W {losses} L\n" in text_of(board)

    ann = await club.client(sim.ann)
    page = await ann.text(next(one.url for row in rows_of(board) for one in row if one.url))
    rows = table_rows(page)
    assert [row[1:5] for row in rows[1:4]] == [
        [name, *map(str, own)] for name, own in figures.items()
    ]
    assert rows[5:] == [["1 Bob", "", "", "1–3"], ["2 Cat", "", "", ""], ["3 Ann", "3–1", "", ""]]
    links = re.findall(r'href="(/club/\d+/player/\d+)', page)
    cats, anns = await ann.text(links[1]), await ann.text(links[2])
    assert table_rows(anns)[1:] == [["Bob", "3", "1"]]
    assert re.findall(r'"(?:up|down)">(.*?)<', anns) == ["+4", "+3", "-3", "+4"]
    assert "Dan" not in page + cats
    assert "Former" not in page + cats

    await sim.wait(7 * DAY)
    await sim.restart()
    await sim.wait(8 * DAY)
    (recap,) = recaps(news)
    assert news.history()[0].attachments
    for line in (
        "4 matches were played.",
        "**Biggest climb:** Ann, +8",
        "**Upset:** Ann beat Bob, who was rated 100 higher",
        "**Closest rivalry:** Ann v Bob, 3–1",
        "3.` **Ann** · 1508 · 3 W 1 L",
    ):
        assert line in recap


@pytest.mark.both_databases
async def test_movement_counts_from_a_week_ago_and_a_result_tells_one_thing(sim):
    await Office(sim).bring(f"{RATINGS}ann,1500,400\nbob,1503,400\ncat,1700,400\n")
    await sim.wait(8 * DAY)
    assert "Ann leads 1–0 head to head. Ann climbs to place 2." in await win(sim, sim.ann, sim.bob)
    await win(sim, sim.ann, dan := sim.member("Dan"))
    assert "Ann leads 2–0 head to head. Ann has won 3 in a row." in await win(sim, sim.ann, dan)
    lines = text_of(await sim.slash(sim.ann, "leaderboard")).splitlines()
    marks = [line.rpartition(" · ")[2] for line in lines if line.startswith("`")]
    assert marks == ["0 W 0 L", "▲1", "▼1", "new", "▲1"]
    await sim.wait(8 * DAY)
    assert "▲" not in text_of(await sim.slash(sim.ann, "leaderboard"))
    profile = (await sim.slash(sim.bob, "profile", player=sim.ann)).response
    assert "Ann is in place 2" in refusal(await sim.click(sim.bob, "Share", profile))


async def test_private_matches_stay_off_pages_and_recaps_and_strangers_stay_out(club):
    sim, path = club.sim, f"/club/{club.sim.guild.id}"
    shut = {sim.guild.default_role: discord.PermissionOverwrite(view_channel=False)}
    let_in = discord.PermissionOverwrite(view_channel=True)
    shut |= dict.fromkeys((sim.ann, sim.bob, sim.env.bot.user), let_in)
    private = sim.guild.create_text_channel("private", overwrites=shut)
    news, admin = sim.guild.create_text_channel("news"), sim.admin()
    await sim.slash(admin, "settings", recap=news)
    await win(sim, sim.ann, sim.bob, private)
    await sim.start(channel=private)
    stranger, cat = await club.client(), await club.client(sim.cat)
    assert (await stranger.get(path)).status == (await cat.get("/club/1")).status == 403
    page = await cat.text(path)
    page += await cat.text(re.search(r'href="(/club/\d+/player/\d+)', page)[1])
    assert not re.search("/match/|Who beat whom|Rivals", page)

    await sim.slash(admin, "settings", public_page=True)
    await sim.start(players=(sim.cat, sim.member("<b>Dan")), thread=True)
    await sim.wait(0)
    assert "Cat v &lt;b&gt;Dan" in await stranger.text(path)
    assert (await stranger.get(f"{path}/challenge")).status == 403
    await sim.wait(5 * DAY)
    assert recaps(news) == []


async def test_a_challenge_is_made_and_answered_from_the_home_page(club):
    sim, path = club.sim, f"/club/{club.sim.guild.id}/challenge"
    await win(sim, sim.ann, sim.bob)
    ann, bob, cat = [await club.client(one) for one in (sim.ann, sim.bob, sim.cat)]
    assert path in await ann.text("/")
    key = re.search(r'value="(\d+)">Bob', await ann.text(path))[1]
    for answer in ("no", "accept"):
        await ann.post(path, opponent=key, length="3", pace="daily", rated="on")
        await sim.wait(0)
        assert pinged(sim.messages()[-1]) == [sim.bob.id]
        asked = re.search(r'action="(/challenges/\d+)', await bob.text("/"))[1]
        assert (await cat.post(asked, answer="accept")).status == 403
        assert (await ann.post(asked, answer="accept")).status == 403
        answered = await bob.post(asked, answer=answer)
        await sim.wait(0)
    assert answered.url.path.startswith("/match/2/")
    assert (await sim.stored(2)).playing
    await sim.slash(sim.bob, "block", player=sim.ann)
    assert (await ann.post(path, opponent=key, length="1", pace="daily")).status == 403
    for query, shown in (
        ("", 1),
        ("result=lost", 0),
        (f"opponent={key}&result=won", 1),
        ("variant=tavla", 0),
    ):
        assert (await ann.text(f"/matches?{query}")).count("/match/1/") == shown
    manifest = await (await ann.get("/manifest.webmanifest")).json(content_type=None)
    assert (await ann.get(manifest["icons"][0]["src"])).content_type == "image/png"


async def test_the_champions_role_follows_the_top_while_it_stays_harmless(sim):
    guild, none = sim.guild, discord.Permissions.none()
    admin = sim.admin()  # The simulator puts each new role at the bottom.
    crown, office = guild.create_role("Champion", permissions=none), Office(sim)
    strong = guild.create_role("Mods", permissions=discord.Permissions(kick_members=True))
    assert "grant no permission" in refusal(
        await sim.slash(office.director, "settings", champion=strong)
    )
    said = await sim.slash(office.director, "settings", champion=crown)
    assert "must not stand above" in refusal(said)

    async def holders():
        await sim.wait(0)
        server = sim.env.bot.get_guild(guild.id)
        return [
            who for who in sim.players if (await server.fetch_member(who.id)).get_role(crown.id)
        ]

    await sim.slash(admin, "settings", champion=crown)
    await win(sim, sim.ann, sim.cat)
    assert await holders() == []
    await office.bring(f"{RATINGS}ann,1600,400\nbob,1599,400\n")
    assert await holders() == [sim.ann]
    await win(sim, sim.bob, sim.ann)
    assert await holders() == [sim.bob]
    guild.create_text_channel(
        "lounge", overwrites={crown: discord.PermissionOverwrite(view_channel=True)}
    )
    await win(sim, sim.ann, sim.bob)
    assert await holders() == []
    assert "open no channel" in text_of(await sim.slash(admin, "settings"))


@pytest.mark.long
async def test_the_pages_fit_a_phone_and_the_moves_can_be_clicked(club):
    sim, path = club.sim, f"{club.site}/club/{club.sim.guild.id}"
    for name in (
        "Κωνσταντίνος Παπαδημητρακόπουλος",
        "バックギャモンが大好きな長い名前のプレイヤーです",
    ):
        await win(sim, sim.member(name), sim.ann)
    link = await club.start()
    await sim.play(sim.ann, "8/5 6/5")
    await sim.slash(sim.bob, "roll")
    await sim.play(sim.bob, "13/11 6/5")
    async with chromium() as browser, tab(browser, club, sim.ann, link, Mouse, (1200, 700)) as ann:
        page = ann.page
        await page.locator("#story p", has_text="6/5").last.click()
        await page.locator("#moves button", has_text="8/5 6/5").click()
        assert "Ann rolled 3-1" in await ann.prompt.text_content()
        await page.set_viewport_size({"width": 320, "height": 640})
        for url in (
            path,
            f"{path}?variant=tavla",
            f"{path}/player/2",
            f"{path}/challenge",
            club.site,
            f"{club.site}/matches",
        ):
            assert (await page.goto(url)).ok
            assert await page.evaluate("document.documentElement.scrollWidth") <= 320, url
            assert not await ann.serious_faults(), url
