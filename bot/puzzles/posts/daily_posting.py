"""The job that posts a server's daily puzzle, and what `/settings` says of it."""

from contextlib import suppress
from functools import partial

import discord

from bot.analysis.refusals import AnalysisError
from bot.chat import permissions, words
from bot.chat.channels import Channel, audience, permitted
from bot.chat.client import BackgammonBot
from bot.chat.outbox import delivering
from bot.chat.posts import Post
from bot.chat.requests import DISCORD_TROUBLE
from bot.core.places import AudienceOf
from bot.errors import RefusedError
from bot.language import _
from bot.puzzles import daily, daily_choice, daily_cycle
from bot.puzzles.daily import SeriesState, Solution
from bot.puzzles.model import POST_DAILY_JOB, DailyPuzzle, Series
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
    async with delivering(bot.core, POST_DAILY_JOB, series_id, give_up):
        await daily_cycle.turn(bot.core, standing, _Venue(bot, standing.series))


def _reachable(bot: BackgammonBot, series: Series) -> bool:
    return permitted(bot.get_guild(series.guild_id), series.channel_id, None)


class _Venue:
    def __init__(self, bot: BackgammonBot, series: Series) -> None:
        self._channel, self._id = (
            Channel(bot, series.guild_id, series.channel_id),
            series.channel_id,
        )
        self.audience: AudienceOf = partial(audience, bot, series.guild_id)

    async def ask(self, puzzle: DailyPuzzle) -> None:
        may_attach = self._channel.may_attach
        await self._channel.send(await in_thread(question_post, puzzle, may_attach=may_attach))

    async def solve(self, solution: Solution) -> None:
        may_attach = self._channel.may_attach
        await self._channel.send(await in_thread(solution_post, solution, may_attach=may_attach))

    async def tell_of_no_material(self) -> None:
        await self._channel.send(Post(no_material(self._id)))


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


async def _hindrance(bot: BackgammonBot, standing: SeriesState) -> str:
    series = standing.series
    if series.outbox.given_up or not _reachable(bot, series):
        return _("I can't post the puzzle there. Check my permissions, or pick another channel.")
    if bot.core.analyst.why_off:
        return ""  # The settings say so anyway.
    with suppress(AnalysisError, *DISCORD_TROUBLE):
        if not (
            standing.pending
            or await daily_choice.choose(bot.core, series, partial(audience, bot, series.guild_id))
        ):
            # The job may have taken the last one meanwhile.
            now = await daily.of_server(bot.core, series.guild_id)
            return "" if now and now.pending else no_material(series.channel_id)
    return ""
