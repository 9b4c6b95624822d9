"""Slash commands and buttons: each reads its options, calls a use case and shows the result."""

import pkgutil
from importlib import import_module

from bot.chat.client import BackgammonBot, Cog
from cogs.imports import History
from cogs.ratings.director import Rulings


async def add_all(bot: BackgammonBot) -> None:
    """Add every cog in this package."""
    # These two come first, as `/director export` bears the name of `/export` until it has joined.
    await bot.add_cog(rulings := Rulings(bot))
    await bot.add_cog(history := History(bot))
    history.join(rulings.director)
    for module in pkgutil.walk_packages(__path__, "cogs."):
        for kind in vars(import_module(module.name)).values():
            own = isinstance(kind, type) and kind.__module__ == module.name
            if own and issubclass(kind, Cog) and kind not in (Rulings, History):
                await bot.add_cog(kind(bot))
