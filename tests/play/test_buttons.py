import io

import pytest
from PIL import Image

from bot.engine.position import Position
from bot.study.posts.rules import PAGES
from tests.harness import labels, refusal, rows_of, text_of


async def test_a_play_is_tapped_undone_and_survives_a_restart(sim):
    await sim.start()
    board, start = sim.board(), await sim.position()
    assert "not your turn" in refusal(await sim.click(sim.bob, "24/21"))
    await sim.click(sim.ann, "24/21")
    assert await sim.board().attachments[0].read() != await board.attachments[0].read()
    await sim.click(sim.ann, "Undo")
    assert labels(sim.board()) == labels(board)
    await sim.click(sim.ann, "8/5")
    await sim.restart()
    await sim.slash(sim.ann, "board")
    await sim.click(sim.ann, "6/5")
    assert [button.label for button in rows_of(sim.board())[0][:2]] == ["Undo", "Confirm"]
    assert await sim.position() == start
    await sim.click(sim.ann, "Confirm")
    assert "played `8/5 6/5`" in text_of(sim.board())
    assert len(sim.messages()) == 3


async def test_a_position_with_30_steps_can_be_played_and_hits_are_marked(sim):
    await sim.start()
    await sim.set_up(position=Position.of(dict.fromkeys(range(10, 25), 1), {17: 1}), dice=(2, 1))
    await sim.click(sim.ann, "More steps")
    for label in ("10/8*", "11/10", "Confirm"):
        await sim.click(sim.ann, label)
    assert "hitting a blot" in text_of(sim.board())


async def test_double_and_drop_ask_once_more_unless_that_is_off(sim):
    await sim.start()
    await sim.slash(sim.ann, "move", play="8/5 6/5")
    await sim.click(sim.bob, "Double")
    assert labels(sim.board()) == ["Yes, double", "Back"]
    assert sim.board().attachments
    await sim.click(sim.bob, "Back")
    assert not (await sim.state()).doubled
    await sim.click(sim.bob, "Double")
    await sim.click(sim.bob, "Yes, double")
    await sim.slash(sim.ann, "preferences", confirm=False)
    await sim.click(sim.ann, "Drop")
    assert (await sim.state()).score == (0, 1)


async def test_the_waiting_player_sees_their_own_side_privately(sim):
    await sim.start()
    board = sim.board()
    for result in (await sim.click(sim.bob, "My side"), await sim.slash(sim.bob, "board")):
        assert "Ann is to play 3-1" in refusal(result)
        assert result.response.attachments[0].description != board.attachments[0].description
    assert sim.board().id == board.id


async def test_only_a_newcomer_is_offered_how_to_play(sim):
    await sim.start()
    assert "Confirm" in refusal(await sim.click(sim.ann, "How to play"))
    await sim.resign(sim.ann)
    await sim.start()
    assert "How to play" not in labels(sim.board())


@pytest.mark.parametrize(
    ("terms", "cube"), [({}, True), ({"variant": "tavla"}, False), ({"length": 1}, False)]
)
async def test_how_to_play_teaches_the_cube_only_where_it_can_be_turned(sim, terms, cube):
    await sim.start(**terms)
    assert ("Double" in refusal(await sim.click(sim.ann, "How to play"))) == cube


async def test_buttons_go_on_working_after_private_messages_have_aged(sim):
    await sim.start()
    rules = (await sim.slash(sim.ann, "rules")).response
    await sim.wait(3600)
    await sim.click(sim.ann, "Next", rules)
    assert "The set-up" in text_of(rules)


async def test_every_page_of_the_rules_has_its_picture(sim):
    page = (await sim.slash(sim.ann, "rules")).response
    assert "Play a first game" in labels(page)
    titles = []
    while True:
        titles.append(page.embeds[0].title)
        assert page.attachments[0].description
        if "Next" not in labels(page):
            break
        await sim.click(sim.ann, "Next", page)
    assert titles == [title for title, _ in PAGES.values()]


async def test_preferences_are_shown_and_kept(sim):
    await sim.slash(sim.ann, "preferences", theme="contrast", home="left")
    await sim.slash(sim.ann, "preferences", auto=False)
    shown = refusal(await sim.slash(sim.ann, "preferences"))
    assert all(part in shown for part in ("**contrast**", "**left**", "`auto`: **false**"))


async def test_odds_count_the_shots_of_a_play_in_the_making_but_not_in_a_rated_match(sim):
    await sim.start()
    assert "off in rated" in refusal(await sim.slash(sim.ann, "odds"))
    await sim.resign(sim.ann)
    await sim.start(rated=False)
    await sim.click(sim.ann, "6/5")
    assert "5-point: **15** of 36" in refusal(await sim.slash(sim.ann, "odds"))


async def test_a_finished_game_is_stepped_through_or_shared(sim):
    assert "No game" in refusal(await sim.slash(sim.cat, "replay"))
    await sim.quick_match(sim.ann, sim.bob)
    result = await sim.slash(sim.cat, "replay")
    assert "The set-up" in refusal(result)
    await sim.click(sim.cat, "Next", result.response)
    assert "`8/5 6/5`" in text_of(result.response)
    await sim.click(sim.cat, "End", result.response)
    assert "`13/11 6/5`" in text_of(result.response)
    await sim.click(sim.cat, "Share as GIF", result.response)
    await sim.slash(sim.cat, "replay", share=True)
    for message in sim.messages()[-2:]:
        assert Image.open(io.BytesIO(await message.attachments[0].read())).n_frames == 3
    assert "1 finished game" in refusal(await sim.slash(sim.cat, "replay", game=2))


async def test_another_server_cannot_look_at_a_match(sim):
    await sim.quick_match(sim.ann, sim.bob)
    other = sim.env.create_guild("Elsewhere")
    channel, stranger = other.create_text_channel("x"), other.add_member(sim.env.create_user("Dan"))
    for command in ("replay", "export", "verify"):
        assert "no match 1 here" in refusal(await sim.slash(stranger, command, channel, match=1))
