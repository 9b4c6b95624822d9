"""The job that posts a server's daily puzzle, and what `/settings` says of it."""

from contextlib import suppress
from functools import partial

import discord

from bot.analysis.mistake import Mistake
from bot.analysis.refusals import AnalysisError
from bot.chat import permissions, words
from bot.chat.channels import Channel, fetch, is_private_thread, permitted
from bot.chat.client import BackgammonBot
from bot.chat.outbox import delivering
from bot.chat.posts import Post
from bot.chat.requests import DISCORD_TROUBLE
from bot.core.owed import Owner
from bot.errors import RefusedError
from bot.language import _
from bot.puzzles import daily, daily_choice
from bot.puzzles.daily import Standing
from bot.puzzles.model import Series
from bot.puzzles.posts.daily import no_material, question_post, solution_post
from bot.study.refusals import StudyRefusal
from bot.time_limits import in_thread


async def post_daily(bot: BackgammonBot, series_id: int) -> None:
    if not (standing := await daily.by_id(bot.core, series_id)):
        return
    give_up = partial(daily.rest, bot.core, standing.series, given_up=True)
    if not _reachable(bot, standing.series):
        await give_up()
        return
    async with delivering(bot.core, Owner.DAILY, series_id, give_up):
        await _post(bot, standing)
        await daily.rest(bot.core, standing.series)


def _reachable(bot: BackgammonBot, series: Series) -> bool:
    return permitted(bot.get_guild(series.guild_id), series.channel_id, None)


async def _post(bot: BackgammonBot, standing: Standing) -> None:
    core, series, pending = bot.core, standing.series, standing.pending
    channel = Channel(bot, series.guild_id, series.channel_id)
    may_attach = channel.may_attach
    if pending and pending.asked:
        if not (solution := await daily.solution(core, pending.id)):
            return
        await channel.send(await in_thread(solution_post, solution, may_attach=may_attach))
        await daily.note_solved(core, solution.puzzle)
    if not series.active:
        return
    if pending and not pending.asked:
        mistake: Mistake | None = daily.mistake_of(pending)
    elif core.analyst.why_off:
        return
    elif not (mistake := await _choose(bot, series)) and pending:
        await channel.send(Post(no_material(series.channel_id)))  # Only on the first such day.
    if mistake and (puzzle := await daily.begin(core, series, mistake)):
        await channel.send(await in_thread(question_post, puzzle, may_attach=may_attach))
        await daily.note_asked(core, puzzle)


async def _choose(bot: BackgammonBot, series: Series) -> Mistake | None:
    async def may_show(channel_id: int, parent_id: int | None) -> bool:
        guild = bot.get_guild(series.guild_id)
        source = guild.get_channel(parent_id or channel_id) if guild else None
        stage = guild.get_channel(series.channel_id) if guild else None
        if not (source and stage and _is_as_open(source, stage)):
            return False
        if not parent_id:
            return True
        readable = source.permissions_for(source.guild.me).view_channel
        thread = await fetch(source.guild, channel_id) if readable else None
        return thread is not None and not is_private_thread(thread)

    return await daily_choice.choose(bot.core, series.guild_id, may_show)


def _is_as_open(source: discord.abc.GuildChannel, stage: discord.abc.GuildChannel) -> bool:
    """Whether all who see `stage` see `source`. The bot knows no members, so it goes by rules."""
    guild = source.guild
    own = {guild.me.id, guild.self_role and guild.self_role.id}

    def ruled(channel: discord.abc.GuildChannel, *, sees: bool) -> set[int]:
        return {who.id for who, may in channel.overwrites.items() if may.view_channel is sees} - own

    return ruled(source, sees=False) <= ruled(stage, sees=False) and (
        source.permissions_for(guild.default_role).view_channel
        or ruled(stage, sees=True) <= ruled(source, sees=True)
    )


def require_reachable(channel: discord.TextChannel) -> None:
    own = channel.permissions_for(channel.guild.me)
    if missing := permissions.lacking(own, *permissions.to_play(in_thread=False)):
        raise RefusedError(
            StudyRefusal.DAILY_NO_ACCESS, permissions=missing, channel=channel.mention
        )


async def daily_setting(bot: BackgammonBot, guild_id: int) -> str:
    standing = await daily.of_server(bot.core, guild_id)
    if not (standing and standing.series.active):
        return _("**Daily puzzle:** off")
    series = standing.series
    hour = f"{series.hour:02}:00"
    setting = _(
        "**Daily puzzle:** in {channel}, at {time}",
        channel=words.channel(series.channel_id),
        time=hour,
    )
    return words.lines(setting, await _hindrance(bot, standing))


async def _hindrance(bot: BackgammonBot, standing: Standing) -> str:
    series = standing.series
    if series.outbox.given_up or not _reachable(bot, series):
        return _("I can't post the puzzle there. Check my permissions, or pick another channel.")
    if bot.core.analyst.why_off:
        return ""  # The settings say so anyway.
    with suppress(AnalysisError, *DISCORD_TROUBLE):
        if not (standing.pending or await _choose(bot, series)):
            # The job may have taken the last one meanwhile.
            now = await daily.of_server(bot.core, series.guild_id)
            return "" if now and now.pending else no_material(series.channel_id)
    return ""
