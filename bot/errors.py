"""The root of all expected errors."""

from enum import Enum
from typing import Any

from bot.language import in_english, say


class Refusal(Enum):
    """The kinds of error that a player can be told of. Each member is marked with `N_` or `Nn_`."""


class BackgammonError(Exception):
    """Something that cannot be done.

    For a player it has a kind and values, which a screen words. For a host it has English text.
    """

    def __init__(self, kind: Refusal | str = "", /, **values: Any) -> None:
        self.kind = kind if isinstance(kind, Refusal) else None
        self.values = values
        super().__init__(in_english(kind.value, **values) if isinstance(kind, Refusal) else kind)

    def sentence(self) -> str:
        """Say it in the language that is being spoken. `str` gives it in English."""
        return say(self.kind.value, **self.values) if self.kind else str(self)

    def plain(self) -> str:
        """The sentence without Discord's marks for code, for a screen that would show them."""
        return self.sentence().replace("`", "")


class RefusedError(BackgammonError):
    """A request that changes nothing."""


class MovedOnError(RefusedError):
    """A request from a board that is out of date."""

    link: str
    """To the present board in Discord."""
