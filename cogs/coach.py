"""Hints and analysis."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from typing import Literal

from discord import Attachment, Interaction, app_commands

from bot.analysis.analyst import Progress
from bot.analysis.levels import Depth
from bot.errors import BackgammonError
from bot.formats import parse_id
from bot.services import archive, fair_play, hints, preferences, reports
from bot.services.club import RefusedError
from bot.services.reports import Analysis
from bot.ui.advice import advice_post, hint_notice
from bot.ui.choices import recent_matches
from bot.ui.client import BackgammonBot, Cog, button, place, request
from bot.ui.files import fault_notes, read_upload
from bot.ui.posts import Post
from bot.ui.progress import ProgressMessage
from bot.ui.reply import Reply
from bot.ui.report import report_post
from bot.ui.throttle import Throttle


class Coach(Cog):
    def __init__(self, bot: BackgammonBot) -> None:
        super().__init__(bot)
        self._uploads = Throttle(self.club.clock, 60, 3600, "upload 60 files an hour")
        self._hints = Throttle(self.club.clock, 20, 60, "ask for 20 hints a minute")

    def _require_engine(self) -> None:
        if why_off := self.club.analyst.why_off:
            raise RefusedError(why_off)

    @app_commands.command()
    async def hint(self, interaction: Interaction) -> None:
        """See the best plays or cube action, privately. Friendly matches only."""
        self._require_engine()
        self._hints.check(interaction.user.id)
        reply = Reply.to(interaction)
        session, advice = await hints.hint(self.club, request(interaction))
        state = session.match.state
        liked = session.players[state.decider].preferences
        await reply.private(advice_post("Hint", state, advice, liked, may_attach=reply.may_attach))
        if not session.terms.level:
            await reply.send(hint_notice(session))

    @app_commands.command()
    @app_commands.autocomplete(match=recent_matches)
    async def analyse(
        self,
        interaction: Interaction,
        match: int | None = None,
        file: Attachment | None = None,
        position: app_commands.Range[str, 1, 200] | None = None,
        depth: Literal["quick", "deep"] = "deep",
    ) -> None:
        """Analyse a finished match, a match file or a position, privately.

        Args:
            match: A match of this server; the latest here if you give nothing
            file: A .mat or .txt match file, up to 1 MB
            position: An XGID, or a GNU ID (PositionID:MatchID)
            depth: How hard to look at a file
        """
        self._require_engine()
        if sum(given is not None for given in (match, file, position)) > 1:
            raise RefusedError("Give me one of `match`, `file` and `position`.")
        if position:
            await self._position(interaction, position)
        elif file:
            self._uploads.check(interaction.user.id)
            read = await read_upload(file)
            asker = place(interaction), interaction.user.id
            work = partial(reports.of_file, self.club, *asker, read, Depth(depth))
            await self._report(interaction, work, fault_notes(read))
        else:
            await self._match(interaction, match)

    @button("analyse")
    async def analyse_match(self, interaction: Interaction, match_id: int) -> None:
        await self._match(interaction, match_id)

    @button("report")
    async def turn_page(self, interaction: Interaction, report_id: int, page: int) -> None:
        analysis = await reports.by_id(self.club, report_id)
        await Reply.to(interaction).update(await self._page(interaction, analysis, page))

    async def _position(self, interaction: Interaction, text: str) -> None:
        reply, user_id, state = Reply.to(interaction), interaction.user.id, parse_id(text)
        await fair_play.require_not_live(self.club, interaction.guild_id, user_id, {state.position})
        advice = await self.club.analyst.advise(state, user_id)
        liked = await preferences.of(self.club, user_id)
        await reply.private(
            advice_post("Analysis", state, advice, liked, may_attach=reply.may_attach)
        )

    async def _match(self, interaction: Interaction, match_id: int | None) -> None:
        user_id = interaction.user.id
        archived = await archive.fetch(self.club, place(interaction), user_id, match_id, whole=True)
        await self._report(interaction, partial(reports.of_match, self.club, archived, user_id))

    async def _report(
        self,
        interaction: Interaction,
        work: Callable[[Progress], Awaitable[Analysis]],
        notes: Sequence[str] = (),
    ) -> None:
        message = ProgressMessage(Reply.to(interaction))
        try:
            post = await self._page(interaction, await work(message), 0, notes)
        except BackgammonError as error:
            post = Post(str(error))
        await message.finish(post)

    async def _page(
        self,
        interaction: Interaction,
        analysis: Analysis,
        page: int,
        notes: Sequence[str] = (),
    ) -> Post:
        liked = await preferences.of(self.club, interaction.user.id)
        may_attach = Reply.to(interaction).may_attach
        return await asyncio.to_thread(report_post, analysis, page, liked, may_attach, notes)


async def setup(bot: BackgammonBot) -> None:
    bot.jobs[reports.EXPIRE_JOB] = partial(reports.expire, bot.club)
    await bot.add_cog(Coach(bot))
