"""A club's history: imports, matches on a real board, and the names that wait."""

import re
from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import Literal

from discord import Attachment, Interaction, User, app_commands
from discord.app_commands import Choice

from bot.chat import permissions, words
from bot.chat.buttons import button
from bot.chat.client import BackgammonBot, Cog, person, server
from bot.chat.posts import MOST_CHOICES, Post
from bot.chat.readers import in_place, publicly
from bot.chat.refusals import ChatRefusal
from bot.chat.reply import Reply
from bot.core.clock import HOUR
from bot.core.limits import Rate
from bot.core.people import Person
from bot.core.work import Core
from bot.errors import BackgammonError, RefusedError
from bot.formats.sheets.dates import Dates
from bot.formats.sheets.mapping import Block, Meaning, Order
from bot.formats.sheets.refusals import CellRefusal, SheetError
from bot.formats.sheets.rows import LONGEST_MATCH
from bot.formats.sheets.sheet import Sheet
from bot.imports import importing, names, past
from bot.imports.posts import answers, members
from bot.imports.posts.previews import Previews
from bot.imports.refusals import ImportRefusal
from bot.imports.store.tables import ImportKey, SheetNameKey
from bot.language import _, folded
from bot.members import servers
from bot.members.posts.directors import require_director
from bot.play.posts.choices import MATCH_VARIANTS
from bot.time_limits import in_thread
from bot.tournaments import leagues
from bot.tournaments.posts.options import completer, event_completer

Text = app_commands.Range[str, 1, 100]

_EXPORTS = Rate(10, HOUR, ImportRefusal.TOO_MANY_CLUB_EXPORTS)
_CLAIMS = Rate(5, HOUR, ImportRefusal.TOO_MANY_CLAIMS)


def _names(*, waiting: bool) -> Callable[[Core, int, str, int], Awaitable[list[str]]]:
    async def labels(core: Core, guild_id: int, typed: str, limit: int) -> list[str]:
        found = await names.search(core, guild_id, typed, limit, waiting=waiting)
        # An ID that is linked would only fill the list.
        return [one.label for one in found if typed or not (one.player_id and one.key.isdigit())]

    return labels


async def _imports(interaction: Interaction[BackgammonBot], typed: str) -> list[Choice[int]]:
    core = interaction.client.core
    try:
        await require_director(interaction, core)
        latest = await importing.latest(core, server(interaction), MOST_CHOICES)
    except BackgammonError:
        return []
    choices = (Choice(name=answers.described(one)[:100], value=one[0].id) for one in latest)
    return [one for one in choices if folded(str(typed)) in folded(one.name)]


def _member(user: User) -> Person:
    if user.bot:
        raise RefusedError(ImportRefusal.BOT)
    return person(user)


def _claimant(text: str) -> int:
    """A user's ID is too long for a button's `int`."""
    if not re.fullmatch("[0-9]{1,19}", text):
        raise RefusedError(ChatRefusal.UNKNOWN_BUTTON)
    return int(text)


