"""The engine's advice on one decision, for both screens."""

from bot.analysis.advice import Advice, CubeAdvice, Figures
from bot.analysis.rating import NO_DIFFERENCE
from bot.engine.game import State
from bot.engine.spelling import in_own_words
from bot.language import _, decimal
from bot.study.words.explanations import chances, compare_plays, describe_cube
from bot.study.words.reports import Markup


def worth(loss: float | None, strong: Markup = str) -> str:
    """Tell what an action loses. The best has no loss."""
    if loss is None:
        # Translators: Beside the best play of a list.
        return strong(_("best"))
    # Translators: Of a play: {loss} is equity.
    return _("loses {loss}", loss=decimal(loss, 3))


def findings(
    state: State, advice: Advice, code: Markup = str, strong: Markup = str
) -> list[list[str]]:
    """Give paragraphs of lines: the cube action, or the best plays and why the first is best."""
    if isinstance(advice, CubeAdvice):
        return [describe_cube(state, advice.chances, advice.equities)]
    if not advice.plays:
        return [[_("The roll can't be played: {chances}.", chances=chances(state, advice.chances))]]
    rows = [
        f"{place}. {code(in_own_words(rated.play))} · {chances(state, rated.chances)} · "
        + worth(rated.loss if place > 1 else None, strong)
        for place, rated in enumerate(advice.plays, 1)
    ]
    best, second = advice.plays[0], advice.plays[:2][-1]
    if second.loss < NO_DIFFERENCE:
        return [rows]
    figures = Figures(best.chances, second.chances)
    why = compare_plays(state, best.play, second.play, figures, code)
    return [rows, why] if why else [rows]
