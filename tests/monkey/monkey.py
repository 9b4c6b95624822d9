"""Members who press and type at random. The seed fixes their choices, though not who wins a race.

Commands come from the command tree and buttons from the messages, so a new one needs nothing here.
"""

import asyncio
import random
from collections import Counter, deque
from contextlib import suppress

from discord import app_commands

from bot.analysis.decisions import cube_choices
from bot.chat.buttons import stamp_of
from bot.core.clock import DAY, HOUR, MINUTE
from bot.engine.events import Kind
from bot.engine.plays import notation
from bot.engine.position import BAR
from bot.engine.rules import Variant
from bot.play.model.matches import Ending
from bot.play.posts.taps import write_taps
from tests.monkey.invariants import Invariants
from tests.monkey.options import Options
from tests.monkey.upsets import Upsets
from tests.monkey.world import World, action_of, buttons_of

# What takes a match forward. Others are pressed too, only less often.
ONWARD = ("Roll", "Confirm", "Take", "Ready", "Accept", "Join", "Play ahead", "Finish")
WAITS = [30, 3 * MINUTE, 20 * MINUTE, 2 * HOUR, 13 * HOUR, 2 * DAY, 8 * DAY]


class Monkey:
    def __init__(self, sim, seed, error_log, folder):
        self.sim, self.chance = sim, random.Random(seed)
        self.world = World(sim)
        self.invariants = Invariants(self.world, error_log)
        self.upsets = Upsets(self, folder)
        self.matches = []
        self.seen = deque(maxlen=300)
        """Buttons, each with its message, that may since have gone."""
        self.diary = deque(maxlen=25)
        self.done = Counter()
        self._dice, self._untried = random.Random(f"dice {seed}"), []

    async def run(self, steps, *, wild=False):
        """A wild run has less orderly play, and so more of everything else."""
        deeds = {
            self.start_match: 5, self.play_on: 18, self.play_ahead: 5, self.alone: 52,
            self.race: 14, self.hold_event: 1.5, self.wait: 4, self.restart: 1.5,
            self.upsets.shut_out: 1.5, self.upsets.ban: 1, self.upsets.restore: 0.7,
            self.daily_puzzle: 2, self.team_match: 2,
        }  # fmt: skip
        if wild:
            deeds |= {self.alone: 150, self.race: 150, self.hold_event: 0.5, self.wait: 2}
        try:
            for step in range(steps):
                await self.chance.choices(list(deeds), list(deeds.values()))[0]()
                if step == steps // 2:
                    await self.upsets_not_yet_drawn()
                if step % 50 == 49:
                    await self.invariants.records_add_up(self.matches)
            await self.restart()
            await self.play_out()
            while sum(one.ending is Ending.PLAYED for one in self.matches) < steps // 300:
                await self.play_out()
            await self.wait(HOUR)
            owed = [one.id for one in self.matches if one.outbox.owes and not one.outbox.given_up]
            assert not owed
            await self.invariants.records_add_up(self.matches)
            erased = bool(self.done["erase-my-data"])
            self.done["voted turns"] = await self.invariants.votes_add_up(
                self.matches, erased=erased
            )
        except Exception as error:
            error.add_note("\n".join(["The monkey's last deeds:", *self.diary]))
            raise

    async def upsets_not_yet_drawn(self):
        upsets = self.upsets
        named = {"restore": upsets.restore, "shut out": upsets.shut_out, "ban": upsets.ban}
        for name, upset in named.items():
            if not self.done[name]:
                await upset()

    async def do(self, *actions):
        """All at once."""
        while len(self.sim.dice) < 500:
            self.sim.dice.append((self._dice.randint(1, 6), self._dice.randint(1, 6)))
        results = await asyncio.gather(*filter(None, actions))
        self.diary.append("")
        for result in results:
            self.invariants.answered(result)
        self.matches = await self.world.matches()
        self.invariants.after_each_step(self.matches)
        return results

    # Actions, which `do` carries out. Each is None if it is not possible just now.

    def command(self, who, channel, name, /, **options):
        if not self.world.sees(who.id, channel.id) or name not in (
            who.available_commands(channel) if channel.guild else who.available_commands()
        ):
            return None
        self.diary.append(f"{who.name} in {channel.id}: /{name} {options}")
        self.done[f"/{name}"] += 1
        return self.sim.run(who, channel, name, options)

    def press(self, who, record, button):
        if not self.world.sees(who.id, record.channel_id):
            return None
        self.diary.append(f"{who.name} on {record.channel_id}/{record.id}: {button['custom_id']}")
        self.done[action_of(button)] += 1
        self.seen += [(record, one) for one in buttons_of(record)][:6]
        return self.sim.press(who, record, button["custom_id"])

    def any_command(self, channel_id=None):
        if not self._untried:  # Each comes up once before any comes up again.
            tree = self.sim.env.bot.tree.walk_commands()
            self._untried = [one for one in tree if isinstance(one, app_commands.Command)]
            self.chance.shuffle(self._untried)
        command, places = self._untried.pop(), self.world.places()
        if channel_id is None:
            live = [one.channel_id for one in self.matches if one.playing and one.channel_id]
            halls = [hall.id for server in self.world.servers for hall in server.halls]
            direct = self.chance.choice(list(places))
            channel_id = self.chance.choice([*live[-6:], *halls, direct])
        channel, server, actors = places[channel_id]
        who = self.chance.choice([actors[0], *actors])
        server = server or self.world.home_of(who.id)
        options = Options(self.chance, server, channel, self.matches).of(command)
        return self.command(who, channel, command.qualified_name, **options)

    def any_button(self, channel_id=None):
        """Of a public message or a private one, and more likely of a late one."""
        records = [r for r in self.sim.sent() if channel_id in (None, r.channel_id)]
        if not (records := sorted(filter(buttons_of, records), key=lambda record: -record.id)):
            return None
        record = records[int(self.chance.expovariate(0.3)) % len(records)]
        return self.by_anyone(record, self.chance.choice(buttons_of(record)))

    def stale_button(self, channel_id=None):
        seen = [one for one in self.seen if channel_id in (None, one[0].channel_id)]
        return (
            self.by_anyone(*self.chance.choice(seen[-self.chance.choice([8, 300]) :]))
            if seen
            else None
        )

    def stray_button(self, _channel_id=None):
        """One server's button in the other, as after a restore."""
        if not self.seen:
            return None
        record, button = self.chance.choice(self.seen)
        home = self.world.places()[record.channel_id][1]
        server = self.chance.choice([one for one in self.world.servers if one is not home])
        # Not the member of both, whose own matches would then stand in a public message.
        who = self.chance.choice(server.members[:-1])
        blank = self.sim.blank(server.halls[0], only_for=who if record.is_ephemeral else None)
        return self.press(who, blank, button)

    def by_anyone(self, record, button):
        actors = self.world.places()[record.channel_id][2]
        readers = [one for one in actors if record.visible_to(one.id)]
        return self.press(self.chance.choice(readers), record, button) if readers else None

    def anything(self, channel_id=None):
        kinds = self.any_command, self.any_button, self.stale_button, self.stray_button
        return self.chance.choices(kinds, (5, 5, 2, 1))[0](channel_id)

    def onward(self, stored, *, typed=False):
        """What the player on turn might really do."""
        if stored.terms.team:
            return self.vote(stored)
        state = stored.match.state
        who, channel = self._player(stored, state.decider if stored.playing else None)
        if who and typed and state.dice:
            play = min(state.plays, key=_distance_from_home)
            guessed = stored.line.events[0] if stored.line and stored.line.events else None
            if guessed and guessed.kind is Kind.MOVE and self.chance.random() < 0.7:
                play = notation(guessed.steps)
                self.done["as guessed"] += 1
            return self.command(who, channel, "move", play=str(play))
        board = next((r for r in self.sim.sent() if r.id == stored.outbox.message_id), None)
        return self._tap(who, board) if who and board else None

    def vote(self, stored):
        """Anyone votes, of whichever team or none, as from a private board."""
        if stored.channel_id is None or not stored.playing:
            return None
        channel, _, actors = self.world.places()[stored.channel_id]
        state, who = stored.match.state, self.chance.choice(actors)
        subject = f"{stored.id}:{stored.match.version}"
        if state.dice:
            play = self.chance.choice(sorted(state.plays, key=_distance_from_home)[:2])
            action = f"vote-confirm:{subject}:{write_taps([play.steps])}"
        else:
            action = f"vote-cube:{subject}:{self.chance.choice(cube_choices(state))}"
        stamp = stamp_of(self.sim.env.bot)
        button = {"custom_id": f"bg1:{action}" + (stamp and f"@{stamp}")}
        return self.press(who, self.sim.blank(channel, only_for=who), button)

    def _tap(self, who, record):
        buttons = buttons_of(record)
        named = [one for one in buttons if "label" in one]  # A menu has no label.
        likely = [one for one in named if one["label"] in ONWARD or one["label"][-1].isdigit()]
        likely += [one for one in buttons if action_of(one).endswith("tap")]
        pool = likely if likely and self.chance.random() < 0.85 else buttons
        return self.press(who, record, self.chance.choice(pool)) if pool else None

    def aside(self, stored):
        """The player who waits goes on with their latest private buttons, or uses the board's."""
        who, channel = self._player(stored, 1 - stored.match.state.decider)
        if not who:
            return None
        records = [r for r in self.sim.sent() if r.channel_id == channel.id and buttons_of(r)]
        records = [record for record in records if record.visible_to(who.id)]
        if not records:
            return None
        if records[-1].is_ephemeral:
            return self._tap(who, records[-1])
        free = [one for one in buttons_of(records[-1]) if one.get("label") in ONWARD[3:]]
        return self.press(who, records[-1], self.chance.choice(free or buttons_of(records[-1])))

    def _player(self, stored, seat):
        if stored.channel_id is None:
            return None, None
        seat = self.chance.randrange(2) if seat is None else seat
        channel, _, actors = self.world.places()[stored.channel_id]
        return next(
            (one for one in actors if one.id == stored.players[seat].user_id), None
        ), channel

    def _live_match(self):
        """Mostly the one that has come furthest, so that some are played to the end."""
        live = [stored for stored in self.matches if not stored.match.over]
        if live and self.chance.random() < 0.5:
            return max(live, key=lambda stored: stored.event_count)
        return self.chance.choice(live) if live else None

    def _now(self, stored):
        return next(
            (one for one in self.matches if one.id == stored.id and not one.match.over), None
        )

    # Deeds.

    async def alone(self):
        await self.do(self.anything())

    async def race(self):
        if not (stored := self._live_match()):
            return
        rivals = [
            lambda: self.onward(stored, typed=self.chance.random() < 0.5),
            lambda: self.aside(stored),
            lambda: self.anything(stored.channel_id),
        ]
        await self.do(*(one() for one in self.chance.choices(rivals, k=self.chance.randint(2, 4))))

    async def start_match(self, **terms):
        server = self.chance.choice(self.world.servers)
        first, second = self.chance.sample(server.present, 2)
        terms = terms or {
            "length": self.chance.choice([0, 1, 1, 2, 3]),
            "pace": self.chance.choice(["daily", "daily", "relaxed", "untimed", "live"]),
            "rated": self.chance.random() < 0.7,
            "variant": self.chance.choice([Variant.BACKGAMMON, *Variant]).value,
        }
        hall = self.chance.choice(server.halls)
        await self.do(self.command(first, hall, "challenge", opponent=second, **terms))
        latest = max(self.sim.sent(), key=lambda record: record.id)
        for button in buttons_of(latest):
            if action_of(button) == "accept" and latest.channel_id == hall.id:
                await self.do(self.press(second, latest, button))

    async def team_match(self):
        """Have a team match begin, and its members vote in races."""
        server = self.chance.choice(self.world.servers)
        first, hall = self.chance.choice(server.present), self.chance.choice(server.halls)
        await self.do(self.command(first, hall, "challenge", team=True, length=2))
        latest = max(self.sim.sent(), key=lambda record: record.id)
        buttons = {action_of(button): button for button in buttons_of(latest)}
        if "team-start" not in buttons:
            return
        await self.do(*(self.press(who, latest, buttons["team-join"]) for who in server.present))
        await self.do(self.press(first, latest, buttons["team-start"]))
        stored = self.matches and max(self.matches, key=lambda one: one.id)
        for _ in range(self.chance.randint(4, 10)):
            if stored := stored and self._now(stored):
                await self.do(*(self.vote(stored) for _ in range(3)))

    async def play_on(self):
        if not (stored := self._live_match()):
            await self.start_match()
            return
        typed = self.chance.random() < 0.6
        for _ in range(self.chance.randint(2, 14)):
            if stored := stored and self._now(stored):
                await self.do(self.onward(stored, typed=typed))

    async def play_ahead(self):
        """The opponent may come at once. What is left of the line, later deeds follow or break."""
        stored = self._live_match()
        for _ in range(self.chance.randint(6, 20)):
            if stored := stored and self._now(stored):
                await self.do(self.aside(stored))
        for _ in range(self.chance.choice([0, 3, 3])):
            if (stored := stored and self._now(stored)) and stored.line:
                await self.do(self.onward(stored, typed=True))

    async def play_out(self):
        """The game that is nearest its end, so that every run sees one borne off."""
        while not (
            live := [
                one for one in self.matches if one.playing and one.channel_id and not one.terms.team
            ]
        ):
            await self.start_match(length=1)
        stored = min(live, key=lambda one: one.match.state.side(0).pips)
        game = stored.match.game
        for _ in range(400):
            if not (stored := self._now(stored)) or stored.match.game != game:
                return
            await self.do(self.onward(stored, typed=True))
        raise AssertionError(f"Match {stored.id} is stuck.")

    async def resign(self, stored):
        who, channel = self._player(stored, None)
        await self.do(who and self.command(who, channel, "resign", value="match"))
        latest = max(self.sim.sent(), key=lambda record: record.id)
        for button in buttons_of(latest):
            if button["label"] == "Yes, resign":
                await self.do(who and self.press(who, latest, button))

    async def hold_event(self):
        """Chance alone would seldom fill a tournament or a league, and start it."""
        server = self.chance.choice(self.world.servers)
        hall, kind = server.halls[0], self.chance.choice(["tournament", "league"])
        create = self.sim.env.bot.tree.get_command(kind).get_command("create")
        options = Options(self.chance, server, hall, self.matches).of(create) | {"length": 1}
        await self.do(self.command(server.members[0], hall, f"{kind} create", **options))
        name = options["name"]
        await self.do(
            *(self.command(who, hall, f"{kind} join", name=name) for who in server.members)
        )
        await self.do(self.command(server.members[0], hall, f"{kind} start", name=name))

    async def daily_puzzle(self):
        """Have it posted, and let someone tap their way to an answer."""
        server = self.chance.choice(self.world.servers)
        hall, director = server.halls[0], server.members[0]
        if not self.sim.core.analyst.why_off:
            await self.do(self.command(director, hall, "analyse"))
        await self.do(self.command(director, hall, "settings", daily_puzzle=hall))
        who = self.chance.choice(server.who_sees(hall))
        for prefix in ["daily", *["daily-"] * 6]:
            offered = [
                (record, button)
                for record in self.sim.sent()
                if record.channel_id == hall.id and record.visible_to(who.id)
                for button in buttons_of(record)
                if action_of(button).startswith(prefix) and action_of(button) != "daily-undo"
            ]
            if offered:
                latest = [one for one in offered if one[0] is offered[-1][0]]
                await self.do(self.press(who, *self.chance.choice(latest)))
        await self.invariants.puzzle_is_kept_secret(server, who)

    async def wait(self, seconds=None):
        seconds = seconds or self.chance.choice(WAITS)
        self.diary.append(f"{seconds} s pass")
        env = self.sim.env
        end = env.now().timestamp() + seconds
        while (left := end - env.now().timestamp()) > 0.001:
            with suppress(TimeoutError):  # On a busy machine it gets only part of the way.
                await env.advance_time(left)
            await env.settle()
        await self.do()

    async def restart(self):
        down_for, crash = self.chance.choice([0, *WAITS[:-1]]), self.chance.random() < 0.5
        self.diary.append(f"{'crash' if crash else 'restart'}, down for {down_for} s")
        self.done["restart"] += 1
        await self.sim.restart(down_for, crash=crash)
        self.invariants.forget_clocks()  # A crash counts as an outage since the last heartbeat.
        await self.do()


def _distance_from_home(play):
    """Running without hitting ends a game soonest."""
    hits = sum(step.hit for step in play.steps)
    return hits, sum(max(0, play.points[point]) * point**2 for point in range(1, BAR + 1))
