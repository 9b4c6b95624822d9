"""Discord's HTTP API, as far as the bot uses it, served on loopback with faults on request."""

import asyncio
import json
import re
import time
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import NamedTuple

from aiohttp import web

from tests.wire import payloads
from tests.wire.world import ANSWER_WITHIN, COMMAND, Message, World

_PREFIX = "/api/v10"
_EXEMPT = ("/interactions/", "/webhooks/")
_MESSAGE, _THINKING, _DEFERRED_UPDATE, _UPDATE = 4, 5, 6, 7


class Request(NamedTuple):
    line: str
    at: float

    @property
    def counts(self):
        """Against the global limit."""
        return not self.line.split()[1].startswith(_EXEMPT)


@dataclass
class Fault:
    """For the next requests whose method and path match."""

    pattern: str
    status: int | None = None
    retry_after: float | None = None
    everywhere: bool = False
    """Whether the rate limit is the global one."""
    delay: float = 0
    done_anyway: bool = False
    """Whether the request takes effect at once, and only its answer is late or lost."""
    times: int = 1
    code: int = 0
    """Discord's own, beside the status."""
    after: int = 0
    """How many such requests succeed first."""


class ApiError(Exception):
    """With the status, Discord's code and its message."""


def _json(body, status=200, **headers):
    # discord.py accepts no charset here, and takes a 429 without `Via` for a ban.
    headers |= {"Content-Type": "application/json", "Via": "1.1 stand-in"}
    return web.Response(body=json.dumps(body).encode(), status=status, headers=headers)


async def _read(request):
    """The JSON, and the files."""
    data = await request.read()
    if request.content_type != "multipart/form-data":
        return json.loads(data or "{}"), []
    boundary = request.headers["Content-Type"].partition("boundary=")[2].encode()
    parts = data.split(b"--" + boundary)[1:-1]
    body, *files = (part.partition(b"\r\n\r\n")[2][:-2] for part in parts)
    return json.loads(body), files


