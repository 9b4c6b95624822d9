"""A hint, as a question on a match's page."""

from bot.analysis.advice import Advice, CubeAdvice
from bot.core.work import Core
from bot.engine.game import State
from bot.language import N_, _, decimal, percent, say
from bot.play.model.actions import Participant
from bot.play.pages.boards import Json
from bot.play.pages.controls import question
from bot.study import hints
from bot.study.words.explanations import describe_cube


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
            "label": str(rated.play),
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
