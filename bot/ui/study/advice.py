"""The engine's advice on one decision."""

from dataclasses import replace

from bot.analysis.advice import Advice, Chances, CubeAdvice, PlayAdvice
from bot.engine.events import Kind
from bot.engine.game import State
from bot.formats.ids import is_position_only
from bot.language import N_, _, decimal, percent, say
from bot.model.players import Preferences
from bot.model.views import MatchView
from bot.render.scene import Scene
from bot.render.themes import COLOURS
from bot.ui import pictures, words
from bot.ui.posts import Post, embed
from bot.wording import terms
from bot.wording.explanations import compare_plays, describe_cube

_TASKS = {
    Kind.MOVE: (N_("**{player} to play {roll}.**"), N_("**You are to play {roll}.**")),
    Kind.TAKE: (N_("**{player} to take or drop.**"), N_("**You are to take or drop.**")),
    Kind.DOUBLE: (N_("**{player} to roll or double.**"), N_("**You are to roll or double.**")),
    Kind.ROLL: (N_("**{player} to roll.**"), N_("**You are to roll.**")),
}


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
    if is_position_only(state):
        assumed = _(
            "That Position ID came without a Match ID, so I took it as a money game, "
            "before the roll and with the cube in the centre."
        )
        text = f"{assumed}\n\n{text}"
    legend = _("A loss is in equity: 1 is worth a single game at this cube.")
    page = embed(title, task(state, say(COLOURS[state.decider])))
    uploads = pictures.add_board(page, scene, preferences, may_attach=may_attach)
    return Post(embed=page, uploads=uploads, second_embed=embed(None, text, legend))


def task(state: State, player: str | None) -> str:
    """The question that the position asks that player, or else the reader, and their score."""
    if state.dice:
        kind = Kind.MOVE
    else:
        kind = Kind.TAKE if state.doubled else Kind.DOUBLE if state.may_double else Kind.ROLL
    roll = state.dice and terms.roll(state.dice)
    return f"{say(_TASKS[kind][player is None], player=player, roll=roll)}\n{_score(state)}"


def _score(state: State) -> str:
    seat, length = state.decider, state.rules.length
    score = terms.score(state.score[seat], state.score[1 - seat])
    if not length:
        return _("It is a game for points.")
    if state.crawford:
        return _("Crawford: {score}, match to {length}.", score=score, length=length)
    return _("It is {score} in a match to {length}.", score=score, length=length)


def hint_notice(view: MatchView) -> Post:
    seat, names = view.match.state.decider, words.names(view)
    return Post(
        _(
            "💡 **{player}**, your opponent **{opponent}** has used a hint.",
            player=names[1 - seat],
            opponent=names[seat],
        )
    )


def _chances(chances: Chances) -> str:
    wins, gammons = percent(chances.win, 1), percent(chances.win_gammon)
    return _("wins {wins}, gammons {gammons}", wins=wins, gammons=gammons)


def _plays(state: State, advice: PlayAdvice) -> str:
    if not advice.plays:
        return _("The roll can't be played: {chances}.", chances=_chances(advice.chances))
    lines = [
        f"{place}. `{rated.play}` · {_chances(rated.chances)} · "
        + (_("loses {loss}", loss=decimal(rated.loss, 3)) if place > 1 else _("**best**"))
        for place, rated in enumerate(advice.plays, 1)
    ]
    best, second = advice.plays[0].play, advice.plays[:2][-1].play
    return "\n".join(
        [*lines, "", words.verbatim(" ".join(compare_plays(state.position, best, second)))]
    )


def _cube(advice: CubeAdvice) -> str:
    text = describe_cube(advice)
    if equities := advice.equities:
        text += "\n\n" + _(
            "For the player on roll: no double {no_double} · "
            "double and take {take} · double and drop {drop}",
            no_double=decimal(equities.no_double, 3, signed=True),
            take=decimal(equities.take, 3, signed=True),
            drop=decimal(equities.drop, 3, signed=True),
        )
    return text
