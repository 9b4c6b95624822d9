"""How each member of a team voted, told once the match is analysed."""

from collections.abc import Sequence
from contextlib import suppress

from bot.chat import words
from bot.chat.channels import Channel, permitted
from bot.chat.client import BackgammonBot
from bot.chat.outbox import delivering
from bot.chat.posts import Button, Post, embed, page_buttons, page_of
from bot.core.paging import nearest_page
from bot.language import _, decimal, listed, ngettext
from bot.play import lookup
from bot.play.model.views import MatchView
from bot.play.posts.board import footer
from bot.play.refusals import GoneError
from bot.render.themes import MARKS
from bot.teams import scores
from bot.teams.scores import SCORES_JOB, Score

_PAGE = 20
_MOST_PRAISED = 5


def _line(view: MatchView, score: Score) -> str:
    told = ngettext(
        "{name}: PR {pr} in {count} decision",
        "{name}: PR {pr} in {count} decisions",
        score.errors.decisions,
        name=words.bold(score.teammate.name),
        pr=decimal(score.errors.pr or 0, 1),
    )
    return told if view.terms.level else f"{MARKS[score.teammate.seat]} {told}"


def _best_alone(found: Sequence[Score]) -> str:
    most = max((one.best_alone for one in found), default=0)
    names = [words.bold(one.teammate.name) for one in found if one.best_alone == most]
    if not most or len(names) > _MOST_PRAISED:
        return ""
    return ngettext(
        "💡 Found the best play alone most often, {count} time: {names}",
        "💡 Found the best play alone most often, {count} times: {names}",
        most,
        names=listed(names),
    )


def scores_post(view: MatchView, found: Sequence[Score], page: int | None = None) -> Post:
    """Show the channel the first page, or with a `page` one member that one."""
    number, pages = nearest_page(page or 1, len(found), _PAGE)
    lines = [_line(view, one) for one in found[(number - 1) * _PAGE : number * _PAGE]]
    text = words.paragraphs(
        _("Each PR is of that member's own votes. Lower is better."),
        words.lines(*lines),
        _best_alone(found),
    )
    if page:
        buttons = page_buttons("team-scores", (view.id,), number, pages)
    else:
        buttons = [Button(_("Analyse"), "analyse", (view.id,))]
        buttons += [Button(_("All players"), "team-scores", (view.id, 2))] if pages > 1 else []
    small = " · ".join([footer(view), *([page_of(number, pages)] if pages > 1 else [])])
    return Post(embed=embed(_("How you voted"), text, small), rows=[buttons])


async def tell_scores(bot: BackgammonBot, match_id: int) -> None:
    with suppress(GoneError):
        view = await lookup.view(bot.core, match_id)
        if await scores.judge_some(bot.core, view):
            return
        found, guild = await scores.of_match(bot.core, match_id), bot.get_guild(view.guild_id or 0)
        if found and view.channel_id and permitted(guild, view.channel_id, view.parent_id):
            channel = Channel(bot, view.guild_id, view.channel_id, view.parent_id)
            async with delivering(bot.core, SCORES_JOB, match_id):
                await channel.send(scores_post(view, found))
