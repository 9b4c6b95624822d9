"""The one place where an error becomes a reply."""

import logging

import discord
from discord import app_commands

from bot.chat.posts import UPLOADS_LIMITED
from bot.chat.refusals import ChatRefusal
from bot.chat.reply import Reply
from bot.chat.requests import DISCORD_TROUBLE
from bot.errors import BackgammonError, MovedOnError
from bot.language import _, say

log = logging.getLogger(__name__)


async def answer_error(interaction: discord.Interaction, error: Exception) -> None:
    if isinstance(error, app_commands.CommandInvokeError):
        error = error.original
    if interaction.type is discord.InteractionType.autocomplete:
        log.error("Autocomplete failed", exc_info=error)
        return
    try:
        await Reply.to(interaction).private(_explain(error))
    except DISCORD_TROUBLE as trouble:
        log.warning("Could not tell a player of an error: %s", trouble)


def _explain(error: Exception) -> str:
    match error:
        case MovedOnError(link=link):
            way = _("[Go to the present board]({link}).", link=link)
            return f"{error.sentence()} {way}"
        case BackgammonError():
            return error.sentence()
        case app_commands.CommandNotFound() | app_commands.CommandSignatureMismatch():
            return _("That command has changed. Restart Discord to get the new one.")
        case app_commands.TransformerError():
            return _("I can't use one of those options. Pick it from the list that Discord offers.")
        case discord.HTTPException(code=code) if code == UPLOADS_LIMITED:
            return say(ChatRefusal.UPLOADS_LIMITED.value)
        case discord.HTTPException(status=status) if status != 400:
            log.warning("Discord refused a request: %s", error)
            return _("Discord didn't take my answer. Please try again.")
    log.error("Unexpected error", exc_info=error)
    return _("Sorry, something went wrong on my side. `/board` shows where your match stands.")
