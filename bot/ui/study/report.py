"""A match's analysis: a summary, and then a page for each mistake."""

from collections.abc import Sequence

from bot.analysis.levels import Depth
from bot.analysis.mistake import Mistake
from bot.analysis.rating import Errors, Performance
from bot.engine.events import Event, Kind
from bot.engine.plays import notation
from bot.formats import xgid
from bot.language import N_, _, decimal, ngettext, percent, say
from bot.model.players import Preferences
from bot.render.graph import line_graph
from bot.render.scene import Scene, Theme
from bot.services.study.reports import Analysis
from bot.ui import pictures, words
from bot.ui.posts import Button, Post, Upload, embed, illustrate
from bot.ui.study.advice import task
from bot.wording.explanations import compare_plays
from bot.wording.players import player_name

_MOST_MISTAKES = 20
_CUBE_ACTIONS = {
    Kind.ROLL: N_("no double"),
    Kind.DOUBLE: N_("double"),
    Kind.TAKE: N_("take"),
    Kind.DROP: N_("drop"),
    Kind.BEAVER: N_("beaver"),
}
_DEPTHS = {Depth.QUICK: N_("Depth: quick."), Depth.DEEP: N_("Depth: deep.")}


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
        rows = [[turn(_("Worst mistakes"), 1)]] if mistakes else []
        return Post(embed=summary.embed, uploads=summary.uploads, rows=rows)
    mistake = mistakes[number - 1]
    text = f"{task(mistake.state, _names(analysis)[mistake.seat])}\n\n{verdict(mistake)}"
    buttons = [
        turn(_("Previous"), number - 1),
        turn(_("Next"), number + 1, disabled=number == len(mistakes)),
    ]
    title = _(
        "Mistake {number} of {mistakes} · game {game}",
        number=number,
        mistakes=len(mistakes),
        game=mistake.game,
    )
    page, second = embed(title, text, xgid(mistake.state)), None
    boards = [("played", page, mistake.made)]
    # One above the other: side by side, neither could be read on a phone.
    if mistake.plays:
        made = _("**The play made:** {play}", play=action_name(mistake.made))
        page.description = f"{text}\n\n{made}"
        second = embed(None, _("**The best play:** {play}", play=action_name(mistake.best)))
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
    return say(_CUBE_ACTIONS[event.kind])


def verdict(mistake: Mistake) -> str:
    text = _(
        "Played: {made} ({severity}, loses {loss})\nBest: {best}",
        made=action_name(mistake.made),
        severity=mistake.severity,
        loss=decimal(mistake.loss, 3),
        best=action_name(mistake.best),
    )
    if plays := mistake.plays:
        made, best = plays
        text += "\n\n" + words.verbatim(" ".join(compare_plays(mistake.state.position, best, made)))
    return text


def _names(analysis: Analysis) -> list[str]:
    return [words.plain(player_name(name)) for name in analysis.names]


def _summary(
    analysis: Analysis, preferences: Preferences, may_attach: bool, notes: Sequence[str]
) -> Post:
    report, names, match_id = analysis.report, _names(analysis), analysis.match_id
    parts = [*notes, *map(_performance, names, report.players)]
    if graphed := may_attach and report.chances:
        shows = (
            N_("The graph shows {player}'s chance of winning the match.")
            if report.length
            else N_("The graph shows {player}'s chance of winning the game.")
        )
        parts.append(say(shows, player=names[0]))
    legend = _("PR is the equity lost for each decision, × 500: lower is better.")
    page = embed(
        _("Analysis of match {match}", match=match_id) if match_id else _("Analysis"),
        "\n\n".join(parts),
        f"{legend} {say(_DEPTHS[report.depth])}",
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
    described = _(
        "The first player's winning chance, which ran between {low} and {high} and ended at {end}.",
        low=percent(min(report.chances)),
        high=percent(max(report.chances)),
        end=percent(report.chances[-1]),
    )
    return Post(embed=page, uploads=illustrate(page, Upload("chances.png", picture, described)))


def _performance(name: str, player: Performance) -> str:
    pr, luck = player.pr, decimal(player.luck, 2, signed=True)
    lines = (
        _("**{player}**: no decision to rate", player=name)
        if pr is None
        else _(
            "**{player}**: PR **{pr}**, {band}", player=name, pr=decimal(pr, 1), band=player.band
        ),
        _("Checker play: {errors}", errors=_errors(player.checker)),
        _("Cube: {errors}", errors=_errors(player.cube)),
        ngettext(
            "Luck: {luck} in {count} roll", "Luck: {luck} in {count} rolls", player.rolls, luck=luck
        ),
    )
    return "\n".join(lines)


def _errors(errors: Errors) -> str:
    if errors.pr is None:
        return _("no decisions")
    return ngettext(
        "PR {pr} · lost {loss} in {count} decision",
        "PR {pr} · lost {loss} in {count} decisions",
        errors.decisions,
        pr=decimal(errors.pr, 1),
        loss=decimal(errors.lost, 2),
    )
