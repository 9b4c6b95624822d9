"""The real bot in the simulator's local page, with no token or account."""

import socket
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple
from unittest.mock import patch

import discord
import simcord
from simcord.preview import Preview

from bot.app import create_bot
from bot.competition.clocks import DAY
from bot.engine.dice import Dice
from bot.errors import BackgammonError
from bot.model.actions import ResignMatch
from bot.model.addresses import match_path, sign_in_path
from bot.services import uptime
from bot.services.play import lookup, preferences, sign_ins
from bot.services.play.door import submit
from bot.settings import Settings
from bot.ui.client import BackgammonBot, participant

_SUGGESTIONS = """\
Things to try:
1. {first}: {link}
2. In the channel, play both sides of the match that Ann and Bob have begun: tap steps and \
Confirm, then change "Viewing as". `Open board` shows the same match in the browser.
3. Play the computer there: type `/challenge` and choose a `level`.
4. Type `/rules`, `/hint` or `/help`."""

# The page waits this long for an answer, which is enough to analyse a short match. It must stay
# under a live clock's minute, as the page also waits for any timer that is due sooner.
_PATIENCE = 45


class Demo(NamedTuple):
    chat: Preview
    suggestions: str


@asynccontextmanager
async def demo_page(
    port: int | None = None, dice: Callable[[], Dice] | None = None
) -> AsyncIterator[Demo]:
    """Serves the page on loopback. Its database is thrown away afterwards."""
    # The page would wait for a heartbeat that is nearly due.
    with TemporaryDirectory() as folder, patch.object(uptime, "HEARTBEAT", DAY):
        # Built without the environment, so that a host's real settings are never touched.
        web_port = _free_port(but=port)
        settings = Settings.model_construct(
            database_url=f"sqlite:///{Path(folder) / 'demo.db'}",
            web_port=web_port,
            public_url=f"http://127.0.0.1:{web_port}",
        )
        bot = create_bot(settings, dice=dice)
        try:
            async with simcord.run(
                bot, shard_count=1, check_errors=False, settle_timeout=_PATIENCE
            ) as env:
                channel, viewers, suggestions = await _set_up(env, bot)
                async with env.preview(
                    channel, viewers=viewers, layout="channel", port=port
                ) as page:
                    yield Demo(page, suggestions)
        finally:
            await bot.close()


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
    token = await sign_ins.new_link(bot.core, player.id, sign_ins.BROWSER_LASTS)
    path = sign_in_path(token, match_path(view.id, view.key))
    return _SUGGESTIONS.format(first=first, link=f"{bot.core.site}{path}")


async def _set_up(
    env: simcord.Env, bot: BackgammonBot
) -> tuple[simcord.ChannelHandle, list[simcord.MemberActor], str]:
    guild = env.create_guild("Backgammon club")
    # The page shows one channel, so a match in a thread could not be seen.
    no_threads = discord.PermissionOverwrite(create_public_threads=False)
    channel = guild.create_text_channel("backgammon", overwrites={guild.default_role: no_threads})
    ann, bob = (guild.add_member(env.create_user(name)) for name in ("Ann", "Bob"))
    for player in (ann, bob):
        # These would replace the board while the page is not looking.
        await preferences.change(bot.core, player.id, pings=False, reminders="none")
    note = await bot.get_partial_messageable(channel.id).send("Things to try")
    asked = await ann.slash(channel, "challenge", opponent=bob, rated=False)
    assert asked.response
    await bob.click(asked.response, label="Accept")
    # The page opens as its first viewer, who should be the one to move.
    viewers = [bob, ann] if (await lookup.view(bot.core, 1)).match.state.decider else [ann, bob]
    await note.edit(content=(suggestions := await _suggest(bot, guild, viewers[0])))

    async def make_room(interaction: discord.Interaction) -> bool:
        """A new challenge ends the asker's match, since the channel holds only one."""
        with suppress(BackgammonError):
            await bot.presenter.post(
                await submit(bot.core, participant(interaction), None, None, ResignMatch())
            )
        return True

    challenge = bot.tree.get_command("challenge")
    assert isinstance(challenge, discord.app_commands.Command)
    challenge.add_check(make_room)
    return channel, viewers, suggestions
