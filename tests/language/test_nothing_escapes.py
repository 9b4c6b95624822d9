"""A tour in made-up languages. No English may get through, and nothing to the wrong reader."""

import pytest

from bot.chat.posts import Button, Post, embed
from bot.core.clock import DAY
from bot.core.database.documents import to_json
from bot.engine.position import Position
from bot.engine.rules import Variant
from bot.language import _
from bot.puzzles import starters
from bot.study.posts.rules import PAGES
from tests.play.test_variants import between_games, doubled_in_money_play, quick_tavla
from tests.study import records
from tests.study.test_computer import FILE, badly_played
from tests.tournaments.hall import Hall


@pytest.mark.parametrize(
    ("post", "found"),
    [
        (lambda: Post("Never looked up"), "Never looked up"),
        (lambda: Post(_("Never " + "extracted")), "Never extracted"),
        (lambda: Post(_("Cube: {errors}", errors="value")), "Ⓒⓤⓑⓔ: value"),
        (lambda: Post(embed=embed(None, _("Puzzle"), "Footer")), "Footer"),
        (lambda: Post(_("Puzzle"), rows=[[Button("Label", "none")]]), "Label"),
    ],
)
async def test_english_is_found(abroad, monkeypatch, post, found):
    await abroad.slash(abroad.ann, "mydata", action="erase")
    assert abroad.escaped() == []
    monkeypatch.setattr("cogs.privacy.erase_question", post)
    await abroad.slash(abroad.ann, "mydata", action="erase")
    assert abroad.escaped() == [found]


async def test_english_is_found_in_a_picture(abroad, monkeypatch):
    await abroad.quick_match(abroad.ann, abroad.bob)
    monkeypatch.setattr("bot.ratings.posts.profile.day", lambda time: "Today")
    await abroad.slash(abroad.ann, "profile")
    assert "Today" in abroad.escaped()


async def test_the_variants(touring):
    sim, (ann, bob) = touring, touring.players
    await between_games(sim)
    await sim.click(bob, "Stop")
    await doubled_in_money_play(sim)
    await sim.click(ann, "Beaver")
    await sim.resign(bob)
    await quick_tavla(sim, ann, bob)
    for command in ("leaderboard", "profile"):
        await sim.slash(ann, command, variant="nackgammon")
    assert sim.escaped() == []


async def test_a_match(touring):
    sim, (ann, bob) = touring, touring.players
    await sim.slash(bob, "preferences", board="text")
    await sim.start((3, 1), (6, 6), length=5)
    for label in ("8/5", "Undo", "8/5", "6/5", "Confirm"):
        await sim.click(ann, label)
    for command in ("roll", "hint", "odds", "position", "games", "verify", "help", "board"):
        await sim.slash(ann, command)
    await sim.slash(bob, "double")
    await sim.slash(ann, "take")
    for play in ("24/23", "7", "24/18(2) 13/7(2)"):
        await sim.slash(bob, "move", play=play)
    await sim.click(bob, "Accept", (await sim.slash(ann, "resign", value="gammon")).response)
    await sim.wait(9 * DAY)
    await sim.slash(sim.admin(), "director add-time", player=ann, amount=71, unit="hours")
    await sim.set_up(position=Position.of({2: 1, 1: 1}, {6: 14}), turn=0, dice=(2, 1))
    await sim.slash(ann, "move", play="2/off 1/off")
    await sim.resign(bob)
    assert (await sim.stored()).match.over
    await sim.click(bob, "Rematch")
    for command in ("replay", "export", "verify", "profile", "leaderboard", "mydata"):
        await sim.slash(ann, command)
    await sim.slash(ann, "export", all=True)
    await ann.autocomplete(sim.channel, "replay", "match", "")
    assert sim.escaped() == []


