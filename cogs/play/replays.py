"""Looking back at finished games."""

import asyncio

from discord import Interaction, app_commands

from bot.chat import permissions
from bot.chat.buttons import button
from bot.chat.client import BackgammonBot, Cog, asker
from bot.chat.posts import Upload
from bot.chat.readers import publicly
from bot.chat.reply import Reply
from bot.core.clock import HOUR, MINUTE
from bot.core.limits import Rate
from bot.errors import RefusedError
from bot.members import preferences
from bot.play import archive
from bot.play.posts.choices import recent_matches
from bot.play.posts.exports import MOST_IN_ZIP, all_matches_post, export_post, mat_file
from bot.play.posts.replay import Replay
from bot.play.posts.verification import verification_posts
from bot.play.refusals import MatchRefusal
from bot.play.store.tables import MatchKey
from bot.time_limits import in_thread

_GIFS = Rate(3, MINUTE, MatchRefusal.TOO_MANY_REPLAYS)
_EXPORTS = Rate(5, HOUR, MatchRefusal.TOO_MANY_MATCH_EXPORTS)


class Replays(Cog):
    def __init__(self, bot: BackgammonBot) -> None:
        super().__init__(bot)
        self._drawing = asyncio.Lock()
        self._exporting = asyncio.Lock()

    async def _replay(
        self, interaction: Interaction, match_id: int | None, game: int | None
    ) -> Replay:
        user_id = interaction.user.id
        archived = await archive.fetch(self.core, asker(interaction), match_id)
        liked = await preferences.of(self.core, user_id)
        game, engine_on = game or len(archived.finished_games), not self.core.analyst.why_off
        return Replay(archived, game, user_id, liked, engine_on)

    @app_commands.command()
    @app_commands.autocomplete(match=recent_matches)
    async def replay(
        self,
        interaction: Interaction,
        match: int | None = None,
        game: app_commands.Range[int, 1] | None = None,
        share: bool = False,
    ) -> None:
        """Step through a finished game privately, or share it as a GIF.

        Args:
            match: Which match; the latest here if left out
            game: Which of its games; the last finished if left out
            share: Post the game here as an animated GIF
        """
        replay = await self._replay(interaction, match, game)
        await (self._share(interaction, replay) if share else self._show(interaction, replay, 0))

    @button("replay")
    async def step(
        self, interaction: Interaction, match_id: MatchKey, game: int, step: int, _place: str = ""
    ) -> None:
        await self._show(interaction, await self._replay(interaction, match_id, game), step)

    @button("share-replay")
    async def share(self, interaction: Interaction, match_id: MatchKey, game: int) -> None:
        await self._share(interaction, await self._replay(interaction, match_id, game))

    @app_commands.command()
    @app_commands.autocomplete(match=recent_matches)
    async def verify(self, interaction: Interaction, match: int | None = None) -> None:
        """Check that a finished match's dice were fixed before it began.

        Args:
            match: Which match; the latest here if left out
        """
        archived = await archive.fetch(self.core, asker(interaction), match, whole=True)
        for post in await verification_posts(self.bot, archived):
            await Reply.to(interaction).private(post)

    @app_commands.command()
    @app_commands.autocomplete(match=recent_matches)
    @app_commands.rename(everything="all")
    async def export(
        self, interaction: Interaction, match: int | None = None, everything: bool = False
    ) -> None:
        """Get a match's finished games as a .mat file, or all your matches as a .zip.

        Args:
            match: Which match; the latest here if left out
            everything: All your own matches, from every server; with a match, those up to it
        """
        permissions.require(interaction, "attach_files")
        if everything:
            await self._export_all(interaction, match)
            return
        archived = await archive.fetch(self.core, asker(interaction), match)
        await Reply.to(interaction).private(await in_thread(export_post, archived))

    async def _export_all(self, interaction: Interaction, newest: int | None) -> None:
        user_id = interaction.user.id
        self.core.limits.spend(_EXPORTS, user_id)
        keys = await archive.keys_of(self.core, user_id)
        files: list[Upload] = []
        older = None
        for key in (key for key in keys if newest is None or key <= newest):
            if len(files) == MOST_IN_ZIP:
                older = key
                break
            # A match at a time for everyone, so that exports leave room for play.
            async with self._exporting:
                archived = await archive.fetch_own(self.core, user_id, key)
                if archived and not archived.view.terms.start:  # A file cannot hold its start.
                    files.append(await in_thread(mat_file, archived))
        if not files:
            raise RefusedError(MatchRefusal.NONE_TO_EXPORT)
        await Reply.to(interaction).private(await in_thread(all_matches_post, files, older))

    async def _show(self, interaction: Interaction, replay: Replay, step: int) -> None:
        reply = Reply.to(interaction)
        await reply.show(replay.page(step, may_attach=reply.may_attach))

    async def _share(self, interaction: Interaction, replay: Replay) -> None:
        permissions.require(interaction, "attach_files")
        self.core.limits.spend(_GIFS, interaction.user.id)
        reply = Reply.to(interaction)
        await reply.defer()
        with publicly(interaction):
            # One at a time, as a long game's frames take much memory.
            async with self._drawing:
                post = await in_thread(replay.animation)
            await reply.send(post)
