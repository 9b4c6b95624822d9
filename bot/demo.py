"""The real bot in the simulator's local page, with no token or account."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

import discord
import simcord
from simcord.preview import Preview

from bot.app import create_bot
from bot.competition.clocks import DAY
from bot.engine.dice import Dice
from bot.errors import BackgammonError
from bot.model.actions import ResignMatch
from bot.services import uptime
from bot.services.play import lookup, preferences
from bot.services.play.door import submit
from bot.settings import Settings
from bot.ui.client import BackgammonBot, participant

SUGGESTIONS = """\
Things to try:
1. Play the computer: type `/challenge` and choose a `level`.
2. Play both sides of the match that Ann and Bob have begun: tap steps and Confirm, then change \
"Viewing as".
3. Type `/rules`, `/hint` or `/help`."""

# The page waits this long for an answer, which is enough to analyse a short match. It must stay
# under a live clock's minute, as the page also waits for any timer that is due sooner.
_PATIENCE = 45


@asynccontextmanager
async def demo_page(
    port: int | None = None, dice: Callable[[], Dice] | None = None
) -> AsyncIterator[Preview]:
    """Serves the page on loopback. Its database is thrown away afterwards."""
    # The page would wait for a heartbeat that is nearly due.
    with TemporaryDirectory() as folder, patch.object(uptime, "HEARTBEAT", DAY):
        # Built without the environment, so that a host's real settings are never touched.
        settings = Settings.model_construct(database_url=f"sqlite:///{Path(folder) / 'demo.db'}")
        bot = create_bot(settings, dice=dice)
        try:
            async with simcord.run(
                bot, shard_count=1, check_errors=False, settle_timeout=_PATIENCE
            ) as env:
                channel, viewers = await _set_up(env, bot)
                async with env.preview(
                    channel, viewers=viewers, layout="channel", port=port
                ) as page:
                    yield page
        finally:
            await bot.close()


async def _set_up(
    env: simcord.Env, bot: BackgammonBot
) -> tuple[simcord.ChannelHandle, list[simcord.MemberActor]]:
    guild = env.create_guild("Backgammon club")
    # The page shows one channel, so a match in a thread could not be seen.
    no_threads = discord.PermissionOverwrite(create_public_threads=False)
    channel = guild.create_text_channel("backgammon", overwrites={guild.default_role: no_threads})
    ann, bob = (guild.add_member(env.create_user(name)) for name in ("Ann", "Bob"))
    for player in (ann, bob):
        # These would replace the board while the page is not looking.
        await preferences.change(bot.core, player.id, pings=False, reminders="none")
    await bot.get_partial_messageable(channel.id).send(SUGGESTIONS)
    asked = await ann.slash(channel, "challenge", opponent=bob, rated=False)
    assert asked.response
    await bob.click(asked.response, label="Accept")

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
    # The page opens as its first viewer, who should be the one to move.
    starter = (await lookup.view(bot.core, 1)).match.state.decider
    return channel, [bob, ann] if starter else [ann, bob]
