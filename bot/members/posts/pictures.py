"""Putting a board into an embed, the way that its reader likes it."""

from dataclasses import replace

import discord

from bot.chat.posts import Upload, illustrate
from bot.engine.story import Entry
from bot.language import _
from bot.members.model import Preferences
from bot.render.alt import alt_text
from bot.render.board import scene_png
from bot.render.scene import LastPlay, Scene, Theme
from bot.render.text import board_text


def styled(scene: Scene, preferences: Preferences) -> Scene:
    return replace(scene, theme=Theme(preferences.theme), home_left=preferences.home_left)


def last_play(entry: Entry | None) -> LastPlay | None:
    if entry is None or entry.dice is None:
        return None
    return LastPlay(entry.event.seat, entry.dice, entry.event.steps)


def as_text(scene: Scene) -> str:
    return f"```\n{board_text(scene)}\n```"


def add_board(
    page: discord.Embed,
    scene: Scene,
    preferences: Preferences,
    *,
    may_attach: bool,
    name: str = "board",
) -> list[Upload]:
    """Add the board to the embed. Returns what must be uploaded with it."""
    scene = styled(scene, preferences)
    if may_attach and not preferences.text_board:
        picture = Upload(f"{name}.png", scene_png(scene), alt_text(scene), lambda: as_text(scene))
        return illustrate(page, picture)
    page.description = f"{page.description}\n{as_text(scene)}"
    if not (may_attach or preferences.text_board):
        page.description += "\n" + _("*With the Attach Files permission I would draw a picture.*")
    return []
