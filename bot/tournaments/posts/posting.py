"""Keeping one message current for each tournament and league, and posting its news."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

import discord

from bot.chat.channels import Channel, permitted, unavailable
from bot.chat.client import BackgammonBot
from bot.chat.outbox import delivering
from bot.chat.posts import Post
from bot.chat.readers import core_of, publicly
from bot.chat.reply import Reply
from bot.core import outbox
from bot.core.owed import Posted
from bot.time_limits import in_thread
from bot.tournaments import notices, seasons
from bot.tournaments.model import POST_LEAGUE_JOB, POST_TOURNAMENT_JOB, League, News, Tournament
from bot.tournaments.posts.leagues import league_news_post, league_post
from bot.tournaments.posts.news import news_post
from bot.tournaments.posts.tables import notice_post

_Word = Callable[[News], Post | None]


async def announce(interaction: discord.Interaction, made: Tournament) -> None:
    """Post a new tournament's message as the answer to whoever opened it."""
    core = core_of(interaction.client)
    with publicly(interaction):
        notice = notice_post(made, may_attach=False, site=core.site)
        message_id = await Reply.to(interaction).send(notice)
    await notices.note_posted(core, made, Posted(message_id=message_id))


async def post_tournament(bot: BackgammonBot, tournament_id: int) -> None:
    if tournament := await notices.tournament(bot.core, tournament_id):
        may_attach = Channel(bot, tournament.guild_id, tournament.channel_id).may_attach
        post = await in_thread(notice_post, tournament, may_attach, bot.core.site)
        word = partial(news_post, tournament, await notices.users_to_tell(bot.core, tournament))
        await _deliver(bot, POST_TOURNAMENT_JOB, tournament, post, word)


async def post_league(bot: BackgammonBot, league_id: int) -> None:
    if overview := await seasons.stored(bot.core, league_id):
        word = partial(league_news_post, overview)
        post = league_post(overview, bot.core.site)
        await _deliver(bot, POST_LEAGUE_JOB, overview.league, post, word)


async def _deliver(
    bot: BackgammonBot, owner: str, event: Tournament | League, post: Post, word: _Word
) -> None:
    guild, posted = bot.get_guild(event.guild_id), Posted()
    if not permitted(guild, event.channel_id, None):
        gone = bool(guild and not guild.unavailable and not guild.get_channel(event.channel_id))
        outage = unavailable(bot, event.guild_id)
        await notices.give_up(bot.core, event, for_good=gone)
        if outage and not unavailable(bot, event.guild_id):  # It came back meanwhile.
            await outbox.try_again(bot.core, event.guild_id)
        return
    give_up = partial(notices.give_up, bot.core, event, for_good=False)
    async with delivering(bot.core, owner, event.id, give_up):
        try:
            await _post(Channel(bot, event.guild_id, event.channel_id), event, post, word, posted)
        finally:
            if posted != Posted():
                await notices.note_posted(bot.core, event, posted)


async def _post(
    channel: Channel, event: Tournament | League, post: Post, word: _Word, posted: Posted
) -> None:
    owed = event.outbox
    if owed.message_id is None:  # The news links to it.
        posted.message_id = owed.message_id = await channel.send(post)
    # Discord caps the edits of old messages, and that must not hold back the news.
    for news in owed.notices:
        if isinstance(news, News) and (told := word(news)):
            await channel.send(told)
        posted.notices.append(news)
    if owed.redraw and not posted.message_id:
        with suppress(discord.NotFound):
            await channel.edit(owed.message_id, post)
            posted.message_id = owed.message_id
        posted.message_id = posted.message_id or await channel.send(post)
