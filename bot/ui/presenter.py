"""Posting what a match's channel is owed, from what was committed."""

import asyncio
import logging
from collections.abc import Awaitable
from contextlib import suppress
from weakref import WeakValueDictionary

import discord

from bot.services import screens, starts
from bot.services.club import Club
from bot.services.screens import Posted
from bot.storage.database import StorageError
from bot.storage.records import Session
from bot.ui.board import board_post
from bot.ui.channels import Channel
from bot.ui.finals import final_post, seed_post
from bot.ui.offers import offer_post
from bot.ui.reply import DISCORD_TROUBLE, Reply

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
            session = await action
            await self.answer(reply, session)
        return session

    async def answer(self, reply: Reply, session: Session) -> None:
        try:
            await self.post(session, reply)
        except (*DISCORD_TROUBLE, StorageError) as error:
            log.warning("Match %s: the reply failed, so its job will post: %s", session.id, error)
            with suppress(*DISCORD_TROUBLE):
                await reply.private("That counted. The board will follow in a moment.")

    async def post(self, session: Session, reply: Reply | None = None) -> None:
        """Post through the interaction if there is one, which costs no global request."""
        assert session.channel_id
        channel = Channel(self._client, session.channel_id)
        outlet = reply or channel
        if session.seed_message_id is None and not session.match.over:
            session = await starts.seal(
                self._club, session.id, await outlet.send(seed_post(session))
            )
        screen, posted = session.screen, Posted()
        try:
            await self._post_owed(session, outlet, posted)
        finally:
            if posted != Posted():
                await screens.note_posted(self._club, session, posted)
        if posted.board_id and screen.message_id not in (None, posted.board_id):
            if reply and reply.clicked == screen.message_id:
                await reply.remove_clicked()
            elif screen.message_id:
                await channel.delete(screen.message_id)

    async def _post_owed(self, session: Session, outlet: Reply | Channel, posted: Posted) -> None:
        screen, match = session.screen, session.match
        for final in screen.finals_owed:
            last_id = await outlet.send(final_post(session, final, may_attach=outlet.may_attach))
            posted.finals += 1
            if match.over and posted.finals == len(screen.finals_owed):
                posted.board_id = last_id
        if screen.board_owed:
            post = board_post(session, may_attach=outlet.may_attach)
            if isinstance(outlet, Reply) and _redraws_in_place(session, outlet):
                await outlet.update(post)
                posted.board_id = outlet.clicked
            else:
                posted.board_id = await outlet.send(post)
        if screen.offer_owed and match.offer:
            await outlet.send(offer_post(session, match.offer))
            posted.offer = True


def _redraws_in_place(session: Session, reply: Reply) -> bool:
    """While the turn stays with whoever clicked the board. A ping needs a new message."""
    screen = session.screen
    return (
        reply.clicked is not None
        and reply.clicked == screen.message_id
        and not screen.finals_owed
        and session.seat_of(reply.interaction.user.id) == session.match.state.decider
    )
