"""The engine's advice on one decision."""

from dataclasses import replace

from bot.analysis.advice import Advice, CubeAdvice, Figures, PlayAdvice
from bot.analysis.rating import NO_DIFFERENCE
from bot.chat import words
from bot.chat.posts import Post, embed
from bot.engine.dice import roll_name
from bot.engine.events import Kind
from bot.engine.game import State
from bot.engine.spelling import in_own_words
from bot.formats.ids import is_position_only
from bot.language import N_, _, decimal, say
from bot.members.model import Preferences
from bot.members.posts import pictures
from bot.play.model.views import MatchView
from bot.play.posts.help import glossary_button
from bot.play.posts.names import escaped_names
from bot.play.words import turns
from bot.render.scene import Scene
from bot.render.themes import COLOURS
from bot.study.words.explanations import chances, compare_plays, describe_cube

_TASKS = {
    Kind.MOVE: (N_("**{player} to play {roll}.**"), N_("**You are to play {roll}.**")),
    Kind.TAKE: (N_("**{player} to take or drop.**"), N_("**You are to take or drop.**")),
    Kind.BEAVER: (
        N_("**{player} to take, drop or beaver.**"),
        N_("**You are to take, drop or beaver.**"),
    ),
    Kind.DOUBLE: (N_("**{player} to roll or double.**"), N_("**You are to roll or double.**")),
    Kind.ROLL: (N_("**{player} to roll.**"), N_("**You are to roll.**")),
}


def advice_post(
    title: str, state: State, advice: Advice, preferences: Preferences, *, may_attach: bool
) -> Post:
    """The best play is drawn on the board."""
    scene, label = Scene(state, state.decider), None
    if isinstance(advice, CubeAdvice):
        text = words.lines(*describe_cube(state, advice.chances, advice.equities))
    else:
        text = _plays(state, advice)
        if advice.plays:
            best = advice.plays[0].play
            scene, label = replace(scene, steps=best.steps), _("The board shows the best play.")
    if is_position_only(state):
        assumed = _(
            "That Position ID came without a Match ID, so I took it as a money game, "
            "before the roll and with the cube in the centre."
        )
        text = f"{assumed}\n\n{text}"
    legend = _("A loss is in equity: 1 is worth a single game at the present stake.")
    page = embed(title, task(state, say(COLOURS[state.decider])), label)
    uploads = pictures.add_board(page, scene, preferences, may_attach=may_attach)
    below = embed(None, text, legend)
    return Post(embed=page, uploads=uploads, second_embed=below, rows=[[glossary_button()]])


def task(state: State, player: str | None) -> str:
    """The question that the position asks that player, or else the reader, and their score."""
    if state.dice:
        kind = Kind.MOVE
    elif state.may_beaver:
        kind = Kind.BEAVER
    else:
        kind = Kind.TAKE if state.doubled else Kind.DOUBLE if state.may_double else Kind.ROLL
    roll = state.dice and roll_name(state.dice)
    return f"{say(_TASKS[kind][player is None], player=player, roll=roll)}\n{turns.at_score(state)}"


def hint_notice(view: MatchView) -> Post:
    seat, names = view.match.state.decider, escaped_names(view)
    return Post(
        _(
            "💡 **{player}**, your opponent **{opponent}** has used a hint.",
            player=names[1 - seat],
            opponent=names[seat],
        )
    )


def _plays(state: State, advice: PlayAdvice) -> str:
    if not advice.plays:
        return _("The roll can't be played: {chances}.", chances=chances(state, advice.chances))
    lines = [
        f"{place}. `{in_own_words(rated.play)}` · {chances(state, rated.chances)} · "
        # Translators: Of a play: {loss} is equity.
        + (_("loses {loss}", loss=decimal(rated.loss, 3)) if place > 1 else _("**best**"))
        for place, rated in enumerate(advice.plays, 1)
    ]
    best, second = advice.plays[0], advice.plays[:2][-1]
    if second.loss >= NO_DIFFERENCE:
        figures = Figures(best.chances, second.chances)
        lines += ["", *compare_plays(state, best.play, second.play, figures, words.code)]
    return "\n".join(lines).strip()
