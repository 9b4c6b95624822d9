"""The real bot in the simulator. All use of the simulator's private parts is in this file."""

import asyncio
import re
from collections import deque
from contextlib import ExitStack, asynccontextmanager, suppress
from dataclasses import replace
from unittest.mock import patch

import discord
from simcord import _dpy_internals, interactions
from simcord._runtime import _attach_bot
from simcord.actors import MemberActor, _component_interaction
from simcord.backend import serializers
from simcord.env import _CLOCK_SCOPE, Env
from simcord.results import InteractionResult

from bot.app import create_bot
from bot.core.backups import DailyBackup
from bot.core.clock import DAY, HOUR
from bot.core.database.connection import Database
from bot.core.database.tables import all_tables
from bot.core.store.outages import Shard
from bot.core.uptime import Uptime
from bot.core.work import query, transaction
from bot.engine.dice import Dice
from bot.formats import parse_id
from bot.play import lookup, saving
from bot.settings import Settings
from bot.teams import voting
from tests.hosting import migrated

# An action otherwise waits 50 ms for quiet.
Env._settle_internal.__kwdefaults__["idle"] = 0.001
# It would search all timers, cancelled ones too, for each task. The bot's own are known anyway.
_dpy_internals.is_sleep_waiter = lambda *_: False
# Weeks of virtual time would otherwise be thousands of heartbeats.
Uptime.heartbeat = 12 * HOUR
# The simulator sits out a timer of less than its `settle_timeout` in real time.
voting.EDIT_EVERY = 20


def _with_locale(backend, *, _build=interactions.base_payload, **parts):
    """The simulator's own clients are all American."""
    record, payload = _build(backend, **parts)
    locales = getattr(backend, "locales", {})
    payload["locale"] = locales.get(parts["user_id"]) or locales.get(None) or payload["locale"]
    return record, payload


def _with_pings_only(backend, message, *more, _build=serializers.message_payload, **options):
    """The simulator also lists the mentions that notify nobody."""
    payload = _build(backend, message, *more, **options)
    payload["mentions"] = [u for u in payload["mentions"] if int(u["id"]) in message.ping_user_ids]
    return payload


interactions.base_payload = _with_locale
serializers.message_payload = _with_pings_only


def patience(tries=8):
    """For runs with much work at once. The simulator gives a restart a fixed 5 s to settle."""
    settle = Env._settle_internal

    async def again(env, **options):
        for _ in range(tries):
            with suppress(TimeoutError):
                return await settle(env, **options)
            options = {}
        return await settle(env)

    return patch.object(Env, "_settle_internal", again)


class Script(deque[Dice]):
    """Dice that a test sets out beforehand; 2-1 when they run out."""

    def __call__(self):
        return self.popleft() if self else (2, 1)


def text_of(message):
    """All that a message says, or the answer to an interaction."""
    if isinstance(message, InteractionResult):
        return "\n".join(map(text_of, filter(None, [message.response, *message.followups])))
    parts = [message.content]
    for embed in message.embeds:
        parts += [embed.title, embed.description, embed.footer.text]
        parts += [f"{field.name}\n{field.value}" for field in embed.fields]
    return "\n".join(filter(None, parts))


def rows_of(message):
    return [row.children for row in getattr(message, "message", message).components]


def _can_tap(component):
    return hasattr(component, "label") and not component.disabled


def labels(message):
    """The buttons that can be tapped."""
    return [button.label for row in rows_of(message) for button in row if _can_tap(button)]


def pinged(message):
    return [*dict.fromkeys(user.id for user in getattr(message, "message", message).mentions)]


def refusal(result):
    """The text of an answer that only the asker saw."""
    answer = result.followups[-1] if result.followups else result.response
    assert answer.ephemeral, text_of(answer)
    return text_of(answer)


