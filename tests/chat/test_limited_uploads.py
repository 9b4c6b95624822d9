"""A server that may have no files, whatever its permissions say."""

import pytest

from bot.core.clock import DAY
from tests.harness import labels, refusal, text_of
from tests.outages import uploads_limited
from tests.study.conftest import coached  # noqa: F401
from tests.tournaments.hall import Hall


@pytest.fixture(autouse=True)
def limited():
    with uploads_limited():
        yield


def is_text_board(message):
    return "```" in text_of(message)


async def test_a_match_is_played_on_text_boards(sim):
    await sim.start()
    assert is_text_board(sim.board())
    assert not sim.board().embeds[0].image.url
    assert is_text_board(await sim.click(sim.bob, "My side"))
    for label in ("8/5", "6/5", "Confirm"):
        await sim.click(sim.ann, label)
        assert is_text_board(sim.board())
    await sim.wait(DAY)
    assert "reminder" in sim.board().content
    assert is_text_board(sim.board())
    await sim.slash(sim.bob, "roll")
    await sim.play(sim.bob, "13/11 6/5")
    await sim.resign(sim.bob)
    assert is_text_board(sim.board())

    replay = await sim.slash(sim.ann, "replay")
    assert is_text_board(replay)
    assert is_text_board(await sim.click(sim.ann, "Next", replay.response))
    for command in ("profile", "rules"):
        assert "no picture" in text_of(await sim.slash(sim.ann, command))
    assert "can't send that file" in text_of(await sim.slash(sim.ann, "export"))


async def test_a_bracket_is_listed_without_its_picture(sim):
    hall = Hall(sim)
    await hall.begin("knockout", 4)
    assert "no picture" in await hall.table()
    assert "P4" in text_of(await hall.direct("tournament standings"))
    assert "can't send that file" in text_of(await hall.direct("tournament export"))


async def test_hints_and_reports_come_without_pictures(coached):  # noqa: F811
    sim = coached
    await sim.start(rated=False, length=1)
    assert is_text_board(await sim.slash(sim.ann, "hint"))
    await sim.play(sim.ann, "6/2")
    await sim.play(sim.bob, "13/11 6/5")
    await sim.resign(sim.bob)
    assert "no picture" in refusal(clicked := await sim.click(sim.ann, "Analyse"))
    assert labels(clicked.followups[-1])
    assert "no picture" in refusal(await sim.slash(sim.bob, "analyse"))
