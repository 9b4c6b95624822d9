"""No road from a position leads to help in a rated match, or to the daily puzzle's answer."""

from dataclasses import replace

import pytest

from bot.core.clock import DAY, HOUR
from bot.formats import xgid
from bot.play.posts.position_buttons import write_position
from bot.puzzles import daily
from tests.harness import labels, refusal, text_of
from tests.positions.examples import OPENING, press
from tests.positions.test_editor import post, rollout
from tests.puzzles.test_daily import analysed
from tests.study.test_fair_play import reach_the_position, shifted

ASK, PLAY, DEEPER = "Ask the channel", "Play from here", "Deeper"
LIVE, DAILY = "on the board in a rated", "today's puzzle"


async def on_every_road(club, who, state):
    """All that they are told, in Discord and in the browser."""
    sim, position, client = club.sim, xgid(state), await club.client(who)
    told = [refusal(await press(sim, who, label, position)) for label in (ASK, PLAY, DEEPER)]
    for side in (0, 1):
        pressed = f"bg1:play-at:{write_position(state)}:{side}:expert"
        told.append(refusal(await sim.press(who, sim.blank(sim.channel, who), pressed)))
    for action in ("ask", "play", "analyse"):
        told.append((await post(client, action, position, side=1, level="expert"))["refusal"])
    return [*told, (await rollout(client, position))[-1]["refusal"]]


async def test_a_rated_position_is_refused_to_its_players_and_to_others(club):
    sim = club.sim
    await reach_the_position(sim, sim.channel)
    state = await sim.state()
    for who in (sim.ann, sim.cat):
        assert all(LIVE in told for told in await on_every_road(club, who, state))
    # Its players would read what another member asks of a position much like it.
    near = shifted(state, (24, 23))
    assert LIVE in refusal(await press(sim, sim.cat, ASK, near))
    assert "Play White's side" in labels((await press(sim, sim.cat, PLAY, near)).response)
    # While she waits, she could have the computer play on from her last turn.
    await sim.play(sim.ann, "8/4 6/4")
    for label in (ASK, PLAY):
        assert LIVE in refusal(await press(sim, sim.ann, label, xgid(state)))


@pytest.mark.long
async def test_a_player_cannot_ask_the_channel_even_about_their_opening_roll(coached):
    sim = coached
    await sim.start()
    assert LIVE in refusal(await press(sim, sim.ann, ASK, OPENING))
    assert "asks the channel" in text_of(await press(sim, sim.cat, ASK, OPENING))


@pytest.mark.long
async def test_the_verdict_waits_while_a_rated_match_has_come_to_the_position(coached):
    sim = coached
    table = sim.guild.create_text_channel("table")
    await reach_the_position(sim, table, rated=False)
    position = await sim.position(channel=table)
    await sim.resign(sim.ann, table)
    await press(sim, sim.cat, ASK, position)
    question = sim.board()
    await sim.wait(DAY - HOUR)
    sim.dice.clear()
    await reach_the_position(sim, table)
    assert LIVE in refusal(await sim.click(sim.cat, "Reveal", question))
    await sim.wait(3 * HOUR)
    (question,) = sim.messages()
    assert "The verdict has to wait" in text_of(question)
    await sim.resign(sim.ann, table)
    await sim.wait(HOUR)
    assert "The engine's verdict" in text_of(sim.board())


@pytest.mark.long
async def test_the_daily_puzzle_is_refused_and_holds_back_an_earlier_question(club):
    sim = club.sim
    await analysed(sim)
    await press(sim, sim.cat, ASK, OPENING)
    question = sim.board()
    await sim.slash(sim.admin(), "settings", daily_puzzle=sim.channel)
    await sim.wait(0)
    state = daily.mistake_of((await daily.of_server(sim.core, sim.guild.id)).pending).state
    assert all(DAILY in told for told in await on_every_road(club, sim.cat, state))
    assert DAILY in refusal(await press(sim, sim.cat, PLAY, xgid(replace(state, dice=None))))
    assert DAILY in refusal(await sim.click(sim.cat, "Reveal", question))
