"""What players bring to `/analyse`, and matches that end off the board."""

from tests.formats.test_mat_read import SOUND
from tests.harness import refusal
from tests.study.test_computer import badly_played

MONEY_GAME = "I took it as a money game"


async def test_a_whole_clipboard_is_analysed_and_a_lone_position_id_is_a_money_game(coached):
    sim = coached
    board = " | X           O    |   | O              X |" * 30
    clipboard = f"GNU Backgammon  Position ID: 4HPwATDgc/ABMA Match ID   : cAngAAAAAAAE {board}"
    answer = refusal(await sim.slash(sim.ann, "analyse", position=clipboard))
    assert "match to 7" in answer
    assert MONEY_GAME not in answer
    assert MONEY_GAME in refusal(await sim.slash(sim.ann, "analyse", position="4HPwATDgc/ABMA"))


async def test_an_upload_that_skips_a_game_and_ends_by_forfeit_says_so(coached):
    sim = coached
    text = SOUND.replace(": 2 ", ": 3 ").replace(
        "Doubles => 2\n  2)  Drops", "31: 8/5 6/5\n  2)       "
    )
    text = text.replace("Wins 1 point", "Wins 1 point and the match")
    result = await sim.slash(sim.ann, "analyse", file=("m.mat", text.encode()), depth="quick")
    assert "seems to skip a game" in refusal(result)
    assert "up to its fault" not in refusal(result)
    assert "ended at 0%" in result.response.attachments[0].description


async def test_the_graph_of_a_resigned_match_ends_with_its_winner(coached):
    sim = coached
    await badly_played(sim)
    report = (await sim.slash(sim.cat, "analyse")).response
    assert "ended at 0%" in report.attachments[0].description

    await sim.click(sim.cat, "Worst mistakes", report)
    await sim.click(sim.cat, "Previous", report)
    assert "ended at 0%" in report.attachments[0].description
