"""Joins this feature to the bot."""

from __future__ import annotations

from typing import TYPE_CHECKING

from bot.chat.client import BackgammonBot

if TYPE_CHECKING:
    from bot.web.site import Site


def register(bot: BackgammonBot, site: Site | None) -> None:
    pass
