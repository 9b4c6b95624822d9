"""Who may do what, and who hears of it."""

import sqlite3
from contextlib import closing
from copy import deepcopy

import pytest

from bot.core.work import Instant
from bot.engine.events import Win
from bot.errors import BackgammonError
from bot.play.model.actions import (
    AddTime,
    Begin,
    CheckClock,
    ClaimWin,
    Computer,
    Decision,
    Director,
    End,
    OfferToResign,
    Participant,
    Referee,
    ResignMatch,
    TypedMove,
)
from bot.play.model.matches import Ending
from bot.play.step import step
from bot.play.submitting import submit
from tests.harness import refusal
from tests.hosting import execute, full_disk

PLAY = TypedMove("8/5 6/5")


async def test_an_actor_cannot_do_what_is_anothers(sim):
    await sim.start()
    before, ann = await sim.dump(), Participant(sim.ann.id)
    for actor, action in [
        (ann, End(0, Ending.AWARDED)),
        (ann, End(None, Ending.ABANDONED)),
        (ann, AddTime(0, 60)),
        (ann, Begin(1)),
        (ann, CheckClock()),
        (Director(), PLAY),
        (Director(), ResignMatch()),
        (Referee(), Decision.ROLL),
        (Referee(), AddTime(0, 60)),
        (Computer(), ClaimWin()),
        (Computer(), End(1, Ending.AWARDED)),
        (Computer(), OfferToResign(Win.SINGLE)),  # Bob has that seat.
    ]:
        with pytest.raises(TypeError, match="may not"):
            await submit(sim.core, actor, 1, None, action)
    assert await sim.dump() == before


async def test_a_listener_hears_of_a_change_once_it_is_stored(sim):
    await sim.start()
    heard = []

    def listen(match_id, change):
        with closing(sqlite3.connect(sim.core.database.file)) as another:
            (stored,) = another.execute("SELECT count(*) FROM events").fetchone()
        heard.append((match_id, stored, [event.kind for event in change.events]))

    sim.core.listeners.append(listen)
    await submit(sim.core, Participant(sim.ann.id), 1, None, PLAY)
    assert heard[0] == (1, 2, ["move"])


async def test_a_listener_never_hears_of_what_was_refused_or_not_stored(sim):
    await sim.start()
    heard = []
    sim.core.listeners.append(lambda *told: heard.append(told))
    for player, version, action in [
        (sim.bob, None, PLAY),
        (sim.cat, None, PLAY),
        (sim.ann, 99, PLAY),
        (sim.ann, None, TypedMove("24/1")),
        (sim.bob, None, ClaimWin()),
    ]:
        with pytest.raises(BackgammonError):
            await submit(sim.core, Participant(player.id), 1, version, action)
    async with full_disk(sim.core.database):
        assert "disk is full" in refusal(await sim.slash(sim.ann, "move", play=PLAY.text))
    assert not heard


async def test_a_listener_that_fails_stops_neither_the_move_nor_the_others(sim, error_log):
    await sim.start()
    heard = []
    sim.core.listeners += [lambda *_: 1 / 0, lambda match_id, _: heard.append(match_id)]
    await sim.play(sim.ann, PLAY.text)
    assert set(heard) == {1}
    assert {record.getMessage() for record in error_log} == {"A listener failed"}
    error_log.clear()


async def test_a_step_leaves_the_match_that_it_was_given_as_it_was(sim):
    await sim.start()
    before = await sim.stored()
    kept = deepcopy(before)
    after = step(Instant(sim.core, sim.core.clock()), before, Participant(sim.ann.id), PLAY)
    assert before == kept
    assert ([event.kind for event in after.new_events], after.outbox.redraw) == (["move"], True)


async def test_a_second_process_on_the_same_file_overwrites_no_move(sim, database_url):
    await sim.start()
    other = sim.make_bot().core
    await submit(other, Participant(sim.ann.id), 1, None, PLAY)
    await other.database.close()
    assert "not your turn" in refusal(await sim.slash(sim.ann, "move", play="24/20"))
    assert await execute(database_url, "SELECT count(*) FROM events") == [(2,)]
    await sim.slash(sim.bob, "roll")
    assert (await sim.state()).dice == (2, 1)
