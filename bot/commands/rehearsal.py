"""`backgammon check --discord`: does in a real channel what a match would do there."""

import asyncio
import platform
from collections.abc import Awaitable, Callable
from importlib.metadata import version

import click
import discord

from bot.alerts import owner_of
from bot.chat.permissions import WANTED
from bot.chat.posts import UPLOADS_LIMITED, Button, Link, Post, embed
from bot.chat.requests import DISCORD_TROUBLE, bounded, refused, start
from bot.commands.advice import PORTAL, TOKEN_REFUSED, invite_link
from bot.commands.findings import Finding
from bot.engine.game import State
from bot.engine.rules import Rules
from bot.errors import BackgammonError
from bot.language import ENGLISH, _, language_for, listed, speaking
from bot.members.model import Preferences
from bot.members.posts.pictures import add_board
from bot.render.scene import Scene
from bot.settings import Settings

_CLOCK_SLACK = 10
_ALLOW = "In the channel's settings, under Permissions, allow the bot {}."
_REPORT = "Please send these lines in a bug report."
_TRY_LATER = "Check this machine's connection and https://discordstatus.com, and try again."
_BY_CODE = {
    UPLOADS_LIMITED: "Discord has limited this server's uploads. Until that ends, boards are text.",
    160006: "The server has too many open threads. Close some.",
    200001: "The server's AutoMod blocked the title. Exempt the bot's role from its rules.",
}


class SkippedError(Exception):
    """There is nothing to try, and nothing wrong."""


