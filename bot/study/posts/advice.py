"""The engine's advice on one decision."""

from dataclasses import replace

from bot.analysis.advice import Advice, PlayAdvice
from bot.chat import words
from bot.chat.posts import Post, embed
from bot.engine.dice import roll_name
from bot.engine.events import Kind
from bot.engine.game import State
from bot.formats.ids import is_position_only
from bot.language import N_, _, say
from bot.members.model import Preferences
from bot.members.posts import pictures
from bot.play.model.views import MatchView
from bot.play.posts.help import glossary_button
from bot.play.posts.names import escaped_names
from bot.play.words import turns
from bot.render.scene import Scene
from bot.render.themes import COLOURS
from bot.study.words.advice import findings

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
    found = findings(state, advice, words.code, words.strong)
    if is_position_only(state):
        assumed = _(
            "That Position ID came without a Match ID, so I took it as a money game, "
            "before the roll and with the cube in the centre."
        )
        found.insert(0, [assumed])
    return findings_post(title, state, advice, found, preferences, may_attach=may_attach)


def findings_post(
    title: str,
    state: State,
    advice: Advice | None,
    found: list[list[str]],
    preferences: Preferences,
    *,
    may_attach: bool,
) -> Post:
    """Set paragraphs below the board, on which the advice's best play is drawn."""
    scene, label = Scene(state, state.decider), None
    if isinstance(advice, PlayAdvice) and advice.plays:
        best = advice.best
        scene, label = replace(scene, steps=best.steps), _("The board shows the best play.")
    text = words.paragraphs(*(words.lines(*lines) for lines in found))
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
