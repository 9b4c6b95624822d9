"""A database of the first release, stopped in the middle of things, opens and goes on.

The release stored `0004-midway.sql` in the simulator, while Discord failed all its requests.
"""

import pytest

from bot.core.clock import DAY, HOUR, MINUTE
from bot.play.model.terms import Unrated
from tests.core.dumps import restore
from tests.harness import labels, pinged, text_of
from tests.hosting import backgammon
from tests.play.test_clocks import time_left
from tests.study.conftest import coached  # noqa: F401
from tests.tournaments.hall import Hall

CHANNELS = (
    "board final last ruling offer offer-owed ping closed threads computer refusal hash ready "
    "single untimed cup league"
)


@pytest.mark.both_databases
async def test_all_that_was_owed_arrives_and_play_goes_on(coached, database_url):  # noqa: F811
    sim, hall = coached, Hall(coached)
    ann, bob, cat = sim.ann, sim.bob, sim.cat
    at = {name: sim.guild.create_text_channel(name) for name in CHANNELS.split()}
    await restore(sim, "0004-midway.sql", at.values(), down_for=HOUR)
    await sim.wait(2 * MINUTE)

    def said(name):
        return "\n".join(map(text_of, sim.messages(at[name])))

    assert pinged(sim.board(at["board"])) == [bob.id]
    assert 5 * MINUTE <= time_left(sim, at["board"]) <= 7 * MINUTE
    await sim.click(bob, "Roll", channel=at["board"])

    final, board = sim.messages(at["final"])
    assert "Game 1 is over" in text_of(final)
    assert "Game 2" in text_of(board)
    (last,) = sim.messages(at["last"])
    assert "Bob resigned" in text_of(last)
    assert "Ann: 1500 → **1517**" in text_of(last)
    assert pinged(last) == [ann.id]
    assert said("ruling").count("A storm") == 1
    assert time_left(sim, at["ruling"]) > 12 * DAY
    assert pinged(sim.board(at["ping"])) == [ann.id]

    assert not sim.messages(at["offer"])
    await sim.press(bob, sim.blank(at["offer"]), "bg1:accept-offer:5:1:0")
    await sim.click(bob, "Accept", sim.messages(at["offer-owed"])[-1])
    for name in ("offer", "offer-owed"):
        assert (await sim.state(at[name])).score == (0, 1)

    # One lost channel has come back. The other is gone, and its players were told so before.
    assert time_left(sim, at["closed"]) > 7 * DAY
    assert not ann.user.dm_channel.history()
    await sim.slash(bob, "resume")
    await sim.click(ann, "24/21")

    assert "Roll" in labels(sim.board(at["computer"]))
    assert "refused" in said("refusal")

    (thread,) = at["threads"].threads
    for channel in (at["hash"], thread):
        hashed, board = sim.messages(channel)
        assert "Dice hash" in hashed.content
        assert "your turn" in board.content
    await sim.press(cat, sim.blank(at["ready"]), "bg1:ready:14")
    assert time_left(sim, at["ready"]) == 7 * MINUTE

    assert said("cup").count("Each gets a thread") == 1
    assert "Ann" in await hall.table("Open")
    assert "season 1" in said("league")
    for name in ("cup", "league"):
        (thread,) = at[name].threads
        await sim.resign(cat, thread)
    await sim.wait(MINUTE)
    assert len(await hall.titles(bob)) == 2

    reasons = [(await sim.stored(key)).terms.unrated_because for key in (1, 9, 10, 12, 13)]
    assert reasons == [
        None,
        Unrated.DAILY_LIMIT,
        Unrated.COMPUTER,
        Unrated.SINGLE_GAME,
        Unrated.UNTIMED,
    ]
    await sim.click_id(ann, "bg1:accept:15")
    assert "single game for points" in sim.messages(sim.channel.threads[0])[0].content
    assert (await backgammon("check", DATABASE_URL=database_url)).exit_code == 0
