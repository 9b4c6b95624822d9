"""Who gets which language."""

import pytest

from bot.chat.posts import Post
from bot.chat.registration import register_commands
from bot.chat.reply import Reply
from bot.core.clock import DAY
from bot.members import preferences
from tests.harness import labels, refusal, simulation, text_of
from tests.web.club import web_club
from tests.wire.process import until

pytestmark = pytest.mark.whole_bot

TAGGED = [
    "Roll the dice.",
    "Your preferences",
    "Confirm",
    "Hint",
    "Your matches",
    "default",
    "{name}, a reminder: your turn.",
    "A reminder from your match with **{name}**.",
    "{first} v {second}",
    "You have no open matches. Start one with `/challenge`.",
    "There is nothing here. Open the board from its link in Discord.",
    "You are to play {roll}.",
    "That match is over.",
    "You can't block yourself.",
]


def tagged(*names):
    return {name: {text: f"[{name}] {text}" for text in TAGGED} for name in names}


@pytest.fixture(autouse=True)
def _catalogues(speaks):
    speaks(**tagged("tr", "es", "de"))


async def told_in(sim, who):
    """The language of a refusal."""
    said = refusal(await sim.slash(who, "block", player=who))
    return said[1:3] if said.startswith("[") else "en"


async def test_a_private_answer_follows_the_choice_and_else_the_client(sim):
    await sim.slash(sim.admin(), "settings", language="de")
    for client, wanted in {"en-US": "en", "es-419": "es", "es-ES": "es", "fr": "en"}.items():
        sim.locales[sim.ann.id] = client
        assert await told_in(sim, sim.ann) == wanted
    sim.locales[sim.ann.id] = "es-419"
    for choice, wanted in {"tr": "tr", "en-US": "en", "TÜRKÇE": "tr", "default": "es"}.items():
        shown = refusal(await sim.slash(sim.ann, "preferences", language=choice))
        assert shown.startswith("Your" if wanted == "en" else f"[{wanted}]")
        assert await told_in(sim, sim.ann) == wanted
    unknown = refusal(await sim.slash(sim.ann, "preferences", language="fr"))
    assert "English, Deutsch, Español" in unknown


async def test_the_languages_are_offered_by_their_own_names(sim):
    sim.locales[None] = "tr"
    offered = await sim.ann.autocomplete(sim.channel, "preferences", "language", "")
    assert {one["value"]: one["name"] for one in offered} == {
        "default": "[tr] default",
        "en-US": "English",
        "de": "Deutsch",
        "es-ES": "Español",
        "tr": "Türkçe",
    }


async def test_a_board_is_english_until_the_server_chooses(sim):
    sim.locales[None], admin = "tr", sim.admin()
    sim.env.backend.get_guild(sim.guild.id).preferred_locale = "tr"
    await sim.slash(sim.ann, "preferences", language="es-ES")
    await sim.start()
    await sim.click(sim.ann, "8/5 6/5")
    assert "Confirm" in labels(sim.board())
    assert "Deutsch" in refusal(await sim.slash(admin, "settings", language="de"))
    await sim.restart()
    await sim.slash(sim.ann, "board")
    assert "[de] Confirm" in labels(sim.board())
    assert await told_in(sim, sim.ann) == "es"
    await sim.slash(admin, "settings", language="default")
    await sim.slash(sim.ann, "board")
    assert "Confirm" in labels(sim.board())


async def test_jobs_speak_to_the_server_and_direct_messages_to_the_player(sim):
    sim.locales[None] = "tr"
    await sim.slash(sim.admin(), "settings", language="de")
    await sim.slash(sim.bob, "preferences", reminders="dm")
    await sim.start(thread=True)
    await sim.start(players=(sim.bob, sim.cat))
    await sim.restart()
    await sim.wait(2 * DAY)
    (thread,) = sim.channel.threads
    assert "[de] Ann v Bob" in thread.name
    assert "[de] Confirm" in str(sim.board(thread).components[0].children)
    assert "[tr] A reminder from" in text_of(sim.bob.user.dm_channel.history()[-1])


async def test_erasing_a_player_forgets_their_language(sim):
    await sim.slash(sim.ann, "preferences", language="tr")
    asked = await sim.slash(sim.ann, "mydata", action="erase")
    await sim.click(sim.ann, "Yes, erase", asked.response)
    assert await told_in(sim, sim.ann) == "en"


async def test_a_public_answer_in_the_players_language_is_logged(sim, error_log, monkeypatch):
    monkeypatch.setattr(Reply, "private", lambda reply, text: reply.send(Post(text)))
    sim.locales[None] = "tr"
    await sim.slash(sim.ann, "block", player=sim.ann)
    assert "block was not worded `publicly`" in error_log.pop().getMessage()


async def test_another_process_hears_of_a_choice(postgres_url):
    async with simulation(postgres_url) as sim:
        other = sim.make_bot()
        await preferences.change(other.core, sim.ann.id, language="tr")
        await other.close()
        await until(lambda: sim.core.languages.of_player(sim.ann.id) == "tr", within=20)
        assert await told_in(sim, sim.ann) == "tr"


async def test_a_page_follows_the_choice_and_else_the_browser(database_url):
    async with web_club(database_url) as club:
        link, asking = await club.start(), {"Accept-Language": "fr, es-419;q=0.8"}
        client = await club.client(club.sim.ann, headers=asking)
        assert '<html lang="es"' in await client.text(link)
        await club.sim.slash(club.sim.ann, "preferences", language="tr")
        for path in (link, "/", link[:-4] + "0000"):
            assert '<html lang="tr"' in await client.text(path)
        board = await client.open(link)
        assert "[tr] You are to play" in str(board.state)


async def test_a_new_language_or_translation_registers_the_commands_again(sim, speaks):
    async def registered_again():
        before = len(sim.env.http_requests)
        await register_commands(sim.env.bot)
        return any(one.method == "PUT" for one in sim.env.http_requests[before:])

    await registered_again()
    for catalogues in (tagged("tr"), tagged("tr", "ja"), {"tr": {"Roll the dice.": "Zar at."}}, {}):
        speaks(**catalogues)
        assert await registered_again()
        assert not await registered_again()
