"""A server with a director, and short ways to play its matches."""

from bot.core.clock import DAY
from bot.play import channels, moves
from bot.play.model.actions import Participant
from bot.tournaments import finding
from bot.tournaments.finding import Reference
from tests.harness import text_of


class Hall:
    def __init__(self, sim):
        self.sim, self.env = sim, sim.env
        self.director = sim.admin()
        self.members = {}

    def field(self, names):
        """Members with those names, or that many called P1, P2 and so on."""
        if isinstance(names, int):
            names = [f"P{number}" for number in range(1, names + 1)]
        for name in names:
            self.members[name] = self.members.get(name) or self.sim.member(name)
        return [self.members[name] for name in names]

    def reference(self, name="Cup"):
        return Reference(self.sim.guild.id, name)

    async def direct(self, command, /, **options):
        """A director's command. A tournament's or a league's is about the one called Cup."""
        if not command.startswith(("director", "settings")):
            options.setdefault("name", "Cup")
        return await self.sim.slash(self.director, command, **options)

    async def create(self, format_="knockout", **options):
        options = {"format": format_, "length": 1} | options
        return await self.direct("tournament create", **options)

    async def enter(self, names):
        players = self.field(names)
        for player in players:
            await self.sim.slash(player, "tournament join", name="Cup")
        return players

    async def begin(self, format_, names, **options):
        await self.create(format_, **options)
        players = await self.enter(names)
        await self.direct("tournament start")
        return players

    async def stored(self, name="Cup"):
        return await finding.read(self.sim.core, self.reference(name))

    async def notice(self, name="Cup"):
        """The message that stays current."""
        stored = await self.stored(name)
        history = self.channel(stored.channel_id).history()
        return next(message for message in history if message.id == stored.outbox.message_id)

    async def table(self, name="Cup"):
        return text_of(await self.notice(name))

    def said(self):
        return "\n".join(message.content for message in self.sim.messages())

    def channel(self, channel_id):
        channels = list(self.sim.guild.channels.values())
        threads = [thread for channel in channels for thread in channel.threads]
        return next(one for one in [*channels, *threads] if one.id == channel_id)

    async def matches(self):
        """Those in play."""
        live = await channels.in_server(self.sim.core, self.sim.guild.id)
        return [await self.sim.stored(key) for key in sorted(home.match_id for home in live)]

    async def pairs(self):
        return [session.names for session in await self.matches()]

    async def match_of(self, player):
        return next(one for one in await self.matches() if one.seat_of(player.id) is not None)

    async def ready(self, player):
        """Returns the thread's last message after that."""
        thread = self.channel((await self.match_of(player)).channel_id)
        await self.sim.click(player, "Ready", thread.last_message)
        return thread.last_message

    async def resign(self, player, session=None):
        thread = self.channel((session or await self.match_of(player)).channel_id)
        await self.sim.resign(player, thread)

    async def favourites_win(self, spare=()):
        """In all matches now in play, the player with the higher number resigns."""
        for session in await self.matches():
            if not set(session.names) & set(spare):
                loser = max(session.names, key=lambda name: int(name[1:]))
                await self.resign(self.members[loser], session)

    async def move(self, session):
        """Whoever is on turn makes a play."""
        session = await self.sim.stored(session.id)
        player = self.members[session.names[session.match.state.decider]]
        thread = self.channel(session.channel_id)
        if not session.match.state.dice:
            await self.sim.slash(player, "roll", thread)
        first, *_ = await moves.suggestions(self.sim.core, Participant(player.id, thread.id), "")
        await self.sim.slash(player, "move", thread, play=str(first))
        return session

    async def wait(self, days=0, seconds=0):
        await self.sim.wait(days * DAY + seconds)

    async def titles(self, player):
        won = await finding.titles_of(self.sim.core, self.sim.guild.id, player.id)
        return [title.occasion.name for title in won]

    def files(self, message):
        return {one.filename: self.env.backend.cdn.get(one.url) for one in message.attachments}
