"""Who has a match's page in view, in this process."""

from bot.core.work import Hook
from bot.engine.events import Seat
from bot.play.model.matches import PublicMatch


def _moment(match: PublicMatch) -> object:
    """What a player is pinged about. Their own roll is not."""
    played, timing = match.match, match.timing
    return played.version - played.rolls, played.offer, timing.alarm, timing.unready


class OpenPages:
    def __init__(self) -> None:
        self._by_match: dict[int, dict[object, tuple[Seat, object]]] = {}

    def look(self, page: object, match: PublicMatch, seat: Seat) -> None:
        """Note that the page shows the match as it stands."""
        self._by_match.setdefault(match.id, {})[page] = seat, _moment(match)

    def leave(self, page: object, match_id: int) -> None:
        if (pages := self._by_match.get(match_id)) and pages.pop(page, None) and not pages:
            del self._by_match[match_id]

    def is_looking(self, match_id: int, seat: Seat) -> bool:
        return any(one == seat for one, _ in self._by_match.get(match_id, {}).values())

    def has_seen(self, match: PublicMatch, seat: Seat) -> bool:
        return (seat, _moment(match)) in self._by_match.get(match.id, {}).values()


OPEN_PAGES = Hook[OpenPages]()
