"""A state as a picture or as text."""

from bot.render.board import board_png

__all__ = ["board_png"]
