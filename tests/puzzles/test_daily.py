"""A server's daily puzzle. The reports are real, and so is the engine that checks each choice."""

import json
import re
from datetime import UTC, datetime
from unittest.mock import patch
from zoneinfo import ZoneInfo

import discord
import pytest

from bot.analysis.mistake import Mistake
from bot.core.clock import DAY, HOUR
from bot.core.times import next_hour
from bot.engine.events import Event, Kind
from bot.engine.game import State
from bot.engine.position import Position
from bot.engine.rules import Rules
from bot.formats import xgid
from bot.puzzles import daily, daily_choice, starters
from tests.harness import labels, pinged, refusal, text_of
from tests.hosting import backgammon, execute
from tests.outages import asked, deny, failing
from tests.play.test_places import private_thread, thread_of_ann

OPENINGS = {(4, 2): "8/4 6/4", (6, 1): "13/7 8/7", (6, 5): "24/13"}
NONE = "There is no new puzzle today"


async def analysed(sim, *openings, channel=None):
    """A match for each opening roll, or one that opens with 3-1. Its one blunder is 6/2."""
    for opening in openings or [None]:
        await sim.start(*filter(None, [opening, (3, 1)]), channel=channel, length=1)
        plays = filter(None, [OPENINGS.get(opening), "6/2"])
        for player, play in zip(sim.players, plays, strict=False):
            await sim.slash(player, "move", channel, play=play)
        await sim.resign(sim.ann, channel)
        assert "PR" in text_of(await sim.slash(sim.ann, "analyse", channel))


@pytest.fixture
async def club(coached, database_url, monkeypatch):
    """A server that has only its own material."""
    monkeypatch.setattr(starters, "load", tuple)
    coached.url = database_url
    coached.eve, coached.stage = coached.admin(), coached.guild.create_text_channel("puzzles")
    return coached


async def settings(sim, **options):
    answer = refusal(await sim.slash(sim.eve, "settings", **options))
    await sim.wait(0)
    return answer


async def turn_on(sim, **options):
    return await settings(sim, daily_puzzle=sim.stage, **options)


def titles(sim, channel=None):
    messages = sim.messages(channel or sim.stage)
    return [one.embeds[0].title if one.embeds else one.content for one in messages]


async def pending(sim):
    return (await daily.of_server(sim.core, sim.guild.id)).pending


async def until_it_closes(sim):
    await sim.wait((await pending(sim)).closes_at - sim.core.clock() + 1)


async def tap(sim, who, board, play):
    for label in (*play.split(), "Confirm"):
        await sim.click(who, label, board)
    return text_of(board)


async def answer(sim, who, *, right=True):
    board = (await sim.click(who, "Answer", sim.board(sim.stage))).response
    assert board.ephemeral
    return await tap(sim, who, board, "8/5 6/5" if right else "6/2")


async def streak(sim, who):
    told = text_of(await sim.click(who, "My result", solutions(sim)[-1]))
    return int(re.search(r"right answers: (\d+)", told)[1])


def solutions(sim):
    return [one for one in sim.messages(sim.stage) if "Solution" in text_of(one)]


