"""Work in progress."""

from bot.ui.client import BackgammonBot


async def setup(bot: BackgammonBot) -> None:
    """No commands yet."""
