"""The opponent and the coach in each variant, as a player meets them."""

from bot.engine.game import Cube
from tests.harness import labels, text_of
from tests.study.test_computer import against_computer


async def test_the_computer_beavers_a_bad_double(coached):
    sim = coached
    await against_computer(sim, (3, 1), (4, 2), (6, 5), variant="money")
    await sim.play(sim.ann, "6/2")
    hint = text_of(await sim.slash(sim.ann, "hint"))
    assert "the opponent would beaver" in hint
    assert "Jacoby" in hint
    await sim.slash(sim.ann, "double")
    assert (await sim.stored()).match.state.cube == Cube(4, 1)


async def test_a_missed_beaver_is_a_puzzle_with_that_answer(coached):
    sim = coached
    await sim.start((3, 1), variant="money")
    await sim.play(sim.ann, "8/5 6/5")
    await sim.slash(sim.bob, "double")
    assert "take, drop or beaver" in sim.board().attachments[0].description
    assert "take, drop or beaver" in text_of(await sim.slash(sim.ann, "roll"))
    assert "take, drop or beaver" in text_of(await sim.click(sim.cat, "My side"))
    await sim.slash(sim.ann, "take")
    await sim.resign(sim.bob)
    await sim.slash(sim.ann, "analyse")
    puzzle = (await sim.slash(sim.ann, "puzzle")).response
    assert "take, drop or beaver" in text_of(puzzle)
    assert labels(puzzle) == ["Take", "Drop", "Beaver"]
    await sim.click(sim.ann, "Beaver", puzzle)
    assert "Beaver: with the cube in hand" in text_of(puzzle)


async def test_a_report_of_tavla_has_no_word_on_the_cube(coached):
    sim = coached
    await sim.start((3, 1), (4, 2), variant="tavla", length=5)
    await sim.play(sim.ann, "6/2")
    await sim.resign(sim.bob)
    report = (await sim.slash(sim.ann, "analyse")).response
    summary = text_of(report)
    await sim.click(sim.ann, "Worst mistakes", report)
    assert "It makes the 5-point" in text_of(report)
    assert "cube" not in (summary + text_of(report).replace("with no cube", "")).lower()
    progress = text_of(await sim.slash(sim.ann, "progress"))
    assert ("Checker play" in progress, "Cube" in progress) == (True, False)
