"""The engine's advice on one decision."""

from dataclasses import replace

from bot.analysis.advice import Advice, Chances, CubeAdvice, PlayAdvice
from bot.analysis.explain import compare_plays, describe_cube
from bot.engine.game import State
from bot.model.matches import MatchView
from bot.model.players import Preferences
from bot.render.scene import Scene
from bot.render.themes import COLOURS
from bot.ui import pictures, words
from bot.ui.posts import Post, embed

_LEGEND = "A loss is in equity: 1 is worth a single game at this cube."


def advice_post(
    title: str, state: State, advice: Advice, preferences: Preferences, *, may_attach: bool
) -> Post:
    """The best play is drawn on the board."""
    scene = Scene(state, state.decider)
    if isinstance(advice, CubeAdvice):
        text = _cube(advice)
    else:
        text = _plays(state, advice)
        scene = replace(scene, steps=advice.plays[0].play.steps if advice.plays else ())
    page = embed(title, f"{task(state, COLOURS[state.decider])}\n\n{text}", _LEGEND)
    uploads = pictures.add_board(page, scene, preferences, may_attach=may_attach)
    return Post(embed=page, uploads=uploads)


def task(state: State, who: str) -> str:
    """The question that the position asks, with the score from that side."""
    seat, length = state.decider, state.rules.length
    if state.dice:
        asked = f"play {words.roll(state.dice)}"
    else:
        asked = (
            "take or drop" if state.doubled else "roll or double" if state.may_double else "roll"
        )
    score = words.score(state.score[seat], state.score[1 - seat])
    at = f"at {score} in a match to {length}" if length else "in a game for points"
    return f"**{who} to {asked}**, {at}{' (Crawford game)' * state.crawford}."


def hint_notice(view: MatchView) -> Post:
    seat = view.match.state.decider
    names = words.names(view)
    return Post(f"💡 **{names[1 - seat]}**, your opponent **{names[seat]}** has used a hint.")


def _chances(chances: Chances) -> str:
    return f"wins {chances.win:.1%}, gammons {chances.win_gammon:.0%}"


def _plays(state: State, advice: PlayAdvice) -> str:
    if not advice.plays:
        return f"The roll can't be played: {_chances(advice.chances)}."
    lines = [
        f"{place}. `{rated.play}` · {_chances(rated.chances)} · "
        + (f"loses {rated.loss:.3f}" if place > 1 else "**best**")
        for place, rated in enumerate(advice.plays, 1)
    ]
    best, second = advice.plays[0].play, advice.plays[:2][-1].play
    return "\n".join(
        [*lines, "", words.verbatim(" ".join(compare_plays(state.position, best, second)))]
    )


def _cube(advice: CubeAdvice) -> str:
    text = describe_cube(advice)
    if equities := advice.equities:
        text += (
            f"\n\nFor the player on roll: no double {equities.no_double:+.3f} · "
            f"double and take {equities.take:+.3f} · double and drop {equities.drop:+.3f}"
        )
    return text
