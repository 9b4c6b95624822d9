"""A match's analysis: a summary, and then a page for each mistake."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.analysis.mistake import Mistake
from bot.analysis.report import Report
from bot.chat import words
from bot.chat.posts import Button, Link, Post, Upload, embed, illustrate
from bot.core.addresses import REPORT
from bot.engine.events import Event, Seat
from bot.formats.ids import shown_id
from bot.language import N_, _, percent, say
from bot.members.model import Preferences
from bot.members.posts import pictures
from bot.play.posts.help import glossary_button
from bot.play.posts.position_buttons import position_buttons
from bot.play.words.players import player_name
from bot.render.graph import line_graph
from bot.render.scene import Scene, Theme
from bot.render.themes import COLOURS, MARKS
from bot.study.fair_play import Secrets
from bot.study.posts.advice import task
from bot.study.refusals import StudyRefusal
from bot.study.reports import Analysis
from bot.study.words import reports


@dataclass(frozen=True, slots=True)
class Reader:
    seat: Seat | None
    """None if they did not play, or nobody knows which side they were."""
    preferences: Preferences
    may_attach: bool
    link: str | None = None
    """To the match's page, if the host serves it."""
    beginner_keeps: Secrets | None = None
    """For a player's first matches: the positions whose answers are secret."""
    may_share: bool = False


def mistake_post(
    analysis: Analysis, mistakes: Sequence[Mistake], number: int, reader: Reader
) -> Post:
    """The page of that number, from 1. The board is seen from the side of whoever erred."""
    mistake = mistakes[number - 1]
    state, title = mistake.state, _title(mistakes, number, reader)
    asked = task(state, None if mistake.seat == reader.seat else _names(analysis)[mistake.seat])
    made = reports.played(mistake, words.code)
    best = _("Best: {best}", best=action_name(mistake.best))
    # One above the other: side by side, neither could be read on a phone.
    page = embed(title, words.paragraphs(asked, made), shown_id(state))
    second = embed(None, words.paragraphs(best, explanation(mistake)))
    boards = [("played", page, mistake.made)]
    if mistake.plays:
        second.set_footer(text=_("The board shows the best play."))
        boards.append(("best", second, mistake.best))
    uploads = []
    for name, shown_in, event in boards:
        scene = Scene(state, mistake.seat, steps=event.steps)
        uploads += pictures.add_board(
            shown_in, scene, reader.preferences, may_attach=reader.may_attach, name=name
        )
    rows = [_page_buttons(analysis, number), position_buttons(state)]
    return Post(embed=page, second_embed=second, uploads=uploads, rows=rows)


def withheld_post(
    analysis: Analysis, mistakes: Sequence[Mistake], number: int, reader: Reader
) -> Post:
    """Stand in for the page of a mistake that is an open daily puzzle."""
    page = embed(_title(mistakes, number, reader), say(StudyRefusal.DAILY_OPEN.value))
    return Post(embed=page, rows=[_page_buttons(analysis, number)])


def _title(mistakes: Sequence[Mistake], number: int, reader: Reader) -> str:
    mistake, seats = mistakes[number - 1], [each.seat for each in mistakes]
    return say(
        N_("Your mistake {number} of {mistakes}, as {colour} · game {game}")
        if mistake.seat == reader.seat
        else N_("Mistake {number} of {mistakes} by {colour} · game {game}"),
        number=seats[:number].count(mistake.seat),
        mistakes=seats.count(mistake.seat),
        colour=say(COLOURS[mistake.seat]),
        game=mistake.game,
    )


def _page_buttons(analysis: Analysis, number: int) -> list[Button]:
    last = number == len(analysis.report.mistakes)
    buttons = [
        Button(_("Previous"), "report", (analysis.id, number - 1)),
        Button(_("Next"), "report", (analysis.id, number + 1), disabled=last),
    ]
    if number > 1:  # On the first page, Previous leads there.
        buttons.append(Button(_("Summary"), "report", (analysis.id, 0)))
    return [*buttons, glossary_button()]


def action_name(event: Event) -> str:
    return reports.action_name(event, words.code)


