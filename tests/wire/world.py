"""What the stand-in for Discord holds, and what its users can do."""

import asyncio
import secrets
import time
import zlib
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass, field

from tests.wire import payloads
from tests.wire.gateway import Gateway

ANSWER_WITHIN = 3
COMMAND, CLICK, AUTOCOMPLETE = 2, 3, 4


class Message:
    def __init__(self, channel_id, message_id=None):
        self.id, self.channel_id = message_id or payloads.snowflake(), channel_id
        self.json = payloads.message(self.id, channel_id)
        self.picture = None
        """The checksum of the attached file."""

    def change(self, body, files=()):
        self.json = self.json | {
            name: body[name] or type(self.json[name])()
            for name in ("content", "embeds", "components", "flags")
            if name in body
        }
        if "attachments" in body:
            self.picture = zlib.crc32(files[0]) if files else None
            self.json["attachments"] = [
                told | {"id": "1", "size": len(file), "url": "unserved", "proxy_url": "unserved"}
                for told, file in zip(body["attachments"], files, strict=True)
            ]

    @property
    def private(self):
        return bool(self.json["flags"] & payloads.EPHEMERAL)

    @property
    def text(self):
        parts = [self.json["content"]]
        for embed in self.json["embeds"]:
            parts += [embed.get("title"), embed.get("description")]
            parts.append(embed.get("footer", {}).get("text"))
        return "\n".join(filter(None, parts))

    @property
    def buttons(self):
        """The `custom_id` of each that can be tapped, by its label."""
        buttons = (button for row in self.json["components"] for button in row["components"])
        live = (one for one in buttons if "custom_id" in one and not one.get("disabled"))
        return {one["label"]: one["custom_id"] for one in live}


@dataclass
class Interaction:
    kind: int
    channel_id: int
    original: Message | None
    """The clicked message, or a command's first answer."""
    id: int = field(default_factory=payloads.snowflake)
    token: str = field(default_factory=lambda: secrets.token_urlsafe(24))
    sent_at: float = field(default_factory=time.monotonic)
    acknowledged_after: float | None = None
    deferred: bool = False
    shown_after: float | None = None
    """Until the user saw something, which a deferral is not."""
    answers: list[Message] = field(default_factory=list)
    choices: list[str] = field(default_factory=list)
    shown: asyncio.Event = field(default_factory=asyncio.Event)

    @property
    def age(self):
        return time.monotonic() - self.sent_at

    def show(self, message=None):
        self.answers += [message] if message else []
        if not self.shown.is_set():
            self.shown_after = self.age
            self.shown.set()

    async def answered(self, within=20):
        with suppress(TimeoutError):
            async with asyncio.timeout(within):
                await self.shown.wait()
        return self

    @property
    def refusal(self):
        """The first answer's text, if only the asker saw it."""
        return self.answers[0].text if self.answers and self.answers[0].private else None


class World:
    def __init__(self):
        self.token = f"stand-in.{secrets.token_urlsafe(24)}"
        self.guilds, self.channels = {}, {}
        self.gateway = Gateway(self.token, self.guilds)
        self.messages = defaultdict(dict)
        """By channel and ID, the oldest first. Private ones are not here."""
        self.interactions = {}
        self.commands = []
        self.on_public = lambda message: None
        """Told of each message for all to see, when it is posted and when it is edited."""

    def add_guild(self):
        """Servers take the shards in turn."""
        guild_id = (10**9 + len(self.guilds)) << 22
        self.guilds[guild_id] = []
        return guild_id

    def add_channel(self, guild_id, parent_id=None):
        channel_id = 10**15 + len(self.channels)
        self.channels[channel_id] = payloads.channel(channel_id, guild_id, parent_id)
        self.guilds[guild_id].append(self.channels[channel_id])
        return channel_id

    def guild_of(self, channel_id):
        return int(self.channels[channel_id]["guild_id"])

    def board(self, channel_id):
        """The lowest message with an embed."""
        return next(
            (m for m in reversed(self.messages[channel_id].values()) if m.json["embeds"]), None
        )

    def write(self, message, body, files=()):
        message.change(body, files)
        if not message.private:
            self.messages[message.channel_id][message.id] = message
            self.on_public(message)
        return message

    async def slash(self, user_id, channel_id, name, /, **options):
        return await self._send(COMMAND, user_id, channel_id, payloads.command_data(name, options))

    async def autocomplete(self, user_id, channel_id, name, option):
        data = payloads.command_data(name, {option: ""}, focused=option)
        return await self._send(AUTOCOMPLETE, user_id, channel_id, data)

    async def click(self, user_id, message, label):
        data = {"component_type": 2, "custom_id": message.buttons[label]}
        return await self._send(CLICK, user_id, message.channel_id, data, message)

    async def _send(self, kind, user_id, channel_id, data, message=None):
        sent = Interaction(kind, channel_id, message)
        self.interactions[sent.token] = sent
        where = self.channels[channel_id]
        event = payloads.interaction(sent.id, sent.token, kind, where, user_id, data)
        event |= {"message": message.json} if message else {}
        await self.gateway.dispatch(self.guild_of(channel_id), "INTERACTION_CREATE", event)
        return sent
