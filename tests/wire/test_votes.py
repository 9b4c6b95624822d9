"""Teams that vote against the real process: through kills, and a hundred at once."""

import asyncio
import re
import signal
import time
from random import Random

import pytest

from bot.core.database.connection import Database
from bot.teams.store import teams
from bot.teams.words import choice
from tests.teams.audit import check_votes
from tests.wire.audit import caught_up, stored
from tests.wire.players import step_of
from tests.wire.process import until


async def gather_teams(discord, channel, members, **options):
    await (await discord.slash(members[0], channel, "challenge", team=True, **options)).answered()
    for member in members[1:]:
        await (await discord.click(member, discord.board(channel), "Join")).answered()
    await discord.click(members[0], discord.board(channel), "Start")
    await until(lambda: (board := discord.board(channel)) and "Vote" in board.buttons)


async def vote(discord, channel, member, pick):
    """Tap from the board to a vote. Returns its version and what it was for, if that was told."""
    message, label = discord.board(channel), "Vote"
    while message and label in message.buttons:
        pressed = message.buttons[label]
        asked = await (await discord.click(member, message, label)).answered(4)
        if not asked.answers:
            break
        message = asked.answers[-1]
        if found := re.search(r":vote-(?:confirm|cube):\d+:(\d+)", pressed):
            told = re.search(r"Your vote: `?(.*?)`?\. ", message.text)
            return told and (int(found[1]), told[1])
        if not set(message.buttons) - {"Vote"}:
            break
        label = "Roll" if "Roll" in message.buttons else step_of(message, pick)
    return None


@pytest.mark.parametrize(
    "kills",
    [pytest.param(2, marks=pytest.mark.long), pytest.param(40, marks=pytest.mark.marathon)],
)
async def test_no_kill_loses_a_vote(discord, bot, database_url, kills):
    guild, chance = discord.add_guild(), Random(kills)
    channel, members, counted = discord.add_channel(guild), range(101, 107), []

    async def keep_voting(member):
        while True:
            await until(lambda: discord.gateway.connected(guild), None)
            board = discord.board(channel)
            if cast := await vote(discord, channel, member, chance.choice):
                counted.append((member, *cast))
            # They vote once a turn, so that a vote which was told of is their last.
            if cast or (board and f"**{('Black', 'White')[member % 2]}**, your" not in board.text):
                await until(lambda board=board: discord.board(channel) is not board, None)

    await bot.start()
    await gather_teams(discord, channel, members, length=25)
    async with asyncio.TaskGroup() as group:
        voters = [group.create_task(keep_voting(member)) for member in members]
        for _ in range(kills):
            enough = len(counted) + chance.randint(3, 8)
            await until(lambda enough=enough: len(counted) >= enough)
            await asyncio.sleep(chance.uniform(0, 0.2))
            await bot.stop(signal.SIGKILL)
            await bot.start()
        for voter in voters:
            voter.cancel()
    await caught_up(database_url)
    assert await bot.stop() == 0
    assert "Traceback" not in bot.log, bot.log

    [(played, _)], _ = await stored(database_url)

    async def read(tx):
        users = {one.player.id: one.player.user_id for one in await teams.everyone_in(tx, 1)}
        votes = await teams.all_votes(tx, 1)
        kept = {(users[one.player_id], one.version): choice(one.event) for one in votes}
        return kept, await check_votes(tx, played)

    database = Database(database_url)
    kept, turns = await database.read(read)
    await database.close()
    told = {(member, version): said for member, version, said in counted}
    assert told.keys() <= kept.keys()
    assert turns >= kills
    print(f"\n{kills} kills: {len(told)} votes told of, {len(kept)} stored, {turns} turns")


@pytest.mark.long
async def test_a_hundred_votes_in_ten_seconds_cost_a_handful_of_edits(discord, bot):
    channel, members = discord.add_channel(discord.add_guild()), range(101, 301)
    await bot.start()
    await gather_teams(discord, channel, members, length=1)
    board = discord.board(channel)
    late = await (await discord.click(301, board, "Join")).answered()
    assert "takes 100 members" in late.refusal
    team = members["**Black**, your" in board.text :: 2]

    async def after(number, member):
        await asyncio.sleep(number / 10)
        # A slow machine turns some taps away, and they tap again.
        while discord.board(channel) is board:
            if await vote(discord, channel, member, (min, max)[number % 2]):
                return

    began = time.monotonic()
    await asyncio.gather(*(after(*pair) for pair in enumerate(team)))
    took = time.monotonic() - began
    await until(lambda: (now := discord.board(channel)) and "Last vote" in now.text)
    assert discord.board(channel).text.count("(50 votes)") == 2
    edits = len(discord.sent(f"PATCH .*/channels/{channel}/messages/.*"))
    assert 1 <= edits <= 2 + took / 8
    print(f"\n100 votes in {took:.1f} s: {edits} edits")
