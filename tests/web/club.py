"""The simulated club with its pages served, and a client that speaks as the page does."""

import re
import socket
from contextlib import AsyncExitStack, asynccontextmanager
from urllib.parse import urlsplit

import aiohttp

from tests.harness import refusal, rows_of, simulation


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as trial:
        return trial.getsockname()[1]


def link_on(message):
    (url,) = (one.url for row in rows_of(message) for one in row if one.label == "Open board")
    return url


class Board:
    """One open socket."""

    def __init__(self, line):
        self.line, self.state, self.heard = line, None, []

    async def hear(self):
        self.heard.append(news := await self.line.receive_json(timeout=20))
        self.state = news.get("state", self.state)
        return news

    async def until(self, condition):
        while not (self.state and condition(self.state)):
            await self.hear()
        return self.state

    async def send(self, do, **values):
        """Returns the answer."""
        await self.line.send_json({"do": do, "version": self.state["version"], **values})
        while "answer" not in (news := await self.hear()):
            pass
        return news

    async def do(self, do, **values):
        assert await self.send(do, **values) == {"answer": True}

    async def look(self, looking=True):
        """Returns the reply, which a second message is sure to follow."""
        await self.line.send_json({"do": "look", "looking": looking})
        await self.send("nothing")
        return self.heard[-2]

    @property
    def labels(self):
        return [button["label"] for button in self.state["buttons"]]


class Client:
    """A browser's cookies and connections, with no browser."""

    def __init__(self, site, session):
        self.site, self.session = site, session
        self.origin = "{}://{}".format(*urlsplit(site))

    async def get(self, url, **options):
        response = await self.session.get(url if "://" in url else self.site + url, **options)
        await response.read()
        return response

    async def text(self, url):
        return await (await self.get(url)).text()

    async def post(self, path, origin=None, **form):
        headers = {"Origin": origin or self.origin}
        async with self.session.post(self.site + path, data=form, headers=headers) as response:
            await response.read()
            return response

    async def sign_in(self, link):
        return await self.post("/sign-in", token=link.partition("#")[2])

    async def signed_in(self):
        return "Sign out" in await self.text("/")

    async def connect(self, link, origin=None, **options):
        return await self.session.ws_connect(
            f"{link}/socket", origin=origin or self.origin, **options
        )

    async def open(self, link):
        board = Board(await self.connect(link))
        await board.hear()
        return board


class Club:
    def __init__(self, sim, stack):
        self.sim, self._stack, self.site = sim, stack, sim.core.site

    async def sign_in_link(self, who):
        return re.search(r"http\S+", refusal(await self.sim.slash(who, "web")))[0]

    async def client(self, who=None, **options):
        jar = aiohttp.CookieJar(unsafe=True)
        connector = aiohttp.TCPConnector(limit=0)
        session = aiohttp.ClientSession(cookie_jar=jar, connector=connector, **options)
        client = Client(self.site, await self._stack.enter_async_context(session))
        if who:
            assert (await client.sign_in(await self.sign_in_link(who))).status == 204
        return client

    async def start(self, *dice, channel=None, **options):
        """The link to a new match."""
        await self.sim.start(*dice, channel=channel, **options)
        return link_on(self.sim.board(channel))

    async def boards(self, link):
        """Ann's and Bob's."""
        return [await (await self.client(who)).open(link) for who in self.sim.players]


@asynccontextmanager
async def web_club(database_url, **settings):
    settings.setdefault("web_port", free_port())
    async with simulation(database_url, **settings) as sim, AsyncExitStack() as stack:
        yield Club(sim, stack)
