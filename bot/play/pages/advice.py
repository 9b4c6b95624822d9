"""Hints and the tutor's warnings, as questions on the page."""

from bot.analysis.advice import Advice, CubeAdvice
from bot.engine.events import Event
from bot.engine.game import State
from bot.engine.plays import notation
from bot.language import N_, _, decimal, percent, say
from bot.play.pages.boards import Json
from bot.play.pages.controls import question
from bot.play.pages.messages import Message
from bot.play.words import turns
from bot.study.words.explanations import describe_cube


def warning(message: Message, event: Event, loss: float) -> Json:
    anyway = message.model_dump(exclude_unset=True) | {"anyway": True}
    text = turns.blunder(event, notation(event.steps), loss)
    return question(text, {"label": turns.anyway(event), "send": anyway})


def hint(state: State, advice: Advice) -> Json:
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
