"""Positions and matches as other backgammon programs write them."""

from bot.formats.ids import gnubg_id, parse_id, xgid

__all__ = ["gnubg_id", "parse_id", "xgid"]
