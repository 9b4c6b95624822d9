"""Adding a match's analysis to the message of its result."""

from dataclasses import replace

from bot.analysis.report import Report
from bot.chat import words
from bot.chat.channels import Channel
from bot.chat.client import BackgammonBot
from bot.chat.outbox import delivering
from bot.chat.posts import Post
from bot.members.model import Preferences
from bot.members.posts import pictures
from bot.play.model.notices import Final
from bot.play.model.views import Update
from bot.play.posts.finals import last_post
from bot.play.posts.names import escaped_names
from bot.render.scene import Scene
from bot.study import reports
from bot.study.words import review
from bot.study.words.reports import turning_point
from bot.time_limits import in_thread


async def add_review(bot: BackgammonBot, match_id: int) -> None:
    if not (found := await reports.to_review(bot.core, match_id)):
        return
    update, report = found
    view, message_id = update.view, update.outbox.message_id
    if not (view.channel_id and message_id and review.is_telling(report)):
        return
    channel = Channel(bot, view.guild_id, view.channel_id, view.parent_id)
    post = await in_thread(_reviewed, update, report, channel.may_attach)
    async with delivering(bot.core, reports.REVIEW_JOB, match_id):
        await channel.edit(message_id, post)


def _reviewed(update: Update, report: Report, may_attach: bool) -> Post:
    view, names = update.view, escaped_names(update.view)
    helped = view.facts.assisted(0) or view.facts.assisted(1)
    skill = "" if helped else review.who_played_better(report, names)
    swung = turning_point(report, names, words.code)
    said = words.lines(f"{skill} {review.who_was_luckier(report, names)}".strip(), swung)
    final = Final(
        view.match.game, view.match.state, view.facts.told_last, view.facts.story.last_play
    )
    post = last_post(update, final, may_attach=may_attach, coached=True, review=said)
    uploads = list(post.uploads)
    if swung and report.swing and post.second_embed and uploads:
        scene = Scene(report.swing.state, report.swing.made.seat, steps=report.swing.made.steps)
        uploads += pictures.add_board(
            post.second_embed, scene, Preferences(), may_attach=True, name="turning-point"
        )
    return replace(post, uploads=uploads, pings=())
