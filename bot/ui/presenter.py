"""Posting what a match's channel is owed, from what was committed."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from weakref import WeakValueDictionary

import discord

from bot.analysis.refusals import AnalysisError
from bot.competition.clocks import Alarm
from bot.services import computer, games, homes, screens, sessions, starts
from bot.services.club import Club
from bot.services.screens import Posted
from bot.storage.database import StorageError
from bot.storage.records import COMPUTER, Session
from bot.ui.board import board_post
from bot.ui.challenges import ready_post
from bot.ui.channels import Channel, open_thread
from bot.ui.finals import final_post, seed_post
from bot.ui.games import next_post
from bot.ui.homes import strand
from bot.ui.offers import offer_post, refused_post
from bot.ui.posts import Post
from bot.ui.reply import DISCORD_TROUBLE, Reply
from bot.ui.rulings import ruling_post

log = logging.getLogger(__name__)


class Presenter:
    def __init__(self, client: discord.Client, club: Club) -> None:
        self._client = client
        self._club = club
        self._turns: WeakValueDictionary[int | None, asyncio.Lock] = WeakValueDictionary()

    def turn_in(self, channel_id: int | None) -> asyncio.Lock:
        """Held from an action until its board is up, so that boards appear in order."""
        return self._turns.setdefault(channel_id, asyncio.Lock())

    async def act(self, reply: Reply, action: Awaitable[Session]) -> Session:
        """Do the action, and answer the interaction with its outcome."""
        async with self.turn_in(reply.interaction.channel_id):
            return await self.answer(reply, await action)

    async def take_turn(self, reply: Reply, action: Awaitable[Session]) -> None:
        """Like `act`, and then point the player to another match that waits for them."""
        session = await self.act(reply, action)
        seat = session.seat_of(reply.interaction.user.id)
        if seat is None or session.waiting_for == session.players[seat].id:
            return
        with suppress(*DISCORD_TROUBLE, StorageError):
            waiting = await games.next_waiting(self._club, session.players[seat].id)
            if waiting and waiting.id != session.id:
                await reply.private(next_post(waiting, reply.interaction.user.id))

    async def begin(
        self,
        reply: Reply,
        action: Awaitable[Session],
        announce: Callable[[Session], Awaitable[object]],
    ) -> None:
        """Like `act`, for an action that puts a match in this channel or in a new thread."""
        async with self.turn_in(reply.interaction.channel_id):
            session = await action
            if session.channel_id:
                with suppress(*DISCORD_TROUBLE):
                    await announce(session)
                await self.answer(reply, session)
                return
        # Whatever fails here is left to the match's job.
        with suppress(*DISCORD_TROUBLE):
            session = await self.open_thread(session.id)
        with suppress(*DISCORD_TROUBLE):
            await announce(session)
        await sessions.hurry(self._club, session.id)

    async def answer(self, reply: Reply, session: Session) -> Session:
        try:
            return await self.post(session, reply)
        except (*DISCORD_TROUBLE, StorageError) as error:
            log.warning("Match %s: the reply failed, so its job will post: %s", session.id, error)
            with suppress(*DISCORD_TROUBLE):
                await reply.private("That counted. The board will follow in a moment.")
            return session

    async def open_thread(self, match_id: int) -> Session:
        """Give the match the thread that it waits for. Threads are opened one at a time."""
        async with self.turn_in(None):
            session = await sessions.stored(self._club, match_id)
            if session.channel_id or session.match.over or session.timing.stranded:
                return session
            with suppress(discord.Forbidden, discord.NotFound):
                if thread_id := await open_thread(self._client, session):
                    return await homes.note_thread(self._club, match_id, thread_id)
            return await strand(self._client, self._club, match_id, just_now=True) or session

    async def post(
        self, session: Session, reply: Reply | None = None, reminder: Alarm | None = None
    ) -> Session:
        """Post through the interaction if there is one, which costs no global request.

        The computer takes its turn first, so that one board shows both. Returns what was shown.
        """
        assert session.channel_id
        channel = Channel(self._client, session.channel_id, session.parent_id)
        outlet = reply or channel
        if session.unsealed:
            seed_message_id = await outlet.send(seed_post(session))
            session = await starts.seal(self._club, session.id, seed_message_id)
        try:
            session = await computer.respond(self._club, session)
        except AnalysisError as error:
            log.warning("Match %s: the computer could not play: %s", session.id, error)
            session = await sessions.stored(self._club, session.id)
        screen, posted = session.screen, Posted()
        try:
            await self._post_owed(session, outlet, posted, reminder)
        finally:
            if posted != Posted():
                await screens.note_posted(self._club, session, posted)
        if posted.board_id and screen.message_id not in (None, posted.board_id):
            if reply and reply.clicked == screen.message_id:
                await reply.remove_clicked()
            elif screen.message_id:
                await channel.delete(screen.message_id)
        return session

    async def _post_owed(
        self, session: Session, outlet: Reply | Channel, posted: Posted, reminder: Alarm | None
    ) -> None:
        screen, match = session.screen, session.match
        for ruling in screen.rulings_owed:
            await outlet.send(ruling_post(session, ruling))
            posted.rulings += 1
        if screen.refusal_owed:
            await outlet.send(refused_post(session, 1 - COMPUTER))
            posted.refusal = True
        for final in screen.finals_owed:
            last_id = await outlet.send(
                final_post(
                    session,
                    final,
                    may_attach=outlet.may_attach,
                    coached=not self._club.analyst.why_off,
                )
            )
            posted.finals += 1
            if match.over and posted.finals == len(screen.finals_owed):
                posted.board_id = last_id
        if screen.board_owed or reminder:
            post = (
                board_post(session, may_attach=outlet.may_attach, reminder=reminder)
                if match.game
                else ready_post(session)
            )
            if isinstance(outlet, Reply) and _redraws_in_place(session, outlet, post):
                await outlet.update(post)
                posted.board_id = outlet.clicked
            else:
                posted.board_id = await outlet.send(post)
        if screen.offer_owed and match.offer:
            await outlet.send(offer_post(session, match.offer))
            posted.offer = True


def _redraws_in_place(session: Session, reply: Reply, post: Post) -> bool:
    """While the turn stays with whoever clicked the board. A ping needs a new message."""
    screen = session.screen
    own_turn = session.seat_of(reply.interaction.user.id) == session.match.state.decider
    return (
        reply.clicked is not None
        and reply.clicked == screen.message_id
        and not (screen.finals_owed or post.pings)
        and (own_turn or not session.match.game)
    )
