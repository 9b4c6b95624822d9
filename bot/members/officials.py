"""Whoever makes a ruling."""

from collections.abc import Iterable
from dataclasses import dataclass

from bot.errors import RefusedError
from bot.members.refusals import MemberRefusal


@dataclass(frozen=True, slots=True)
class Official:
    """A member with the director's role, or one who can manage the server."""

    user_id: int
    manages_server: bool

    def require_impartial(self, affected: Iterable[int | None]) -> None:
        """`affected` are the users whose matches the ruling would end or change."""
        if not self.manages_server and self.user_id in affected:
            raise RefusedError(MemberRefusal.OWN_MATCH)
