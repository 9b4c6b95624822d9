"""What a report's page is told of each decision. `static/report.js` describes the shapes."""

from dataclasses import replace

from bot.analysis.advice import Advice, CubeAdvice, Severity
from bot.analysis.decisions import ReportedDecision
from bot.analysis.mistake import Mistake
from bot.core.work import Core
from bot.engine.events import Event, Kind
from bot.engine.game import State
from bot.engine.plays import moved
from bot.engine.spelling import in_own_words
from bot.formats.ids import whole_id
from bot.language import N_, _, decimal, percent, say
from bot.play.model.actions import Participant
from bot.play.pages.boards import Json
from bot.play.pages.controls import question
from bot.play.words import turns
from bot.study import hints
from bot.study.pages.questions import table, ways_to_answer
from bot.study.refusals import StudyRefusal
from bot.study.words import reports
from bot.study.words.advice import worth
from bot.study.words.explanations import chances, describe_cube
from bot.study.words.reports import action_name


def is_minor(decision: ReportedDecision) -> bool:
    """Tell whether stepping passes over it. Most turns begin with a right no double."""
    return decision.made.kind is Kind.ROLL and not decision.mistake


def _after(state: State, play: Event) -> Json:
    """Give the board after a play, with its steps marked."""
    last = {"seat": play.seat, "dice": state.dice, "steps": [(s.start, s.end) for s in play.steps]}
    position = moved(state.position, play.steps)
    return table(replace(state, position=position, dice=None)) | {"last": last}


def _row(state: State, play: Event, *details: str, played: bool = False) -> Json:
    label = action_name(play)
    return {
        "label": _("{play} (played)", play=label) if played else label,
        "detail": " · ".join(filter(None, details)),
        "board": _after(state, play),
    }


def _both(mistake: Mistake, *, played: bool) -> list[Json]:
    state, figures = mistake.state, mistake.figures
    if not mistake.plays:
        return []
    best, made = (chances(state, x) for x in (figures.best, figures.made)) if figures else ("", "")
    rows = [_row(state, mistake.best, worth(None), best)]
    if not mistake.same(mistake.best, mistake.made):
        rows.append(_row(state, mistake.made, worth(mistake.loss), made, played=played))
    return rows


def frame_of(decision: ReportedDecision, number: int, name: str) -> Json:
    """Show a decision from the side of whoever decides, and from the report alone."""
    state, made, mistake = decision.state, decision.made, decision.mistake
    cube = _("{name} is to roll or double.", name=name)
    frame = {
        "kind": "step",
        "number": number,
        "board": table(state),
        "position": whole_id(state),
        "lines": [cube if state.may_double else turns.to_act(state, name), turns.at_score(state)],
        **ways_to_answer(state),
    }
    if mistake:
        best = _("Best: {best}", best=action_name(mistake.best))
        return frame | {
            "look": mistake.severity.name.lower(),
            "verdict": [reports.played(mistake), best],
            "plays": _both(mistake, played=True),
            "why": reports.explanation(mistake),
            "complete": bool(mistake.figures and not mistake.plays),
        }
    return frame | {
        "look": "sound",
        "verdict": [_("Played: {made} (no mistake)", made=action_name(made))],
        "plays": [_row(state, made, played=True)] if state.dice else [],
        "why": [],
        "complete": False,
    }


def withheld(frame: Json) -> Json:
    """The frame of a decision that is an open daily puzzle."""
    why_not = say(StudyRefusal.DAILY_OPEN.value)
    return frame | {"verdict": [why_not], "plays": [], "why": [], "complete": True}


def second_look(decision: ReportedDecision, advice: Advice | None) -> Json:
    """What it replaces in the decision's frame."""
    state = decision.state
    if advice is None:
        aside = _("A second search differs here, so only the report's verdict is shown.")
        return {"aside": aside}
    if isinstance(advice, CubeAdvice):
        return {"why": describe_cube(state, advice.chances, advice.equities)}
    rows = [
        _row(
            state,
            Event(Kind.MOVE, state.turn, steps=one.play.steps),
            worth(one.loss if place else None),
            chances(state, one.chances),
            played=bool(advice.played and one.play == advice.played.play),
        )
        for place, one in enumerate(advice.plays)
    ]
    return {"plays": rows}


def answered(decision: ReportedDecision, answer: Mistake) -> Json:
    wrong = Severity.of(answer.loss)
    explained = answer if wrong else decision.mistake
    return {
        "look": wrong.name.lower() if wrong else "sound",
        "verdict": [reports.judged(answer)],
        "plays": _both(answer, played=False),
        "why": reports.explanation(explained) if explained else [],
    }


async def hint_on_page(core: Core, who: Participant, match_id: int) -> Json:
    view, advice = await hints.hint(core, who, match_id)
    return _question(view.match.state, advice)


def _question(state: State, advice: Advice) -> Json:
    if isinstance(advice, CubeAdvice):
        return question("\n".join(describe_cube(state, advice.chances, advice.equities)))
    if not advice.plays:
        return question(_("The roll can't be played."))
    plays = [
        {
            "label": in_own_words(rated.play),
            "steps": [step[:2] for step in rated.play.steps],
            "detail": say(
                # Translators: Of a play: {wins} is a percentage.
                N_("wins {wins} · loses {loss} in equity") if place else N_("wins {wins} · best"),
                wins=percent(rated.chances.win, 1),
                loss=decimal(rated.loss, 3),
            ),
        }
        for place, rated in enumerate(advice.plays[:3])
    ]
    return question(_("Pick a play to see it on the board."), *plays)
