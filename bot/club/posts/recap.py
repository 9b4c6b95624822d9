"""The weekly recap's message, and the job that posts it."""

import logging

from bot.chat import words
from bot.chat.channels import Channel
from bot.chat.client import BackgammonBot
from bot.chat.posts import Link, Post, embed
from bot.chat.requests import DISCORD_TROUBLE, refused
from bot.club import recaps
from bot.club.recaps import Recap
from bot.club.week import Week
from bot.core.addresses import club_path
from bot.engine.game import State
from bot.engine.rules import Rules
from bot.language import _, decimal, ngettext
from bot.members.model import Preferences
from bot.members.posts import pictures
from bot.play import lookup
from bot.play.words.terms import score
from bot.ratings.posts.leaderboard import line
from bot.ratings.words import movement_legend
from bot.render.scene import Scene
from bot.study.words.reports import turning_point
from bot.time_limits import in_thread

log = logging.getLogger(__name__)


async def post_recap(bot: BackgammonBot, guild_id: int) -> None:
    core, club = bot.core, await recaps.club(bot.core, guild_id)
    if not (club.recap_channel and club.recap_due and club.recap_due <= core.clock()):
        return
    recap = await recaps.gather(core, guild_id, club.recap_channel, club.recap_due)
    channel, post = Channel(bot, guild_id, club.recap_channel), None
    if recap:
        last = State.set_up(Rules(1))
        if recap.latest_match:
            last = (await lookup.view(core, recap.latest_match)).match.state
        link = core.site and core.site + club_path(guild_id)
        post = await in_thread(recap_post, recap, last, link, channel.may_attach)
    if await recaps.move_on(core, guild_id, club.recap_due) and post:
        try:
            await channel.send(post)
        except DISCORD_TROUBLE as error:
            log.warning("The recap of server %s was not posted: %s", guild_id, error)
            if not refused(error):
                await recaps.put_back(core, guild_id, club.recap_due)


def recap_post(recap: Recap, last: State, link: str | None, may_attach: bool) -> Post:
    """Show a week. Without a turning point to picture, it has the `last` match's board."""
    scene, position = Scene(last, stopped=True), ""
    if recap.swung:
        (first, second), report = recap.swung
        names = words.plain(first), words.plain(second)
        if report.swing and (swung := turning_point(report, names, words.code)):
            scene = Scene(report.swing.state, report.swing.made.seat, steps=report.swing.made.steps)
            whose = _(
                "**Position of the week:** {first} v {second}", first=names[0], second=names[1]
            )
            position = words.lines(whose, swung)
    page = embed(_("The week in backgammon"), words.paragraphs(_feats(recap.week), position))
    uploads = pictures.add_board(page, scene, Preferences(), may_attach=may_attach)
    top = words.lines(*(line(recap.table, *place) for place in recap.table.places))
    table = embed(_("Leaderboard"), top, movement_legend(recap.table)) if top else None
    rows = [[Link(_("Club page"), link)]] if link else []
    return Post(embed=page, second_embed=table, uploads=uploads, rows=rows)


def _feats(week: Week) -> str:
    lines = [ngettext("{count} match was played.", "{count} matches were played.", week.matches)]
    if climb := week.climb:
        gain = decimal(climb.figure, signed=True)
        lines.append(
            _("**Biggest climb:** {name}, {gain}", name=words.plain(climb.name), gain=gain)
        )
    if upset := week.upset:
        lines.append(
            _(
                "**Upset:** {winner} beat {loser}, who was rated {gap} higher",
                winner=words.plain(upset.winner),
                loser=words.plain(upset.loser),
                gap=decimal(upset.gap),
            )
        )
    if best := week.best_pr:
        pr = decimal(best.figure, 1)
        lines.append(_("**Best PR:** {name}, {pr}", name=words.plain(best.name), pr=pr))
    if duel := week.closest:
        first, second = map(words.plain, duel.names)
        lines.append(
            _(
                "**Closest rivalry:** {first} v {second}, {score}",
                first=first,
                second=second,
                score=score(*duel.wins),
            )
        )
    return words.lines(*lines)