class Sim:
    """A server with one channel and three members: Ann, Bob and Cat."""

    def __init__(self, env, make_bot, dice):
        self.env, self.make_bot, self.dice = env, make_bot, dice
        self.locales = env.backend.locales = {}
        """Of Discord clients, by user's ID. That of None is everyone else's."""
        self.guild = env.create_guild()
        self.channel = self.guild.create_text_channel("backgammon")
        self.ann, self.bob, self.cat = map(self.member, ("Ann", "Bob", "Cat"))
        self.players = self.ann, self.bob

    @property
    def core(self):
        return self.env.bot.core

    def member(self, name, **options):
        return self.guild.add_member(self.env.create_user(name), **options)

    def admin(self):
        role = self.guild.create_role("Admins", permissions=discord.Permissions(manage_guild=True))
        return self.member("Eve", roles=[role])

    def channel_denying(self, **denied):
        overwrites = {self.env.bot.user: discord.PermissionOverwrite(**denied)}
        return self.guild.create_text_channel("strict", overwrites=overwrites)

    async def slash(self, who, command, /, channel=None, **options):
        result = await who.slash(channel or self.channel, command, **options)
        assert result.acknowledged
        return result

    async def click(self, who, label, message=None, channel=None):
        result = await who.click(message or self.board(channel), label=label)
        assert result.acknowledged
        return result

    def labels(self, message):
        return labels(message)

    async def play(self, who, play):
        result = await self.slash(who, "move", play=play)
        assert not result.ephemeral, text_of(result)

    async def race(self, *actions):
        """Each is `(member, message, label)` or `(member, command)`; all are sent at once."""
        return await asyncio.gather(
            *(
                MemberActor.click.__wrapped__(who, what, label=rest[0])
                if rest
                else MemberActor.slash.__wrapped__(who, self.channel, what)
                for who, what, *rest in actions
            )
        )

    def messages(self, channel=None):
        """What everyone sees."""
        return [
            m
            for m in (channel or self.channel).history()
            if not (m.flags.ephemeral or m.is_system())
        ]

    def board(self, channel=None):
        return next(m for m in reversed(self.messages(channel)) if m.embeds)

    async def challenge(self, channel=None, players=None, **options):
        challenger, opponent = players or self.players
        asked = await self.slash(challenger, "challenge", channel, opponent=opponent, **options)
        return asked.response

    async def start(self, *dice, channel=None, players=None, **options):
        """A match that opens with these dice. Unless they say otherwise, Ann is to play 3-1."""
        if self.dice is not None:
            self.dice.extend(dice or [(3, 1)])
        challenge = await self.challenge(channel, players, **options)
        return await self.click((players or self.players)[1], "Accept", challenge)

    async def quick_match(self, winner, loser, **options):
        """The shortest match that counts: both move, and the loser resigns it."""
        await self.start(players=(winner, loser), **options)
        await self.play(winner, "8/5 6/5")
        await self.slash(loser, "roll")
        await self.play(loser, "13/11 6/5")
        return await self.resign(loser)

    async def resign(self, who, channel=None):
        """The whole match, with a yes to any question."""
        result = await self.slash(who, "resign", channel, value="match")
        if result.ephemeral and "Yes, resign" in self.labels(result.response):
            return await self.click(who, "Yes, resign", result.response)
        return result

    async def position(self, who=None, channel=None):
        answer = refusal(await self.slash(who or self.ann, "position", channel))
        return re.search(r"XGID=[^`\s]+", answer)[0]

    async def state(self, channel=None):
        return parse_id(await self.position(channel=channel))

    async def stored(self, match_id=1):
        return await stored_match(self.core, match_id)

    async def set_up(self, **changes):
        """Put the channel's match into a state that would take long to play to."""
        await _set_state(self.core, self.channel.id, changes)
        await self.slash(self.players[(await self.state()).decider], "board")

    async def wait(self, seconds):
        """Pass virtual time, in steps that each settle in good time."""
        await self.env.settle()
        while seconds > 0:
            await self.env.advance_time(min(seconds, 5 * DAY))
            seconds -= 5 * DAY

    async def restart(self, down_for=0, *, crash=False, meanwhile=None):
        old = self.env.bot
        if not crash:
            await old.close()
        await self.env._detach_bot()
        if crash:
            # With its shard down it leaves no last heartbeat, as if it had been killed.
            old.core.uptime.went_down(Shard(1, 0), 0)
            await old.close()
        if meanwhile:
            meanwhile()
        self.env.backend.advance_clock(down_for)
        await _attach_bot(self.env, self.make_bot())
        await self.env.settle()

    async def click_id(self, who, custom_id):
        """Click a button that an earlier release sent."""
        view = discord.ui.View().add_item(discord.ui.Button(label="Old", custom_id=custom_id))
        view.stop()
        message = await self.env.bot.get_channel(self.channel.id).send(view=view)
        return await self.click(who, "Old", message)

    def sent(self):
        """The simulator's records of all messages, which are far cheaper than `history`."""
        return [one for kept in self.env.backend.messages.values() for one in kept.values()]

    def blank(self, channel, only_for=None):
        """The record of a new message from the bot, for `press`."""
        record = self.env.backend.create_message(channel.id, self.env.bot.user.id, "Old")
        if only_for:
            record.flags = discord.MessageFlags(ephemeral=True).value
            user = serializers.user_payload(self.env.backend.users[only_for.id])
            asked = {"id": "1", "type": 2, "authorizing_integration_owners": {}}
            record.interaction_metadata = asked | {"user": user}
        return record

    async def press(self, who, record, custom_id):
        """As a client that still shows that button there. It may overlap other actions."""
        data = {"custom_id": custom_id, "component_type": 2}
        for one in (one for row in record.components for one in row["components"]):
            if one.get("custom_id") == custom_id and one["type"] != 2:
                options = [option["value"] for option in one.get("options", ())]
                picked = [options[(record.id + who.id) % len(options)]] if options else []
                data |= {"component_type": one["type"], "values": picked}
        return await _component_interaction(who, record, data)

    async def run(self, who, channel, command, options):
        """A command that may overlap other actions. `who` is a user in direct messages."""
        where = [channel] if isinstance(who, MemberActor) else []
        return await type(who).slash.__wrapped__(who, *where, command, **options)

    async def dump(self):
        """All that the database holds."""

        async def read(tx):
            return [(await tx.run(table.select())).all() for table in all_tables()]

        tables = await self.core.database.read(read)
        return repr([tuple(row) for rows in tables for row in rows])

    def global_requests(self):
        """The requests that count against Discord's limit of 50 a second."""
        exempt = ("/interactions/", "/webhooks/")
        return [r for r in self.env.http_requests if not r.path.startswith(exempt)]


