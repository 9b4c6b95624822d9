"""From a match to its address, and back."""

from aiohttp import web

from bot.core.addresses import match_path
from bot.play import watching
from bot.play.model.views import MatchView
from bot.play.watching import Watched
from bot.web.site import Site


def path_of(site: Site, view: MatchView) -> str:
    return site.root + match_path(view.id, view.key)


async def match_at(site: Site, request: web.Request) -> Watched:
    """Find the match that the address names. A wrong key is as good as no such match."""
    asked = request.match_info
    if found := await watching.by_key(site.core, int(asked["id"]), asked["key"]):
        return found
    raise web.HTTPNotFound
