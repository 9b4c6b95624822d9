"""Playing ahead, in Discord. Unless a test has the engine, the player makes the guesses."""

import asyncio
import json
import re
import subprocess
import sys
from pathlib import Path

import pytest
from discord import MessageFlags

from bot.core.clock import DAY, MINUTE
from bot.engine.events import Kind
from bot.engine.game import Cube
from bot.engine.position import Position
from bot.formats import xgid
from bot.play import ahead, archive
from bot.play.posts.controls import add_buttons
from bot.privacy.own_data import export
from tests.harness import labels, pinged, refusal, simulation, text_of
from tests.study.conftest import coached  # noqa: F401


async def tap(sim, who, message, *names):
    """On a private board, which stays private."""
    for name in names:
        await sim.click(who, name, message)
    assert message.ephemeral
    return message


async def one_turn_ahead(sim):
    """Ann is to play 3-1. Bob guesses 8/5 6/5, plays a 6-1, and sees Ann's 4-2."""
    await sim.start((3, 1), (6, 1), (4, 2), (5, 3), (6, 5), length=7)
    board = (await sim.click(sim.bob, "Play ahead")).response
    assert "Make the guess yourself" in text_of(board)
    return await tap(sim, sim.bob, board, "8/5 6/5", "Confirm", "Roll", "13/7 8/7", "Confirm")


async def events(sim):
    await sim.resign(sim.ann)
    return (await archive.fetch_own(sim.core, sim.ann.id, 1)).events


@pytest.mark.both_databases
async def test_a_line_that_holds_is_played_at_once_even_after_a_restart(sim):
    await one_turn_ahead(sim)
    await sim.restart()
    await sim.play(sim.ann, "6/5 8/5")
    board = sim.board()
    assert "Bob rolled 6-1 and played `13/7 8/7`" in text_of(board)
    assert "Ann**, your turn" in board.content
    await sim.wait(2 * MINUTE)
    assert pinged(sim.board()) == [sim.ann.id]
    assert (await sim.stored()).timing.clock.used[1] == 0
    await sim.click(sim.ann, "Roll")
    assert ((await sim.state()).dice, list(sim.dice)) == ((4, 2), [(5, 3), (6, 5)])
    assert Kind.BURN not in [event.kind for event in await events(sim)]


async def test_another_play_drops_the_line_and_burns_what_was_seen(sim):
    await one_turn_ahead(sim)
    await sim.play(sim.ann, "24/20")
    assert "your line is dropped" in refusal(await sim.click(sim.bob, "Roll"))
    assert (await sim.state()).dice == (5, 3)
    await sim.play(sim.bob, "8/3 6/3")
    await sim.slash(sim.ann, "roll")
    await sim.play(sim.ann, "24/13")
    await sim.slash(sim.bob, "board")
    told = [one for one in sim.env.http_requests if "is dropped" in json.dumps(one.json)]
    assert [one.json["flags"] for one in told] == [MessageFlags(ephemeral=True).value]
    burnt = [event.dice for event in await events(sim) if event.kind is Kind.BURN]
    assert burnt == [(6, 1), (4, 2)]
    exported = (await sim.slash(sim.ann, "export")).followups or [
        sim.channel.history(viewer=sim.ann)[-1]
    ]
    record = (await exported[-1].attachments[0].read()).decode()
    assert re.findall(r"(\d\d):", record.partition("Game 1")[2]) == ["31", "53", "65"]


async def test_a_double_burns_the_roll_that_was_seen_before_it(sim):
    await one_turn_ahead(sim)
    await sim.play(sim.ann, "8/5 6/5")
    await sim.slash(sim.ann, "double")
    assert "once your double has been answered" in refusal(
        await sim.click_id(sim.ann, "bg1:ahead:1")
    )
    await sim.slash(sim.bob, "take")
    assert (await sim.state()).dice == (5, 3)


async def test_a_roll_on_the_line_stands_and_its_play_can_come_after_the_opponents(sim):
    await sim.start((3, 1), (6, 1), length=7)
    board = (await sim.click(sim.bob, "Play ahead")).response
    await tap(sim, sim.bob, board, "8/5 6/5", "Confirm", "Roll", "13/7 8/7")
    await sim.play(sim.ann, "8/5 6/5")
    assert "only before you roll" in refusal(await sim.slash(sim.bob, "double"))
    await tap(sim, sim.bob, board, "Confirm")
    assert "Bob rolled 6-1 and played `13/7 8/7`" in text_of(sim.board())
    assert "Play ahead" in labels(board)


