"""A channel with a team match, and short ways to vote in it."""

from bot.engine import parse_play
from bot.engine.events import DECISIONS, Kind
from bot.engine.plays import notation
from bot.play.posts.taps import write_taps
from bot.play.store import matches
from tests.harness import text_of


class Room:
    def __init__(self, sim):
        self.sim, self.members = sim, [sim.ann, sim.bob, sim.cat]

    async def open(self, size=3, **options):
        """Ann asks, and the others join. Of two teams, every second member is on hers."""
        sim = self.sim
        self.members += [sim.member(f"P{number}") for number in range(len(self.members), size)]
        await sim.slash(sim.ann, "challenge", team=True, **{"length": 1} | options)
        for member in self.members[1:size]:
            await sim.click(member, "Join")

    async def start(self, *dice, size=3, **options):
        """Unless the dice say otherwise, Ann's team is to play 3-1."""
        self.sim.dice.extend(dice or [(3, 1)])
        await self.open(size, **options)
        await self.sim.click(self.sim.ann, "Start")

    async def button_for(self, choice):
        """The `custom_id` of the private board's last tap, for a play or a cube action."""
        stored = await self.sim.stored()
        state, subject = stored.match.state, f"1:{stored.match.version}"
        if isinstance(choice, Kind):
            return f"bg1:vote-cube:{subject}:{choice}"
        steps = parse_play(choice, state.position, state.dice).steps
        return f"bg1:vote-confirm:{subject}:{write_taps([steps])}"

    async def press(self, member, custom_id):
        return await self.sim.press(member, self.sim.blank(self.sim.channel, member), custom_id)

    async def vote(self, member, choice):
        result = await self.press(member, await self.button_for(choice))
        await self.sim.env.settle()
        return text_of(result)

    async def plays(self):
        """All that the teams have decided."""
        stored = await self.sim.stored()
        events = await self.sim.core.database.read(lambda tx: matches.events_of(tx, stored))
        mine = [one for one in events if one.kind in DECISIONS and not stored.is_computer(one.seat)]
        return [notation(one.steps) or one.kind.value for one in mine]

    def board(self):
        return text_of(self.sim.board())
