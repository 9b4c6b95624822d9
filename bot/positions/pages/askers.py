"""Who asks about a position from the browser, and about which."""

from aiohttp import web

from bot.engine.game import State
from bot.errors import RefusedError
from bot.formats import parse_id
from bot.members.pages.sign_in import player_within_limit
from bot.positions.refusals import PositionsRefusal
from bot.web.site import Site


def require_member(site: Site, request: web.Request) -> tuple[int | None, int]:
    """Give the server where they last asked to sign in, and their ID."""
    if not ((player := player_within_limit(site, request)) and player.user_id):
        raise RefusedError(PositionsRefusal.SIGN_IN_FIRST)
    return player.preferences.server, player.user_id


def asked_about(request: web.Request) -> State:
    return parse_id(request.query.get("id", ""))
