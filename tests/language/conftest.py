import asyncio
import sys
from collections import defaultdict
from importlib.util import find_spec

import pytest
from babel.messages import Catalog, pofile
from PIL.ImageDraw import ImageDraw

from bot import language
from bot.members import servers
from bot.render.sprite import in_font
from scripts import messages
from tests.data import missing
from tests.harness import Sim, labels, simulation
from tests.language import pseudo


@pytest.fixture(scope="session")
def template():
    return asyncio.run(messages.template())


@pytest.fixture(scope="session")
def catalogues(template, tmp_path_factory):
    folder = tmp_path_factory.mktemp("catalogues")
    for name in (pseudo.LANGUAGE, pseudo.OTHER):
        with (folder / f"{name}.po").open("wb") as file:
            pofile.write_po(file, pseudo.translation(template, name))
    return folder


@pytest.fixture
def translated(catalogues, monkeypatch):
    """The made-up languages have catalogues, and no others do."""
    monkeypatch.setattr(language, "CATALOGUES", catalogues)


@pytest.fixture
def lettering(monkeypatch):
    """Every text that is drawn in a picture."""
    drawn, draw = [], ImageDraw.text

    def noting(self, spot, text, *arguments, **options):
        drawn.append(text)
        draw(self, spot, text, *arguments, **options)

    monkeypatch.setattr(ImageDraw, "text", noting)
    # What an earlier test has drawn would not be drawn again.
    for name, module in list(sys.modules.items()):
        if name.startswith("bot.render."):
            for part in vars(module).values():
                getattr(part, "cache_clear", int)()
    return drawn


class Abroad(Sim):
    """The server speaks one made-up language, and its members' clients the other."""

    def __init__(self, sim, lettering):
        vars(self).update(vars(sim), lettering=lettering)
        self.ann, self.bob, self.cat = map(self.member, ("101", "102", "103"))
        self.players = self.ann, self.bob
        self.misdirected = set()

    async def choose(self, public, private):
        self.locales[None] = private
        await servers.configure(self.core, self.guild.id, None, None, {"language": public})

    def in_english(self, label):
        """Tests name buttons in English."""
        return [pseudo.narrowed(label)]

    def labels(self, message):
        return [english for label in labels(message) for english in self.in_english(label)]

    async def click(self, who, label, message=None, channel=None):
        message = message or self.board(channel)
        shown = next(one for one in labels(message) if label in self.in_english(one))
        return self._looked(await super().click(who, shown, message))

    async def slash(self, who, command, /, channel=None, **options):
        return self._looked(await super().slash(who, command, channel, **options))

    def _looked(self, result=None):
        """After each action, as a message may be gone by the end."""
        for one in self.sent():
            private = one.flags & 64 or not self.env.backend.get_channel(one.channel_id).guild_id
            wrong = pseudo.LANGUAGE if private else pseudo.OTHER
            said = pseudo.texts([{"content": one.content}, one.embeds, one.components])
            self.misdirected |= {text for text in said if pseudo.is_in(wrong, text)}
        return result

    def said(self):
        sent = [one.json for one in self.env.http_requests if not one.path.endswith("/commands")]
        return pseudo.texts(sent)

    def escaped(self):
        """What was said in English, or in the other reader's language."""
        said = self.said()
        assert any(pseudo.narrowed(text) != text for text in said), "nothing was translated"
        self._looked()
        return pseudo.escaped([*said, *self.lettering]) + sorted(self.misdirected)


class InEarnest(Abroad):
    """All speak a real language. The harness then holds each message to Discord's limits."""

    def in_english(self, label):
        return self.english.get(label, [label])

    async def choose(self, public, private):
        await super().choose(public, private)
        self.english = defaultdict(list)
        for message in messages.read(language.CATALOGUES / f"{public}.po"):
            if not message.pluralizable:
                self.english[message.string].append(message.id)

    def escaped(self):
        assert any(text not in self.in_english(text) for text in self.said()), "all is English"
        return [text for text in self.lettering if not all(map(in_font, text))]


def pytest_generate_tests(metafunc):
    if "touring" in metafunc.fixturenames:
        real = [pytest.param(one, marks=pytest.mark.long) for one in language.languages()]
        metafunc.parametrize("tongue", ["made-up", *real])


@pytest.fixture
def tongue():
    return "made-up"


@pytest.fixture
async def abroad(catalogues, monkeypatch, tongue, lettering, database_url):
    if not find_spec("bgsage"):
        missing("bgsage")
    if made_up := tongue == "made-up":
        monkeypatch.setattr(language, "CATALOGUES", catalogues)
    async with simulation(database_url, analysis_workers=1) as sim:
        sim = (Abroad if made_up else InEarnest)(sim, lettering)
        await sim.choose(*((pseudo.LANGUAGE, pseudo.OTHER) if made_up else (tongue, tongue)))
        yield sim


@pytest.fixture
def touring(abroad):
    """In the made-up languages, and in the long run in each real one too."""
    return abroad


@pytest.fixture
def speaks(tmp_path_factory, monkeypatch):
    """Makes small catalogues the only ones. A message with a context is `(context, message)`."""

    def make(**languages):
        folder = tmp_path_factory.mktemp("catalogues")
        for name, translations in languages.items():
            made = Catalog(name, fuzzy=False)
            for english, text in translations.items():
                context, english = english if isinstance(english, tuple) else (None, english)
                made.add(english, text, context=context)
            messages.write(folder / f"{name}.po", made)
        monkeypatch.setattr(language, "CATALOGUES", folder)

    return make
