"""Routing a click by its `custom_id`. Every check that all buttons share is made here."""

import inspect
import re
from collections.abc import Awaitable, Callable, Sequence
from typing import Any, NamedTuple, TypeVar, cast, get_args

import discord

from bot.chat.posts import ID_FORMAT, STAMPED
from bot.chat.readers import core_of
from bot.chat.refusals import ChatRefusal
from bot.core.clock import MINUTE
from bot.core.store import rows
from bot.core.store.restores import Restore
from bot.core.store.rows import RowKind, RowOwner
from bot.core.work import Core, UnitOfWork, query
from bot.errors import RefusedError

_SLACK = 10 * MINUTE
"""For a host's clock that has been set since."""
_REMEMBERED = 4000
Handler = Callable[..., Awaitable[None]]
Click = TypeVar("Click", bound=Handler)


class Press(NamedTuple):
    guild_id: int | None
    channel_id: int | None
    user_id: int
    age: float
    """Seconds since its message was sent or edited. Discord's clock may differ from ours."""
    stamp: str
    """Empty if the database had never been restored when the button was sent."""


class KeyCheck:
    """After a restore keys are given out again, so an old button can name a stranger's row."""

    def __init__(self, core: Core) -> None:
        self._core = core
        # Most clicks are on a few matches, and a row's server and age never change.
        self._owners: dict[tuple[RowKind, int], RowOwner] = {}

    async def is_foreign(self, row: RowKind, key: int, press: Press) -> bool:
        """Tell whether to refuse the button. If its row is gone, its handler knows what to say."""
        if _is_undone(self._core.restores, row, key, press.stamp):
            return True
        if not (owner := self._owners.get((row, key)) or await _owner(self._core, row, key)):
            return False
        if owner.guild_id and not row.only_players and row.uploader is None:
            if len(self._owners) >= _REMEMBERED:
                self._owners.clear()
            self._owners[row, key] = owner
        return _is_foreign(row, owner, press, self._core.clock())


@query
async def _owner(work: UnitOfWork, row: RowKind, key: int) -> RowOwner | None:
    return await rows.owner(work.tx, row, key)


def _is_undone(restores: list[Restore], row: RowKind, key: int, stamp: str) -> bool:
    """Tell whether the button's row was lost in the restore that followed it."""
    stamps = ["", *(restore.stamp for restore in restores)]
    if stamp not in stamps:  # Even its own restore was undone, so its rows were others.
        return True
    later = restores[stamps.index(stamp) :]
    return bool(later) and key > later[0].last_keys.get(row.table.name, 0)


def _is_foreign(row: RowKind, owner: RowOwner, press: Press, now: float) -> bool:
    # No button is older than its row. This holds even after a restore that went unnoticed.
    if owner.made_at and press.age > max(0, now - owner.made_at) + _SLACK:
        return True
    if owner.uploader:
        return press.user_id != owner.uploader
    plays = press.user_id in (owner.first, owner.second)
    # A report can be opened in direct messages.
    if row.only_players or (press.guild_id is None and row.uploader is not None):
        return not plays
    if owner.guild_id != press.guild_id or owner.channel_id not in (None, press.channel_id):
        return True
    return press.guild_id is None and not plays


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
            texts += cast(dict[str, Any], interaction.data).get("values", ())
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
    """Give the stamp for the buttons that are sent now."""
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
