"""A member of a server, as far as the rules of access need to know them."""

from typing import NamedTuple, Protocol

from bot.members.model.servers import Place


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