async def test_a_match_against_the_computer(touring):
    sim = touring
    await sim.slash(sim.ann, "preferences", tutor=True)
    sim.dice.append((3, 1))
    await sim.slash(sim.ann, "challenge", level="expert", length=3, rated=True)
    for command in ("hint", "odds"):
        await sim.slash(sim.ann, command)
    for label in ("6/2", "Confirm", "Play it anyway"):
        await sim.click(sim.ann, label)
    for command in ("hint", "games"):
        await sim.slash(sim.ann, command)
    await sim.slash(sim.ann, "resign", value="single")
    assert sim.escaped() == []


async def test_playing_ahead_and_the_digest(touring):
    sim = touring
    await sim.slash(sim.bob, "preferences", digest="08:00")
    await sim.start((3, 1), (6, 1), (4, 2), (5, 3), length=7, pace="relaxed")
    own = (await sim.click(sim.bob, "Play ahead")).response
    for label in ("Roll", "13/7 8/7", "Confirm"):
        await sim.click(sim.bob, label, own)
    await sim.play(sim.ann, "24/20")
    await sim.wait(DAY)
    assert sim.bob.user.dm_channel.history()
    await sim.resign(sim.ann)
    await sim.slash(sim.ann, "verify")
    assert sim.escaped() == []


@pytest.mark.parametrize("format_", ["knockout", "round-robin", "swiss"])
async def test_a_tournament(touring, format_):
    sim, hall, name = touring, Hall(touring), "1"
    await hall.create(format_, name=name, start="2h", deadline="2d")
    for player in hall.field(["201", "202", "203"]):
        await sim.slash(player, "tournament join", name=name)
    await hall.wait(days=1)
    await hall.direct("tournament extend", name=name, by="71h")
    first, *_others = await hall.matches()
    await hall.move(await hall.move(first))
    await hall.direct("director award", match=first.id, winner=hall.members[first.names[0]])
    await hall.direct("director correct", match=first.id, winner=hall.members[first.names[1]])
    await hall.wait(days=12)
    assert (await hall.stored(name)).over
    for command in ("standings", "export", "join"):
        await hall.direct(f"tournament {command}", name=name)
    for player in hall.members.values():
        await sim.slash(player, "profile")
    assert sim.escaped() == []


@pytest.mark.long
async def test_a_league(touring):
    sim, hall, name = touring, Hall(touring), "1"
    await hall.direct("settings", director=sim.guild.create_role("2"), pace="relaxed")
    await hall.direct("league create", name=name, length=1, days=3)
    for player in hall.field(["201", "202", "203"]):
        await hall.direct("league enrol", name=name, player=player)
    for command in ("standings", "start", "standings"):
        await hall.direct(f"league {command}", name=name)
    await sim.slash(player, "league leave", name=name)
    await hall.move((await hall.matches())[0])
    await hall.wait(days=5)
    await sim.click(
        hall.director, "Close it", (await hall.direct("league close", name=name)).response
    )
    assert sim.escaped() == []


async def test_a_report_and_its_puzzles(touring):
    sim = touring
    await badly_played(sim)
    report = (await sim.click(sim.ann, "Analyse")).followups[0]
    await sim.click(sim.ann, "Worst mistakes", report)
    puzzle = (await sim.slash(sim.ann, "puzzle")).response
    for _tap in range(2):
        await sim.click(sim.ann, next(one for one in sim.labels(puzzle) if "/" in one), puzzle)
        if "Confirm" in sim.labels(puzzle):
            break
    await sim.click(sim.ann, "Confirm", puzzle)
    named = FILE.replace("Dan", "301").replace("Eli", "302")
    for file in (named.encode(), b"1 2 3", named.split("1)")[0].encode(), b" " * 2**21):
        await sim.slash(sim.ann, "analyse", file=("1.mat", file))
    for position in ("XGID=-b----E-C---eE---c-e----B-:0:0:1:00:2:4:0:7:10", "4HPwATDgc/ABMA", "1"):
        await sim.slash(sim.ann, "analyse", position=position)
    for command in ("profile", "leaderboard"):
        await sim.slash(sim.ann, command)
    assert sim.escaped() == []


