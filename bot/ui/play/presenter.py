"""Posting what a match's channel is owed, from what was committed."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from weakref import WeakValueDictionary

import discord

from bot.analysis.refusals import AnalysisError
from bot.competition.clocks import Alarm
from bot.model.matches import COMPUTER, MatchView
from bot.services.core import Core
from bot.services.play import channels, games, screens, sessions, starts
from bot.services.play.screens import Posted
from bot.services.study import computer
from bot.storage.database import StorageError
from bot.ui.channels import Channel, open_thread
from bot.ui.play.board import board_post
from bot.ui.play.challenges import ready_post
from bot.ui.play.finals import final_post, seed_post
from bot.ui.play.games import next_post
from bot.ui.play.lost_channels import strand
from bot.ui.play.offers import offer_post, refused_post
from bot.ui.play.rulings import ruling_post
from bot.ui.posts import Post
from bot.ui.reply import DISCORD_TROUBLE, Reply

log = logging.getLogger(__name__)


class Presenter:
    def __init__(self, client: discord.Client, core: Core) -> None:
        self._client = client
        self._core = core
        self._turns: WeakValueDictionary[int | None, asyncio.Lock] = WeakValueDictionary()

    def turn_in(self, channel_id: int | None) -> asyncio.Lock:
        """Held from an action until its board is up, so that boards appear in order."""
        return self._turns.setdefault(channel_id, asyncio.Lock())

    async def act(self, reply: Reply, action: Awaitable[MatchView]) -> MatchView:
        """Do the action, and answer the interaction with its outcome."""
        async with self.turn_in(reply.interaction.channel_id):
            return await self.answer(reply, await action)

    async def take_turn(self, reply: Reply, action: Awaitable[MatchView]) -> None:
        """Like `act`, and then point the player to another match that waits for them."""
        view = await self.act(reply, action)
        seat = view.seat_of(reply.interaction.user.id)
        if seat is None or view.waiting_for == view.players[seat].id:
            return
        with suppress(*DISCORD_TROUBLE, StorageError):
            waiting = await games.next_waiting(self._core, view.players[seat].id)
            if waiting and waiting.id != view.id:
                await reply.private(next_post(waiting, reply.interaction.user.id))

    async def begin(
        self,
        reply: Reply,
        action: Awaitable[MatchView],
        announce: Callable[[MatchView], Awaitable[object]],
    ) -> None:
        """Like `act`, for an action that puts a match in this channel or in a new thread."""
        async with self.turn_in(reply.interaction.channel_id):
            view = await action
            if view.channel_id:
                with suppress(*DISCORD_TROUBLE):
                    await announce(view)
                await self.answer(reply, view)
                return
        # Whatever fails here is left to the match's job.
        with suppress(*DISCORD_TROUBLE):
            view = await self.open_thread(view.id)
        with suppress(*DISCORD_TROUBLE):
            await announce(view)
        await sessions.hurry(self._core, view.id)

    async def answer(self, reply: Reply, view: MatchView) -> MatchView:
        try:
            return await self.post(view, reply)
        except (*DISCORD_TROUBLE, StorageError) as error:
            log.warning("Match %s: the reply failed, so its job will post: %s", view.id, error)
            with suppress(*DISCORD_TROUBLE):
                await reply.private("That counted. The board will follow in a moment.")
            return view

    async def open_thread(self, match_id: int) -> MatchView:
        """Give the match the thread that it waits for. Threads are opened one at a time."""
        async with self.turn_in(None):
            view = await sessions.stored(self._core, match_id)
            if view.channel_id or view.match.over or view.timing.stranded:
                return view
            with suppress(discord.Forbidden, discord.NotFound):
                if thread_id := await open_thread(self._client, view):
                    return await channels.note_thread(self._core, match_id, thread_id)
            return await strand(self._client, self._core, match_id, just_now=True) or view

    async def post(
        self, view: MatchView, reply: Reply | None = None, reminder: Alarm | None = None
    ) -> MatchView:
        """Post through the interaction if there is one, which costs no global request.

        The computer takes its turn first, so that one board shows both. Returns what was shown.
        """
        assert view.channel_id
        channel = Channel(self._client, view.channel_id, view.parent_id)
        outlet = reply or channel
        if view.unsealed:
            seed_message_id = await outlet.send(seed_post(view))
            view = await starts.seal(self._core, view.id, seed_message_id)
        try:
            view = await computer.respond(self._core, view)
        except AnalysisError as error:
            log.warning("Match %s: the computer could not play: %s", view.id, error)
            view = await sessions.stored(self._core, view.id)
        screen, posted = view.screen, Posted()
        try:
            await self._post_owed(view, outlet, posted, reminder)
        finally:
            if posted != Posted():
                await screens.note_posted(self._core, view, posted)
        if posted.board_id and screen.message_id not in (None, posted.board_id):
            if reply and reply.clicked == screen.message_id:
                await reply.remove_clicked()
            elif screen.message_id:
                await channel.delete(screen.message_id)
        return view

    async def _post_owed(
        self, view: MatchView, outlet: Reply | Channel, posted: Posted, reminder: Alarm | None
    ) -> None:
        screen, match = view.screen, view.match
        for ruling in screen.rulings_owed:
            await outlet.send(ruling_post(view, ruling))
            posted.rulings += 1
        if screen.refusal_owed:
            await outlet.send(refused_post(view, 1 - COMPUTER))
            posted.refusal = True
        for final in screen.finals_owed:
            last_id = await outlet.send(
                final_post(
                    view,
                    final,
                    may_attach=outlet.may_attach,
                    coached=not self._core.analyst.why_off,
                )
            )
            posted.finals += 1
            if match.over and posted.finals == len(screen.finals_owed):
                posted.board_id = last_id
        if screen.board_owed or reminder:
            post = (
                board_post(view, may_attach=outlet.may_attach, reminder=reminder)
                if match.game
                else ready_post(view)
            )
            if isinstance(outlet, Reply) and _redraws_in_place(view, outlet, post):
                await outlet.update(post)
                posted.board_id = outlet.clicked
            else:
                posted.board_id = await outlet.send(post)
        if screen.offer_owed and match.offer:
            await outlet.send(offer_post(view, match.offer))
            posted.offer = True


def _redraws_in_place(view: MatchView, reply: Reply, post: Post) -> bool:
    """While the turn stays with whoever clicked the board. A ping needs a new message."""
    screen = view.screen
    own_turn = view.seat_of(reply.interaction.user.id) == view.match.state.decider
    return (
        reply.clicked is not None
        and reply.clicked == screen.message_id
        and not (screen.finals_owed or post.pings)
        and (own_turn or not view.match.game)
    )
