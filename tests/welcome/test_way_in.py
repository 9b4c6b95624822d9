"""From the welcome to the end of a first game, by the words on the screen."""

import re
from random import Random

import discord
import pytest

from tests.harness import labels, refusal, text_of
from tests.study.conftest import coached  # noqa: F401
from tests.web.club import web_club

WAYS_IN = ["Quick game", "Challenge", "Computer", "Teach me", "My games", "Leaderboard"]


async def invited(sim, name="general", locale=None, **denied):
    guild = sim.env.create_guild("New", preferred_locale=locale)
    guild.create_text_channel("rules", overwrites={guild.default_role: _deny(send_messages=False)})
    channel = guild.create_text_channel(name, overwrites={sim.env.bot.user: _deny(**denied)})
    await sim.wait(1)
    return guild, channel


def _deny(**denied):
    return discord.PermissionOverwrite(**denied)


async def panel(sim, who, label=None):
    shown = (await sim.slash(who, "play")).response
    return _answer(await sim.click(who, label, shown)) if label else shown


def _answer(result):
    return result.followups[-1] if result.followups else result.response


def _menu(message, placeholder):
    menus = (one for row in message.message.components for one in row.children)
    return next(one for one in menus if placeholder in getattr(one, "placeholder", ""))


@pytest.mark.whole_bot
async def test_two_newcomers_go_from_the_welcome_to_the_end_of_a_game_by_taps(sim):
    guild, channel = await invited(sim)
    dan, eli = (guild.add_member(sim.env.create_user(name)) for name in ("Dan", "Eli"))
    chance = Random(3)
    sim.dice.extend((chance.randint(1, 6), chance.randint(1, 6)) for _ in range(400))
    (welcome,) = sim.messages(channel)
    assert labels(welcome)[:6] == WAYS_IN
    assert welcome.attachments

    await sim.click(dan, "Quick game", welcome)
    assert "challenges anyone to a friendly 1-point match" in text_of(sim.messages(channel)[-1])
    await sim.click(eli, "Accept", sim.messages(channel)[-1])
    while "Rematch" not in labels(board := sim.board(channel)):
        assert "Double" not in labels(board)
        on_turn = dan if re.search(f"Dan|{dan.id}", board.content) else eli
        steps = [label for label in labels(board) if "/" in label]
        await sim.click(on_turn, steps[0] if steps else "Confirm", board)
    assert re.search(r"(Dan|Eli) was first to bear off .* which counts [123]\.", text_of(board))


@pytest.mark.whole_bot
async def test_the_welcome_comes_once_names_what_is_missing_and_offers_the_language(sim):
    guild, channel = await invited(sim, locale="de", attach_files=False)
    await sim.restart()
    await sim.wait(1)
    (welcome,) = sim.messages(channel)
    assert "**Attach Files**" in welcome.content
    member = guild.add_member(sim.env.create_user("Dan"))
    assert "Manage Server" in refusal(await sim.click(member, "🌐 Deutsch", welcome))
    role = guild.create_role("Admins", permissions=discord.Permissions(manage_guild=True))
    await sim.click(
        guild.add_member(sim.env.create_user("Eve"), roles=[role]), "🌐 Deutsch", welcome
    )
    assert "Schnelle Partie" in labels(sim.messages(channel)[0])


@pytest.mark.whole_bot
async def test_where_it_may_not_post_it_says_nothing(sim):
    _, channel = await invited(sim, send_messages=False)
    assert not sim.messages(channel)


async def test_the_panel_is_private_and_says_first_that_a_match_waits(sim):
    assert labels(await panel(sim, sim.ann)) == [*WAYS_IN, "Team match", "Friends' cup"]
    await sim.start()
    assert refusal(await sim.slash(sim.ann, "play")).startswith("**A match waits for you.**")
    assert "waits" not in refusal(await sim.slash(sim.bob, "play"))
    assert "Match 1" in text_of(await panel(sim, sim.bob, "My games"))


async def test_two_who_tap_quick_game_play_each_other(sim):
    for who in sim.players:
        await panel(sim, who, "Quick game")
    assert (await sim.stored()).names == ("Ann", "Bob")


