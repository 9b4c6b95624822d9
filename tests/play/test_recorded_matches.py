"""Real matches, played through the bot."""

import pytest

from bot.engine import parse_play
from bot.engine.match import Match
from bot.formats import parse_id, xgid
from bot.play import archive
from tests.data import FOLDER, recorded_dice, recorded_match, recorded_matches
from tests.harness import pinged, text_of
from tests.tapping import shortest_taps

USUAL, LONG = ["galaxy-07"], ["opengammon-01", "gnubg-01", "dueller-03"]
OTHERS = {m["name"] for m in recorded_matches()} - {*USUAL, *LONG} if FOLDER.is_dir() else ()


def marked(names, mark):
    return [pytest.param(name, marks=mark) for name in sorted(names)]


async def by_commands(sim, player, step):
    options = {name: step[name] for name in ("play", "value") if name in step}
    result = await sim.slash(player, step["do"], **options)
    assert not result.ephemeral, text_of(result)
    if step["do"] == "resign":
        await sim.click(sim.players[1 - step["by"]], "Accept", result.response)


async def by_buttons(sim, player, step):
    if step["do"] == "resign":
        return await by_commands(sim, player, step)
    state = parse_id(step["xgid"])
    taps = [step["do"].title()]
    if step["do"] == "move":
        play = parse_play(step["play"], state.position, state.dice)
        taps = [*shortest_taps(state.position, state.dice)[play], "Confirm"]
    elif step["do"] in ("double", "drop"):
        taps.append(f"Yes, {step['do']}")
    before = len(sim.global_requests())
    for label in taps:
        await sim.click(player, label)
    # Only a new board goes outside the interaction, with the last of a game before it.
    assert len(sim.global_requests()) <= before + 2
    return None


async def play_through(sim, recorded, act, *, auto):
    for player in sim.players:
        await sim.slash(player, "preferences", auto=auto)
    await sim.start(*recorded_dice(recorded), length=recorded["length"])
    steps = [step for game in recorded["games"] for step in game["steps"]]
    for number, step in enumerate(steps, 1):
        if auto and step.get("forced"):
            continue
        assert xgid((await sim.stored()).match.state) == step["xgid"]
        if number % 20 == 1:  # The simulator builds a channel's whole history for a look at it.
            assert await sim.position() == step["xgid"]
            assert set(pinged(sim.board())) <= {sim.players[parse_id(step["xgid"]).decider].id}
        await act(sim, sim.players[step["by"]], step)
        if number % 97 == 0:
            await sim.restart()

    assert not sim.dice
    high, low = sorted(recorded["score"], reverse=True)
    winner = sim.players[recorded["score"].index(high)]
    assert f"**{winner.name}** wins the match {recorded['length']}–{low}" in text_of(sim.board())
    # The challenge, the dice's hash, and one board for each game.
    assert len(sim.messages()) == 2 + len(recorded["games"])
    stored = await archive.fetch_own(sim.core, sim.ann.id, 1)
    assert Match.replay(stored.view.match.state.rules, stored.events) == stored.view.match


@pytest.mark.parametrize(
    "name", [*USUAL, *marked(LONG, pytest.mark.long), *marked(OTHERS, pytest.mark.marathon)]
)
async def test_a_recorded_match_plays_through_the_slash_commands(sim, name):
    await play_through(sim, recorded_match(name), by_commands, auto=False)


@pytest.mark.parametrize("name", ["dueller-03", *marked(LONG[:1], pytest.mark.long)])
async def test_a_recorded_match_plays_through_the_buttons(sim, name):
    await play_through(sim, recorded_match(name), by_buttons, auto=False)


@pytest.mark.parametrize("act", [by_commands, by_buttons])
@pytest.mark.long
async def test_the_bot_makes_the_forced_steps_of_a_recorded_match(sim, act):
    unresigned = (
        match
        for match in recorded_matches()
        if all(step["do"] != "resign" for game in match["games"] for step in game["steps"])
    )
    shortest = min(unresigned, key=lambda match: abs(len(list(recorded_dice(match))) - 80))
    await play_through(sim, shortest, act, auto=True)