@pytest.mark.both_databases
async def test_a_day_from_question_to_solution(club):
    sim = club
    await analysed(sim)
    assert f"in <#{sim.stage.id}>, at 09:00" in (told := await turn_on(sim))
    assert NONE not in told
    (question,) = sim.messages(sim.stage)
    assert "You are to play 3-1" in text_of(question)
    second = (await sim.click(sim.bob, "Answer", question)).response
    late = (await sim.click(sim.eve, "Answer", question)).response
    right, wrong = await answer(sim, sim.cat), await answer(sim, sim.bob, right=False)
    assert right.replace("8/5 6/5", "6/2") == wrong
    await sim.click(sim.bob, "8/5", second)
    assert "Your answer is `6/2`" in text_of(second)
    await sim.press(sim.bob, sim.blank(sim.stage), "bg1:daily-confirm:1:h3.f1")
    position = xgid(daily.mistake_of(await pending(sim)).state)
    assert "today's puzzle" in refusal(await sim.slash(sim.cat, "analyse", position=position))
    assert await exported(sim, sim.cat) == [(1, "8/5 6/5", None)]

    await until_it_closes(sim)
    (solution,) = solutions(sim)
    said = text_of(solution)
    assert "Best: `8/5 6/5`" in said
    assert "It makes the 5-point" in said
    assert "**2 answers, 1 right**\n❌ `6/2` · 👤 1\n✅ `8/5 6/5` · 👤 1" in said
    assert not re.search("Ann|Bob|[Mm]atch 1", said + text_of(question))
    assert "✅" in refusal(await sim.click(sim.cat, "My result", solution))
    assert "❌ You answered `6/2`" in refusal(await sim.click(sim.bob, "My result", solution))
    await sim.click(sim.eve, "8/5", late)
    assert "without an answer from you" in text_of(late)
    await sim.press(sim.eve, sim.blank(sim.stage), "bg1:daily-confirm:1:h3.f1")
    assert await exported(sim, sim.eve) == []
    assert await exported(sim, sim.cat) == [(1, "8/5 6/5", 1)]
    assert "**best**" in text_of(await sim.slash(sim.cat, "analyse", position=position))
    await erase(sim, sim.cat)
    assert await execute(sim.url, "SELECT action FROM daily_answers") == [("6/2",)]


async def exported(sim, who):
    file = (await sim.slash(who, "mydata")).response.attachments[0]
    rows = json.loads(sim.env.backend.cdn.get(file.url)).get("daily_puzzles", [])
    return [(row["number"], row["action"], row["streak"]) for row in rows]


async def erase(sim, who):
    question = (await sim.slash(who, "mydata", action="erase")).response
    await sim.click(who, next(one for one in labels(question) if "rase" in one), question)


@pytest.mark.long
async def test_streaks_outlast_days_without_a_puzzle_and_no_position_comes_twice(club):
    sim = club
    await analysed(sim, (6, 5), (6, 1))
    await turn_on(sim)
    for players in ((sim.ann, sim.bob, sim.cat), (sim.cat,)):
        for who in players:
            await answer(sim, who)
        if len(players) == 1:
            await answer(sim, sim.bob, right=False)
        await until_it_closes(sim)
    assert [await streak(sim, who) for who in (sim.ann, sim.bob, sim.cat)] == [0, 0, 2]
    assert f"streaks**\n<@{sim.cat.id}> · 2" in solutions(sim)[-1].content
    assert not pinged(solutions(sim)[-1])
    await analysed(sim, (6, 5))
    await sim.wait(3 * DAY)
    assert [title[:10] for title in titles(sim)] == [*["Daily puzz", "Solution t"] * 2, NONE[:10]]
    assert NONE in await settings(sim)
    await analysed(sim, (4, 2))
    await sim.wait(DAY)
    await answer(sim, sim.cat)
    await until_it_closes(sim)
    assert await streak(sim, sim.cat) == 3


@pytest.mark.long
async def test_turning_it_off_solves_the_open_puzzle_and_ends_no_streak(club):
    sim = club
    await analysed(sim, (6, 5), (6, 1))
    await turn_on(sim)
    await answer(sim, sim.cat)
    await until_it_closes(sim)
    assert "**Daily puzzle:** off" in await settings(sim, clear="daily-puzzle")
    await analysed(sim, (4, 2))
    await sim.wait(3 * DAY)
    assert titles(sim)[-1] == "Solution to daily puzzle 2"
    assert await streak(sim, sim.cat) == 1
    await turn_on(sim)
    assert titles(sim)[-1] == "Daily puzzle 3"


