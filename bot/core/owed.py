"""What Discord is owed of something: one message that is kept current, and notices."""

from dataclasses import dataclass, field
from typing import Any, Generic, Self, TypeVar

Notice = TypeVar("Notice")


@dataclass(slots=True)
class Posted:
    """How much of what was owed got through."""

    notices: list[Any] = field(default_factory=list)
    message_id: int | None = None
    """The message that is now the current one."""
    offer_id: int | None = None
    board_gone: bool = False
    """The message that was the current one has become something else."""


@dataclass(slots=True)
class Outbox(Generic[Notice]):
    message_id: int | None = None
    """The one message that is kept current: a board, or a table."""
    redraw: bool = False
    revision: int = 0
    """Counts the times that it went out of date."""
    notices: tuple[Notice, ...] = ()
    due: float | None = None
    """When its job posts what no reply has."""
    given_up: bool = False

    @property
    def owes(self) -> bool:
        return self.redraw or bool(self.notices)

    def outdate(self) -> None:
        self.redraw, self.revision = True, self.revision + 1

    def add(self, notice: Notice) -> None:
        self.notices += (notice,)

    def drop(self, *kinds: type) -> None:
        self.notices = tuple(one for one in self.notices if not isinstance(one, kinds))

    def note(self, drawn: Self, posted: Posted) -> bool:
        """Returns whether the present message is up: more may have happened while it was sent."""
        left = list(self.notices)
        for notice in posted.notices:
            if notice in left:
                left.remove(notice)
        self.notices = tuple(left)
        self.message_id = posted.message_id or (None if posted.board_gone else self.message_id)
        current = posted.message_id is not None and self.revision == drawn.revision
        self.redraw &= not current
        return current
