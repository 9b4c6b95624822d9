"""The real bot in the simulator's local page, with no token or account."""

import asyncio
import re
import socket
import textwrap
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import discord
import simcord
from discord import app_commands
from simcord.preview import Preview

from bot.app import create_bot
from bot.chat.channels import Channel
from bot.chat.client import BackgammonBot
from bot.chat.permissions import WANTED
from bot.chat.posts import Post
from bot.core.addresses import club_path, sign_in_path
from bot.core.clock import DAY
from bot.core.people import Person
from bot.core.work import Core
from bot.demo import past
from bot.demo.one_match import OneMatchAtATime, cause_of
from bot.engine.dice import Dice
from bot.errors import BackgammonError
from bot.language import speaking
from bot.members import preferences, servers, sign_ins
from bot.play.pings import OPEN_PAGES
from bot.puzzles import daily
from bot.settings import Settings
from bot.welcome.greeting import WELCOME_JOB
from bot.welcome.posts.greeting import welcome_post

_SUGGESTIONS = """\
Things to try, as Ann, who is new to this club:
1. Tap `Quick game`. Change "Viewing as" to Bob, tap `Accept`, and play both sides.
2. Tap `Teach me` for the lesson. "View response" scrolls to an answer.
3. Open the club's page in your browser, signed in: {link}
4. Type `/leaderboard`, `/tournament standings` or `/help`. Eve is the director."""
_REGULARS = "Cleo", "Eve", "Deniz", "Bob", "Fumi", "Gus", "Hana"
_REDRAW_EVERY = 0.5
# The page waits this long for an answer, which is enough to analyse a short match. It must stay
# under a live clock's minute, as the page also waits for any timer that is due sooner.
_PATIENCE = 45
# The page shows a name and its description on one line that never wraps. A longer one would push
# the Send button off a screen of 360 pixels.
_LINE = 42


class Demo(NamedTuple):
    chat: Preview
    suggestions: str
    channel: simcord.ChannelHandle


@asynccontextmanager
async def demo_page(
    port: int | None = None, dice: Callable[[], Dice] | None = None, language: str | None = None
) -> AsyncIterator[Demo]:
    """Serves the page on loopback. Its database is thrown away afterwards."""
    with TemporaryDirectory() as folder:
        # Built without the environment, so that a host's real settings are never touched.
        web_port = _free_port(but=port)
        settings = Settings.model_construct(
            database_url=f"sqlite:///{Path(folder) / 'demo.db'}",
            web_port=web_port,
            public_url=f"http://127.0.0.1:{web_port}",
        )
        bot = create_bot(settings, dice=dice)
        bot.core.clock = _running_clock()
        bot.core.uptime.heartbeat = DAY  # The page would wait for one that is nearly due.
        bot.admission = OneMatchAtATime(bot)
        bot.core.jobs[WELCOME_JOB] = lambda _: asyncio.sleep(0)  # It comes last, to be in view.
        try:
            async with simcord.run(
                bot, shard_count=1, check_errors=False, settle_timeout=_PATIENCE
            ) as env:
                await _suit_the_page(bot)
                channel, viewers, suggestions = await _set_up(env, bot, language)
                async with env.preview(
                    channel, viewers=viewers, layout="channel", port=port
                ) as page:
                    redrawing = asyncio.create_task(_keep_current(bot.core, env, page))
                    try:
                        yield Demo(page, suggestions, channel)
                    finally:
                        redrawing.cancel()
        finally:
            await bot.close()


def _running_clock() -> Callable[[], float]:
    """The simulator's own stands still, and moving it would turn away a click made meanwhile."""
    behind = cache(lambda: time.time() - discord.utils.utcnow().timestamp())
    return lambda: time.time() - behind()


async def _suit_the_page(bot: BackgammonBot) -> None:
    assert bot.user
    await bot.user.edit(username="Backgammon")
    for command in bot.tree.walk_commands():
        if isinstance(command, app_commands.Command):
            command.description = _cut(f"/{command.qualified_name}", command.description)
            cut = {one.name: _cut(one.display_name, one.description) for one in command.parameters}
            app_commands.describe(**cut)(command)
    await bot.tree.sync()
    report_fault = bot.tree.on_error

    @bot.tree.error
    async def on_error(
        interaction: discord.Interaction[BackgammonBot], error: app_commands.AppCommandError
    ) -> None:
        """The simulator takes every error that it hears of for a fault. A refusal is none."""
        if isinstance(cause_of(error), BackgammonError):
            await bot.admission.fail(interaction, error)
        else:
            await report_fault(interaction, error)


