"""What admins and hosts do to the monkey's members. Each is undone after some play."""

from bot.core.clock import HOUR
from bot.play import timekeeping
from tests.monkey.world import buttons_of
from tests.outages import deny
from tests.restoring import back_up, restore


class Upsets:
    def __init__(self, monkey, folder):
        self.monkey, self.folder = monkey, folder
        self.sim, self.world, self.chance = monkey.sim, monkey.world, monkey.chance

    def _note(self, deed, details=""):
        self.monkey.diary.append(f"{deed} {details}")
        self.monkey.done[deed] += 1

    async def _carry_on(self, steps):
        monkey = self.monkey
        deeds = [monkey.alone, monkey.race, monkey.start_match, monkey.play_on]
        for deed in self.chance.choices(deeds, (10, 2, 2, 1), k=steps):
            await deed()

    def _victim(self):
        """Pick a player on turn if there is one, with their server and hall. Never an admin."""
        server = self.chance.choice(self.world.servers)
        on_turn = [
            (member, hall)
            for stored in self.monkey.matches
            for member in server.members[1:]
            for hall in server.halls
            if stored.playing
            and hall.id in (stored.channel_id, stored.parent_id)
            and stored.players[stored.match.state.decider].user_id == member.id
        ]
        return server, *self.chance.choice(on_turn or [(server.members[1], server.halls[0])])

    async def _clocks_run_on(self, seconds):
        def running():
            for stored in self.monkey.matches:
                if stored.playing and (clock := stored.timing.clock):
                    spent, runs_in = timekeeping.reading(self.sim.core, stored, clock)
                    yield (stored.id, stored.match.version), (spent, runs_in)

        before = dict(running())
        await self.monkey.wait(seconds)
        for turn, (spent, _) in running():
            if turn in before and before[turn][1] == 0:
                assert spent > before[turn][0] + seconds - 60, f"The clock of {turn} stood still."

    async def _ask_for_matches(self, server, who):
        for stored in self.monkey.matches[-4:]:
            for hall in server.halls:
                await self.monkey.do(self.monkey.command(who, hall, "verify", match=stored.id))

    async def shut_out(self):
        server, who, hall = self._victim()
        self._note("shut out", f"{who.name} of {hall.id}")
        deny(self.sim, hall, who, view_channel=True)
        server.shut_out.add((who.id, hall.id))
        await self._clocks_run_on(self.chance.choice([600, 26 * HOUR, 9 * 24 * HOUR]))
        await self._ask_for_matches(server, who)
        for other in server.halls:
            await self.monkey.do(self.monkey.command(who, other, "resume"))
        await self._carry_on(8)
        deny(self.sim, hall, who)
        server.shut_out.clear()
        await self.monkey.wait(1)

    async def ban(self):
        server, who, _ = self._victim()
        self._note("ban", who.name)
        name, backend = who.name, self.sim.env.backend
        nick = backend.get_member(server.guild.id, who.id).nick
        backend.apply_ban(server.guild.id, who.id, None)
        server.banned.add(who.id)
        await self._clocks_run_on(self.chance.choice([30, 26 * HOUR]))
        await self._carry_on(10)
        self._note("unban", name)
        del backend.get_guild(server.guild.id).bans[who.id]
        server.guild.add_member(who.user, nick=nick)
        server.banned.clear()
        await self.monkey.wait(1)

    async def restore(self):
        """Go back to a backup, begin new matches, and press the buttons of those now undone."""
        monkey, sim = self.monkey, self.sim
        backup, kept = await back_up(sim, self.folder), {one.id for one in monkey.matches}
        last_kept = max((record.id for record in sim.sent()), default=0)
        await monkey.start_match()
        await self._carry_on(6)
        if live := [one for one in monkey.matches if one.playing]:
            await monkey.resign(self.chance.choice(live))  # That publishes its seed.
        undone = [(r, one) for r in sim.sent() if r.id > last_kept for one in buttons_of(r)]
        by_hand = bool(sim.core.database.file) and self.chance.random() < 0.5
        self._note("restore", "by hand" if by_hand else "")
        monkey.invariants.expect_restore()
        await restore(sim, backup, self.chance.choice([0, HOUR]), by_hand=by_hand)
        await monkey.do()
        await monkey.start_match()

        def new_matches():
            return [(one.match, one.ending) for one in monkey.matches if one.id not in kept]

        # Only those that name a match: an old Accept or Rematch may rightly begin one.
        begun = {str(one.id) for one in monkey.matches if one.id not in kept}
        for record, button in undone:
            if begun & set(button["custom_id"].split("@")[0].split(":")[2:3]):
                before = new_matches()
                await monkey.do(monkey.by_anyone(record, button))
                assert new_matches()[: len(before)] == before, button
