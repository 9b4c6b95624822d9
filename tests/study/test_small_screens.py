import pytest

from tests.harness import refusal, text_of
from tests.play.test_results import above_the_board, fits_a_phone
from tests.study.test_computer import against_computer, badly_played


@pytest.mark.long
async def test_hints_puzzles_and_the_tutor_keep_their_words_below_the_board(coached):
    sim = coached
    await badly_played(sim)
    await sim.slash(sim.ann, "analyse")
    puzzle = (await sim.slash(sim.ann, "puzzle")).response
    while "play 3-1" not in text_of(puzzle):
        puzzle = (await sim.slash(sim.ann, "puzzle")).response
    shown = [puzzle.message]
    for label in ("8/5 6/5", "Confirm"):
        await sim.click(sim.ann, label, puzzle)
    assert "In your match" in puzzle.embeds[-1].description
    await sim.slash(sim.ann, "preferences", tutor=True)
    await against_computer(sim)
    shown += [puzzle.message, (await sim.slash(sim.ann, "hint")).response]
    for label in ("6/2", "Confirm"):
        await sim.click(sim.ann, label)
    assert "blunder" in sim.board().embeds[-1].description.split("\n")[-1]
    assert [above_the_board(one) for one in [*shown, sim.board()] if not fits_a_phone(one)] == []

    await sim.resign(sim.ann)
    final = sim.board()
    await sim.race(*[(sim.ann, final, "Rematch")] * 3)
    assert "1 match" in refusal(await sim.slash(sim.ann, "games"))
