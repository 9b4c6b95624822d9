"""The real bot in the simulator's local page, with no token or account."""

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
from bot.chat.client import BackgammonBot
from bot.core.addresses import match_path, sign_in_path
from bot.core.clock import DAY
from bot.core.people import Person
from bot.demo.one_match import OneMatchAtATime, cause_of
from bot.engine.dice import Dice
from bot.errors import BackgammonError
from bot.language import _, speaking
from bot.members import preferences, servers, sign_ins
from bot.play import lookup
from bot.settings import Settings

_SUGGESTIONS = """\
Things to try:
1. {first}: {link}
2. In the channel, play both sides of the match that Ann and Bob have begun: tap steps and \
Confirm, then change "Viewing as". `Open board` shows the same match in the browser.
3. Play the computer there: type `/challenge` and choose a `level`.
4. Type `/rules`, `/hint` or `/help`. "View response" scrolls to an answer."""

# The page waits this long for an answer, which is enough to analyse a short match. It must stay
# under a live clock's minute, as the page also waits for any timer that is due sooner.
_PATIENCE = 45
# The page shows a name and its description on one line that never wraps. A longer one would push
# the Send button off a screen of 360 pixels.
_LINE = 42


class Demo(NamedTuple):
    chat: Preview
    suggestions: str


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
        try:
            async with simcord.run(
                bot, shard_count=1, check_errors=False, settle_timeout=_PATIENCE
            ) as env:
                await _suit_the_page(bot)
                channel, viewers, suggestions = await _set_up(env, bot, language)
                async with env.preview(
                    channel, viewers=viewers, layout="channel", port=port
                ) as page:
                    yield Demo(page, suggestions)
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


async def _suggest(
    bot: BackgammonBot, guild: simcord.GuildHandle, player: simcord.MemberActor
) -> str:
    """The link signs the player in, and opens a match that waits for them."""
    first, match_id = "Tap and drag the checkers in the browser", 1
    if not bot.core.analyst.why_off:
        await player.slash(guild.create_text_channel("computer"), "challenge", level="intermediate")
        first, match_id = "Play the computer on the board in the browser", 2
    view = await lookup.view(bot.core, match_id)
    token = await sign_ins.new_link(
        bot.core, Person(player.id, player.name), sign_ins.BROWSER_LASTS
    )
    path = sign_in_path(token, match_path(view.id, view.key))
    return _SUGGESTIONS.format(first=first, link=f"{bot.core.site}{path}")


async def _set_up(
    env: simcord.Env, bot: BackgammonBot, language: str | None
) -> tuple[simcord.ChannelHandle, list[simcord.MemberActor], str]:
    guild = env.create_guild("Backgammon club")
    # The page shows one channel, so a match in a thread could not be seen.
    no_threads = discord.PermissionOverwrite(create_public_threads=False)
    channel = guild.create_text_channel("backgammon", overwrites={guild.default_role: no_threads})
    ann, bob = (guild.add_member(env.create_user(name)) for name in ("Ann", "Bob"))
    await servers.configure(bot.core, guild.id, None, None, {"language": language})
    for player in (ann, bob):
        # These would replace the board while the page is not looking.
        await preferences.change(
            bot.core, player.id, pings=False, reminders="none", language=language
        )
    asked = await ann.slash(channel, "challenge", opponent=bob, rated=False)
    assert asked.response
    with speaking(bot.core.languages.of_server(guild.id)):
        accept = _("Accept")
    await bob.click(asked.response, label=accept)
    # The page opens as its first viewer, who should be the one to move.
    viewers = [bob, ann] if (await lookup.view(bot.core, 1)).match.state.decider else [ann, bob]
    suggestions = await _suggest(bot, guild, viewers[0])
    # The page follows new messages only from its very foot. It opens there if the last is short.
    await bot.get_partial_messageable(channel.id).send(
        re.sub(r"(1\. )(.*): (http\S+)", r"\1[\2](\3)", suggestions)
    )
    return channel, viewers, suggestions
