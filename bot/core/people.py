"""Discord's users and their names, as far as the bot needs to know them."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from bot.core.places import Place
from bot.errors import Refusal, RefusedError
from bot.language import N_

# They would turn the rest of a line round. Joiners stay, as emoji and some scripts need them.
_DIRECTION_MARKS = re.compile("[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")
_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f]")


@dataclass(frozen=True, slots=True)
class Person:
    """A Discord user, with the name that they go by where they asked."""

    user_id: int
    name: str


class Locales(NamedTuple):
    """Discord's, such as `es-ES`."""

    chosen: str | None = None
    client: str | None = None


class ServerMember(Protocol):
    @property
    def manages_server(self) -> bool: ...

    @property
    def timed_out(self) -> bool: ...

    def surely_sees(self, place: Place) -> bool:
        """Tell without a request to Discord. An archived or private thread is in doubt."""

    def surely_cannot_see(self, place: Place) -> bool:
        """Tell without a request to Discord."""

    async def sees(self, place: Place) -> bool | None:
        """Return None if the channel is gone, or closed to the bot. Raises `NoAnswerError`."""


class Asker(NamedTuple):
    """Whoever sent a command or pressed a button."""

    user_id: int
    place: Place
    member: ServerMember | None
    """None in direct messages."""


class Unanswered(Refusal):
    NO_ANSWER = N_("Discord did not tell me who can see that channel. Try again in a moment.")


class NoAnswerError(RefusedError):
    def __init__(self, *, passing: bool) -> None:
        super().__init__(Unanswered.NO_ANSWER)
        self.passing = passing
        """Whether asking again may help."""


def tidy(text: str) -> str:
    """A user's text on one line, with single spaces and no direction marks."""
    return " ".join(_CONTROLS.sub(" ", _DIRECTION_MARKS.sub("", text)).split())


def told_apart(names: Mapping[int, str], fits: Callable[[str], bool]) -> dict[int, str]:
    """Shorten the names, by their seeds, so that none could be taken for another.

    A name loses its end, or else its middle. If neither tells it apart, it gets its seed in front.
    """

    def label(seed: int, name: str) -> str:
        others = [other for key, other in names.items() if key != seed]
        if name and name not in others:
            if fits(name):
                return name
            for share in (0, 0.6):
                head, tail = _cut(name, share, fits)
                if not any(one.startswith(head) and one.endswith(tail) for one in others):
                    return f"{head}…{tail}"
        numbered = f"#{seed} {name}".strip()
        return numbered if fits(numbered) else "…".join(_cut(numbered, 0, fits))

    return {seed: label(seed, name) for seed, name in names.items()}


def _cut(name: str, share: float, fits: Callable[[str], bool]) -> tuple[str, str]:
    """Keep as much of its head and tail as fits round an ellipsis. The tail gets that share."""
    for kept in reversed(range(1, len(name))):
        end = round(kept * share)
        head, tail = name[: kept - end].rstrip(), name[len(name) - end :].lstrip()
        if fits(f"{head}…{tail}"):
            return head, tail
    return name[:1], ""
