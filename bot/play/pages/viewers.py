"""One open board: who is at it, and what has yet to be sent to it."""

import asyncio
from contextlib import suppress

import pydantic_core
from aiohttp import web

from bot.engine.events import Seat
from bot.language import spoken
from bot.members.model.players import Player
from bot.play.model.views import MatchView
from bot.play.pages.boards import Json
from bot.web import limits


def encoded(news: object) -> str:
    return pydantic_core.to_json(news).decode()


class Viewer:
    def __init__(self, socket: web.WebSocketResponse, request: web.Request, token: str) -> None:
        self.token, self.language = token, spoken()
        self.player: Player | None = None
        self._socket, self._transport = socket, request.transport
        self._unsent: asyncio.Queue[str] = asyncio.Queue(limits.MOST_UNSENT)

    def seat_in(self, view: MatchView) -> Seat | None:
        user_id = self.player and self.player.user_id
        return view.seat_of(user_id) if user_id else None

    def send(self, news: Json | str) -> None:
        """Never waits. A page that falls behind is cut off, and catches up when it comes back."""
        try:
            self._unsent.put_nowait(news if isinstance(news, str) else encoded(news))
        except asyncio.QueueFull:
            self.cut_off()

    def cut_off(self) -> None:
        if self._transport:
            self._transport.abort()

    async def keep_sending(self) -> None:
        with suppress(ConnectionError):
            while True:
                await self._socket.send_str(await self._unsent.get())
