"""No door to the engine is open for a position that stands in a rated match."""

from dataclasses import replace

import pytest

from bot.engine.position import Position
from bot.formats import xgid
from tests.harness import labels, refusal, text_of

DICE = (3, 1), (4, 2), (6, 5), (6, 1), (4, 2)
PLAYS = "6/2", "8/4 6/4", "24/13", "13/7 8/7"


async def reach_the_position(sim, channel, **options):
    """Ann is then to play 4-2."""
    await sim.start(*DICE, channel=channel, length=1, **options)
    for player, play in zip(sim.players * 2, PLAYS, strict=True):
        await sim.slash(player, "move", channel, play=play)


@pytest.fixture
async def mirrored(coached):
    """A friendly in the usual channel, and a rated match with the same position in another."""
    coached.elsewhere = coached.guild.create_text_channel("rated")
    await reach_the_position(coached, coached.elsewhere)
    await reach_the_position(coached, coached.channel, rated=False)
    return coached


async def move_on(sim):
    await sim.slash(sim.ann, "move", sim.elsewhere, play="8/4 6/4")


async def test_a_friendly_gives_no_hint_until_the_rated_match_has_moved_on(mirrored):
    sim = mirrored
    assert "on the board in a rated" in refusal(await sim.slash(sim.ann, "hint"))
    assert "hint" not in text_of(sim.messages()[-1])
    await move_on(sim)
    assert "**best**" in text_of((await sim.slash(sim.ann, "hint")).response)


@pytest.mark.parametrize("live", [True, False])
async def test_the_tutor_is_silent_on_it(coached, live):
    sim = coached
    sim.elsewhere = sim.guild.create_text_channel("rated")
    await reach_the_position(sim, sim.elsewhere)
    await sim.slash(sim.ann, "preferences", tutor=True)
    sim.dice.append((3, 1))
    await sim.slash(sim.ann, "challenge", level="expert", length=1)
    await sim.set_up(position=(await sim.state(sim.elsewhere)).position, dice=(4, 2))
    if not live:
        await move_on(sim)
    for label in ("13/9", "24/22", "Confirm"):
        await sim.click(sim.ann, label)
    assert ("Play it anyway" in labels(sim.board())) is not live


def shifted(state, *steps):
    points = list(state.position.points)
    for start, end in steps:
        side = 1 if points[start] > 0 else -1
        points[start] -= side
        points[end] += side
    return xgid(replace(state, position=Position(tuple(points))))


async def test_a_position_near_ones_own_is_refused_but_not_one_near_anothers(coached):
    sim = coached
    await reach_the_position(sim, sim.channel)
    state = await sim.state()
    five = [(13, 11), (13, 10), (13, 9), (12, 14), (12, 15)]
    for steps in ([(24, 23)], [(12, 14)], five):
        for who in sim.players:
            asked = await sim.slash(who, "analyse", position=shifted(state, *steps))
            assert "much like it" in refusal(asked)
    for who, steps in ((sim.cat, [(24, 23)]), (sim.ann, [*five, (24, 23)])):
        asked = await sim.slash(who, "analyse", position=shifted(state, *steps))
        assert "**best**" in refusal(asked)


async def test_the_friendly_is_not_analysed_either(mirrored):
    sim = mirrored
    await sim.play(sim.ann, "13/9 13/11")
    await sim.resign(sim.ann)
    assert "on the board in a rated" in refusal(await sim.click(sim.ann, "Analyse"))
    await move_on(sim)
    assert "Checker play" in refusal(await sim.click(sim.ann, "Analyse"))