@pytest.mark.long
async def test_after_days_of_downtime_come_one_solution_and_one_puzzle(club):
    sim = club
    await analysed(sim, *OPENINGS)
    await turn_on(sim)
    await answer(sim, sim.cat)
    await until_it_closes(sim)
    await sim.restart(down_for=4 * DAY, crash=True)
    await sim.wait(HOUR)
    assert titles(sim)[3:] == ["Solution to daily puzzle 2", "Daily puzzle 3"]
    assert await streak(sim, sim.cat) == 1
    assert (await pending(sim)).closes_at > sim.core.clock() + 10 * HOUR
    await sim.restart(down_for=9 * HOUR)
    await until_it_closes(sim)
    assert (len(solutions(sim)), await streak(sim, sim.cat)) == (3, 1)


@pytest.mark.long
async def test_a_solution_outlasts_failures_a_crash_a_refusal_and_a_lost_channel(club):
    sim = club
    await analysed(sim)
    await turn_on(sim)
    posts = f"/channels/{sim.stage.id}/messages"
    with failing(sim, posts):
        await until_it_closes(sim)
        await sim.restart(crash=True)
    before = len(asked(sim, posts))
    with failing(sim, posts, status=403, code=50013):
        await sim.wait(10 * HOUR)
    assert len(asked(sim, posts)) == before + 1
    deny(sim, sim.stage, sim.env.bot.user, send_messages=True)
    await sim.wait(3 * DAY)
    assert len(asked(sim, posts)) == before + 1
    assert "I can't post the puzzle there" in await settings(sim)
    assert "I need **Send Messages**" in await turn_on(sim)
    deny(sim, sim.stage, sim.env.bot.user)
    await sim.wait(1)
    assert len(solutions(sim)) == 1


@pytest.mark.long
async def test_the_solution_follows_the_puzzle_from_a_deleted_channel_to_another(club):
    sim = club
    await analysed(sim)
    await turn_on(sim)
    sim.env.backend.delete_channel(sim.stage.id)
    await sim.wait(3 * DAY)
    sim.stage = sim.guild.create_text_channel("new")
    await turn_on(sim)
    assert titles(sim)[0] == "Solution to daily puzzle 1"


def hidden(sim, name):
    overwrites = {
        sim.guild.default_role: discord.PermissionOverwrite(view_channel=False),
        **dict.fromkeys(
            (sim.env.bot.user, sim.eve, *sim.players),
            discord.PermissionOverwrite(view_channel=True),
        ),
    }
    return sim.guild.create_text_channel(name, overwrites=overwrites)


@pytest.mark.long
async def test_what_is_private_voided_or_erased_is_no_material(club):
    sim = club
    await analysed(sim, channel=hidden(sim, "secret"))
    await analysed(sim)
    await sim.slash(sim.eve, "director void", match=2)
    sim.players = sim.ann, sim.cat
    await analysed(sim)
    await erase(sim, sim.cat)
    assert NONE in await turn_on(sim)
    assert titles(sim) == []
    sim.players = sim.ann, sim.bob
    sim.stage = hidden(sim, "as-secret")
    await turn_on(sim)
    assert titles(sim) == ["Daily puzzle 1"]


@pytest.mark.long
@pytest.mark.parametrize("private", [True, False])
async def test_a_thread_is_material_unless_it_is_private(club, private):
    sim = club
    thread = (
        private_thread(sim, sim.bob, sim.env.bot.user)
        if private
        else thread_of_ann(sim, sim.channel)
    )
    await analysed(sim, channel=thread)
    assert (NONE in await turn_on(sim)) is private


@pytest.mark.long
async def test_a_mistake_with_two_good_answers_is_no_puzzle(club):
    sim = club
    await sim.start((2, 1), length=1)
    await sim.play(sim.ann, "6/4 6/5")
    await sim.resign(sim.ann)
    await sim.slash(sim.ann, "analyse")
    assert await daily_choice._unused(sim.core, sim.guild.id, 1)
    assert NONE in await turn_on(sim)


