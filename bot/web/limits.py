"""How much the pages' server takes on. `docs/web.md` states these."""

import sys

from bot.core.limits import Rate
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
MESSAGES = Rate(60, 3)
"""From one player, or from one board that only watches."""
REQUESTS = Rate(100, 10)
"""From one player."""
REPLAYS = Rate(30, 15)
"""Of one match."""
REPORTS = Rate(45, 15)
"""From one player, or from all who watch one match."""
EVENT_PAGES = Rate(150, 30)
"""Of one tournament or league."""

_OTHER_FILES = 300


class SiteRefusal(Refusal):
    BUSY = N_("The server is busy. Try again in a moment, or play in Discord.")
    FULL = N_("Too many are watching just now. This page will join when there is room.")
    TOO_MANY_BOARDS = N_("You have {most} boards open, which is the limit. Close one.")
    PLAYERS_ONLY = N_("Its players can start the analysis here, after signing in with /web.")
    SIGNED_IN_ONLY = N_(
        "To see more plays or try it again, type /web in Discord and open the link."
    )
    SIGN_IN_FIRST = N_("To play here, type /web in Discord and open the link.")
    UNREADABLE = N_("The page sent something that can't be read. Load it again.")


def room_for_connections() -> int:
    """Count the connections to allow. Each is an open file; Discord and the database need some."""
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
