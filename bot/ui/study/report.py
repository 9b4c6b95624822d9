"""A match's analysis: a summary, and then a page for each mistake."""

from collections.abc import Sequence

from bot.analysis.explain import compare_plays
from bot.analysis.mistake import Mistake
from bot.analysis.rating import Errors, Performance
from bot.engine.events import Event, Kind
from bot.engine.plays import notation
from bot.formats import xgid
from bot.model.players import Preferences
from bot.plurals import count
from bot.render.graph import line_graph
from bot.render.scene import Scene, Theme
from bot.services.study.reports import Analysis
from bot.ui import pictures, words
from bot.ui.posts import Button, Post, Upload, embed, illustrate
from bot.ui.study.advice import task

_MOST_MISTAKES = 20


def report_post(
    analysis: Analysis,
    number: int,
    preferences: Preferences,
    may_attach: bool,
    notes: Sequence[str] = (),
) -> Post:
    """Page 0 is the summary. Slow, as it draws a graph: call it in a thread."""
    mistakes = analysis.report.mistakes[:_MOST_MISTAKES]
    number = max(0, min(number, len(mistakes)))

    def turn(label: str, to: int, *, disabled: bool = False) -> Button:
        return Button(label, "report", (analysis.id, to), disabled=disabled)

    if not number:
        summary = _summary(analysis, preferences, may_attach, notes)
        rows = [[turn("Worst mistakes", 1)]] if mistakes else []
        return Post(embed=summary.embed, uploads=summary.uploads, rows=rows)
    mistake = mistakes[number - 1]
    text = f"{task(mistake.state, words.plain(analysis.names[mistake.seat]))}\n\n{verdict(mistake)}"
    buttons = [
        turn("Previous", number - 1),
        turn("Next", number + 1, disabled=number == len(mistakes)),
    ]
    title = f"Mistake {number} of {len(mistakes)} · game {mistake.game}"
    page, second = embed(title, text, xgid(mistake.state)), None
    boards = [("played", page, mistake.made)]
    # One above the other: side by side, neither could be read on a phone.
    if mistake.plays:
        page.description = f"{text}\n\n**The play made:** {action_name(mistake.made)}"
        second = embed(None, f"**The best play:** {action_name(mistake.best)}")
        boards.append(("best", second, mistake.best))
    uploads = []
    for name, shown_in, event in boards:
        scene = Scene(mistake.state, mistake.seat, steps=event.steps)
        uploads += pictures.add_board(
            shown_in, scene, preferences, may_attach=may_attach, name=name
        )
    return Post(embed=page, second_embed=second, uploads=uploads, rows=[buttons])


def action_name(event: Event) -> str:
    if event.kind is Kind.MOVE:
        return f"`{notation(event.steps)}`"
    return "no double" if event.kind is Kind.ROLL else event.kind


def verdict(mistake: Mistake) -> str:
    text = (
        f"Played: {action_name(mistake.made)} ({mistake.severity}, loses {mistake.loss:.3f})\n"
        f"Best: {action_name(mistake.best)}"
    )
    if plays := mistake.plays:
        made, best = plays
        text += "\n\n" + words.verbatim(" ".join(compare_plays(mistake.state.position, best, made)))
    return text


def progress_post(done: int, total: int) -> Post:
    filled = 10 * done // max(total, 1)
    return Post(f"Analysing… {'▰' * filled}{'▱' * (10 - filled)} {done / max(total, 1):.0%}")


def _summary(
    analysis: Analysis, preferences: Preferences, may_attach: bool, notes: Sequence[str]
) -> Post:
    report, names = analysis.report, [words.plain(name) for name in analysis.names]
    parts = [*notes, *map(_performance, names, report.players)]
    what = f"{names[0]}'s chance of winning the {'match' if report.length else 'game'}"
    graphed = may_attach and report.chances
    parts += [f"The graph shows {what}."] if graphed else []
    page = embed(
        f"Analysis of match {analysis.match_id}" if analysis.match_id else "Analysis",
        "\n\n".join(parts),
        f"PR is the equity lost for each decision, × 500: lower is better. Depth: {report.depth}.",
    )
    if not graphed:
        return Post(embed=page)
    picture = line_graph(
        [100 * chance for chance in report.chances],
        baseline=50,
        low=0,
        high=100,
        unit="%",
        marks=[(start, str(game)) for game, start in enumerate(report.game_starts, 1)],
        theme=Theme(preferences.theme),
    )
    described = (
        f"The first player's winning chance, which ran between {min(report.chances):.0%} and "
        f"{max(report.chances):.0%} and ended at {report.chances[-1]:.0%}."
    )
    return Post(embed=page, uploads=illustrate(page, Upload("chances.png", picture, described)))


def _performance(name: str, player: Performance) -> str:
    rating = (
        "no decision to rate" if player.pr is None else f"PR **{player.pr:.1f}**, {player.band}"
    )
    return (
        f"**{name}**: {rating}\n"
        f"Checker play: {_errors(player.checker)}\n"
        f"Cube: {_errors(player.cube)}\n"
        f"Luck: {player.luck:+.2f} in {count(player.rolls, 'roll')}"
    )


def _errors(errors: Errors) -> str:
    if errors.pr is None:
        return "no decisions"
    decisions = count(errors.decisions, "decision")
    return f"PR {errors.pr:.1f} · lost {errors.lost:.2f} in {decisions}"
