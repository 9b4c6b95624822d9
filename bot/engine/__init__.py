"""The rules of backgammon: immutable, with no I/O and no clock."""

from bot.engine.plays import legal_plays
from bot.engine.position import Position
from bot.engine.refusals import PlayError
from bot.engine.typed import parse_play

__all__ = ["PlayError", "Position", "legal_plays", "parse_play"]
