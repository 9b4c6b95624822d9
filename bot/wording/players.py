"""What players are called, and their records."""

from bot.language import _


def player_name(stored: str) -> str:
    """An erased player's name is stored empty. The result is users' text, not yet escaped."""
    return stored or _("Former player")


def wins_and_losses(wins: int, losses: int) -> str:
    return _("{wins} W {losses} L", wins=wins, losses=losses)