async def test_a_play_from_a_line_that_has_just_broken_counts_for_nothing(sim):
    await sim.start((3, 1), (6, 1), length=7)
    board = (await sim.click(sim.bob, "Play ahead")).response
    await tap(sim, sim.bob, board, "8/5 6/5", "Confirm")
    await sim.play(sim.ann, "24/20")
    await tap(sim, sim.bob, board, "Roll")
    assert (await sim.state()).dice is None
    assert "moved on" in board.content
    assert "your line is dropped" in text_of(board)


@pytest.mark.both_databases
@pytest.mark.parametrize("first", [0, 1])
async def test_a_race_with_the_opponents_play_loses_nothing(sim, first):
    await sim.start((3, 1), (6, 1), length=7)
    board = (await sim.click(sim.bob, "Play ahead")).response
    await tap(sim, sim.bob, board, "8/5 6/5", "Confirm", "Roll", "13/7 8/7")
    await sim.click(sim.ann, "8/5 6/5")
    clicks = [(sim.ann, sim.board(), "Confirm"), (sim.bob, board, "Confirm")]
    await sim.race(clicks[first], clicks[1 - first])
    await sim.wait(20)
    state = await sim.state()
    assert (state.turn, state.side(1).checkers[7]) == (0, 2)
    assert "Bob rolled 6-1" in text_of(sim.board())


async def test_a_line_cannot_be_begun_again_and_shows_to_nobody_else(sim):
    await sim.start((3, 1), (6, 1), (4, 2), length=7)

    async def all_that_others_see():
        asked = [await sim.slash(sim.cat, "board"), await sim.slash(sim.ann, "games")]
        asked.append(await sim.click(sim.ann, "My side"))
        return [*map(text_of, asked), *map(text_of, sim.messages()), await sim.position()]

    before, heard = await all_that_others_see(), []
    sim.core.listeners.append(heard.append)
    board = (await sim.click(sim.bob, "Play ahead")).response
    await tap(sim, sim.bob, board, "8/5 6/5", "Confirm", "Roll")
    again = (await sim.click(sim.bob, "Play ahead")).response
    assert text_of(again) == text_of(board)
    assert list(sim.dice) == [(4, 2)]
    assert (await all_that_others_see(), heard) == (before, [])
    assert "not playing" in refusal(await sim.click(sim.cat, "Play ahead"))
    assert "nothing to play ahead" in refusal(await sim.click(sim.ann, "Play ahead"))
    assert "6-1" not in text_of(await sim.click_id(sim.ann, "bg1:own-open:1"))
    assert "no longer stored" in refusal(await sim.click_id(sim.cat, "bg1:own-open:1"))

    assert "61" in json.dumps((await export(sim.core, sim.bob.id))["matches"][0]["played_ahead"])
    assert (await export(sim.core, sim.ann.id))["matches"][0]["played_ahead"] == []


async def test_what_one_has_seen_cannot_pay_in_a_resignation(sim):
    await one_turn_ahead(sim)
    assert "played ahead" in refusal(await sim.slash(sim.bob, "resign", value="single"))
    offer = (await sim.slash(sim.ann, "resign", value="single")).response
    assert "offer to resign is open" in refusal(await sim.click(sim.bob, "Play ahead"))
    await sim.click(sim.bob, "Refuse", offer)
    await sim.play(sim.ann, "8/5 6/5")
    await sim.slash(sim.bob, "roll")
    assert (await sim.state()).dice == (5, 3)


async def test_the_owner_hears_of_a_dropped_line_though_their_turn_cannot_be_played(sim):
    await sim.start((3, 1), length=1)
    closed = dict.fromkeys(range(1, 7), 2) | {13: 3}
    await sim.set_up(position=Position.of(closed, {25: 1, 6: 14}))
    board = (await sim.click(sim.bob, "Play ahead")).response
    await tap(sim, sim.bob, board, "13/10", "13/12", "Confirm")
    await sim.play(sim.ann, "13/9")
    assert (await sim.state()).turn == 0
    assert "your line is dropped" in refusal(await sim.slash(sim.bob, "board"))
    assert "dropped" not in text_of(await sim.slash(sim.ann, "board"))
    assert "dropped" not in text_of(await sim.slash(sim.cat, "board"))


