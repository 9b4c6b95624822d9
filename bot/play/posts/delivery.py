"""Turning a match's outbox into messages, through an interaction or straight to its channel."""

from contextlib import suppress
from functools import partial
from typing import Protocol

import discord

from bot.chat.channels import Channel, send_direct
from bot.chat.posts import Post
from bot.chat.readers import core_of
from bot.chat.reply import Reply
from bot.chat.requests import DISCORD_TROUBLE, Budget
from bot.core.owed import Posted
from bot.core.work import Hook
from bot.engine.events import Kind
from bot.play.model.notices import ChannelLost, Final, OfferClosed, OfferMade, Reminder, Ruling
from bot.play.model.views import MatchView, Update
from bot.play.posts.board import board_post
from bot.play.posts.challenges import ready_post
from bot.play.posts.clocks import reminder_post
from bot.play.posts.finals import final_post, last_post
from bot.play.posts.notices import closed_offer_post, offer_post, ruling_post

_PATIENCE = 5


class TeamPosts(Protocol):
    """What a team match shows in place of a match of two."""

    async def board(self, update: Update, *, may_attach: bool, reminder: bool) -> Post: ...

    async def last_tally(self, view: MatchView) -> str: ...


TEAM_POSTS = Hook[TeamPosts]()


class Delivery:
    def __init__(
        self, client: discord.Client, update: Update, reply: Reply | None, budget: Budget
    ) -> None:
        view, outbox = update.view, update.outbox
        assert view.channel_id
        self._client, self._reply, self._budget = client, reply, budget
        self._guild_id = view.guild_id
        self._teams = TEAM_POSTS.one(core_of(client))
        self._kept: int | None = None
        self._channel = Channel(client, view.guild_id, view.channel_id, view.parent_id)
        self._may_attach = (reply or self._channel).may_attach
        offers = [one.message_id for one in outbox.notices if isinstance(one, OfferClosed)]
        # A follow-up shows as a reply to the clicked message, which must be there for all to see.
        self._clicked_goes = (
            reply is not None
            and reply.clicked is not None
            and (reply.clicked_privately or reply.clicked in (outbox.message_id, *offers))
            and not view.timing.channel_lost
        )

    async def send(self, post: Post) -> int:
        if self._reply is None:
            return await self._channel.send(post, budget=self._budget)
        if self._clicked_goes and self._budget.take(self._guild_id):
            await self._reply.defer()
            # A follow-up needs no permission, and no rate limit of the bot's holds it up.
            with suppress(*DISCORD_TROUBLE):
                return await self._channel.send(post, _PATIENCE, self._budget)
        return await self._reply.send(post)

    async def remove(self, message_id: int | None, keep: int | None = None) -> None:
        if message_id is None or message_id in (keep, self._kept):
            return
        if self._reply and self._reply.clicked == message_id:
            await self._reply.remove_clicked()
        else:
            await self._channel.delete(message_id)

    async def post(self, update: Update, posted: Posted, *, coached: bool) -> None:
        """All that is owed. `posted` is filled in as it goes, since any request may fail."""
        view, outbox = update.view, update.outbox
        finals = [notice for notice in outbox.notices if isinstance(notice, Final)]
        reminder, offer = None, None
        # A ruling explains the last board, so it comes first.
        for notice in sorted(outbox.notices, key=lambda one: not isinstance(one, Ruling)):
            match notice:
                case Ruling():
                    await self.send(ruling_post(view, notice))
                case Final() if view.match.over and notice is finals[-1]:
                    tally = await self._teams.last_tally(view) if view.terms.team else ""
                    last = last_post(
                        update, notice, may_attach=self._may_attach, coached=coached, review=tally
                    )
                    posted.message_id = await self.send(last)
                case Final():
                    final = final_post(view, notice, may_attach=self._may_attach)
                    if await self._replace_board(update, final):
                        posted.board_gone = True
                    else:
                        await self.send(final)
                case OfferClosed():
                    await self._close_offer(view, notice)
                case ChannelLost():  # The job sends it directly.
                    continue
                case OfferMade():
                    offer = notice
                    continue
                case Reminder() if not await self._remind_directly(view, notice):
                    reminder = notice
                    continue
            posted.notices.append(notice)
        if outbox.redraw or reminder:
            posted.message_id = await self._draw(update, reminder, in_place=not finals)
            posted.notices += filter(None, [reminder])
        if offer:  # Below the board, as it asks for a tap.
            away = 1 - offer.offer.seat not in update.board.on_page
            posted.offer_id = await self.send(offer_post(view, offer.offer, ping=away))
            posted.notices.append(offer)

    async def _replace_board(self, update: Update, final: Post) -> bool:
        """Turn the old board into a game's last, which saves a request, if nobody is looking."""
        view, board_id = update.view, update.outbox.message_id
        away = update.board.on_page >= set(view.people)
        if away and board_id and not (self._reply or self._kept):
            with suppress(discord.HTTPException):
                await self._channel.edit(board_id, final)
                self._kept = board_id
                return True
        return False

    async def _draw(self, update: Update, reminder: Reminder | None, *, in_place: bool) -> int:
        view, reply = update.view, self._reply
        if view.terms.team:
            post = await self._teams.board(
                update, may_attach=self._may_attach, reminder=bool(reminder)
            )
        elif view.match.game:
            alarm = reminder.alarm if reminder else None
            post = board_post(update, may_attach=self._may_attach, reminder=alarm)
        else:
            post = ready_post(update)
        # While the turn stays with whoever clicked the board. A ping needs a new message.
        if reply and reply.clicked and reply.clicked == view.message_id:
            own_turn = view.seat_of(reply.interaction.user.id) == view.match.state.decider
            if in_place and not post.pings and (own_turn or not view.match.game):
                await reply.update(post)
                return reply.clicked
        return await self.send(post)

    async def _close_offer(self, view: MatchView, closed: OfferClosed) -> None:
        post = closed_offer_post(view, closed)
        if closed.by is Kind.RESIGN:
            await self.remove(closed.message_id)
        elif closed.message_id is None:
            await self.send(post)
        elif self._reply and self._reply.clicked == closed.message_id:
            await self._reply.update(post)
        else:
            with suppress(*DISCORD_TROUBLE):  # Its buttons then say that it has lapsed.
                await self._channel.edit(closed.message_id, post)

    async def _remind_directly(self, view: MatchView, reminder: Reminder) -> bool:
        player = view.players[view.match.state.decider]
        if player.preferences.reminders != "dm" or not player.user_id:
            return False
        post = partial(reminder_post, view, reminder.alarm)
        with suppress(*DISCORD_TROUBLE):
            await send_direct(self._client, player.user_id, post)
            return True
        return False
