import asyncio
import random

import pytest

from bot.core.people import Person
from bot.core.places import Place
from bot.core.work import transaction
from bot.engine.events import Win
from bot.engine.match import Match
from bot.play import archive, challenges, lookup
from bot.play.challenges import Wish
from bot.play.model.actions import (
    AnswerOffer,
    Begin,
    Decision,
    OfferToResign,
    Participant,
    Referee,
    ResignMatch,
    TypedMove,
)
from bot.play.submitting import submit
from bot.ratings import leaderboard
from tests.harness import refusal, simulation

pytestmark = pytest.mark.both_databases


async def act(core, user_id, channel_id, action):
    return (await submit(core, Participant(user_id, channel_id), None, None, action)).view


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
    tries = (act(sim.core, sim.bob.id, sim.channel.id, Decision.ROLL) for _ in range(10))
    outcomes = await asyncio.gather(*tries, return_exceptions=True)
    assert (
        sorted(type(outcome).__name__ for outcome in outcomes) == ["MatchView"] + ["RuleError"] * 9
    )


async def begin(core, place, first, second, wish):
    made = await challenges.make(core, place, Person(first, "a"), second, wish)
    view = await transaction(challenges.take_up)(core, place, made.id, Person(second, "b"))
    return (await submit(core, Referee(), view.view.id, None, Begin(1))).view


async def test_matches_that_start_together_in_one_channel_do_not_share_it(sim):
    place = Place(sim.guild.id, sim.channel.id)
    started = await asyncio.gather(*(begin(sim.core, place, 1, 2 + n, Wish()) for n in range(6)))
    assert [view.channel_id for view in started].count(sim.channel.id) == 1


async def test_matches_that_end_together_all_move_the_rating(sim):
    core, channels = sim.core, range(100, 110)
    for channel in channels:
        await begin(core, Place(sim.guild.id, channel), 1, channel, Wish())
        await act(core, 1, channel, TypedMove("13/11 6/5"))
        await act(core, channel, channel, Decision.ROLL)
        await act(core, channel, channel, TypedMove("13/11 6/5"))
    ended = await asyncio.gather(*(act(core, c, c, ResignMatch()) for c in channels))
    changes = sorted(view.facts.rating_changes[0] for view in ended)
    assert [before for before, _ in changes[1:]] == [after for _, after in changes[:-1]]
    page = await leaderboard.page(core, sim.guild.id, 1, leaderboard.Ranking.RATING, False, 1)
    assert (page.own[1].wins, page.own[1].score) == (10, changes[-1][1])


async def act_at_random(core, view, chance):
    state, seat = view.match.state, view.match.state.decider
    if chance.random() < 0.03 and seat not in view.match.offered:
        await act(core, seat + 1, 7, OfferToResign(chance.choice(list(Win))))
        return await act(core, 2 - seat, 7, AnswerOffer(seat, accept=chance.random() < 0.3))
    if state.dice:
        return await act(core, seat + 1, 7, TypedMove(str(chance.choice(state.plays))))
    kinds = ["take", "drop"] if state.doubled else ["roll"] * 20 + ["double"]
    return await act(core, seat + 1, 7, Decision(chance.choice(kinds)))


@pytest.mark.parametrize("seed", range(3))
async def test_the_stored_events_of_a_random_match_give_its_stored_state(database_url, seed):
    chance = random.Random(seed)
    async with simulation(database_url) as sim:
        sim.dice.extend((chance.randint(1, 6), chance.randint(1, 6)) for _ in range(3000))
        place = Place(sim.guild.id, 7)
        view = await begin(sim.core, place, 1, 2, Wish(length=3))
        while not view.match.over:
            view = await act_at_random(sim.core, view, chance)
        assert await lookup.view(sim.core, view.id) == view
        stored = await archive.fetch_own(sim.core, 1, view.id)
    assert Match.replay(view.match.state.rules, stored.events) == view.match
