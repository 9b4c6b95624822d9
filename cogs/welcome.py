"""The way in: `/play` and its panels, the welcome's buttons, and `/help`."""

import re

import discord
from discord import Interaction, app_commands

from bot.analysis.levels import Level
from bot.chat import permissions
from bot.chat.buttons import button
from bot.chat.client import BackgammonBot, Cog, server
from bot.chat.members import find_member
from bot.chat.options import read_language
from bot.chat.posts import Post
from bot.chat.readers import publicly
from bot.chat.refusals import ChatRefusal
from bot.chat.reply import Reply
from bot.errors import RefusedError
from bot.language import N_, _
from bot.members import preferences, servers
from bot.members.access import NoAccess
from bot.members.posts.directors import is_director
from bot.play import challenges, games
from bot.play.posts import starting
from bot.play.posts.games import games_post
from bot.play.posts.help import glossary_post
from bot.welcome.choices import LENGTHS, Choices, Tempo
from bot.welcome.posts import panels
from bot.welcome.posts.greeting import languages_post, welcome_post
from bot.welcome.posts.help import Subject, help_post

# Translators: In a member's menu: 32 characters at most.
MEMBER_MENU = N_("Challenge to backgammon")


def _read(opponent: str, length: int, rated: int, tempo: Tempo) -> Choices:
    if length not in LENGTHS or not re.fullmatch("[0-9]{0,19}", opponent):
        raise RefusedError(ChatRefusal.UNKNOWN_BUTTON)
    return Choices(int(opponent or 0) or None, length, tempo, bool(rated))


class Play(Cog):
    def __init__(self, bot: BackgammonBot) -> None:
        super().__init__(bot)
        in_servers = app_commands.AppCommandContext(
            guild=True, dm_channel=False, private_channel=False
        )
        menu = app_commands.ContextMenu(
            name=MEMBER_MENU, callback=self.challenge_member, allowed_contexts=in_servers
        )
        bot.tree.add_command(menu)

    @app_commands.command()
    async def play(self, interaction: Interaction) -> None:
        """Start here: play a friend or the computer, or learn the game."""
        user_id = interaction.user.id
        waiting = await games.first_waiting_for(self.core, user_id)
        guild_id = interaction.guild_id
        cups = guild_id is not None and (await servers.settings(self.core, guild_id)).cups
        post = panels.play_post(waiting, user_id, in_server=guild_id is not None, cups=cups)
        await Reply.to(interaction).private(post)

    @button("quick-game")
    async def quick_game(self, interaction: Interaction) -> None:
        await starting.seek(interaction, challenges.QUICK_GAME)

    @button("pick-level")
    async def pick_level(self, interaction: Interaction) -> None:
        if why_off := self.core.analyst.why_off:
            raise RefusedError(why_off)
        await Reply.to(interaction).private(panels.levels_post())

    @button("play-computer")
    async def play_computer(self, interaction: Interaction, level: Level) -> None:
        await starting.challenge(interaction, None, challenges.QUICK_GAME, level)

    @button("my-games")
    async def my_games(self, interaction: Interaction) -> None:
        user_id = interaction.user.id
        await Reply.to(interaction).private(
            games_post(await games.of(self.core, user_id), user_id, 1)
        )

    async def challenge_member(self, interaction: Interaction, member: discord.Member) -> None:
        await self._open(interaction, member.id)

    @button("set-up")
    async def set_up(self, interaction: Interaction) -> None:
        await self._open(interaction, None)

    async def _open(self, interaction: Interaction, opponent_id: int | None) -> None:
        last = Choices.last(await preferences.of(self.core, interaction.user.id), opponent_id)
        await Reply.to(interaction).private(await self._panel(interaction, last))

    async def _panel(self, interaction: Interaction, choices: Choices) -> Post:
        variant = await servers.match_variant(self.core, server(interaction), None)
        return panels.challenge_panel(choices, variant)

    @button("set-up-length", "set-up-rated", "set-up-tempo")
    async def change(
        self, interaction: Interaction, opponent: str, length: int, rated: int, tempo: Tempo
    ) -> None:
        post = await self._panel(interaction, _read(opponent, length, rated, tempo))
        await Reply.to(interaction).show_privately(post)

    @button("set-up-opponent")
    async def pick_opponent(
        self,
        interaction: Interaction,
        _opponent: str,
        length: int,
        rated: int,
        tempo: Tempo,
        opponent: str = "",
    ) -> None:
        await self.change(interaction, opponent, length, rated, tempo)

    @button("set-up-send")
    async def send(
        self, interaction: Interaction, opponent: str, length: int, rated: int, tempo: Tempo
    ) -> None:
        choices, guild_id, found = _read(opponent, length, rated, tempo), server(interaction), None
        if choices.opponent_id and not (
            found := await find_member(self.bot, guild_id, choices.opponent_id)
        ):
            raise RefusedError(NoAccess.OPPONENT_LEFT)
        await starting.challenge(interaction, found.member if found else None, choices.wish)
        last = choices.length, choices.tempo.value, choices.rated
        await preferences.remember(self.core, interaction.user.id, last_challenge=last)


class Welcome(Cog):
    @button("languages")
    async def languages(self, interaction: Interaction) -> None:
        permissions.require_manager(interaction)
        await Reply.to(interaction).private(languages_post())

    @button("speak")
    async def speak(self, interaction: Interaction, locale: str) -> None:
        permissions.require_manager(interaction)
        changes, reply = {"language": read_language(locale)}, Reply.to(interaction)
        await servers.configure(self.core, server(interaction), None, None, changes)
        assert interaction.guild
        with publicly(interaction):
            if reply.clicked_privately:
                await reply.update(Post(_("Done.")))
            else:
                await reply.update(welcome_post(interaction.guild, interaction.app_permissions))


class Help(Cog):
    @app_commands.command()
    async def help(self, interaction: Interaction) -> None:
        """See what I can do."""
        director = await is_director(interaction, self.core)
        await Reply.to(interaction).private(help_post(None, director=director))

    @button("help")
    async def turn_page(self, interaction: Interaction, subject: Subject) -> None:
        director = await is_director(interaction, self.core)
        await Reply.to(interaction).show_privately(help_post(subject, director=director))

    @button("glossary")
    async def glossary(self, interaction: Interaction) -> None:
        assert interaction.message
        pages = (page.description or "" for page in interaction.message.embeds)
        seen = " ".join([interaction.message.content, *pages])
        await Reply.to(interaction).private(glossary_post(seen))
