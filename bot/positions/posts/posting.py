"""The job that keeps a poll's message current, and posts its verdict."""

from functools import partial

import discord

from bot.chat.channels import Channel, permitted
from bot.chat.client import BackgammonBot
from bot.chat.outbox import delivering
from bot.chat.posts import Post
from bot.core.work import Core
from bot.errors import RefusedError
from bot.positions import polls, verdicts
from bot.positions.model import POLL_JOB
from bot.positions.polls import Count
from bot.positions.posts.polls import question_post, verdict_post
from bot.time_limits import in_thread

_THREAD_ARCHIVED = 50083


async def post_poll(bot: BackgammonBot, poll_id: int) -> None:
    core = bot.core
    if not (count := await polls.count(core, poll_id)):
        return
    poll = count.poll
    reachable = permitted(bot.get_guild(poll.guild_id), poll.channel_id, poll.parent_id)
    if core.clock() >= poll.closes_at + polls.KEPT_FOR:
        await polls.delete(core, poll_id)
    elif not reachable or (count.closed and core.analyst.why_off):
        await polls.put_off(core, poll)
    else:
        async with delivering(core, POLL_JOB, poll_id, partial(polls.delete, core, poll_id)):
            await _post(core, Channel(bot, poll.guild_id, poll.channel_id, poll.parent_id), count)


async def _post(core: Core, channel: Channel, count: Count) -> None:
    poll = count.poll
    if count.closed and not poll.verdict_id:
        try:
            verdict = await verdicts.on_poll(core, count)
        except RefusedError:
            if poll.withheld:
                await polls.put_off(core, poll)
                return
            poll.withheld = True
        else:
            post = await in_thread(verdict_post, count, verdict, may_attach=channel.may_attach)
            poll.verdict_id = await channel.send(post)
            await polls.note_verdict(core, poll.id, poll.verdict_id)
    question = await in_thread(question_post, count, may_attach=channel.may_attach)
    if poll.message_id:
        await _redraw(channel, poll.message_id, question)
    else:
        poll.message_id = await channel.send(question)
    await polls.note_shown(core, count)


async def _redraw(channel: Channel, message_id: int, question: Post) -> None:
    try:
        await channel.edit(message_id, question)
    except discord.HTTPException as error:
        # A thread that has gone to sleep takes no edit. The verdict will wake it.
        if error.code != _THREAD_ARCHIVED:
            raise
