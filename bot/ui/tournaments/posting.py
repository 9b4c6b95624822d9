"""The jobs that keep one message current for each tournament and league, and post its news."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

import discord

from bot.model.tournaments import League, News, Tournament
from bot.services.jobs.runner import TryLaterError
from bot.services.tournaments import notices, seasons
from bot.services.tournaments.notices import Posted
from bot.ui.channels import Channel, permitted
from bot.ui.client import BackgammonBot
from bot.ui.posts import Post
from bot.ui.reply import DISCORD_TROUBLE
from bot.ui.tournaments.leagues import league_news_post, league_post
from bot.ui.tournaments.news import news_post
from bot.ui.tournaments.tables import notice_post

log = logging.getLogger(__name__)

_Note = Callable[[Posted], Awaitable[None]]


async def show_tournament(bot: BackgammonBot, tournament_id: int) -> None:
    if tournament := await notices.tournament(bot.core, tournament_id):
        may_attach = Channel(bot, tournament.notices.channel_id).may_attach
        post = await asyncio.to_thread(notice_post, tournament, may_attach)
        note = partial(notices.note_for_tournament, bot.core, tournament_id)
        await _show(bot, tournament, post, partial(news_post, tournament), note)


async def show_league(bot: BackgammonBot, league_id: int) -> None:
    if overview := await seasons.stored(bot.core, league_id):
        note = partial(notices.note_for_league, bot.core, league_id)
        word = partial(league_news_post, overview)
        await _show(bot, overview.league, league_post(overview), word, note)


async def _show(
    bot: BackgammonBot,
    event: Tournament | League,
    post: Post,
    word: Callable[[News], Post | None],
    note: _Note,
) -> None:
    channel_id, owed = event.notices.channel_id, list(event.notices.owed)
    channel, guild = Channel(bot, channel_id), bot.get_guild(event.guild_id)
    allowed = permitted(guild, channel_id, None)
    # That can be mended, and asking the cache again costs no request.
    if not allowed and guild and guild.get_channel(channel_id):
        raise TryLaterError(f"a permission is missing in channel {channel_id}")
    try:
        if allowed:
            if event.notices.message_id is None:
                await _post_anew(channel, event, post, note)
            else:
                # Discord caps the edits of old messages, and that must not hold back the news.
                await _tell(channel, channel_id, owed, word, note)
                await _update(channel, event, post, note)
            await _tell(channel, channel_id, owed, word, note)
    except (discord.Forbidden, discord.NotFound) as error:
        # Not tried again: Discord bans a host that piles up refused requests.
        log.warning("A tournament or league cannot reach channel %s: %s", channel_id, error)
    except DISCORD_TROUBLE as error:
        raise TryLaterError(error) from error
    if owed:
        await note(Posted(channel_id, news=len(owed)))


async def _tell(
    channel: Channel,
    channel_id: int,
    owed: list[News],
    word: Callable[[News], Post | None],
    note: _Note,
) -> None:
    while owed:
        if post := word(owed[0]):
            await channel.send(post)
        await note(Posted(channel_id, news=1))
        del owed[0]


async def _update(channel: Channel, event: Tournament | League, post: Post, note: _Note) -> None:
    assert event.notices.message_id
    with suppress(discord.NotFound):
        await channel.edit(event.notices.message_id, post)
        return
    await _post_anew(channel, event, post, note)


async def _post_anew(channel: Channel, event: Tournament | League, post: Post, note: _Note) -> None:
    event.notices.message_id = await channel.send(post)
    await note(Posted(event.notices.channel_id, event.notices.message_id))
