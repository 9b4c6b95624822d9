"""Routing a click by its `custom_id`. Every check that all buttons share is made here."""

import inspect
import re
from collections.abc import Awaitable, Callable
from typing import Annotated, Any, TypeVar, get_args, get_origin

import discord

from bot.errors import RefusedError
from bot.model.buttons import Row
from bot.services import buttons
from bot.services.core import Core
from bot.ui.posts import ID_FORMAT
from bot.ui.refusals import AccessRefusal

Handler = Callable[..., Awaitable[None]]
Click = TypeVar("Click", bound=Handler)

# A handler's argument of one of these types is checked to belong where the button was pressed.
MatchKey = Annotated[int, Row.MATCH]
ChallengeKey = Annotated[int, Row.CHALLENGE]
ReportKey = Annotated[int, Row.REPORT]
PuzzleKey = Annotated[int, Row.PUZZLE]
TournamentKey = Annotated[int, Row.TOURNAMENT]
LeagueKey = Annotated[int, Row.LEAGUE]


def button(*actions: str) -> Callable[[Click], Click]:
    """Marks a cog's method as the handler of buttons. Its annotations convert their arguments."""

    def mark(method: Click) -> Click:
        method.__dict__["actions"] = actions
        return method

    return mark


class Buttons:
    def __init__(self, core: Core) -> None:
        self._core = core
        self.routes: dict[str, tuple[Handler, list[Any]]] = {}
        """By action: the handler, and the type of each of its arguments."""

    def add(self, action: str, handler: Handler) -> None:
        assert action not in self.routes, f"two handlers for the button {action}"
        _, *parameters = inspect.signature(handler, eval_str=True).parameters.values()
        self.routes[action] = handler, [parameter.annotation for parameter in parameters]

    async def click(self, interaction: discord.Interaction, custom_id: str) -> None:
        try:
            prefix, action, *texts = custom_id.split(":")
            handler, kinds = self.routes[action if prefix == ID_FORMAT else ""]
            # Further arguments only keep apart two buttons that do the same.
            values = [_read(*pair) for pair in zip(kinds, texts[: len(kinds)], strict=True)]
        except (ValueError, KeyError):
            raise RefusedError(AccessRefusal.UNKNOWN_BUTTON) from None
        where = interaction.guild_id, interaction.channel_id, interaction.user.id
        for kind, key in zip(kinds, values, strict=True):
            if get_origin(kind) and await buttons.is_foreign(
                self._core, get_args(kind)[1], key, *where
            ):
                raise RefusedError(AccessRefusal.FOREIGN_BUTTON)
        await handler(interaction, *values)


def _read(kind: Any, text: str) -> Any:
    if kind is not int and not get_origin(kind):
        return kind(text)
    if not re.fullmatch("[0-9]{1,9}", text):  # Nine digits fit any column.
        raise ValueError(text)
    return int(text)