class Discord(World):
    def __init__(self):
        super().__init__()
        self.url = None
        self.requests, self.faults = [], []
        self.unknown = []
        """Requests for which the stand-in has no route."""
        self._deferred = {}
        """By channel, the last click that was deferred. A plain message there can answer it."""
        self.application = payloads.application()
        self.may_delete_threads = False
        """That takes Manage Threads, even for the bot's own, and the invite does not ask for it."""
        self.logins_left, self.logins_reset_in = 1000, 86_400
        hook, channel = r"/webhooks/\d+/([^/]+)", r"/channels/(\d+)"
        self._routes = {
            r"POST /interactions/\d+/([^/]+)/callback": self._callback,
            f"POST {hook}": self._follow_up,
            f"PATCH {hook}/messages/@original": self._edit_original,
            f"DELETE {hook}/messages/@original": self._delete_original,
            f"POST {channel}/messages": self._post,
            rf"PATCH {channel}/messages/(\d+)": self._edit,
            rf"DELETE {channel}/messages/(\d+)": self._delete,
            f"GET {channel}/messages": self._history,
            f"GET {channel}": self._channel,
            f"POST {channel}/threads": self._open_thread,
            f"PATCH {channel}": self._archive,
            f"DELETE {channel}": self._delete_thread,
            "POST /users/@me/channels": lambda sent: payloads.direct(sent[0]["recipient_id"]),
            r"GET /guilds/(\d+)": lambda _, guild_id: payloads.guild(int(guild_id), []),
            r"GET /guilds/\d+/members/(\d+)": lambda _, user_id: payloads.member(int(user_id)),
            "GET /users/@me": lambda _: payloads.user(payloads.BOT_ID),
            "GET /oauth2/applications/@me": lambda _: self.application,
            "GET /gateway/bot": self._gateway,
            r"GET /applications/\d+/commands": lambda _: self.commands[::-1],
            r"PUT /applications/\d+/commands": self._register,
        }

    def sent(self, pattern):
        return [request for request in self.requests if re.search(pattern, request.line)]

    async def handle(self, request):
        line = f"{request.method} {request.path.removeprefix(_PREFIX)}"
        self.requests.append(noted := Request(line, time.monotonic()))
        if noted.counts and request.headers.get("Authorization") != f"Bot {self.token}":
            return _json({"code": 0, "message": "401: Unauthorized"}, 401)
        try:
            sent = await _read(request)
        except ConnectionError:  # The bot died in mid-request.
            return web.Response(status=400)
        fault = next((f for f in self.faults if f.times and re.search(f.pattern, line)), None)
        if fault is None:
            return self._answer(line, sent)
        if fault.after:
            fault.after -= 1
            return self._answer(line, sent)
        fault.times -= 1
        answer = self._answer(line, sent) if fault.done_anyway else None
        await asyncio.sleep(fault.delay)
        if fault.retry_after:
            body = {"message": "Rate limited", "retry_after": fault.retry_after}
            body["global"] = fault.everywhere
            return _json(body, 429, **{"Retry-After": str(fault.retry_after)})
        if fault.status:
            return _json({"code": fault.code, "message": "Trouble"}, fault.status)
        return self._answer(line, sent) if answer is None else answer

    def _answer(self, line, sent):
        for pattern, route in self._routes.items():
            if found := re.fullmatch(pattern, line):
                try:
                    body = route(sent, *found.groups())
                except ApiError as error:
                    status, code, text = error.args
                    return _json({"code": code, "message": text}, status)
                return web.Response(status=204) if body is None else _json(body)
        self.unknown.append(line)
        return _json({"code": 0, "message": "404: Not Found"}, 404)

    def _gateway(self, _):
        limit = {"total": 1000, "remaining": self.logins_left - self.gateway.logins}
        limit |= {"reset_after": self.logins_reset_in * 1000, "max_concurrency": 1}
        return {"url": self.gateway.url, "shards": 1, "session_start_limit": limit}

    def _register(self, sent):
        self.commands = [payloads.registered(command) for command in sent[0]]
        return self.commands

    def _callback(self, sent, token):
        asked, (body, files) = self.interactions[token], sent
        if asked.acknowledged_after is not None:
            raise ApiError(400, 40060, "Interaction has already been acknowledged.")
        if asked.age > ANSWER_WITHIN:
            raise ApiError(404, 10062, "Unknown interaction")
        kind, data, message = body["type"], body.get("data") or {}, None
        if kind == _UPDATE:
            message = self.write(self._existing(asked.original), data, files)
        elif kind == _THINKING:
            data = {"flags": data.get("flags", 0) | payloads.LOADING}
        if kind in (_MESSAGE, _THINKING):
            message = asked.original = self.write(Message(asked.channel_id), data, files)
        asked.acknowledged_after, asked.deferred = asked.age, kind in (_THINKING, _DEFERRED_UPDATE)
        asked.choices = [choice["value"] for choice in data.get("choices", ())]
        if kind == _DEFERRED_UPDATE:
            self._deferred[asked.channel_id] = asked
        elif not asked.deferred:
            asked.show(message)
        answer = {"interaction": {"id": str(asked.id), "type": asked.kind}}
        if message:
            answer["interaction"]["response_message_id"] = str(message.id)
            answer["resource"] = {"type": kind, "message": message.json}
        return answer

    def _acknowledged(self, token):
        if self.interactions[token].acknowledged_after is None:
            raise ApiError(404, 10015, "Unknown Webhook")
        return self.interactions[token]

    def _existing(self, message):
        if not message or not (message.private or message.id in self.messages[message.channel_id]):
            raise ApiError(404, 10008, "Unknown Message")
        return message

    def _follow_up(self, sent, token):
        asked = self._acknowledged(token)
        # The first follow-up to "thinking" only fills that message in.
        if asked.kind == COMMAND and asked.original.json["flags"] & payloads.LOADING:
            return self._edit_original(sent, token)
        asked.show(message := self.write(Message(asked.channel_id), *sent))
        return message.json

    def _edit_original(self, sent, token):
        asked = self._acknowledged(token)
        message = self._existing(asked.original)
        flags = message.json["flags"] & ~payloads.LOADING
        asked.show(self.write(message, sent[0] | {"flags": flags}, sent[1]))
        return message.json

    def _delete_original(self, _, token):
        message = self._existing(self._acknowledged(token).original)
        self.messages[message.channel_id].pop(message.id, None)

    def _channel(self, _, channel_id):
        if int(channel_id) not in self.channels:
            raise ApiError(404, 10003, "Unknown Channel")
        return self.channels[int(channel_id)]

    def _history(self, _, channel_id):
        return [message.json for message in reversed(self.messages[int(channel_id)].values())]

    def _open_thread(self, sent, parent_id):
        thread_id = self.add_channel(self.guild_of(int(parent_id)), int(parent_id))
        announcement = self.write(Message(int(parent_id)), {"content": sent[0]["name"]})
        announcement.json |= {"type": 18, "message_reference": {"channel_id": str(thread_id)}}
        return self.channels[thread_id]

    def _archive(self, sent, thread_id):
        self.channels[int(thread_id)]["thread_metadata"]["archived"] = sent[0]["archived"]
        return self.channels[int(thread_id)]

    def _delete_thread(self, _, thread_id):
        if not self.may_delete_threads:
            raise ApiError(403, 50013, "Missing Permissions")
        return self.channels.pop(int(thread_id))

    def _in_channel(self, channel_id, message_id):
        return self._existing(self.messages[int(channel_id)].get(int(message_id)))

    def _post(self, sent, channel_id):
        message = self.write(Message(int(channel_id)), *sent)
        if (asked := self._deferred.pop(message.channel_id, None)) and not asked.answers:
            asked.show(message)
        return message.json

    def _edit(self, sent, *where):
        return self.write(self._in_channel(*where), *sent).json

    def _delete(self, _, *where):
        message = self._in_channel(*where)
        del self.messages[message.channel_id][message.id]


@asynccontextmanager
async def stand_in():
    discord = Discord()
    app = web.Application(client_max_size=11 * 2**20)
    app.router.add_get("/gateway", discord.gateway.serve)
    app.router.add_route("*", "/{path:.*}", discord.handle)
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0, backlog=1024).start()
    discord.url = f"http://127.0.0.1:{runner.addresses[0][1]}"
    discord.gateway.url = discord.url.replace("http", "ws") + "/gateway"
    try:
        yield discord
    finally:
        await runner.cleanup()
    assert not discord.unknown, discord.unknown