def _cut(name: str, description: str) -> str:
    return textwrap.shorten(description, _LINE - len(name) * 5 // 4, placeholder="…")


def _free_port(but: int | None) -> int:
    with socket.create_server(("127.0.0.1", 0)) as trial:
        port: int = trial.getsockname()[1]
        return _free_port(but) if port == but else port


async def _keep_current(core: Core, env: simcord.Env, page: Preview) -> None:
    """Redraw the page after a play in the browser, as it does only after its own actions.

    A redraw turns away a click that is made meanwhile, so none comes until a board has been open.
    """
    pages, in_use = OPEN_PAGES.one(core), asyncio.Event()

    def note(match_id: int | None, _change: object) -> None:
        if any(pages.is_looking(match_id or 0, seat) for seat in (0, 1)):
            in_use.set()

    core.listeners.append(note)
    await in_use.wait()
    shown = 0
    while True:
        await asyncio.sleep(_REDRAW_EVERY)
        requests = env.http_requests
        if any(one.path.startswith("/channels/") for one in requests[shown:]):
            try:
                await page.refresh()
            except (simcord.SetupError, TimeoutError):  # It is busy with a click.
                continue
        shown = len(requests)


async def _set_up(
    env: simcord.Env, bot: BackgammonBot, language: str | None
) -> tuple[simcord.ChannelHandle, list[simcord.MemberActor], str]:
    core, guild = bot.core, env.create_guild("Backgammon club")
    # The page shows one channel, so a match in a thread could not be seen.
    no_threads = discord.PermissionOverwrite(create_public_threads=False)
    channel = guild.create_text_channel("backgammon", overwrites={guild.default_role: no_threads})
    hall = guild.create_text_channel("tournaments")
    admins = guild.create_role("Directors", permissions=discord.Permissions(manage_guild=True))
    members = {
        name: guild.add_member(env.create_user(name), roles=[admins] if name == "Eve" else [])
        for name in ("Ann", *_REGULARS)
    }
    people = [Person(member.id, name) for name, member in members.items()]
    await env.settle()
    chosen = {"language": language, "auto_analysis": False, "welcomed": True}
    await servers.configure(core, guild.id, None, None, chosen)
    for person in people:
        # These would replace the board while the page is not looking.
        quiet = {"pings": False, "reminders": "none", "server": guild.id}
        await preferences.change(core, person.user_id, language=language, **quiet)
    await past.play(core, hall, people[1:])
    await _hold_cup(members["Eve"], hall, [members[name] for name in _REGULARS[:4]], core)
    await servers.configure(core, guild.id, None, None, {"auto_analysis": True})
    if not core.analyst.why_off:
        await daily.configure(core, guild.id, channel.id, None, off=False)
        await _wait_for_puzzle(core, guild.id)

    token = await sign_ins.new_link(core, people[0], sign_ins.BROWSER_LASTS)
    suggestions = _SUGGESTIONS.format(link=f"{core.site}{sign_in_path(token, club_path(guild.id))}")
    here = Channel(bot, guild.id, channel.id)
    server = bot.get_guild(guild.id)
    assert server
    with speaking(core.languages.of_server(guild.id)):
        await here.send(welcome_post(server, WANTED))
    # The page follows new messages only from its very foot. It opens there if the last is short.
    await here.send(Post(re.sub(r"(3\. )(.*): (http\S+)", r"\1[\2](\3)", suggestions)))
    return channel, [members[name] for name in sorted(members)], suggestions


async def _wait_for_puzzle(core: Core, guild_id: int) -> None:
    """Let the engine choose it, so that it is posted above the welcome."""
    for _ in range(100):
        standing = await daily.of_server(core, guild_id)
        if standing and standing.pending and standing.pending.asked:
            return
        await asyncio.sleep(0.1)


async def _hold_cup(
    director: simcord.MemberActor,
    hall: simcord.ChannelHandle,
    players: list[simcord.MemberActor],
    core: Core,
) -> None:
    scripted, core.dice = core.dice, None
    await director.slash(hall, "tournament create", name="Winter Cup", format="knockout", length=3)
    for player in players:
        await player.slash(hall, "tournament join", name="Winter Cup")
    await director.slash(hall, "tournament start", name="Winter Cup")
    core.dice = scripted