async def test_a_position_on_a_line_is_not_analysed_though_the_game_has_just_begun(coached):  # noqa: F811
    sim = coached
    await sim.start((3, 1), (6, 1), (4, 2), (5, 3), (6, 5), (4, 3), length=7)
    board = (await sim.click(sim.bob, "Play ahead")).response
    await tap(sim, sim.bob, board, "Roll", "13/7 8/7", "Confirm")
    await tap(sim, sim.bob, board, "Roll", "8/3 6/3", "Confirm", "Roll")
    asked = xgid((await ahead.look(sim.core, sim.bob.id, 1)).view.match.state)
    assert "on the board" in refusal(await sim.slash(sim.bob, "analyse", position=asked))
    assert "**best**" in refusal(await sim.slash(sim.ann, "analyse", position=asked))


async def test_a_dropped_line_is_told_once_and_not_when_the_next_one_holds(sim):
    await one_turn_ahead(sim)
    offer = (await sim.slash(sim.ann, "resign", value="single")).response
    assert "your line is dropped" in refusal(await sim.click(sim.bob, "Refuse", offer))
    board = (await sim.click(sim.bob, "Play ahead")).response
    assert "dropped" not in text_of(board)
    await tap(sim, sim.bob, board, "8/5 6/5", "Confirm", "Roll")
    await sim.play(sim.ann, "8/5 6/5")
    assert "**5-3** to play" in text_of(sim.board())
    assert "dropped" not in text_of(sim.board())


async def test_a_double_of_ones_own_ends_a_line(sim):
    await sim.start(length=7)
    board = (await sim.click(sim.bob, "Play ahead")).response
    await tap(sim, sim.bob, board, "8/5 6/5", "Confirm", "Double", "Yes, double")
    assert "your double goes to Ann" in text_of(board)
    assert labels(board) == []
    await sim.play(sim.ann, "8/5 6/5")
    assert labels(sim.board())[:2] == ["Take", "Drop"]


async def test_the_engine_guesses_for_five_turns_and_never_a_double(coached):  # noqa: F811
    sim = coached
    await sim.start(length=7, rated=True)
    await sim.set_up(position=Position.of({6: 4, 5: 4, 4: 4}, {13: 15}), dice=None)
    board = (await sim.click(sim.bob, "Play ahead")).response
    assert "A guess: Ann has 2-1" in text_of(board)
    for turn in range(1, 6):
        assert f"turn {turn} of 5" in text_of(board)
        await tap(sim, sim.bob, board, "Roll")
        while "Confirm" not in labels(board):
            await tap(sim, sim.bob, board, next(one for one in labels(board) if "/" in one))
        await tap(sim, sim.bob, board, "Confirm")
    assert "as far as a line goes" in text_of(board)
    assert labels(board) == []


@pytest.mark.parametrize("options", [{"ahead": False}, {"pace": "live"}])
async def test_it_can_be_off(sim, options):
    await sim.start(**options)
    assert "Play ahead" not in labels(sim.board())
    assert "without playing ahead" in refusal(await sim.click_id(sim.bob, "bg1:ahead:1"))


async def test_verify_and_the_outside_checker_account_for_burnt_rolls(database_url, tmp_path):
    async with simulation(database_url, scripted=False) as sim:
        await sim.start(length=7)
        state = await sim.state()
        mover, waiter = sim.players[state.turn], sim.players[1 - state.turn]
        board = (await sim.click(waiter, "Play ahead")).response
        while "Confirm" not in labels(board):
            await tap(sim, waiter, board, next(one for one in labels(board) if "/" in one))
        await tap(sim, waiter, board, "Confirm", "Roll")
        guessed = (await sim.stored()).line.events[0]
        other = next(p for p in state.plays if p.result != state.apply(guessed).position)
        await sim.play(mover, str(other))
        await sim.slash(waiter, "roll")
        real = [e.dice for e in await events(sim) if e.dice and e.kind is not Kind.BURN]
        told, stored = refusal(await sim.slash(sim.ann, "verify")), await sim.stored()
    assert f"All {stored.match.rolls} rolls follow" in told
    burnt = re.search(r"never played: rolls? `(.*?)`", told)[1].split()
    manual = (Path(__file__).parents[2] / "docs" / "dice.md").read_text("utf-8")
    (checker := tmp_path / "check.py").write_text(
        re.search(r"```python\n(.*?)```", manual, re.S)[1]
    )
    given = (
        stored.seed,
        re.search(r"Hash: `(\w+)", told)[1],
        stored.seed_message_id,
        stored.match.rolls,
    )
    command = [sys.executable, checker, *map(str, given), *burnt]
    printed = await asyncio.to_thread(subprocess.check_output, command, text=True)
    assert [tuple(map(int, dice)) for dice in re.findall(r": (\d) (\d)$", printed, re.M)] == real


