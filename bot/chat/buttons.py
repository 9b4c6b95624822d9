"""Routing a click by its `custom_id`. Every check that all buttons share is made here."""

import inspect
import re
from collections.abc import Awaitable, Callable, Sequence
from typing import Any, TypeVar, get_args

import discord

from bot.chat.foreign_buttons import KeyCheck, Press
from bot.chat.posts import ID_FORMAT, STAMPED
from bot.chat.readers import core_of
from bot.chat.refusals import ChatRefusal
from bot.core.store.rows import RowKind
from bot.core.work import Core
from bot.errors import RefusedError

Handler = Callable[..., Awaitable[None]]
Click = TypeVar("Click", bound=Handler)


def button(*actions: str) -> Callable[[Click], Click]:
    """Marks a cog's method as the handler of buttons. Its annotations convert their arguments.

    A button with more arguments than the handler takes is refused. So is one whose argument has a
    key's type, such as `MatchKey`, if that row does not belong where the button was pressed.
    """

    def mark(method: Click) -> Click:
        method.__dict__["actions"] = actions
        return method

    return mark


class Buttons:
    def __init__(self, core: Core) -> None:
        self._keys = KeyCheck(core)
        self.routes: dict[str, tuple[Handler, list[inspect.Parameter]]] = {}
        """By action: the handler, and its parameters after the interaction."""

    def add(
        self, action: str, handler: Handler, parameters: Sequence[inspect.Parameter] = ()
    ) -> None:
        assert action not in self.routes, f"two handlers for the button {action}"
        self.routes[action] = handler, list(parameters or parameters_of(handler))

    async def click(self, interaction: discord.Interaction, custom_id: str) -> None:
        custom_id, _, stamp = custom_id.partition(STAMPED)
        try:
            prefix, action, *texts = custom_id.split(":")
            handler, parameters = self.routes[action if prefix == ID_FORMAT else ""]
            given = [
                one
                for index, one in enumerate(parameters)
                if index < len(texts) or one.default is one.empty
            ]
            values = [_read(one.annotation, text) for one, text in zip(given, texts, strict=True)]
        except (ValueError, KeyError):
            raise RefusedError(ChatRefusal.UNKNOWN_BUTTON) from None
        for parameter, key in zip(given, values, strict=True):
            row = row_of(parameter.annotation)
            if row and await self._keys.is_foreign(row, key, _press(interaction, stamp)):
                raise RefusedError(ChatRefusal.FOREIGN_BUTTON)
        await handler(interaction, *values)


def parameters_of(handler: Callable[..., object]) -> list[inspect.Parameter]:
    """List those after the interaction."""
    return list(inspect.signature(handler, eval_str=True).parameters.values())[1:]


def stamp_of(client: discord.Client) -> str:
    """For the buttons that are sent now."""
    restores = core_of(client).restores
    return restores[-1].stamp if restores else ""


def row_of(kind: Any) -> RowKind | None:
    """What an argument of this type is the key of."""
    return next((mark for mark in get_args(kind) if isinstance(mark, RowKind)), None)


def _press(interaction: discord.Interaction, stamp: str) -> Press:
    assert interaction.message
    drawn_at = interaction.message.edited_at or interaction.message.created_at
    age = (interaction.created_at - drawn_at).total_seconds()
    return Press(interaction.guild_id, interaction.channel_id, interaction.user.id, age, stamp)


def _read(kind: Any, text: str) -> Any:
    if kind is not int and not row_of(kind):
        return kind(text)
    if not re.fullmatch("[0-9]{1,9}", text):  # Nine digits fit any column.
        raise ValueError(text)
    return int(text)