async def test_a_quick_game_has_hints_and_the_tutor_for_the_first_three_matches(coached):  # noqa: F811
    sim = coached
    for number in range(4):
        sim.dice.append((3, 1))
        await panel(sim, sim.ann, "Quick game")
        await sim.click(sim.bob, "Accept", sim.messages()[-1])
        assert ("Hint" in labels(sim.board())) == (number < 3)
        if not number:
            assert "8/5 6/5" in text_of(await sim.click(sim.ann, "Hint"))
        warned = await sim.slash(sim.ann, "move", play="6/2")
        assert ("blunder" in text_of(warned)) == (number < 3)
        await sim.resign(sim.ann)


async def test_the_challenge_panel_tells_the_time_and_remembers_the_choice(sim):
    shown = await panel(sim, sim.ann, "Challenge")
    assert "about 4 days" in text_of(shown)
    for label in ("To 5 points", "For the leaderboard"):
        shown = _answer(await sim.click(sim.ann, label, shown))
    for placeholder, value in (("How fast", "standard"), ("Whom", sim.bob)):
        menu = _menu(shown, placeholder).custom_id
        shown = _answer(await sim.ann.select(shown, [value], custom_id=menu))
    assert "about 36 minutes" in text_of(shown)
    await sim.click(sim.ann, "Send challenge", shown)
    posted = text_of(sim.messages()[-1])
    assert f"<@{sim.bob.id}>, **Ann** challenges you to a rated 5-point match" in posted
    assert "12 seconds a turn, then a bank of 10 minutes" in posted

    again = refusal(await sim.ann.context_menu(sim.channel, "Challenge to backgammon", sim.cat))
    assert f"It goes to <@{sim.cat.id}>" in again
    assert "about 36 minutes" in again


async def test_a_seek_reads_as_an_open_challenge(sim):
    asked = [await sim.slash(sim.ann, command) for command in ("seek", "challenge")]
    assert len({re.sub(r"<t:\d+", "", text_of(one)) for one in asked}) == 1


async def test_help_begins_with_play_and_keeps_directing_for_directors(sim):
    first = (await sim.slash(sim.ann, "help")).response
    assert first.embeds[0].description.startswith("`/play`")
    assert "Directing" not in labels(first)
    assert "/director" not in text_of(await sim.click_id(sim.ann, "bg1:help:directing"))
    eve = sim.admin()
    shown, told = (await sim.slash(eve, "help")).response, ""
    for label in labels(shown)[:-1]:
        shown = _answer(await sim.click(eve, label, shown))
        assert len(text_of(shown)) < 320
        told += text_of(shown)
    named = set(re.findall(r"`/(\w+)", told))
    slash = sim.env.bot.tree.get_commands(type=discord.AppCommandType.chat_input)
    assert {command.name for command in slash} - named == {"help"}


async def test_a_board_offers_to_sign_in_until_both_have(database_url):
    async with web_club(database_url) as club:
        sim = club.sim
        page = await club.start()
        for who in sim.players:
            link = re.search(r"http\S+", refusal(await sim.click(who, "Sign in")))[0]
            client = await club.client()
            assert page.removeprefix(club.site) in await client.text(link)
            assert (await client.sign_in(link)).status == 204
        await sim.play(sim.ann, "8/5 6/5")
        assert "Sign in" not in labels(sim.board())


async def test_plays_are_told_from_the_movers_side_in_the_servers_words(sim):
    await sim.slash(sim.admin(), "settings", language="es")
    sim.dice.extend([(3, 1), (6, 2), (2, 1)])
    await sim.click(sim.bob, "Aceptar", await sim.challenge(length=1))
    await sim.play(sim.ann, "8/7 8/5")
    assert "`8/7 8/5`" in text_of(sim.board())
    await sim.play(sim.bob, "24/18* 13/11")
    assert "barra/23" in labels(sim.board())


async def test_a_term_is_one_tap_from_its_sentence_and_those_on_screen_come_first(coached):  # noqa: F811
    sim = coached
    await sim.start(length=1)
    await sim.play(sim.ann, "6/2")
    await sim.resign(sim.ann)
    report = (await sim.slash(sim.ann, "analyse")).response
    told = report.embeds[0].description
    assert told.index("One thing to learn: with 3-1 you played `6/2`") < told.index("PR")
    explained = refusal(await sim.click(sim.ann, "Explain words", report))
    assert explained.index("**PR**") < explained.index("**Blitz**")