class History(Cog):
    def __init__(self, bot: BackgammonBot) -> None:
        super().__init__(bot)
        self._previews = Previews(bot)

    def join(self, director: app_commands.Group) -> None:
        """Move the commands for directors into their group."""
        for command in self.get_app_commands():
            if command is not self.claim:
                self.bot.tree.remove_command(command.name)
                director.add_command(command)

    async def _directing(self, interaction: Interaction) -> tuple[int, Reply]:
        await require_director(interaction, self.core)
        return server(interaction), Reply.to(interaction)

    @app_commands.command(name="import")
    @app_commands.autocomplete(league=event_completer(leagues.names))
    @app_commands.choices(variant=MATCH_VARIANTS)
    async def import_(
        self,
        interaction: Interaction,
        file: Attachment,
        league: Text | None = None,
        dates: Literal["day-first", "month-first", "year-first"] | None = None,
        tab: Text | None = None,
        variant: str | None = None,
    ) -> None:
        """Bring in the club's ratings or past results. You see the changes first.

        Args:
            file: A table of ratings or of results, as CSV or .xlsx
            league: The one that a division column is for, if there are several
            dates: How to read 01/02/2024, if the sheet does not show it
            tab: Read only this tab of a workbook
            variant: Which game, as each has its own ratings
        """
        guild_id, reply = await self._directing(interaction)
        await reply.defer()
        order = Order(dates) if dates else None
        game = await servers.match_variant(self.core, guild_id, variant)
        preview = await self._previews.of(interaction, file, league, order, tab or "", game)
        await reply.private(preview)

    @button("import")
    async def confirm(self, interaction: Interaction, ticket: str) -> None:
        guild_id, reply = await self._directing(interaction)
        reading = self._previews.take(interaction, ticket)
        await reply.update(Post(_("Importing…")))
        await reply.update(await self._previews.confirm(guild_id, reading))

    @button("import-column")
    async def pick_column(self, interaction: Interaction, ticket: str, index: int) -> None:
        _guild_id, reply = await self._directing(interaction)
        await reply.update(await self._previews.show(interaction, ticket, index))

    async def _change(
        self, interaction: Interaction, ticket: str, edit: Callable[[Sheet], tuple[int, Block]]
    ) -> None:
        _guild_id, reply = await self._directing(interaction)
        await reply.update(await self._previews.change(interaction, ticket, edit))

    @button("import-meaning")
    async def set_meaning(
        self, interaction: Interaction, ticket: str, index: int, meaning: Meaning
    ) -> None:
        def edit(sheet: Sheet) -> tuple[int, Block]:
            column = sheet.columns[index]
            return column.block, sheet.mapping[column.block].meaning(column.cell.offset, meaning)

        await self._change(interaction, ticket, edit)

    @button("import-choose")
    async def choose(self, interaction: Interaction, ticket: str, index: int) -> None:
        def edit(sheet: Sheet) -> tuple[int, Block]:
            return sheet.doubts[0].block, sheet.doubts[0].readings[index][1]

        await self._change(interaction, ticket, edit)

    @button("import-headings")
    async def switch_headings(self, interaction: Interaction, ticket: str, index: int) -> None:
        def edit(sheet: Sheet) -> tuple[int, Block]:
            return index, replace(sheet.mapping[index], headed=not sheet.mapping[index].headed)

        await self._change(interaction, ticket, edit)

    @button("no-import")
    async def cancel(self, interaction: Interaction, ticket: str) -> None:
        self._previews.take(interaction, ticket)
        await Reply.to(interaction).update(Post(_("Nothing was imported.")))

    @app_commands.command()
    async def imports(self, interaction: Interaction) -> None:
        """List the latest imports and recorded matches, and the names that wait."""
        guild_id, reply = await self._directing(interaction)
        latest = await importing.latest(self.core, guild_id, answers.SHOWN)
        waiting = await names.search(self.core, guild_id, "", answers.SHOWN, waiting=True)
        count = await names.count_waiting(self.core, guild_id)
        await reply.private(answers.imports_post(latest, waiting, count))

    @app_commands.command()
    @app_commands.autocomplete(number=_imports)
    async def undo(
        self, interaction: Interaction, number: app_commands.Range[int, 1, 10**9] | None = None
    ) -> None:
        """Take back an import or a recorded match, after a confirmation.

        Args:
            number: Which import; the latest if left out
        """
        await self._ask_to_undo(interaction, number)

    @button("ask-undo-import")
    async def ask_to_undo(self, interaction: Interaction, import_id: ImportKey) -> None:
        await self._ask_to_undo(interaction, import_id)

    async def _ask_to_undo(self, interaction: Interaction, import_id: int | None) -> None:
        guild_id, reply = await self._directing(interaction)
        found = await importing.find(self.core, guild_id, import_id)
        await reply.private(
            answers.undo_question(found, *await importing.undoing(self.core, found[0]))
        )

    @button("undo-import")
    async def really_undo(self, interaction: Interaction, import_id: ImportKey) -> None:
        guild_id, reply = await self._directing(interaction)
        found = await importing.find(self.core, guild_id, import_id)
        await importing.undo(self.core, guild_id, import_id)

        def undone() -> Post:
            return Post(_("Taken back: {what}.", what=words.plain(answers.described(found))))

        await reply.update(undone())
        if not found[0].file:  # All were told of it.
            with publicly(interaction):
                await reply.send(undone())

    @button("keep-import")
    async def keep(self, interaction: Interaction) -> None:
        await Reply.to(interaction).update(Post(_("Nothing was taken back.")))

    @app_commands.command()
    @app_commands.choices(variant=MATCH_VARIANTS)
    async def record(
        self,
        interaction: Interaction,
        winner: User,
        loser: User,
        length: app_commands.Range[int, 1, LONGEST_MATCH],
        date: Text | None = None,
        variant: str | None = None,
    ) -> None:
        """Record a rated match that was played on a real board.

        Args:
            winner: Who won it
            loser: Who lost it
            length: The points that it was played to
            date: Like 2024-12-31; today if left out
            variant: Which game, as each has its own ratings
        """
        guild_id, reply = await self._directing(interaction)
        pair, now = (_member(winner), _member(loser)), self.core.clock()
        try:
            at = Dates([date], None, now).read(date) if date else None
        except SheetError as error:
            future = error.kind is CellRefusal.FUTURE
            raise RefusedError(ImportRefusal.FUTURE if future else ImportRefusal.DATE) from None
        game = await servers.match_variant(self.core, guild_id, variant)
        recorded = await importing.record(self.core, guild_id, *pair, length, at, game)
        with publicly(interaction):
            await reply.send(answers.recorded_post(recorded, pair, length, at or now, game))

    @app_commands.command()
    @app_commands.choices(variant=MATCH_VARIANTS)
    async def export(self, interaction: Interaction, variant: str | None = None) -> None:
        """Get the club's ratings and results, in the form that the import reads.

        Args:
            variant: Which game, as each has its own ratings
        """
        guild_id, reply = await self._directing(interaction)
        self.core.limits.spend(_EXPORTS, interaction.user.id)
        game = await servers.match_variant(self.core, guild_id, variant)
        known = await past.read(self.core, guild_id, game)
        await reply.private(await in_thread(answers.export_post, known))

    @app_commands.command()
    @app_commands.autocomplete(name=completer(_names(waiting=False)))
    async def link(self, interaction: Interaction, name: Text, player: User | None = None) -> None:
        """Say which member a name in the imported sheets stands for.

        Args:
            name: As the sheet has it
            player: Who that is; leave it out to undo a link
        """
        guild_id, reply = await self._directing(interaction)
        member = _member(player) if player else None
        found, rows = await names.link(self.core, guild_id, name, member)
        await reply.private(answers.linked_post(found, member, rows))

    @app_commands.command()
    @permissions.servers_only
    @app_commands.autocomplete(name=completer(_names(waiting=True)))
    async def claim(self, interaction: Interaction, name: Text) -> None:
        """Say which name in the club's imported records is yours. A director confirms it.

        Args:
            name: As the club wrote it
        """
        found = await names.claimable(self.core, server(interaction), name)
        self.core.limits.spend(_CLAIMS, interaction.user.id)
        with publicly(interaction):
            await Reply.to(interaction).send(answers.claim_post(found, interaction.user.id))

    @button("confirm-claim")
    async def confirm_claim(
        self, interaction: Interaction, name_id: SheetNameKey, claimant: str
    ) -> None:
        guild_id, reply = await self._directing(interaction)
        assert interaction.guild
        if not (found := await members.by_ids(interaction.guild, [_claimant(claimant)])):
            raise RefusedError(ImportRefusal.CLAIMANT_GONE)
        name, rows = await names.link(self.core, guild_id, name_id, found[0])
        with in_place(interaction):
            await reply.update(answers.linked_post(name, found[0], rows))

    @button("refuse-claim")
    async def refuse_claim(self, interaction: Interaction, claimant: str) -> None:
        _guild_id, reply = await self._directing(interaction)
        with in_place(interaction):
            said = _(
                "A director refused the claim of {member}.",
                member=words.mention(_claimant(claimant)),
            )
            await reply.update(Post(said))
