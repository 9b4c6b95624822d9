"""People who play at random from what their channel shows, and try again after a crash."""

import asyncio
import re
from collections import defaultdict
from contextlib import asynccontextmanager
from random import Random

from tests.wire.process import until

ANN, BOB = 101, 102
_ASIDES = {"Undo", "My side", "How to play", "Back", "More steps", "Hint"}
_ASIDES |= {"Play ahead", "Finish", "Next match"}
_MEMBERS = range(101, 141)


def subject(message):
    """The match and the version that a board's buttons are for; None for other messages."""
    ids = " ".join(message.buttons.values()) if message else ""
    found = re.search(r":(?:act|tap|confirm):(\d+):(\d+)", ids)
    return (int(found[1]), int(found[2])) if found else None


def to_act(board):
    mention, name = re.match(r"<@(\d+)>|\W*player(\d+)", board.text).groups()
    return int(mention or name)


def step_of(board, pick=min):
    """The label of a button that takes the turn further."""
    labels = [label for label in board.buttons if label not in _ASIDES]
    return "Confirm" if "Confirm" in labels else pick(labels)


async def start_match(discord, channel_id, **options):
    """Ann against Bob. Returns the first board."""
    options = {"opponent": BOB, "length": 3} | options
    asked = await (await discord.slash(ANN, channel_id, "challenge", **options)).answered()
    await (await discord.click(BOB, asked.answers[0], "Accept")).answered()
    return await next_board(discord, channel_id, None)


async def ready_to_confirm(discord, channel):
    """A new match, with its first play tapped."""
    await start_match(discord, channel)
    while "Confirm" not in (board := discord.board(channel)).buttons:
        await (await discord.click(to_act(board), board, step_of(board))).answered()
    return board


async def next_board(discord, channel_id, old):
    """Waits for the board of a later version than the `subject` given."""
    return await until(lambda: subject(b := discord.board(channel_id)) not in (None, old) and b)


class Crowd:
    def __init__(self, discord, seed=0, *, typing=True):
        self.discord, self.chance, self.typing = discord, Random(seed), typing
        self.decisions = defaultdict(list)
        """By match and version, all that was asked for there: a `custom_id`, or a command."""
        self.ahead, self.kept = defaultdict(list), {}
        """By match and mark: all that was asked for on a line, and what was then shown as kept."""
        self.shown = []
        """The `subject` and the text of everything that the channels were shown."""
        self.answered = 0
        discord.on_public = lambda message: self.shown.append((subject(message), message.text))

    @asynccontextmanager
    async def playing(self, channels):
        async with asyncio.TaskGroup() as group:
            tables = [group.create_task(self._table(channel_id)) for channel_id in channels]
            yield
            for table in tables:
                table.cancel()

    async def _table(self, channel_id):
        discord, trusted = self.discord, False
        while True:
            await until(lambda: discord.gateway.connected(discord.guild_of(channel_id)), None)
            last = self._last_news(channel_id)
            if subject(last):
                asked = await self._act(last, trusted and self.typing)
            elif last and "Accept" in last.buttons:
                asked = await discord.click(
                    int(re.search(r"<@(\d+)>", last.text)[1]), last, "Accept"
                )
                await self._heard(asked)
                if "already been accepted" in (asked.refusal or ""):
                    await self._next_message(channel_id, last)
            elif last is None or "Rematch" in last.buttons:
                asked = await self._challenge(channel_id)
            else:
                await self._next_message(channel_id, last)
                continue
            # A command carries no version, so nobody types one at a board that may be behind.
            trusted = await self._heard(asked) and not asked.refusal
            self.answered += trusted
            await asyncio.sleep(self.chance.uniform(0.02, 0.1) if not asked.refusal else 0.3)

    def _last_news(self, channel_id):
        """The end of a match that is told a second time is no news: the next may have begun."""
        news = {}
        for message in self.discord.messages[channel_id].values():
            news.setdefault(message.text if "Rematch" in message.buttons else message.id, message)
        return next(reversed(news.values()), None)

    async def _next_message(self, channel_id, last):
        await until(lambda: self._last_news(channel_id) is not last, None)

    async def _heard(self, asked):
        gateway, guild_id = self.discord.gateway, self.discord.guild_of(asked.channel_id)
        await until(lambda: asked.answers or asked.age > 5 or not gateway.connected(guild_id))
        return asked.shown.is_set()

    async def _challenge(self, channel_id):
        challenger, opponent = self.chance.sample(_MEMBERS, 2)
        options = {"opponent": opponent, "length": self.chance.choice((1, 2, 3)), "thread": False}
        return await self.discord.slash(challenger, channel_id, "challenge", **options)

    async def _act(self, board, trusted):
        discord, chance, user_id = self.discord, self.chance, to_act(board)
        if "Play ahead" in board.buttons and chance.random() < 0.15:
            await self._play_ahead(board)
        asked_for = self.decisions[subject(board)]
        if trusted and chance.random() < 0.03:
            asked_for.append("/resign")
            asked = await discord.slash(user_id, board.channel_id, "resign", value="match")
            if not await self._heard(asked) or "Yes, resign" not in asked.answers[0].buttons:
                return asked
            return await discord.click(user_id, asked.answers[0], "Yes, resign")
        if trusted and "🎲" in board.text and chance.random() < 0.3:
            offered = await discord.autocomplete(user_id, board.channel_id, "move", "play")
            if (await offered.answered(1)).choices:
                asked_for.append(f"/move {(play := chance.choice(offered.choices))}")
                return await discord.slash(user_id, board.channel_id, "move", play=play)
        label = step_of(board, chance.choice if chance.random() < 0.3 else min)
        asked_for.append(board.buttons[label])
        asked = await discord.click(user_id, board, label)
        if chance.random() < 0.1 and label in board.buttons:  # A double tap.
            await discord.click(user_id, board, label)
        return asked

    async def _play_ahead(self, board):
        """The guesses are the plays that the crowd likes best, so many come true."""
        (waiting,) = set(map(int, re.findall(r"player(\d+)", board.text))) - {to_act(board)}
        asked = await self.discord.click(waiting, board, "Play ahead")
        for _ in range(self.chance.randint(4, 14)):
            if not await self._heard(asked) or set((own := asked.answers[0]).buttons) <= _ASIDES:
                return
            label, guess = (
                step_of(own, max if "Roll" in own.buttons else min),
                "guess yourself" in own.text,
            )
            pressed = own.buttons[label]
            found = None if guess else re.search(r":own-(?:act|confirm):(\d+):(\d+)", pressed)
            if moment := found and (int(found[1]), int(found[2])):
                self.ahead[moment].append(pressed := pressed.replace("own-", ""))
            asked = await self.discord.click(waiting, own, label)
            if moment and await self._heard(asked) and "Ahead" in asked.answers[0].text:
                self.kept.setdefault(moment, pressed)