def explanation(mistake: Mistake) -> str:
    """Explain a mistake. Empty where there is nothing to say."""
    return words.lines(*reports.explanation(mistake, words.code))


def _names(analysis: Analysis) -> list[str]:
    return [words.plain(player_name(name)) for name in analysis.names]


def summary_post(analysis: Analysis, reader: Reader, notes: Sequence[str] = ()) -> Post:
    """Sum up from the reader's side. Slow, as it draws a graph: call it in a thread."""
    report, names, match_id = analysis.report, _names(analysis), analysis.match_id
    first = reader.seat or 0
    counts = Counter(mistake.seat for mistake in report.mistakes)
    parts = list(notes)
    if reader.seat is not None and (secret := reader.beginner_keeps) is not None:
        parts.append(words.lines(*reports.for_a_beginner(report, first, names, secret, words.code)))
    if reader.seat is not None:
        parts.append(_("You played **{colour}**.", colour=say(COLOURS[first])))
    parts += [
        f"{MARKS[seat]} "
        + words.lines(*reports.performance(report, seat, names[seat], words.strong))
        for seat in (first, 1 - first)
    ]
    if analysis.claimable:
        parts.append(
            _("Did you play this match? Say who you are, and it counts in your `/progress`.")
            if reader.seat is None
            else _("This match counts in your `/progress`, once, and on no leaderboard.")
        )
    if graphed := reader.may_attach and report.chances:
        parts.append(reports.graph_shows(report, names[first]))
    page = embed(
        _("Analysis of match {match}", match=match_id) if match_id else _("Analysis"),
        words.paragraphs(*parts),
        " ".join(reports.legends(report)),
    )
    buttons: list[Button | Link] = []
    if counts:
        buttons.append(Button(_("Worst mistakes"), "report", (analysis.id, 1)))
    if len(counts) == 2:
        label = _("{colour}'s mistakes", colour=say(COLOURS[1 - first]))
        buttons.append(Button(label, "report", (analysis.id, counts[first] + 1)))
    if reader.link:
        buttons.append(Link(_("Open in browser"), reader.link + REPORT))
    buttons.append(glossary_button())
    if reader.may_share:
        buttons.append(Button(_("Share"), "share-report", (analysis.id,)))
    uploads = illustrate(page, _graph(report, first, reader.preferences)) if graphed else []
    return Post(embed=page, uploads=uploads, rows=[buttons, _claims(analysis, reader.seat)])


def shared_post(analysis: Analysis, sharer: str, may_attach: bool) -> Post:
    """Sum up for a channel. It has no pages to turn, as any reader would turn them for all."""
    summary = summary_post(
        replace(analysis, claimable=False), Reader(None, Preferences(), may_attach)
    )
    said = _("{name} shares this report.", name=words.bold(sharer))
    return replace(summary, content=said, rows=[[glossary_button()]])


def _claims(analysis: Analysis, own: Seat | None) -> list[Button]:
    if not analysis.claimable:
        return []
    buttons = [
        Button(
            f"{MARKS[seat]} " + _("I am {player}", player=player_name(name)[:30]),
            "upload-claim",
            (analysis.id, seat),
        )
        for seat, name in enumerate(analysis.names)
        if seat != own
    ]
    if own is not None:
        buttons.append(Button(_("Not my match"), "upload-disown", (analysis.id,)))
    return buttons


def _graph(report: Report, seat: Seat, preferences: Preferences) -> Upload:
    chances = [1 - chance if seat else chance for chance in report.chances]
    picture = line_graph(
        [100 * chance for chance in chances],
        baseline=50,
        low=0,
        high=100,
        unit="%",
        marks=[(start, str(game)) for game, start in enumerate(report.game_starts, 1)],
        theme=Theme(preferences.theme),
    )
    described = _(
        "{colour}'s winning chance, which ran between {low} and {high} and ended at {end}.",
        colour=say(COLOURS[seat]),
        low=percent(min(chances)),
        high=percent(max(chances)),
        end=percent(chances[-1]),
    )
    return Upload("chances.png", picture, described)