class Rehearsal:
    """Each step returns what it has shown, or raises `BackgammonError` with what to do."""

    _channel: discord.TextChannel
    _allowed: discord.Permissions
    _board: discord.Message

    def __init__(self, settings: Settings, token: str, channel_id: int) -> None:
        self._settings, self._token, self._channel_id = settings, token, channel_id
        self._client = discord.Client(intents=discord.Intents.none())
        self._language = ENGLISH
        self._messages: list[discord.Message] = []
        self._thread: discord.Thread | None = None
        self._clock_ahead = 0.0
        self._sound = True

    async def run(self) -> bool:
        """Print a line for each step. Returns whether all went well."""
        click.echo(
            f"backgammon {version('discord-backgammon')}, discord.py {discord.__version__}, "
            f"Python {platform.python_version()}, {platform.system()} {platform.machine()}"
        )
        async with self._client:
            if await self._reach_channel():
                try:
                    await self._play()
                finally:
                    await self._try("Tidying", self._tidy, "Delete what is left by hand.")
        if self._sound:
            click.echo("Commands and taps need a person: with the bot running, type /play there.")
        return self._sound

    async def _reach_channel(self) -> bool:
        if not await self._try("Token", self._log_in, TOKEN_REFUSED):
            return False
        await self._try("Application", self._application)
        await self._try("Commands", self._commands)
        invite = (
            "Copy the channel's link again, and allow the bot View Channel there. "
            f"If it is not in that server yet: {invite_link(self._client.application_id or 0)}"
        )
        return await self._try("Channel", self._find_channel, invite)

    async def _play(self) -> None:
        if await self._try("Gateway", self._connect):
            await self._try("Permissions", self._permissions)
        await self._try("Members", self._member)
        to_post = _ALLOW.format("Send Messages, Embed Links and Attach Files")
        if await self._try("Board", self._post, to_post):
            await self._try("Clock", self._clock)
            await self._try("Editing", self._edit, "If another bot deletes messages, stop it.")
            await self._try("Link", self._link, "Set PUBLIC_URL to another address, with a domain.")
        for_threads = _ALLOW.format("Create Public Threads and Send Messages in Threads")
        await self._try("Thread", self._open_thread, for_threads)
        open_up = "To be warned of a full disk, the owner must allow them from a server of the bot."
        await self._try("Direct messages", self._tell_owner, open_up)

    async def _try(
        self, subject: str, step: Callable[[], Awaitable[str]], if_refused: str = _REPORT
    ) -> bool:
        try:
            finding = Finding(True, await bounded(step)())
        except SkippedError as reason:
            click.echo(f"skip  {subject}: {reason}")
            return True
        except BackgammonError as error:
            finding = Finding(False, str(error))
        except discord.LoginFailure:
            finding = Finding(False, TOKEN_REFUSED)
        except (*DISCORD_TROUBLE, discord.DiscordException) as error:
            advice = if_refused if refused(error) else _TRY_LATER
            advice = _BY_CODE.get(getattr(error, "code", 0), advice)
            # What Discord says can have several lines, and can quote the request.
            said = " ".join(str(error).replace(self._token, "[hidden]").split())[:300]
            finding = Finding(False, f"{advice} ({said})")
        finding.show(subject)
        self._sound &= finding.sound
        return finding.sound

    async def _log_in(self) -> str:
        await self._client.login(self._token)
        return "Discord accepts it."

    async def _application(self) -> str:
        application = self._client.application
        assert application
        if application.interactions_endpoint_url:
            raise BackgammonError(
                f"Commands go to another address. At {PORTAL}, under General Information, "
                "clear Interactions Endpoint URL."
            )
        if application.bot_require_code_grant:
            raise BackgammonError(
                f"The invite link cannot work. At {PORTAL}, under Bot, "
                "switch off Requires OAuth2 Code Grant."
            )
        return "Its settings let commands reach the bot, and the invite link work."

    async def _commands(self) -> str:
        commands = await discord.app_commands.CommandTree(self._client).fetch_commands()
        if not commands:
            raise SkippedError("There are none yet. The bot registers them when it starts.")
        if "play" not in {command.name for command in commands}:
            raise BackgammonError("Discord has others than this release's. Restart the bot.")
        return f"Discord has {len(commands)}, with /play among them."

    async def _find_channel(self) -> str:
        channel = await self._client.fetch_channel(self._channel_id)
        if not isinstance(channel, discord.TextChannel):
            raise BackgammonError("Name a server's text channel, and not a thread or a forum.")
        self._channel = channel
        return "The bot can see it."

    async def _connect(self) -> str:
        guild_id, count = self._channel.guild.id, self._settings.shard_count or 1
        # A client of its own, as one that the gateway refuses can make no more requests. It opens
        # only this server's shard: each costs one of the day's logins.
        async with discord.AutoShardedClient(
            intents=discord.Intents(guilds=True),
            shard_count=count,
            shard_ids=[(guild_id >> 22) % count],
        ) as client:
            await client.login(self._token)
            ready = start(client.wait_for("guild_available", check=lambda one: one.id == guild_id))
            connection = start(client.connect(reconnect=False))
            await asyncio.wait([ready, connection], return_when=asyncio.FIRST_COMPLETED)
            await (ready if ready.done() else connection)
            if not isinstance(channel := client.get_channel(self._channel_id), discord.TextChannel):
                raise BackgammonError(f"It did not tell of this channel. {_TRY_LATER}")
            self._allowed = channel.permissions_for(channel.guild.me)
            self._language = language_for(channel.guild.preferred_locale.value) or ENGLISH
        return "It connects, and tells of this channel, with no privileged intent."

    async def _permissions(self) -> str:
        lacked = WANTED & ~self._allowed
        if missing := [name.replace("_", " ").title() for name, is_set in lacked if is_set]:
            names = listed(missing).replace("Read Messages", "View Channel")  # Its name today.
            raise BackgammonError(_ALLOW.format(names))
        return "The bot has all that it asks for."

    async def _member(self) -> str:
        guild = await self._client.fetch_guild(self._channel.guild.id)
        await guild.fetch_member(guild.owner_id or 0)
        return "The bot can look one up."

    async def _post(self) -> str:
        post = self._board_post(seat=0)
        began = discord.utils.utcnow()
        self._board = await self._channel.send(**post.to_send(""))
        self._messages.append(self._board)
        stamped = self._board.created_at
        nearest = min(max(stamped, began), discord.utils.utcnow())
        self._clock_ahead = (nearest - stamped).total_seconds()
        _require_whole(self._board)
        return "It is posted, with its picture and buttons."

    async def _clock(self) -> str:
        if abs(self._clock_ahead) > _CLOCK_SLACK:
            raise BackgammonError(
                f"This machine's is {abs(self._clock_ahead):.0f} s off Discord's, so players would "
                "see wrong deadlines. Have it set from the network: sudo timedatectl set-ntp true"
            )
        return "This machine's agrees with Discord's."

    async def _edit(self) -> str:
        _require_whole(await self._board.edit(**self._board_post(seat=1).to_edit("")))
        return "The board takes a new picture."

    async def _link(self) -> str:
        if not (site := self._settings.site):
            raise SkippedError("No board is served in the browser.")
        await self._board.edit(**self._board_post(seat=1, link=site).to_edit(""))
        return "Discord takes a link to the board in the browser."

    async def _open_thread(self) -> str:
        kinds = discord.ChannelType
        self._thread = await self._channel.create_thread(
            name="backgammon check",
            type=kinds.news_thread if self._channel.is_news() else kinds.public_thread,
            auto_archive_duration=10080,
        )
        self._messages.append(await self._thread.send(**self._board_post(seat=0).to_send("")))
        return "The bot can open one, and post a board in it."

    async def _tell_owner(self) -> str:
        assert self._client.application
        direct = await self._client.create_dm(discord.Object(owner_of(self._client.application)))
        self._messages.append(await direct.send(self._notice(), silent=True))
        return "The bot can warn its owner."

    async def _tidy(self) -> str:
        removals = [message.delete() for message in self._messages]
        # One that fails must not leave the others behind.
        errors = [one for one in await asyncio.gather(*removals, return_exceptions=True) if one]
        said = await self._remove_thread(self._thread) if self._thread else None
        for error in errors:
            if not isinstance(error, discord.NotFound):
                raise error
        return said or "All that this made is removed."

    async def _remove_thread(self, thread: discord.Thread) -> str | None:
        said = None
        try:
            await thread.delete()
        except discord.Forbidden:
            await thread.edit(archived=True)
            said = "The messages are gone. The bot may not delete its thread, so it has closed it."
        # Discord announces a thread in its channel, in the name of whoever opened it.
        async for message in self._channel.history(limit=20):
            announces = message.type is discord.MessageType.thread_created and message.reference
            if announces and announces.channel_id == thread.id:
                await message.delete()
        return said

    def _notice(self) -> str:
        with speaking(self._language):
            return _("This is a test of the bot. It will be gone in a moment.")

    def _board_post(self, seat: int, link: str | None = None) -> Post:
        with speaking(self._language):
            page = embed(_("Backgammon"), self._notice())
            uploads = add_board(page, Scene(State(Rules(1)), seat), Preferences(), may_attach=True)
            links = [Link(_("Open board"), link)] if link else []
            row: list[Button | Link] = [Button(_("Confirm"), "check", disabled=True), *links]
            return Post(embed=page, rows=[row], uploads=uploads)


def _require_whole(board: discord.Message) -> None:
    if not (board.embeds and board.embeds[0].image.url and board.components):
        allow = _ALLOW.format("Embed Links and Attach Files")
        raise BackgammonError(f"Discord left out its picture or its buttons. {allow}")
