"""What a rollout has found, so far or in the end."""

from collections.abc import Callable

from bot.analysis.advice import CubeAdvice, Figures, PlayAdvice
from bot.analysis.rollout import Gap, Rollout
from bot.analysis.sage import TRIAL_TURNS
from bot.engine.events import Kind
from bot.engine.spelling import in_own_words
from bot.language import N_, _, decimal, listed, percent, say
from bot.study.words.explanations import chances, compare_plays, describe_cube

_CUBE_LOSSES = {
    Kind.ROLL: N_("Not doubling loses {loss}."),
    Kind.DOUBLE: N_("Doubling loses {loss}."),
    Kind.TAKE: N_("Taking loses {loss}."),
    Kind.DROP: N_("Dropping loses {loss}."),
    Kind.BEAVER: N_("Beavering loses {loss}."),
}
_CUBE_TIES: dict[frozenset[object], str] = {
    frozenset({Kind.ROLL, Kind.DOUBLE}): N_("The rollout cannot tell a double from no double."),
    frozenset({Kind.TAKE, Kind.DROP}): N_("The rollout cannot tell a take from a drop."),
    frozenset({Kind.TAKE, Kind.BEAVER}): N_("The rollout cannot tell a take from a beaver."),
}


def progress(rollout: Rollout) -> str:
    """Tell how far one that is under way has come, in words to set beside a bar."""
    if not rollout.share:
        return _("Waiting for the engine…")
    return _("Rolling out… {percent}", percent=percent(rollout.share))


def findings(rollout: Rollout, code: Callable[[str], str] = str) -> list[list[str]]:
    """Give paragraphs of lines, the verdict first. `code` sets a play off from the text.

    One that is under way has none until it has a margin of error.
    """
    if isinstance(rollout.advice, PlayAdvice):
        paragraphs = _plays(rollout, rollout.advice, code)
    elif isinstance(rollout.advice, CubeAdvice):
        paragraphs = _cube(rollout, rollout.advice)
    elif rollout.stopped:
        return [[_("The rollout ended before it had enough trials to tell anything.")]]
    elif rollout.share == 1:
        return [[_("This position takes the engine too long for a rollout to tell anything.")]]
    else:
        return []
    return [lines for lines in (*paragraphs, _method(rollout)) if lines]


def _plays(rollout: Rollout, advice: PlayAdvice, code: Callable[[str], str]) -> list[list[str]]:
    state, (best, second, *_rest) = rollout.state, advice.plays
    names = [code(in_own_words(one.play)) for one in advice.plays]
    rows = [f"1. {names[0]} · {chances(state, best.chances)}"]
    tied = names[:1]
    for place, gap in enumerate(rollout.gaps, 1):
        odds, loss = chances(state, advice.plays[place].chances), _("loses {loss}", loss=_loss(gap))
        rows.append(f"{place + 1}. {names[place]} · {odds} · {loss}")
        if not gap.is_clear:
            tied.append(names[place])
    if len(tied) > 1:
        return [
            [_("The rollout cannot tell these plays apart: {plays}.", plays=listed(tied))],
            rows,
        ]
    verdict = _("{play} is best, by more than the margin of error.", play=names[0])
    figures = Figures(best.chances, second.chances)
    return [[verdict], rows, compare_plays(state, best.play, second.play, figures, code)]


def _cube(rollout: Rollout, advice: CubeAdvice) -> list[list[str]]:
    action, *figures = describe_cube(rollout.state, advice.chances, advice.equities)
    losses, ties = [], []
    for gap in rollout.gaps:
        assert isinstance(gap.other, Kind)
        losses.append(say(_CUBE_LOSSES[gap.other], loss=_loss(gap)))
        if not gap.is_clear:
            ties.append(say(_CUBE_TIES[frozenset({gap.best, gap.other})]))
    if not ties:
        return [[action, *losses], figures]
    # The action's sentence gives the answer too, so it stands only if both are clear.
    return [[*ties, *losses], figures]


def _loss(gap: Gap) -> str:
    return f"{decimal(gap.loss, 3)} ± {decimal(gap.margin, 3)}"


def _method(rollout: Rollout) -> list[str]:
    method = _(
        "Each choice had {trials} trials, which were played for up to {turns} turns "
        "and then judged by the engine.",
        trials=decimal(rollout.trials),
        turns=TRIAL_TURNS,
    )
    margin = _(
        "± is the margin of error, at 95% confidence. "
        "It covers the luck of the dice, but not the engine's own errors."
    )
    return [_("The rollout was stopped early.")] * rollout.stopped + [method, margin]
