"""A report's sentences. `code` sets a play off from the text, and `strong` a name or a figure."""

from collections.abc import Callable, Sequence

from bot.analysis.advice import Severity
from bot.analysis.levels import Depth
from bot.analysis.mistake import Mistake
from bot.analysis.rating import Errors
from bot.analysis.report import Report
from bot.analysis.topics import Topic
from bot.engine.dice import roll_name
from bot.engine.events import Event, Kind, Seat
from bot.engine.plays import notation
from bot.engine.spelling import in_own_words
from bot.language import N_, _, decimal, ngettext, say
from bot.study.fair_play import Secrets
from bot.study.words.explanations import compare_plays, describe_cube

Markup = Callable[[str], str]

_CUBE_ACTIONS = {
    # Translators: This and the next four name cube actions.
    Kind.ROLL: N_("no double"),
    Kind.DOUBLE: N_("double"),
    Kind.TAKE: N_("take"),
    Kind.DROP: N_("drop"),
    Kind.BEAVER: N_("beaver"),
}
_DEPTHS = {Depth.QUICK: N_("Depth: quick."), Depth.DEEP: N_("Depth: deep.")}
_AS_GOOD = 0.005
_NOTABLE_SWING = 0.05
_NAMES = {
    # Translators: The first few turns of a game.
    # Translators: This and the next eight name kinds of position.
    Topic.OPENING: N_("Opening"),
    Topic.BLITZ: N_("Blitz"),
    Topic.HOLDING_GAME: N_("Holding game"),
    Topic.BACK_GAME: N_("Back game"),
    Topic.RACE: N_("Race"),
    Topic.BEAR_OFF: N_("Bear-off"),
    # Translators: Decisions whether to double.
    Topic.DOUBLES: N_("Cube: doubles"),
    # Translators: Decisions whether to take or drop.
    Topic.TAKES: N_("Cube: takes"),
    Topic.OTHER: N_("Other positions"),
}


def action_name(event: Event, code: Markup = str) -> str:
    if event.kind is Kind.MOVE:
        return code(in_own_words(notation(event.steps)))
    return say(_CUBE_ACTIONS[event.kind])


def played(mistake: Mistake, code: Markup = str) -> str:
    return _(
        "Played: {made} ({severity}, loses {loss})",
        made=action_name(mistake.made, code),
        severity=mistake.severity,
        loss=decimal(mistake.loss, 3),
    )


def judged(answer: Mistake, code: Markup = str) -> str:
    """The verdict on a puzzle's answer, or on a second try."""
    if Severity.of(answer.loss):
        sentence = N_("❌ {action} loses {loss}. Best: {best}")
    elif answer.loss < _AS_GOOD:
        sentence = N_("✅ {action} is right.")
    else:
        sentence = N_("✅ {action} is close enough. Best: {best}")
    action, best = action_name(answer.made, code), action_name(answer.best, code)
    return say(sentence, action=action, loss=decimal(answer.loss, 3), best=best)


def explanation(mistake: Mistake, code: Markup = str) -> list[str]:
    """Explain a mistake. No lines where there is nothing to say."""
    state, figures = mistake.state, mistake.figures
    if plays := mistake.plays:
        made, best = plays
        return compare_plays(state, best, made, figures, code)
    return describe_cube(state, figures.best, figures.equities) if figures else []


def turning_point(report: Report, names: Sequence[str], code: Markup = str) -> str:
    """Tell of the turn that moved the chances most. Empty if none moved them much."""
    swing = report.swing
    if swing is None or swing.size < _NOTABLE_SWING:
        return ""
    made, dice = swing.made, swing.state.dice
    values = {"name": names[made.seat], "game": swing.game}
    if dice and made.steps:
        what = N_("The turning point: in game {game}, {name} rolled {roll} and played {play}.")
    elif dice:
        what = N_("The turning point: in game {game}, {name} rolled {roll} and could not move.")
    elif made.kind is Kind.TAKE:
        what = N_("The turning point: in game {game}, {name} took a double.")
    else:
        what = N_("The turning point: in game {game}, {name} dropped a double.")
    return say(what, roll=dice and roll_name(dice), play=action_name(made, code), **values)


def for_a_beginner(
    report: Report, seat: Seat, names: Sequence[str], secret: Secrets, code: Markup = str
) -> list[str]:
    """Tell the turning point and the one thing to learn, with no figure of the engine's."""
    own = (one for one in report.mistakes if one.seat == seat and one.state not in secret)
    if (worst := next(own, None)) is None:
        return list(filter(None, [turning_point(report, names, code)]))
    actions = {"made": action_name(worst.made, code), "best": action_name(worst.best, code)}
    if worst.plays and worst.state.dice:
        made, best = worst.plays
        lesson = _(
            "One thing to learn: with {roll} you played {made}, and {best} was better.",
            roll=roll_name(worst.state.dice),
            **actions,
        )
        why = compare_plays(worst.state, best, made, None, code)[1:2]
    else:
        lesson = _(
            "One thing to learn: with the cube you chose {made}, and {best} was better.", **actions
        )
        why = []
    return list(filter(None, [turning_point(report, names, code), lesson, *why]))


def performance(report: Report, seat: Seat, name: str, strong: Markup = str) -> list[str]:
    """A heading, and lines of figures."""
    player = report.players[seat]
    if player.pr is None:
        rating = N_("{player}: no decision to rate")
    elif player.earns_a_band:
        rating = N_("{player}: PR {pr}, {band}")
    else:
        rating = N_("{player}: PR {pr}, from too few decisions to judge by")
    checker, cube = error_lines(player.checker, player.cube)
    return [
        say(rating, player=strong(name), pr=strong(decimal(player.pr or 0, 1)), band=player.band),
        checker,
        *([cube] if report.variant.rules(report.length).has_cube else []),
        _("Mistakes: {count}", count=sum(mistake.seat == seat for mistake in report.mistakes)),
        ngettext(
            "Luck: {fortune} · {luck} equity in {count} roll",
            "Luck: {fortune} · {luck} equity in {count} rolls",
            player.rolls,
            fortune=player.fortune,
            luck=decimal(player.luck, 2, signed=True),
        ),
    ]


def error_lines(checker: Errors, cube: Errors) -> tuple[str, str]:
    return (
        _("Checker play: {errors}", errors=_errors(checker)),
        # Translators: {errors} is a PR and the equity lost.
        _("Cube: {errors}", errors=_errors(cube)),
    )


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


def graph_shows(report: Report, name: str) -> str:
    if report.length:
        return _("The graph shows {player}'s chance of winning the match.", player=name)
    return _("The graph shows {player}'s chance of winning the game.", player=name)


def legends(report: Report) -> list[str]:
    return [
        _("An equity of 1 is worth a single game at the stake of the moment."),
        _("PR is the equity lost for each decision, × 500: lower is better."),
        say(_DEPTHS[report.depth]),
    ]


def topic_name(topic: Topic) -> str:
    return say(_NAMES[topic])
