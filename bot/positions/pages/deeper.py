"""A rollout for the browser. It has a socket of its own, and ends when that is closed."""

import asyncio
from contextlib import suppress
from dataclasses import replace

from aiohttp import web

from bot.analysis.rollout import Rollout
from bot.errors import BackgammonError
from bot.members.pages.sign_in import identify, speak_language_of
from bot.play.pages.boards import Json
from bot.play.pages.rooms import encoded
from bot.positions.pages.askers import asked_about, require_member
from bot.positions.possible import require_possible
from bot.positions.words import figures_so_far
from bot.study import rollouts
from bot.study.words import deeper
from bot.web import limits
from bot.web.site import Site

_EVERY = 0.5  # Seconds between messages.


async def serve_rollout(site: Site, request: web.Request) -> web.WebSocketResponse:
    socket = web.WebSocketResponse(max_msg_size=limits.LONGEST_MESSAGE, compress=False)
    await socket.prepare(request)
    with suppress(ConnectionError):
        try:
            speak_language_of(await site.work(identify(site.core, request)))
            last: Json = {"findings": deeper.findings(await _roll_out(site, request, socket))}
        except BackgammonError as error:
            last = {"refusal": error.plain()}
        await socket.send_str(encoded(last))
    await socket.close()
    return socket


async def _roll_out(site: Site, request: web.Request, socket: web.WebSocketResponse) -> Rollout:
    """Tell the page of its progress. Any message from the page stops it."""
    asker, state = site.within(require_member, site, request), asked_about(request)
    require_possible(state)
    so_far = [Rollout(state)]
    work = asyncio.create_task(site.work(rollouts.deeper(site.core, *asker, state, so_far.append)))
    stop = asyncio.create_task(socket.receive())
    try:
        while True:
            await asyncio.wait([work, stop], timeout=_EVERY, return_when=asyncio.FIRST_COMPLETED)
            if work.done():
                return work.result()
            if stop.done():
                return replace(so_far[-1], stopped=True)
            await socket.send_str(encoded(_under_way(so_far[-1])))
    finally:
        for task in (work, stop):
            task.cancel()
        await asyncio.gather(work, stop, return_exceptions=True)


def _under_way(rollout: Rollout) -> Json:
    return {
        "share": rollout.share,
        "progress": deeper.progress(rollout),
        "findings": figures_so_far(rollout),
    }
