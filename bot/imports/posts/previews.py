"""From an uploaded sheet to its preview, which waits in memory for the director's choices."""

import asyncio
import secrets
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

import discord

from bot.chat import words
from bot.chat.client import BackgammonBot
from bot.chat.posts import Post
from bot.chat.queues import Places
from bot.chat.refusals import ChatRefusal
from bot.core.clock import HOUR, MINUTE
from bot.core.limits import Rate
from bot.core.people import tidy
from bot.engine.rules import Variant
from bot.errors import RefusedError
from bot.formats.sheets.mapping import Block, Order
from bot.formats.sheets.reader import Choices, read_sheet_confined
from bot.formats.sheets.refusals import SheetError
from bot.formats.sheets.sheet import MOST_ROWS, Sheet
from bot.formats.sheets.tabs import require_small
from bot.imports import importing, past
from bot.imports.plan import Proposal
from bot.imports.posts import members
from bot.imports.posts.answers import imported_post
from bot.imports.posts.reading import Reading, preview_post
from bot.imports.refusals import ImportRefusal
from bot.ratings import ratings
from bot.time_limits import in_thread
from bot.tournaments import leagues
from bot.tournaments.finding import Reference
from bot.tournaments.model import League

_OPEN_FOR = 30 * MINUTE
_ROWS_HELD = 3 * MOST_ROWS
_BYTES_A_ROW = 250
_UPLOADS = Rate(60, HOUR, ChatRefusal.TOO_MANY_UPLOADS)
_CHANGES = Rate(30, MINUTE)


@dataclass(slots=True)
class _Open:
    data: bytes
    choices: Choices
    several_leagues: bool
    reading: Reading

    @property
    def weight(self) -> int:
        return max(self.reading.proposal.sheet.size, len(self.data) // _BYTES_A_ROW, 20)


class Previews:
    def __init__(self, bot: BackgammonBot) -> None:
        self._bot, self._core = bot, bot.core
        self._open: dict[tuple[int, str], _Open] = {}
        self._planning = Places()
        """By server. Each import is planned with all those before it in sight, and no server
        queues more than one sheet's questions at the gateway."""

    async def of(
        self,
        interaction: discord.Interaction,
        file: discord.Attachment,
        league_name: str | None,
        dates: Order | None,
        tab: str,
        variant: Variant,
    ) -> Post:
        guild_id, core = interaction.guild_id, self._core
        assert guild_id
        core.limits.spend(_UPLOADS, interaction.user.id)
        league, several = await self._league(guild_id, league_name)
        choices = Choices(
            tab, dates, league is not None, None, await importing.remembered(core, guild_id)
        )
        proposal = Proposal(tidy(file.filename)[:60] or "?", Sheet(), {}, league, variant)
        try:
            require_small(file.size)
            data = await self._bot.uploads.read(interaction, file, bytes)
            await self._read(interaction, held := _Open(data, choices, several, Reading(proposal)))
        except SheetError as error:
            return Post(words.plain(error.sentence()))
        return await in_thread(preview_post, held.reading, self._hold(guild_id, held))

    async def _read(self, interaction: discord.Interaction, held: _Open) -> None:
        guild, core = interaction.guild, self._core
        assert guild
        read = partial(read_sheet_confined, held.data, held.choices, core.clock())
        sheet = await self._bot.uploads.in_turn(interaction, read)
        proposal = replace(held.reading.proposal, sheet=sheet)
        if sheet.doubts or sheet.faults or all(block.lacking for block in sheet.mapping):
            held.reading = Reading(proposal)
            return
        if sheet.has_divisions and held.several_leagues:
            raise RefusedError(ImportRefusal.WHICH_LEAGUE)
        async with self._planning.of(guild.id):
            found = await members.find(guild, sheet.people(), await past.links(core, guild.id))
            proposal = replace(proposal, members=found.members)
            held.reading = Reading(
                proposal, await importing.planned(core, guild.id, proposal), found.unasked
            )

    async def _league(self, guild_id: int, name: str | None) -> tuple[League | None, bool]:
        """Find the one that is named, or the only one; and whether there is a choice left open."""
        known = [name] if name else await leagues.names(self._core, guild_id, "", 2)
        if len(known) != 1:
            return None, bool(known)
        return (await leagues.read(self._core, Reference(guild_id, known[0]))).league, False

    def _hold(self, guild_id: int, held: _Open) -> str:
        key = guild_id, secrets.token_hex(8)
        self._open[key] = held
        asyncio.get_running_loop().call_later(_OPEN_FOR, self._open.pop, key, None)
        while (weights := self._weights()).total() > _ROWS_HELD:
            [(largest, _rows)] = weights.most_common(1)
            del self._open[next(one for one in self._open if one[0] == largest)]
        return key[1]

    def _weights(self) -> Counter[int]:
        weights: Counter[int] = Counter()
        for (guild_id, _ticket), held in self._open.items():
            weights[guild_id] += held.weight
        return weights

    def _find(self, interaction: discord.Interaction, ticket: str) -> _Open:
        if not (held := self._open.get((interaction.guild_id or 0, ticket))):
            raise RefusedError(ImportRefusal.LAPSED)
        return held

    async def show(self, interaction: discord.Interaction, ticket: str, column: int) -> Post:
        reading = self._find(interaction, ticket).reading
        if column >= len(reading.proposal.sheet.columns):
            raise RefusedError(ChatRefusal.UNKNOWN_BUTTON)
        return await in_thread(preview_post, reading, ticket, column)

    async def change(
        self,
        interaction: discord.Interaction,
        ticket: str,
        edit: Callable[[Sheet], tuple[int, Block]],
    ) -> Post:
        """Read the sheet again, with the table that `edit` gives in that place of its mapping."""
        self._core.limits.spend(_CHANGES, interaction.user.id)
        held = self._find(interaction, ticket)
        sheet = held.reading.proposal.sheet
        try:
            place, block = edit(sheet)
        except IndexError:
            raise RefusedError(ChatRefusal.UNKNOWN_BUTTON) from None
        mapping = (*sheet.mapping[:place], block, *sheet.mapping[place + 1 :])
        # Under a new ticket, so that no button of the old reading can confirm this one.
        changed = replace(held, choices=replace(held.choices, mapping=mapping))
        await self._read(interaction, changed)
        self.take(interaction, ticket)
        return await in_thread(
            preview_post, changed.reading, self._hold(interaction.guild_id or 0, changed)
        )

    def take(self, interaction: discord.Interaction, ticket: str) -> Reading:
        reading = self._find(interaction, ticket).reading
        del self._open[interaction.guild_id or 0, ticket]
        return reading

    async def confirm(self, guild_id: int, seen: Reading) -> Post:
        proposal = seen.proposal
        if not seen.ready:
            raise RefusedError(ImportRefusal.LAPSED)
        async with self._planning.of(guild_id):
            plan = await importing.planned(self._core, guild_id, proposal)
            if not (reading := Reading(proposal, plan)).ready:
                return replace(await in_thread(preview_post, reading, ""), rows=())
            league_id = proposal.league.id if proposal.league else None
            done = await importing.store(self._core, guild_id, proposal.file, plan, league_id)
        await importing.remember(self._core, guild_id, proposal.sheet)
        await ratings.replay(self._core, guild_id)
        return imported_post(done, plan)
