"""Hints and analysis."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Literal

from discord import Attachment, Interaction, app_commands

from bot.analysis.analyst import Progress
from bot.analysis.levels import Depth
from bot.chat.buttons import button
from bot.chat.client import Cog, asker, place
from bot.chat.permissions import may_write
from bot.chat.posts import Button, Link, Post
from bot.chat.readers import publicly
from bot.chat.refusals import ChatRefusal
from bot.chat.reply import Reply
from bot.core.addresses import position_path
from bot.core.clock import HOUR, MINUTE
from bot.core.limits import Rate
from bot.errors import BackgammonError, RefusedError
from bot.formats import parse_id
from bot.formats.ids import whole_id
from bot.formats.mat.match_file import MatchFileError
from bot.formats.refusals import FileRefusal
from bot.language import _
from bot.members import preferences
from bot.play import archive, lookup
from bot.play.posts.choices import recent_matches
from bot.play.posts.help import glossary_button
from bot.play.posts.position_buttons import position_buttons
from bot.play.posts.presenter import participant
from bot.play.store.tables import MatchKey
from bot.study import fair_play, hints, mistakes, reports, uploads
from bot.study.posts.advice import advice_post, hint_notice
from bot.study.posts.report import Reader, mistake_post, shared_post, summary_post, withheld_post
from bot.study.posts.uploads import fault_notes, read_upload
from bot.study.posts.waiting import WaitingMessage
from bot.study.refusals import StudyRefusal
from bot.study.reports import Analysis
from bot.study.store.tables import ReportKey
from bot.time_limits import ANALYSIS, in_thread

_UPLOADS = Rate(60, HOUR, ChatRefusal.TOO_MANY_UPLOADS)
_SHARES = Rate(3, MINUTE)


def _may_share(interaction: Interaction, analysis: Analysis) -> bool:
    """Allow it to a match's players and a file's uploader, where they could write themselves."""
    own = not analysis.match_id or analysis.seat_of(interaction.user.id) is not None
    return bool(interaction.guild_id) and may_write(interaction) and own


class Coach(Cog):
    def _require_engine(self) -> None:
        if why_off := self.core.analyst.why_off:
            raise RefusedError(why_off)

    @app_commands.command()
    async def hint(self, interaction: Interaction) -> None:
        """See the best plays or cube action, privately. Friendly matches only."""
        await self._hint(interaction, None)

    @button("hint")
    async def hint_by_button(self, interaction: Interaction, match_id: MatchKey) -> None:
        await self._hint(interaction, match_id)

    async def _hint(self, interaction: Interaction, match_id: int | None) -> None:
        self._require_engine()
        reply = Reply.to(interaction)
        view, advice = await hints.hint(self.core, participant(interaction), match_id)
        state = view.match.state
        liked = view.players[state.decider].preferences
        await reply.private(
            advice_post(_("Hint"), state, advice, liked, may_attach=reply.may_attach)
        )
        if not view.terms.level:
            with publicly(interaction):
                await reply.send(hint_notice(view))

    @app_commands.command()
    @app_commands.autocomplete(match=recent_matches)
    async def analyse(
        self,
        interaction: Interaction,
        match: int | None = None,
        file: Attachment | None = None,
        position: app_commands.Range[str, 1, 6000] | None = None,
        depth: Literal["quick", "deep"] = "deep",
        entry: app_commands.Range[str, 1, 200] = "",
    ) -> None:
        """Analyse a finished match, a match file or a position, privately.

        Args:
            match: A match of this server; the latest here if you give nothing
            file: A match as .mat, .txt, .xg, .sgf or .bgf, or a .zip of them
            position: An XGID, an OGID or a GNU ID, or any text that holds one
            depth: How hard to look at a file
            entry: Which match of a .zip, by its number or name
        """
        self._require_engine()
        if sum(given is not None for given in (match, file, position)) > 1:
            raise RefusedError(StudyRefusal.ONE_SUBJECT)
        if entry and not file:
            raise RefusedError(FileRefusal.NO_ZIP)
        if position:
            await self._position(interaction, position)
        elif file:
            self.core.limits.spend(_UPLOADS, interaction.user.id)
            try:
                read = await read_upload(self.bot.uploads, interaction, file, entry)
            except MatchFileError as error:
                if error.kind is not FileRefusal.POSITION:
                    raise
                await self._position(interaction, error.values["xgid"])
                return
            asker = place(interaction), interaction.user.id
            work = partial(reports.of_file, self.core, *asker, read, Depth(depth))
            await self._report(interaction, work, fault_notes(read))
        else:
            await self._match(interaction, match)

    @button("analyse")
    async def analyse_match(self, interaction: Interaction, match_id: MatchKey) -> None:
        await self._match(interaction, match_id)

    @button("report")
    async def turn_page(self, interaction: Interaction, report_id: ReportKey, page: int) -> None:
        analysis = await reports.by_id(self.core, report_id)
        await Reply.to(interaction).update(await self._page(interaction, analysis, page))

    @button("report-open")
    async def open_report(self, interaction: Interaction, report_id: ReportKey, asker: str) -> None:
        if str(interaction.user.id) != asker:
            raise RefusedError(StudyRefusal.NOT_YOUR_REPORT)
        analysis = await reports.by_id(self.core, report_id)
        await Reply.to(interaction).private(await self._page(interaction, analysis, 0))

    @button("share-report")
    async def share(self, interaction: Interaction, report_id: ReportKey) -> None:
        analysis, reply = await reports.by_id(self.core, report_id), Reply.to(interaction)
        if not _may_share(interaction, analysis):
            raise RefusedError(StudyRefusal.NOT_YOURS_TO_SHARE)
        self.core.limits.spend(_SHARES, interaction.user.id)
        with publicly(interaction):
            name = interaction.user.display_name
            await reply.send(await in_thread(shared_post, analysis, name, reply.may_attach))

    @button("upload-claim")
    async def claim(self, interaction: Interaction, report_id: ReportKey, seat: int) -> None:
        if seat > 1:
            raise RefusedError(ChatRefusal.UNKNOWN_BUTTON)
        await uploads.claim(self.core, interaction.user.id, report_id, seat)
        await self.turn_page(interaction, report_id, 0)

    @button("upload-disown")
    async def disown(self, interaction: Interaction, report_id: ReportKey) -> None:
        await uploads.disown(self.core, interaction.user.id, report_id)
        await self.turn_page(interaction, report_id, 0)

    async def _position(self, interaction: Interaction, text: str) -> None:
        reply, user_id, state = Reply.to(interaction), interaction.user.id, parse_id(text)
        await fair_play.require_open_to_advice(self.core, interaction.guild_id, user_id, state)
        advice = await self.core.analyst.advise(state, user_id)
        liked = await preferences.of(self.core, user_id)
        post = advice_post(_("Analysis"), state, advice, liked, may_attach=reply.may_attach)
        buttons: list[Button | Link] = [glossary_button()]
        if self.core.site:
            buttons.append(
                Link(_("Open in browser"), self.core.site + position_path(whole_id(state)))
            )
        await reply.private(replace(post, rows=[position_buttons(state), buttons]))

    async def _match(self, interaction: Interaction, match_id: int | None) -> None:
        user_id = interaction.user.id
        archived = await archive.fetch(self.core, asker(interaction), match_id, whole=True)
        await self._report(interaction, partial(reports.of_match, self.core, archived, user_id))

    async def _report(
        self,
        interaction: Interaction,
        work: Callable[[Progress], Awaitable[Analysis]],
        notes: Sequence[str] = (),
    ) -> None:
        self.bot.admission.allow(ANALYSIS)
        message = WaitingMessage(Reply.to(interaction), notes)
        try:
            analysis = await work(message)
        except BackgammonError as error:
            await message.fail(error)
        else:
            await message.finish(await self._page(interaction, analysis, 0, notes), analysis.id)

    async def _page(
        self,
        interaction: Interaction,
        analysis: Analysis,
        page: int,
        notes: Sequence[str] = (),
    ) -> Post:
        """Page 0 is the summary."""
        user_id = interaction.user.id
        liked = await preferences.of(self.core, user_id)
        link = (await lookup.view(self.core, analysis.match_id)).link if analysis.match_id else None
        reader = Reader(analysis.seat_of(user_id), liked, Reply.to(interaction).may_attach, link)
        listed = analysis.in_order(user_id)
        asker = interaction.guild_id, user_id
        if (page := min(page, len(listed))) < 1:
            if analysis.match_id:
                secret = await fair_play.secrets_if_new(self.core, *asker)
                reader = replace(reader, beginner_keeps=secret)
            reader = replace(reader, may_share=_may_share(interaction, analysis))
            return await in_thread(summary_post, analysis, reader, notes)
        if listed[page - 1].state in await fair_play.secrets(self.core, *asker):
            return withheld_post(analysis, listed, page, reader)
        listed[page - 1] = await mistakes.with_figures(self.core, *asker, listed[page - 1])
        return await in_thread(mistake_post, analysis, listed, page, reader)
