"""Boards, notices and tournament news are tried again, given up and taken up by one rule."""

import pytest

from bot.core.clock import DAY, HOUR
from bot.core.outbox import MOST_TRIES
from tests.harness import text_of
from tests.outages import asked, deny, failing, unavailable
from tests.tournaments.hall import Hall


async def board(sim):
    """Each gives what makes a job post in the channel, and words of that post."""
    await sim.start()
    return lambda: sim.wait(DAY), "a reminder"


async def news(sim):
    hall, office = Hall(sim), sim.guild.create_text_channel("office")
    await hall.create(deadline="60d", pace="relaxed")
    await hall.enter(2)
    return lambda: sim.slash(hall.director, "tournament start", office, name="Cup"), "draw is made"


async def league_news(sim):
    hall, office = Hall(sim), sim.guild.create_text_channel("office")
    await hall.direct("league create", length=1)
    for player in sim.players:
        await sim.slash(player, "league join", name="Cup")
    return lambda: sim.slash(hall.director, "league start", office, name="Cup"), "1 begins"


KINDS = pytest.mark.parametrize("kind", [board, news, league_news])


def told(sim, words):
    return sum(words in message.content for message in sim.messages())


def posts(sim):
    return f"/channels/{sim.channel.id}/messages"


async def touch(sim):
    """Any change of a permission makes the bot look again."""
    deny(sim, sim.channel, sim.env.bot.user)
    await sim.wait(1)


@KINDS
async def test_a_post_that_fails_is_tried_again_and_arrives_once(sim, kind):
    cause, words = await kind(sim)
    with failing(sim, posts(sim)):
        await cause()
        await sim.wait(HOUR)
        assert not told(sim, words)
    await sim.wait(2 * HOUR)
    assert told(sim, words) == 1


@KINDS
@pytest.mark.parametrize(("status", "most"), [(503, MOST_TRIES), (403, 1), (400, 1)])
async def test_it_is_given_up_until_access_changes(sim, kind, status, most):
    cause, words = await kind(sim)
    with failing(sim, posts(sim), status=status):
        before = len(asked(sim, posts(sim)))
        await cause()
        await sim.wait(DAY)
        tries = len(asked(sim, posts(sim))) - before
        await sim.wait(DAY / 2)
        assert len(asked(sim, posts(sim))) - before == tries
        # A league posts for its division too, and each change to an event is worth one more try.
        assert most <= tries <= most * (1 if kind is board else 5)
    last = sim.messages()[-1].id
    await touch(sim)
    assert sim.messages()[-1].id != last
    assert kind is board or told(sim, words) == 1


@KINDS
async def test_access_that_returns_while_the_bot_is_down_is_noticed(sim, kind):
    cause, words = await kind(sim)
    me = sim.env.bot.user
    with failing(sim, posts(sim)):
        await cause()
    deny(sim, sim.channel, me, send_messages=True)
    before = len(asked(sim, posts(sim)))
    await sim.wait(DAY)
    assert len(asked(sim, posts(sim))) == before
    last = sim.messages()[-1].id
    await sim.restart(meanwhile=lambda: deny(sim, sim.channel, me))
    await sim.wait(1)
    assert sim.messages()[-1].id != last
    assert kind is board or told(sim, words) == 1


async def test_a_tournament_that_starts_in_a_servers_outage_goes_on_after_it(sim):
    hall = Hall(sim)
    await hall.create(start="1h")
    await hall.enter(4)
    with unavailable(sim):
        await sim.wait(2 * HOUR)
        assert not sim.channel.threads
    await sim.wait(60)
    assert ["your turn" in sim.board(one).content for one in sim.channel.threads] == [True] * 2
    assert told(sim, "draw is made") == 1
    assert not asked(sim, "/users/@me/channels")


async def test_a_direct_message_that_fails_is_tried_again(sim):
    await sim.start(thread=True)
    with failing(sim, "/users/@me/channels"):
        sim.env.backend.delete_channel(sim.channel.threads[0].id)
        await sim.wait(HOUR)
    await sim.wait(2 * HOUR)
    for player in sim.players:
        (notice,) = player.user.dm_channel.history()
        assert "/resume" in text_of(notice)


@pytest.mark.parametrize(("status", "tries"), [(503, MOST_TRIES), (403, 2)])
async def test_direct_messages_are_given_up_too(sim, status, tries):
    await sim.start(thread=True)
    with failing(sim, "/users/@me/channels", status=status):
        sim.env.backend.delete_channel(sim.channel.threads[0].id)
        await sim.wait(3 * DAY)
    assert len(asked(sim, "/users/@me/channels")) == tries
