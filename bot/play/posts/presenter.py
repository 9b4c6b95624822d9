"""Posting what a match's channel is owed, from what was committed."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from weakref import WeakValueDictionary

import discord

from bot.chat.client import BackgammonBot, Cog
from bot.chat.readers import publicly
from bot.chat.reply import Reply
from bot.chat.requests import DISCORD_TROUBLE
from bot.core.database.refusals import StorageError
from bot.core.owed import Posted
from bot.core.work import Hook
from bot.language import _, speaking
from bot.play import ahead, games, lookup, posting
from bot.play.model.actions import Begin, Participant, Referee
from bot.play.model.views import MatchView, Update
from bot.play.posts.delivery import Delivery
from bot.play.posts.finals import seed_post
from bot.play.posts.games import next_post
from bot.play.posts.names import user_ids
from bot.play.posts.threads import Threads
from bot.play.refusals import StaleError
from bot.play.submitting import submit
from bot.play.words.ahead import broken

log = logging.getLogger(__name__)


class Presenter:
    def __init__(self, bot: BackgammonBot) -> None:
        self._client, self._core, self._budget = bot, bot.core, bot.spare_requests
        self.threads = Threads(bot, bot.core)
        self._turns: WeakValueDictionary[int | None, asyncio.Lock] = WeakValueDictionary()

    def turn_in(self, channel_id: int | None) -> asyncio.Lock:
        """Give the lock that is held until an action's board is up, so boards appear in order."""
        return self._turns.setdefault(channel_id, asyncio.Lock())

    async def act(self, reply: Reply, action: Awaitable[Update]) -> MatchView:
        """Do the action, and answer the interaction with its outcome."""
        async with self.turn_in(reply.interaction.channel_id):
            view = await self.answer(reply, await self.outcome(reply, action))
        await self.tell_of_dropped_line(reply, view)
        return view

    async def outcome(self, reply: Reply, action: Awaitable[Update]) -> Update:
        """Await the action. If its board was left out of date, have that redrawn."""
        try:
            return await action
        except StaleError as stale:
            if reply.clicked and reply.clicked == stale.view.message_id and stale.view.playing:
                await posting.hurry(self._core, stale.view.id)
            raise

    async def tell_of_dropped_line(self, reply: Reply, view: MatchView) -> None:
        """Tell the player privately, once. On the board it would tell the opponent of the line."""
        seat = view.seat_of(reply.interaction.user.id)
        if seat is not None and (dropped := broken(view, seat)):
            with suppress(*DISCORD_TROUBLE, StorageError):
                await reply.private(dropped)
                await ahead.note_told(self._core, view.id, seat)

    async def take_turn(self, reply: Reply, action: Awaitable[Update]) -> None:
        """Do the action, and then point the player to another match that waits for them."""
        view = await self.act(reply, action)
        seat = view.seat_of(reply.interaction.user.id)
        if seat is None or seat in view.awaited:
            return
        with suppress(*DISCORD_TROUBLE, StorageError):
            if waiting := await games.next_waiting(self._core, view.players[seat].id, view.id):
                await reply.private(next_post(waiting, reply.interaction.user.id))

    async def begin(
        self, reply: Reply, update: Update, announce: Callable[[MatchView], Awaitable[object]]
    ) -> None:
        """Announce a match that has been put in this channel or is to get a thread."""
        view = update.view
        if view.channel_id is None:
            # Whatever fails here is left to the match's job.
            with suppress(*DISCORD_TROUBLE), publicly(reply.interaction):
                await self.threads.open(view.id)
            view = await lookup.view(self._core, view.id)
        with suppress(*DISCORD_TROUBLE), publicly(reply.interaction):
            await announce(view)
        if update.view.channel_id is None:
            await posting.hurry(self._core, view.id)
            return
        async with self.turn_in(view.channel_id):
            await self.answer(reply, await lookup.current(self._core, view.id))

    async def answer(self, reply: Reply, update: Update) -> MatchView:
        view = update.view
        try:
            return await self.post(update, reply)
        except (*DISCORD_TROUBLE, StorageError) as error:
            log.warning("Match %s: the reply failed, so its job will post: %s", view.id, error)
            with suppress(*DISCORD_TROUBLE):
                await reply.private(_("That counted. The board will follow in a moment."))
            return view

    async def post(self, update: Update, reply: Reply | None = None) -> MatchView:
        """Post through the interaction if there is one. Returns what was shown."""
        with publicly(reply.interaction) if reply else speaking(self._language_of(update.view)):
            return await self._post(update, reply)

    def _language_of(self, view: MatchView) -> str:
        if view.guild_id:
            return self._core.languages.of_server(view.guild_id)
        return self._core.languages.of_player(next(iter(user_ids(view, (0, 1))), 0))

    async def _post(self, update: Update, reply: Reply | None) -> MatchView:
        delivery = Delivery(self._client, update, reply, self._budget)
        if update.view.awaits_hash:
            begin = Begin(await delivery.send(seed_post(update.view)))
            update = await submit(self._core, Referee(), update.view.id, None, begin)
        posted = Posted()
        try:
            await delivery.post(update, posted, coached=not self._core.analyst.why_off)
        finally:
            if posted != Posted():
                await posting.note_posted(self._core, update, posted)
        if posted.message_id:
            await delivery.remove(update.outbox.message_id, keep=posted.message_id)
        return update.view


PRESENTER = Hook[Presenter]()


class MatchCog(Cog):
    """A cog whose commands change a match."""

    @property
    def presenter(self) -> Presenter:
        return PRESENTER.one(self.core)


def participant(interaction: discord.Interaction) -> Participant:
    assert interaction.channel_id
    return Participant(interaction.user.id, interaction.channel_id)