@query
async def stored_match(work, match_id):
    return await lookup.by_id(work, match_id, lock=False)


@transaction
async def _set_state(work, channel_id, changes):
    stored = await lookup.find(work, None, channel_id, lock=True)
    stored.match = replace(stored.match, state=replace(stored.match.state, **changes))
    await saving.save(work, stored)


def _check_limits(request):
    """Discord's limits that the simulator does not enforce."""
    body = request.json if isinstance(request.json, dict) else {}
    body = body.get("data") or body
    assert len(body.get("content") or "") <= 2000
    total = 0
    for embed in body.get("embeds") or ():
        limits = [(embed.get("title"), 256), (embed.get("description"), 4096)]
        limits += [(embed.get("footer", {}).get("text"), 2048)]
        limits += [(field["value"], 1024) for field in embed.get("fields", ())]
        assert all(len(text or "") <= limit for text, limit in limits)
        total += sum(len(text or "") for text, _ in limits)
    assert total <= 6000
    assert all(len(file.get("description") or "") <= 1024 for file in body.get("attachments") or ())
    choices = body.get("choices") or ()
    assert len(choices) <= 25
    assert all(0 < len(choice["name"]) <= 100 for choice in choices)
    if body.get("content"):
        assert body["allowed_mentions"]["parse"] == []


_empty_club = []


async def _skip_migrations(database_url):
    """They would take a third of a test's time, so the first new SQLite file is copied."""
    file = Database(database_url).file
    if file and not file.exists():
        if _empty_club:
            file.write_bytes(*_empty_club)
        else:
            await migrated(database_url)
            _empty_club.append(file.read_bytes())


@asynccontextmanager
async def simulation(database_url, *, scripted=True, whole=False, **settings):
    """Unless it is `whole`, it has no backups, no welcome, and its commands in English only."""
    await _skip_migrations(database_url)
    dice = Script() if scripted else None
    settings.setdefault("analysis_workers", 0)

    def make_bot():
        with ExitStack() as stack:
            if not whole:
                stack.enter_context(patch("bot.app.register_commands", lambda bot: bot.tree.sync()))
                stack.enter_context(patch.object(DailyBackup, "start", lambda _: asyncio.sleep(0)))
                stack.enter_context(patch("bot.welcome.feature.listen"))
            chosen = Settings(_env_file=None, database_url=database_url, **settings)
            return create_bot(chosen, dice=dice)

    # Not `simcord.run`, which must end in the context it began in; a fixture does not.
    env = Env(make_bot(), shard_count=1, settle_timeout=12)
    await env.start()
    _CLOCK_SCOPE.set(env)
    try:
        yield Sim(env, make_bot, dice)
    finally:
        await env.bot.close()
        await env.shutdown()
        _CLOCK_SCOPE.set(None)
    for request in env.http_requests:
        _check_limits(request)