@pytest.mark.parametrize("who", [0, 1])
async def test_either_player_finishes_a_game_whose_result_is_certain(sim, who):
    await sim.start(length=7)
    assert "can still change" in refusal(await sim.click_id(sim.ann, "bg1:finish:1:1"))
    await sim.set_up(position=Position.of({1: 6}, {13: 15}), dice=None, cube=Cube(2, 0))
    assert "not playing" in refusal(await sim.click(sim.cat, "Finish"))
    await sim.click(sim.players[who], "Finish")
    final = text_of(sim.messages()[-2])
    assert "No dice could change the result" in final
    assert "Ann won: gammon × cube 2 = 4 points" in final
    assert (await sim.state()).score == (4, 0)
    assert "resigns" not in sim.messages()[-2].attachments[0].description


@pytest.mark.parametrize("steps", [0, 12, 14, 20, 21])
def test_no_button_is_left_out_while_there_is_room(steps):
    width = 4 if steps <= 16 else 5
    first, rest = ["Undo", "Confirm", *["More steps"] * (steps > 20)], ["step"] * min(steps, 20)
    given = [first, *(rest[start : start + width] for start in range(0, len(rest), width))]
    extras, room = list("abcdefg"), 25 - len(first) - len(rest)
    rows = add_buttons(given, extras)
    assert len(rows) <= 5
    assert max(map(len, rows)) <= 5
    assert sorted(one for row in rows for one in row if one in extras) == extras[:room]


async def test_waiting_matches_are_played_privately_one_after_another(sim):
    channels = [sim.guild.create_text_channel(name) for name in ("second", "third")]
    await sim.start()
    for channel in channels:
        await sim.start(channel=channel, players=(sim.ann, sim.cat))
    assert labels((await sim.slash(sim.bob, "games")).response) == []
    listing = (await sim.slash(sim.ann, "games")).response
    assert labels(listing) == ["Match 1", "Match 2", "Match 3"]
    board = (await sim.click(sim.ann, "Match 2", listing)).response
    await tap(sim, sim.ann, board, "8/5 6/5", "Confirm")
    assert pinged(sim.board(channels[0])) == [sim.cat.id]

    hint = (await sim.slash(sim.ann, "move", play="8/5 6/5")).followups[-1]
    await tap(sim, sim.ann, hint, "Next match", "8/5 6/5", "Confirm")
    assert "Cat is to roll" in text_of(hint)
    assert labels(hint) == ["Play ahead"]
    assert pinged(sim.board(channels[1])) == [sim.cat.id]


async def private_board(sim, who):
    return (await sim.click(who, "Match 1", (await sim.slash(who, "games")).response)).response


async def test_a_private_board_tells_of_a_roll_that_cannot_be_played(sim):
    await sim.start((3, 1), (6, 6), length=7)
    await sim.set_up(position=Position.of({25: 1, 6: 14}, {6: 15}), dice=None)
    board = await tap(sim, sim.ann, await private_board(sim, sim.ann), "Roll")
    assert "Ann rolled 6-6 and could not move" in text_of(board)


async def test_a_private_board_tells_how_the_last_game_ended(sim):
    await sim.start((3, 1), (1, 4), length=7)
    await sim.set_up(position=Position.of({1: 6}, {13: 15}), dice=None)
    board = await tap(sim, sim.ann, await private_board(sim, sim.ann), "Finish")
    for shown in board, await private_board(sim, sim.bob):
        assert "Ann won: gammon" in text_of(shown)


@pytest.mark.parametrize("value", ["single", "match"])
async def test_a_private_board_does_not_keep_up_so_its_player_is_still_called(sim, value):
    await sim.start(length=7, rated=False)
    await tap(sim, sim.ann, await private_board(sim, sim.ann), "8/5 6/5", "Confirm")
    await sim.slash(sim.bob, "resign", value=value)
    assert pinged(sim.messages()[-1]) == [sim.ann.id]


async def test_a_private_board_tells_of_an_offer_that_a_play_would_let_lapse(sim):
    await sim.start(length=7)
    await sim.slash(sim.bob, "resign", value="gammon")
    assert "Bob offers to resign: gammon" in text_of(await private_board(sim, sim.ann))


async def test_the_board_shows_both_banks(sim):
    await sim.start()
    await sim.wait(3 * DAY)
    await sim.play(sim.ann, "8/5 6/5")
    assert "Banks: ⚪ 5 days · ⚫ 7 days" in text_of(sim.board())