async def test_the_daily_puzzle(touring, monkeypatch):
    sim, eve, starter = touring, touring.admin(), starters.load()[0]
    monkeypatch.setattr(starters, "load", tuple)
    await sim.slash(eve, "settings", puzzle_hour=8)
    await sim.slash(eve, "settings", daily_puzzle=sim.channel)
    await badly_played(sim)
    await sim.click(sim.ann, "Analyse")
    await sim.slash(eve, "settings", puzzle_hour=8)
    await sim.wait(0)
    question = sim.board()
    board = (await sim.click(sim.cat, "Answer", question)).response
    for label in ("8/5", "6/5", "Confirm"):
        await sim.click(sim.cat, label, board)
    await sim.wait(2 * DAY)
    for who in (sim.cat, sim.bob):
        await sim.click(who, "My result")
    monkeypatch.setattr(starters, "load", lambda: [starter])
    await sim.slash(eve, "settings", daily_puzzle=sim.channel)
    await sim.wait(0)
    await sim.slash(eve, "settings", clear="daily-puzzle")
    await sim.wait(0)
    assert sim.escaped() == []


async def test_progress_and_claiming_an_upload(touring):
    sim, ann = touring, touring.ann
    await sim.slash(ann, "progress")
    await badly_played(sim)
    tavla = records.report(cube=(0.4, 25), mistakes=[records.mistake()], variant=Variant.TAVLA)
    await records.played_again(sim.core, [to_json(tavla)])
    named = FILE.replace("*Dan*", "301").replace("Eli", "302")
    report = (await sim.slash(ann, "analyse", file=("1.mat", named.encode()))).response
    page = (await sim.slash(ann, "progress")).response
    puzzle = (await sim.click(ann, "Opening", page)).response
    for label in ("8/5 6/5", "Confirm", "Another"):
        await sim.click(ann, label, puzzle)
    await sim.click(ann, next(label for label in sim.labels(report) if "301" in label), report)
    await sim.slash(ann, "progress", variant="backgammon")
    await sim.click(ann, "My uploads", (await sim.slash(ann, "progress")).response)
    await sim.slash(ann, "puzzle")
    await sim.slash(sim.admin(), "settings", analysis=False)
    assert sim.escaped() == []


async def test_the_lessons(touring):
    for page in range(1, len(PAGES) + 1):
        await touring.slash(touring.ann, "rules", page=page)
    assert touring.escaped() == []


@pytest.mark.parametrize("variant", ["tavla", "money"])
async def test_another_way_to_play(touring, variant):
    sim, (ann, bob) = touring, touring.players
    await sim.start((3, 1), (6, 5), variant=variant)
    await sim.play(ann, "8/5 6/5")
    if variant == "money":
        await sim.slash(bob, "double")
        await sim.click(ann, "Beaver")
    await sim.slash(bob, "hint")
    await sim.resign(bob)
    assert (await sim.stored()).match.over
    assert sim.escaped() == []


async def test_a_team_match_and_a_cup(touring):
    sim, (ann, bob) = touring, touring.players
    panel = await sim.click(ann, "Team match", (await sim.slash(ann, "play")).response)
    await sim.click(ann, "Two teams", panel.response)
    await sim.click(bob, "Join")
    sim.dice.append((3, 1))
    await sim.click(ann, "Start")
    await sim.click(sim.cat, "Join")
    for member, play in ((ann, "8/5 6/5"), (sim.cat, "24/20")):
        ballot = await sim.click(member, "Vote")
        for label in (play, "Confirm"):
            ballot = await sim.click(member, label, ballot.response)
    await sim.wait(61)
    await sim.click(ann, "End it for everyone", (await sim.click(ann, "Leave")).response)
    await sim.click(bob, "Analyse")
    panel = await sim.click(ann, "Friends' cup", (await sim.slash(ann, "play")).response)
    await sim.click(ann, "Right now", panel.response)
    assert sim.escaped() == []
