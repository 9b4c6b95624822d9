"""Discord's users, as far as the bot needs to know them."""

from dataclasses import dataclass
from typing import NamedTuple, Protocol

from bot.core.places import Place
from bot.errors import Refusal, RefusedError
from bot.language import N_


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
