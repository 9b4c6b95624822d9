import asyncio
import random

import pytest

from bot.engine.events import Kind, Win
from bot.engine.match import Match
from bot.model.matches import StoredMatch
from bot.model.players import Person
from bot.model.servers import Place
from bot.services.club import leaderboard
from bot.services.play import archive, challenges, play, sessions, starts
from bot.services.play.challenges import Wish
from bot.services.play.sessions import Request
from tests.harness import refusal, simulation

pytestmark = pytest.mark.both_databases


async def test_two_clicks_or_a_click_and_a_command_act_once(sim):
    await sim.start((3, 1), (6, 5), (4, 4))
    await sim.click(sim.ann, "8/5 6/5")
    board = sim.board()
    _, second = await sim.race((sim.ann, board, "Confirm"), (sim.ann, board, "Confirm"))
    assert "moved on" in refusal(second)
    await sim.race((sim.bob, sim.board(), "Roll"), (sim.bob, "roll"))
    assert ((await sim.state()).dice, list(sim.dice)) == ((6, 5), [(4, 4)])
    assert len(sim.messages()) == 3


async def test_the_database_alone_lets_one_of_many_through(sim):
    await sim.start()
    await sim.slash(sim.ann, "move", play="8/5 6/5")
    request = Request(sim.bob.id, sim.channel.id)
    tries = (play.act(sim.core, request, Kind.ROLL) for _ in range(10))
    outcomes = await asyncio.gather(*tries, return_exceptions=True)
    assert sorted(type(outcome).__name__ for outcome in outcomes) == ["RuleError"] * 9 + [
        "StoredMatch"
    ]


async def begin(core, place, first, second, wish):
    made = await challenges.make(core, place, Person(first, "a"), second, wish)
    session = await challenges.accept(core, place, made.id, Person(second, "b"))
    return await starts.seal(core, session.id, 1)


async def test_matches_that_start_together_in_one_channel_do_not_share_it(sim):
    place = Place(sim.guild.id, sim.channel.id)
    started = await asyncio.gather(*(begin(sim.core, place, 1, 2 + n, Wish()) for n in range(6)))
    assert [session.channel_id for session in started].count(sim.channel.id) == 1


async def test_matches_that_end_together_all_move_the_rating(sim):
    core, channels = sim.core, range(100, 110)
    for channel in channels:
        await begin(core, Place(sim.guild.id, channel), 1, channel, Wish())
        await play.move(core, Request(1, channel), "13/11 6/5")
        await play.act(core, Request(channel, channel), Kind.ROLL)
        await play.move(core, Request(channel, channel), "13/11 6/5")
    ended = await asyncio.gather(*(play.resign_match(core, Request(c, c)) for c in channels))
    changes = sorted(session.screen.rating_changes[0] for session in ended)
    assert [before for before, _ in changes[1:]] == [after for _, after in changes[:-1]]
    page = await leaderboard.page(core, sim.guild.id, 1, leaderboard.Ranking.RATING, False, 1)
    assert (page.own[1].wins, page.own[1].score) == (10, changes[-1][1])


async def act_at_random(core, session: StoredMatch, chance):
    state, seat = session.match.state, session.match.state.decider
    request, other = Request(seat + 1, 7), Request(2 - seat, 7)
    if chance.random() < 0.03 and seat not in session.match.offered:
        await play.offer(core, request, chance.choice(list(Win)))
        return await play.answer_offer(core, other, seat, accept=chance.random() < 0.3)
    if state.dice:
        return await play.move(core, request, str(chance.choice(state.plays)))
    kinds = [Kind.TAKE, Kind.DROP] if state.doubled else [Kind.ROLL] * 20 + [Kind.DOUBLE]
    return await play.act(core, request, chance.choice(kinds))


@pytest.mark.parametrize("seed", range(3))
async def test_the_stored_events_of_a_random_match_give_its_stored_state(database_url, seed):
    chance = random.Random(seed)
    async with simulation(database_url) as sim:
        sim.dice.extend((chance.randint(1, 6), chance.randint(1, 6)) for _ in range(3000))
        place = Place(sim.guild.id, 7)
        session = await begin(sim.core, place, 1, 2, Wish(length=3))
        while not session.match.over:
            session = await act_at_random(sim.core, session, chance)
        assert await sessions.stored(sim.core, session.id) == session
        stored = await archive.fetch(sim.core, place, 1, session.id)
    assert Match.replay(session.match.state.rules, stored.events) == session.match
