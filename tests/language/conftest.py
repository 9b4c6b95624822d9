import asyncio
import sys
from contextvars import ContextVar
from importlib.util import find_spec

import pytest
from babel.messages import pofile
from PIL.ImageDraw import ImageDraw

from bot import language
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
    with (folder / f"{pseudo.LANGUAGE}.po").open("wb") as file:
        pofile.write_po(file, pseudo.translation(template))
    return folder


@pytest.fixture
def translated(catalogues, monkeypatch):
    """The made-up language has a catalogue."""
    monkeypatch.setattr(language, "CATALOGUES", catalogues)
    language.catalogue.cache_clear()
    yield
    language.catalogue.cache_clear()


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
    """Buttons are still named in English here."""

    def __init__(self, sim, lettering):
        vars(self).update(vars(sim), lettering=lettering)
        self.ann, self.bob, self.cat = map(self.member, ("101", "102", "103"))
        self.players = self.ann, self.bob

    def labels(self, message):
        return [pseudo.narrowed(label) for label in labels(message)]

    async def click(self, who, label, message=None, channel=None):
        message = message or self.board(channel)
        shown = dict(zip(self.labels(message), labels(message), strict=True))
        return await super().click(who, shown[label], message)

    def escaped(self):
        sent = [one.json for one in self.env.http_requests if not one.path.endswith("/commands")]
        said = pseudo.texts(sent)
        assert any(pseudo.narrowed(text) != text for text in said), "nothing was translated"
        return pseudo.escaped([*said, *self.lettering])


@pytest.fixture
async def abroad(translated, lettering, database_url, monkeypatch):
    """A server where all is said in the made-up language."""
    if not find_spec("bgsage"):
        missing("bgsage")
    monkeypatch.setattr(language, "_spoken", ContextVar("language", default=pseudo.LANGUAGE))
    async with simulation(database_url, analysis_workers=1) as sim:
        yield Abroad(sim, lettering)
