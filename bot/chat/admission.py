"""The interactions in hand: how many more to take, and waiting for them at the end."""

import asyncio
import logging
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass

import discord
from discord import app_commands

from bot.chat import requests
from bot.chat.posts import UPLOADS_LIMITED
from bot.chat.readers import own_language
from bot.chat.refusals import ChatRefusal
from bot.chat.reply import Reply
from bot.chat.requests import DISCORD_TROUBLE
from bot.core.database.refusals import StorageError
from bot.errors import BackgammonError, MovedOnError
from bot.language import _, say, speak
from bot.time_limits import INTERACTION, Overdue, OverdueError

log = logging.getLogger(__name__)

# Those that wait for us, and not for Discord: about a second's work.
_MOST_WAITING = 64
_MOST_IN_HAND = 500
_SHARES = 4
"""A server's interactions count against other servers only up to one share of each limit."""
_REFUSALS = (
    BackgammonError,
    app_commands.CommandNotFound,
    app_commands.CommandSignatureMismatch,
    app_commands.TransformerError,
)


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


class TurnedAwayError(BackgammonError):
    """Turned away unread, which costs far less than a board."""


@dataclass(slots=True)
class _InHand:
    reply: Reply
    origin: int
    limit: asyncio.TimerHandle


class Admission:
    def __init__(self) -> None:
        self.listeners: list[Callable[[discord.Interaction, str], None]] = []
        """Each is told each outcome once: ok, refused, error or busy."""
        self._in_hand: dict[asyncio.Task[object], _InHand] = {}
        self._turned_away: set[asyncio.Task[object]] = set()
        self._closing = False

    def accepts(self, interaction: discord.Interaction) -> bool:
        own, held = _origin(interaction), self._in_hand.values()
        return (
            not self._closing
            and _have_room([one.origin for one in held], own, _MOST_IN_HAND)
            and _have_room([one.origin for one in held if not one.reply.begun], own, _MOST_WAITING)
        )

    async def admit(self, interaction: discord.Interaction) -> bool:
        """Count the present task as this interaction's until it ends, or else refuse it."""
        task, reply = asyncio.current_task(), Reply.to(interaction)
        assert task
        speak(own_language(interaction))

        def finished(task: asyncio.Task[object]) -> None:
            if held := self._in_hand.pop(task, None):
                held.limit.cancel()
            self._turned_away.discard(task)
            outcome = "error" if task.cancelled() else "ok"
            for listener in self.listeners:
                listener(interaction, interaction.extras.get("outcome", outcome))

        task.add_done_callback(finished)
        if not self.accepts(interaction):
            self._turned_away.add(task)
            why = ChatRefusal.CLOSING if self._closing else ChatRefusal.BUSY
            await self.fail(interaction, TurnedAwayError(why))
            return False
        limit = task.get_loop().call_later(INTERACTION, self._give_up, task)
        self._in_hand[task] = _InHand(reply, _origin(interaction), limit)
        return True

    def allow(self, seconds: float) -> None:
        """Give the present task's interaction another time limit, from now."""
        task = asyncio.current_task()
        assert task
        held = self._in_hand[task]
        held.limit.cancel()
        held.limit = task.get_loop().call_later(seconds, self._give_up, task)

    def _give_up(self, task: asyncio.Task[object]) -> None:
        log.warning("An interaction was given up at its time limit.")
        task.cancel()
        interaction = self._in_hand[task].reply.interaction
        requests.start(answer_error(interaction, OverdueError(Overdue.GAVE_UP)))

    async def fail(self, interaction: discord.Interaction, error: Exception) -> None:
        interaction.extras["outcome"] = _outcome(error)
        await answer_error(interaction, error)

    async def close(self, patience: float = 5) -> None:
        """Take no more, and give those in hand time to finish."""
        if self._in_hand and not self._closing:
            log.info("Stopping, once %s interactions are finished.", len(self._in_hand))
        self._closing = True
        if tasks := {*self._in_hand, *self._turned_away} - {asyncio.current_task()}:
            _, late = await asyncio.wait(tasks, timeout=patience)
            if late:
                log.warning("%s interactions were cut short by the shutdown.", len(late))
            for task in late:
                task.cancel()
            await asyncio.gather(*late, return_exceptions=True)


def _origin(interaction: discord.Interaction) -> int:
    return interaction.guild_id or interaction.user.id


def _have_room(origins: list[int], own: int, most: int) -> bool:
    if len(origins) < most:
        return True
    counts = Counter(origins)
    return counts.pop(own, 0) + sum(min(one, most // _SHARES) for one in counts.values()) < most


def _outcome(error: Exception) -> str:
    if isinstance(error, app_commands.CommandInvokeError):
        error = error.original
    if isinstance(error, TurnedAwayError):
        return "busy"
    refused = isinstance(error, _REFUSALS) and not isinstance(error, StorageError)
    return "refused" if refused else "error"
