"""From an uploaded sheet to its preview, which waits in memory for Confirm."""

import asyncio
import secrets
from collections import Counter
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
from bot.formats.sheets.dates import Order
from bot.formats.sheets.reader import Choices, read_sheet_confined
from bot.formats.sheets.refusals import SheetError
from bot.formats.sheets.sheet import MOST_ROWS
from bot.formats.sheets.tabs import require_small
from bot.imports import importing, past
from bot.imports.plan import Proposal
from bot.imports.posts import members
from bot.imports.posts.answers import faults_post, imported_post, preview_post
from bot.imports.refusals import ImportRefusal
from bot.ratings import ratings
from bot.time_limits import in_thread
from bot.tournaments import leagues
from bot.tournaments.finding import Reference
from bot.tournaments.model import League

_OPEN_FOR = 30 * MINUTE
_ROWS_HELD = 3 * MOST_ROWS

_UPLOADS = Rate(60, HOUR, ChatRefusal.TOO_MANY_UPLOADS)


class Previews:
    def __init__(self, bot: BackgammonBot) -> None:
        self._bot, self._core = bot, bot.core
        self._open: dict[tuple[int, str], Proposal] = {}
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
        guild, core = interaction.guild, self._core
        assert guild
        self._core.limits.spend(_UPLOADS, interaction.user.id)
        league, several = await self._league(guild.id, league_name)
        choices = Choices(tab, dates, divisions=league is not None)
        try:
            require_small(file.size)
            read = partial(read_sheet_confined, choices=choices, now=core.clock())
            sheet = await self._bot.uploads.read(interaction, file, read)
        except SheetError as error:
            return Post(words.plain(error.sentence()))
        if sheet.faults:
            return await in_thread(faults_post, sheet.faults)
        if sheet.has_divisions and several:
            raise RefusedError(ImportRefusal.WHICH_LEAGUE)
        async with self._planning.of(guild.id):
            found = await members.find(guild, sheet.people(), await past.links(core, guild.id))
            name = tidy(file.filename)[:60] or "?"
            proposal = Proposal(name, sheet, found.members, league, variant)
            plan = await importing.planned(core, guild.id, proposal)
        if plan.faults:
            return await in_thread(faults_post, plan.faults)
        ticket = None if plan.empty else self._hold(guild.id, proposal)
        return preview_post(proposal, plan, found.unasked, ticket)

    async def _league(self, guild_id: int, name: str | None) -> tuple[League | None, bool]:
        """The one that is named, or the only one; and whether there is a choice left open."""
        known = [name] if name else await leagues.names(self._core, guild_id, "", 2)
        if len(known) != 1:
            return None, bool(known)
        return (await leagues.read(self._core, Reference(guild_id, known[0]))).league, False

    def _hold(self, guild_id: int, proposal: Proposal) -> str:
        key = guild_id, secrets.token_hex(8)
        self._open[key] = proposal
        asyncio.get_running_loop().call_later(_OPEN_FOR, self._open.pop, key, None)
        while (held := self._rows_held()).total() > _ROWS_HELD:
            [(largest, _rows)] = held.most_common(1)
            del self._open[next(one for one in self._open if one[0] == largest)]
        return key[1]

    def _rows_held(self) -> Counter[int]:
        held: Counter[int] = Counter()
        for (guild_id, _ticket), proposal in self._open.items():
            held[guild_id] += proposal.sheet.size
        return held

    def take(self, guild_id: int, ticket: str) -> Proposal | None:
        return self._open.pop((guild_id, ticket), None)

    async def confirm(self, guild_id: int, proposal: Proposal) -> Post:
        async with self._planning.of(guild_id):
            plan = await importing.planned(self._core, guild_id, proposal)
            if plan.faults:
                return await in_thread(faults_post, plan.faults)
            if plan.empty:
                return preview_post(proposal, plan, 0, None)
            league_id = proposal.league.id if proposal.league else None
            done = await importing.store(self._core, guild_id, proposal.file, plan, league_id)
        await ratings.replay(self._core, guild_id)
        return imported_post(done, plan)