@pytest.mark.long
@pytest.mark.both_databases
async def test_the_coach_keeps_the_answer_until_it_closes(club):
    sim = club
    await analysed(sim)
    await turn_on(sim)
    await answer(sim, sim.cat)
    position = xgid(daily.mistake_of(await pending(sim)).state)

    async def in_private(who):
        return text_of(await who.user.slash("analyse", position=position))

    async def routes():
        report = (await sim.slash(sim.eve, "analyse", match=1)).response
        await sim.click(sim.eve, "Worst mistakes", report)
        assert "Previous" in labels(report)
        puzzle = (await sim.click_id(sim.ann, "bg1:puzzle-tap:1:0:")).response
        await sim.click(sim.ann, "6/2", puzzle)
        tried = text_of(await sim.click(sim.ann, "Confirm", puzzle))
        return text_of(report), tried, await in_private(sim.bob), await in_private(sim.cat)

    for told in await routes():
        assert "today's puzzle" in told
        assert "8/5" not in told
    for waiting in (await sim.slash(sim.ann, "puzzle"), await sim.ann.user.slash("puzzle")):
        assert "has to wait: it is today's puzzle" in text_of(waiting)
        assert labels(waiting.response) == ["Practise anyway"]
    assert "8/5 6/5" in await in_private(sim.eve), "nothing ties her to the server"
    await until_it_closes(sim)
    for told in await routes():
        assert "8/5 6/5" in told


@pytest.mark.long
async def test_a_cube_decision(club):
    sim = club
    state = State(Rules(5), Position.of({1: 2}, {6: 5}), doubled=True)
    taken = Mistake(1, state, Event(Kind.TAKE, 1), Event(Kind.DROP, 1), 1.0)
    await analysed(sim)

    async def only(*_asked):
        return [taken]

    with patch.object(daily_choice, "_unused", only):
        await turn_on(sim)
    board = (await sim.click(sim.cat, "Answer", sim.board(sim.stage))).response
    await sim.click(sim.cat, "Drop", board)
    assert "Your answer is drop" in text_of(board)
    await settings(sim, clear="daily-puzzle")
    assert re.search("Drop: .*1 answer, 1 right..\n✅ drop", text_of(solutions(sim)[0]), re.S)


@pytest.mark.long
async def test_the_hour_goes_by_the_servers_zone_and_a_refusal_changes_nothing(club):
    sim = club
    assert "is off" in await settings(sim, puzzle_hour=7, length=9)
    assert "not both" in await turn_on(sim, clear="daily-puzzle", length=9)
    assert "length:** 3" in await settings(sim)
    await analysed(sim)
    await turn_on(sim, puzzle_hour=0, timezone="Asia/Kolkata")
    closes = datetime.fromtimestamp((await pending(sim)).closes_at, UTC)
    assert (closes.hour, closes.minute) == (18, 30)


@pytest.mark.parametrize(
    ("day", "hour", "hours"),
    [
        ((3, 28), 9, [23, 24]),
        ((10, 24), 9, [25, 24]),
        ((3, 28), 2, [24, 23]),
        ((10, 24), 2, [24, 25]),
    ],
)
def test_a_change_of_the_clocks_gives_each_day_one_hour(day, hour, hours):
    first = datetime(2026, *day, hour, tzinfo=ZoneInfo("Europe/Berlin")).timestamp()
    second = next_hour(hour, "Europe/Berlin", first)
    third = next_hour(hour, "Europe/Berlin", second)
    assert [(second - first) / HOUR, (third - second) / HOUR] == hours


@pytest.mark.long
async def test_it_is_checked_copied_and_erased_with_its_server(club, postgres_url):
    sim = club
    await analysed(sim)
    await turn_on(sim)
    await answer(sim, sim.cat)
    copied = await backgammon("copy", sim.url, postgres_url)
    assert await execute(postgres_url, "SELECT streak FROM daily_answers") == [(1,)], copied.output
    assert "ok    Database" in (await backgammon("check", DATABASE_URL=postgres_url)).output
    await execute(postgres_url, "UPDATE daily_puzzles SET mistake = '{}'")
    found = await backgammon("check", DATABASE_URL=postgres_url)
    assert "Daily puzzle 1 cannot be read" in found.output
    sim.env.backend.remove_guild(sim.guild.id)
    await sim.wait(31 * DAY)
    assert str(sim.guild.id) not in await sim.dump()
