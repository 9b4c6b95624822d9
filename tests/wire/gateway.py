"""Discord's gateway: identify, heartbeats, a compressed stream of events, and resuming."""

import json
import secrets
import zlib
from collections import deque

from aiohttp import WSMsgType, web

from tests.wire import payloads

_DISPATCH, _HEARTBEAT, _IDENTIFY, _RESUME, _INVALID, _HELLO, _ACK = 0, 1, 2, 6, 9, 10, 11


class Socket:
    def __init__(self, request, websocket):
        self.transport, self._websocket = request.transport, websocket
        self._stream = zlib.compressobj(1)

    async def send(self, op, data=None, **more):
        text = json.dumps({"op": op, "d": data, **more}).encode()
        packed = self._stream.compress(text) + self._stream.flush(zlib.Z_SYNC_FLUSH)
        try:
            await self._websocket.send_bytes(packed)
        except ConnectionError:
            self.transport.abort()


class Session:
    """It outlives its socket, and keeps the latest events for a resume."""

    def __init__(self, socket, shard):
        self.id, self.socket, self.shard = secrets.token_hex(8), socket, shard
        self.sequence = 0
        self.kept = deque(maxlen=200)

    def serves(self, guild_id):
        return (guild_id >> 22) % self.shard[1] == self.shard[0]

    async def dispatch(self, name, data):
        self.sequence += 1
        self.kept.append((self.sequence, name, data))
        if self.socket:
            await self.socket.send(_DISPATCH, data, s=self.sequence, t=name)


class Gateway:
    def __init__(self, token, guilds):
        self.token, self._guilds = token, guilds
        self.url = None
        self.sessions = {}
        """By shard."""
        self.logins = self.resumes = 0
        self.close_codes = []

    def connected(self, guild_id):
        return any(one.socket and one.serves(guild_id) for one in self.sessions.values())

    async def dispatch(self, guild_id, name, data):
        for session in list(self.sessions.values()):
            if session.serves(guild_id):
                await session.dispatch(name, data)

    def drop(self, *, resumable=True):
        """Cut the sockets without a word."""
        for session in self.sessions.values():
            if session.socket:
                session.socket.transport.abort()
                session.socket = None
        if not resumable:
            self.sessions.clear()

    async def serve(self, request):
        websocket = web.WebSocketResponse()
        await websocket.prepare(request)
        socket = Socket(request, websocket)
        await socket.send(_HELLO, {"heartbeat_interval": 41_250})
        while (frame := await websocket.receive()).type is WSMsgType.TEXT:
            op, data = (json.loads(frame.data)[key] for key in ("op", "d"))
            if op == _HEARTBEAT:
                await socket.send(_ACK)
            elif data["token"] != self.token:
                await websocket.close(code=4004)
            elif op == _IDENTIFY:
                await self._identify(socket, data["shard"])
            elif op == _RESUME:
                await self._resume(socket, data["session_id"], data["seq"])
        self.close_codes.append(frame.data if frame.type is WSMsgType.CLOSE else None)
        for session in self.sessions.values():
            if session.socket is socket:
                session.socket = None
        return websocket

    async def _identify(self, socket, shard):
        self.logins += 1
        session = self.sessions[shard[0]] = Session(socket, shard)
        own = [guild_id for guild_id in self._guilds if session.serves(guild_id)]
        ready = {
            "user": payloads.user(payloads.BOT_ID),
            "guilds": [{"id": str(guild_id), "unavailable": True} for guild_id in own],
            "session_id": session.id,
            "resume_gateway_url": self.url,
            "shard": shard,
        }
        await session.dispatch("READY", ready)
        for guild_id in own:
            await session.dispatch("GUILD_CREATE", payloads.guild(guild_id, self._guilds[guild_id]))

    async def _resume(self, socket, session_id, seen):
        session = next((one for one in self.sessions.values() if one.id == session_id), None)
        if session is None:
            await socket.send(_INVALID, False)
            return
        self.resumes += 1
        session.socket = socket
        for sequence, name, data in list(session.kept):
            if sequence > seen:
                await socket.send(_DISPATCH, data, s=sequence, t=name)
        await session.dispatch("RESUMED", {})
