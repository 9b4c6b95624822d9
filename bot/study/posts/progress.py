"""A player's PR over time, where they lose most, and the uploads that count in it."""

from collections.abc import Sequence

from bot.analysis.progress import Course, Weakness
from bot.analysis.rating import FEWEST_FOR_A_BAND
from bot.analysis.topics import Topic
from bot.chat import words
from bot.chat.posts import Button, Post, Upload, embed, illustrate, in_rows, page_buttons, page_of
from bot.core.paging import nearest_page
from bot.language import N_, _, day, decimal, ngettext, percent, say
from bot.play.posts.help import glossary_button
from bot.play.words.players import player_name, pr_in_matches
from bot.render.graph import pr_graph
from bot.render.scene import Theme
from bot.study.model import ClaimedUpload
from bot.study.progress import RECENT, Progress
from bot.study.uploads import MOST_CLAIMED
from bot.study.words.reports import error_lines, topic_name

_UPLOADS_A_PAGE = 10


def progress_post(progress: Progress, theme: Theme, *, may_attach: bool) -> Post:
    """Show a player's progress. Slow, as it draws a graph: call it in a thread."""
    errors, count = progress.checker.errors + progress.cube.errors, len(progress.times)
    enough = errors.decisions >= FEWEST_FOR_A_BAND
    checker, cube = error_lines(progress.checker.errors, progress.cube.errors)
    notes = [] if enough else [_("That is too few decisions to judge by.")]
    if progress.assisted:
        notes.append(
            ngettext(
                "{count} match in which you had hints or warnings is left out.",
                "{count} matches in which you had hints or warnings are left out.",
                progress.assisted,
            )
        )
    if progress.mixed:
        notes.append(_("This mixes ways to play, whose PRs differ. `variant` shows one alone."))
    lines = words.lines(
        pr_in_matches(errors, count), f"⚪ {checker}", f"🟨 {cube}" if progress.has_cube else ""
    )
    legend = _("PR is the equity lost for each decision, × 500: lower is better.")
    drawn = may_attach and (progress.checker.points or progress.cube.points)
    if drawn:
        notes.append(_("The figures above the graph are your latest PRs."))
    page = embed(_("Your progress"), words.paragraphs(lines, words.lines(*notes)), legend)
    uploads = illustrate(page, _graph(progress, theme)) if drawn else []

    second = None
    if enough and (total := sum(one.cost for one in progress.weaknesses.values())):
        shares = ngettext(
            "Shares of the equity that your mistakes lost, in {count} recent match.",
            "Shares of the equity that your mistakes lost, in {count} recent matches.",
            min(count, RECENT),
        )
        listed = (_weakness(*one, total) for one in progress.weaknesses.items())
        second = embed(_("Where you lose most"), words.lines(*listed), shares)
    variant = progress.variant
    buttons = [
        Button(topic_name(topic), "progress-puzzle-in", (topic, variant))
        if variant
        else Button(topic_name(topic), "progress-puzzle", (topic,))
        for topic in dict.fromkeys([*progress.weaknesses, *Topic])
        if topic in progress.puzzles
    ]
    if buttons:
        last = second or page
        last.description = words.paragraphs(
            last.description or "", _("Tap a kind for its puzzles.")
        )
    rows = in_rows(buttons, 3)
    own = [Button(_("My uploads"), "uploads")] if progress.has_uploads else []
    rows.append([*own, glossary_button()])
    return Post(embed=page, second_embed=second, uploads=uploads, rows=rows)


def _weakness(topic: Topic, weakness: Weakness, total: float) -> str:
    parts = [
        f"**{topic_name(topic)}** {percent(weakness.cost / total)}",
        ngettext("{count} mistake", "{count} mistakes", weakness.mistakes),
    ]
    if weakness.errors.decisions >= FEWEST_FOR_A_BAND:
        parts.append(_("PR {pr}", pr=decimal(weakness.errors.pr or 0, 1)))
    return " · ".join(parts)


def _graph(progress: Progress, theme: Theme) -> Upload:
    times, checker, cube = progress.times, progress.checker, progress.cube
    days = day(times[0]), day(times[-1])
    described = words.lines(
        _course(N_("Your PR in checker play over time, from {first} to {last}."), checker),
        _course(N_("Your PR with the cube over time, from {first} to {last}."), cube),
    )
    picture = pr_graph(len(times), checker.points, cube.points, days, theme)
    return Upload("progress.png", picture, described)


def _course(sentence: str, course: Course) -> str:
    prs = [decimal(pr, 1) for _index, pr in course.points]
    return say(sentence, first=prs[0], last=prs[-1]) if prs else ""


def uploads_post(uploads: Sequence[ClaimedUpload], page: int) -> Post:
    """List the uploads. Each number opens that report, where the claim can be changed."""
    page, pages = nearest_page(page, len(uploads), _UPLOADS_A_PAGE)
    shown = list(enumerate(uploads, 1))[(page - 1) * _UPLOADS_A_PAGE :][:_UPLOADS_A_PAGE]
    lines = []
    for number, one in shown:
        own, other = (player_name(one.names[seat]) for seat in (one.seat, 1 - one.seat))
        pair = _("{first} v {second}", first=words.bold(own), second=words.plain(other))
        lines.append(f"`{number}` {pair} · {words.when(one.played_at, 'd')}")
    room = _(
        "Uploads that count: {count} of at most {most}.", count=len(uploads), most=MOST_CLAIMED
    )
    buttons = [Button(str(number), "report", (one.report_id, 0)) for number, one in shown]
    return Post(
        embed=embed(
            _("My uploads"), words.paragraphs(words.lines(*lines), room), page_of(page, pages)
        ),
        rows=[*in_rows(buttons, 5), page_buttons("uploads-page", (), page, pages)],
    )
