"""Choosing a side and a level, for a game from a position."""

from bot.analysis.levels import Level
from bot.chat.posts import Button, Menu, Option, Post, Rows, Style, embed
from bot.engine.game import State
from bot.language import _, say
from bot.members.model import Preferences
from bot.members.posts import pictures
from bot.play.posts.position_buttons import write_position
from bot.play.words.players import LEVELS
from bot.positions.words import sides, which_side
from bot.render.scene import Scene
from bot.render.themes import COLOURS
from bot.study.posts.advice import task


def sides_post(state: State, level: Level, preferences: Preferences, *, may_attach: bool) -> Post:
    page, code = (
        embed(_("Play from here"), task(state, say(COLOURS[state.decider]))),
        write_position(state),
    )
    uploads = pictures.add_board(
        page, Scene(state, state.decider), preferences, may_attach=may_attach
    )
    levels = [Option(say(name), one) for one, name in LEVELS.items()]
    buttons = [
        Button(label, "play-at", (code, seat, level), Style.primary) for seat, label in sides(state)
    ]
    rows: Rows = [[Menu(_("Computer"), "play-level", (code,), levels, level)], buttons]
    return Post(embed=page, uploads=uploads, second_embed=embed(None, which_side()), rows=rows)
