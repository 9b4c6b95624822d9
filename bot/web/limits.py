"""How much the pages' server takes on. `docs/web.md` states these."""

import sys
import time
from collections import OrderedDict
from collections.abc import Hashable

from bot.errors import Refusal
from bot.language import N_

LONGEST_MESSAGE = 1024
"""In bytes, on a socket or as a request's body."""
MOST_CONNECTIONS = 5000
MOST_BOARDS = 4000
MOST_WATCHERS = 2000
"""Of those boards, so that players always find room."""
WATCHERS_OF_A_MATCH = 1000
BOARDS_OF_A_PLAYER = 20
MOST_IN_HAND = 200
"""Requests that wait for the database."""
KEPT_FOR_PLAYERS = 100
"""Of those, for open boards of their own matches. Anyone at all can fill the rest."""
MOST_MATCHES_LISTED = 256
"""On a league's page."""
MOST_UNSENT = 32
"""Messages that a page has been too slow to take."""
BODY_PATIENCE = 5
IDLE_PATIENCE = 130
"""Longer than Caddy's 2 minutes, or it could send a request just as we close, and answer 502."""
PING_EVERY = 40
"""A page has half as long to answer."""
_OTHER_FILES = 300


class Limit(Refusal):
    TOO_FAST = N_("That was too much at once. Try again in a moment.")
    BUSY = N_("The server is busy. Try again in a moment, or play in Discord.")
    FULL = N_("Too many are watching just now. This page will join when there is room.")
    TOO_MANY_BOARDS = N_("You have {most} boards open, which is the limit. Close one.")
    PLAYERS_ONLY = N_("Its players can start the analysis here, after signing in with /web.")
    SIGNED_IN_ONLY = N_(
        "To see more plays or try it again, type /web in Discord and open the link."
    )
    UNREADABLE = N_("The page sent something that can't be read. Load it again.")


def room_for_connections() -> int:
    """Each is an open file, and some must be left for Discord and the database."""
    if sys.platform == "win32":
        return MOST_CONNECTIONS
    import resource

    allowed, ceiling = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = MOST_CONNECTIONS + _OTHER_FILES
    if 0 <= allowed < wanted:
        allowed = min(wanted, ceiling) if ceiling >= 0 else wanted
        resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, ceiling))
        return max(allowed - _OTHER_FILES, allowed // 2)
    return MOST_CONNECTIONS


class Rate:
    """A token bucket for each asker."""

    def __init__(self, each_second: float, at_once: int) -> None:
        self._interval, self._at_once = 1 / each_second, at_once
        self._rested_at: OrderedDict[Hashable, float] = OrderedDict()

    def allows(self, asker: Hashable) -> bool:
        now, rested_at = time.monotonic(), self._rested_at
        while rested_at and next(iter(rested_at.values())) <= now:
            rested_at.popitem(last=False)
        owed = max(0, rested_at.get(asker, now) - now) + self._interval
        if round(owed / self._interval, 3) > self._at_once:
            return False
        rested_at[asker] = now + owed
        rested_at.move_to_end(asker)
        return True


class Rates:
    def __init__(self) -> None:
        self.messages = Rate(20, 60)
        """From one player, or from one board that only watches."""
        self.requests = Rate(10, 100)
        """From one player."""
        self.replays = Rate(2, 30)
        """Of one match."""
        self.reports = Rate(3, 40)
        """From one player, or from all who watch one match."""
        self.tournaments = Rate(5, 150)
        """Of one tournament's or league's page."""
