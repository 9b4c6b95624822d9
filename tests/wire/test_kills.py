"""SIGKILL at random moments, while matches are played."""

import asyncio
import signal
from random import Random

import pytest

from tests.web.club import free_port
from tests.wire.api import Fault
from tests.wire.audit import audit, caught_up, stored
from tests.wire.pages import PageCrowd
from tests.wire.players import Crowd, subject
from tests.wire.process import Bot, until


def tables(discord, servers, each):
    guilds = [discord.add_guild() for _ in range(servers)]
    return [discord.add_channel(guild_id) for guild_id in guilds for _ in range(each)]


async def play_on(crowd, answers):
    enough = crowd.answered + answers
    await until(lambda: crowd.answered >= enough)


@pytest.mark.parametrize(
    "kills",
    [pytest.param(2, marks=pytest.mark.long), pytest.param(200, marks=pytest.mark.marathon)],
)
async def test_no_kill_loses_or_repeats_anything(discord, bot, database_url, kills):
    crowd, chance = Crowd(discord), Random(kills)
    async with crowd.playing(tables(discord, servers=2, each=5)):
        start_takes = await bot.start()
        await until(lambda: len(crowd.kept) >= 5, 120)
        for number in range(1, kills + 1):
            if number % 10:
                await play_on(crowd, chance.randint(10, 60))
                await asyncio.sleep(chance.uniform(0, 0.1))
            else:  # While it starts.
                await asyncio.sleep(chance.uniform(0.5, 1) * start_takes)
            assert await bot.stop(signal.SIGKILL) == -signal.SIGKILL, bot.log
            if number < kills:
                await bot.spawn()
    await bot.start()
    await caught_up(database_url)
    assert await bot.stop() == 0

    tally = await audit(crowd, database_url)
    print(f"\n{kills} kills:", ", ".join(f"{count} {what}" for what, count in tally.items()))
    assert len(discord.sent("PUT .*/commands")) == 1
    assert tally["events"] > 5 * kills
    assert tally["rated results"] >= kills // 10
    assert min(tally["rolls burnt"], tally["decisions made from a line"]) >= kills // 10
    for session, _ in (await stored(database_url))[0]:
        assert session.seed not in bot.log


@pytest.mark.parametrize(
    "kills",
    [pytest.param(2, marks=pytest.mark.long), pytest.param(50, marks=pytest.mark.marathon)],
)
async def test_no_kill_loses_anything_where_two_processes_act_on_one_match(
    discord, tmp_path, postgres_url, kills
):
    """The first has the server's shard. On the second, the same players use their pages."""
    # A command carries no version, so it could land on a turn that a page has just brought.
    crowd, chance, port = Crowd(discord, typing=False), Random(kills), free_port()
    site = f"http://127.0.0.1:{port}"
    shared = {"database_url": postgres_url, "shard_count": 2, "public_url": site}
    channels = tables(discord, servers=1, each=4)
    async with (
        Bot(discord, tmp_path, shard_ids=0, web_port=free_port(), **shared) as first,
        Bot(discord, tmp_path, shard_ids=1, web_port=port, **shared) as second,
    ):
        await asyncio.gather(first.start(), second.start())
        pages = PageCrowd(crowd, site, postgres_url)
        async with crowd.playing(channels), pages.playing(channels):
            for _ in range(kills):
                enough = len(pages.confirmed) + 3
                await play_on(crowd, chance.randint(5, 20))
                await until(lambda enough=enough: len(pages.confirmed) >= enough)
                await asyncio.sleep(chance.uniform(0, 0.1))
                victim = chance.choice([first, second])
                await victim.stop(signal.SIGKILL)
                await victim.start()
        await caught_up(postgres_url)
        assert [await first.stop(), await second.stop()] == [0, 0]

    assert "Traceback" not in first.log + second.log, first.log + second.log
    tally = await audit(crowd, postgres_url)
    versions = {one.id: one.match.version for one, _ in (await stored(postgres_url))[0]}
    assert all(version < versions[match_id] for match_id, version in pages.confirmed)
    assert len(set(pages.confirmed)) == len(pages.confirmed)
    tally |= {"actions on pages": len(pages.confirmed), "races lost by a page": pages.beaten}
    print(f"\n{kills} kills:", ", ".join(f"{count} {what}" for what, count in tally.items()))


@pytest.mark.long
async def test_two_processes_share_one_postgresql(discord, tmp_path, postgres_url):
    crowd, channels = Crowd(discord), tables(discord, servers=2, each=3)
    own = channels[3:]
    shared = {"database_url": postgres_url, "shard_count": 2}
    async with (
        Bot(discord, tmp_path, shard_ids=0, **shared) as first,
        Bot(discord, tmp_path, shard_ids=1, **shared) as second,
    ):
        # Both find the database empty, and only one may create its tables.
        await asyncio.gather(first.start(), second.start())
        async with crowd.playing(channels):
            await play_on(crowd, 80)
            await first.stop(signal.SIGKILL)
            await play_on(crowd, 30)
            # Some of the second one's answers are lost, until a job has to post a board.
            async with asyncio.timeout(120):
                while "so its job will post" not in second.log:
                    discord.faults.append(Fault("/callback", status=404, times=2))
                    await play_on(crowd, 30)
        await first.start()
        await caught_up(postgres_url)
        assert [await first.stop(), await second.stop()] == [0, 0]

    assert "Traceback" not in first.log + second.log, first.log + second.log
    tally = await audit(crowd, postgres_url)
    assert tally["matches"] >= len(channels)
    # The process that was never killed: nobody else ran its jobs, and it ran none twice.
    for channel_id in own:
        assert sum(bool(subject(m)) for m in discord.messages[channel_id].values()) <= 1
