"""The daily digest, by direct message."""

import logging

import discord

from bot.chat.channels import send_direct
from bot.chat.client import BackgammonBot
from bot.chat.posts import Post
from bot.chat.requests import DISCORD_TROUBLE, direct_messages_closed, refused
from bot.core.runner import TryLaterError
from bot.errors import RefusedError
from bot.language import _
from bot.members import preferences
from bot.members.refusals import MemberRefusal
from bot.play import digests, games
from bot.play.posts.games import digest_post

log = logging.getLogger(__name__)


async def send_digest(bot: BackgammonBot, player_id: int) -> None:
    if (user_id := await digests.reader(bot.core, player_id)) is None:
        return
    if waiting := [view for view in await games.of(bot.core, user_id) if view.waits_for(user_id)]:
        try:
            await send_direct(bot, user_id, lambda: digest_post(waiting, user_id))
        except DISCORD_TROUBLE as error:
            if not refused(error):
                raise TryLaterError(error) from error
            if direct_messages_closed(error):  # Pings come back, or they would hear of no turn.
                await preferences.change(bot.core, user_id, digest_hour=None)
            else:
                log.warning("Discord refused today's digest of player %s: %s", player_id, error)
    await digests.note_sent(bot.core, user_id)


async def require_reachable(client: discord.Client, user_id: int) -> None:
    hello = _("Your daily digest will come here, on days when a match waits for you.")
    try:
        await send_direct(client, user_id, lambda: Post(hello))
    except DISCORD_TROUBLE as error:
        if refused(error):
            raise RefusedError(MemberRefusal.DIRECT_MESSAGES_CLOSED) from error
        raise
