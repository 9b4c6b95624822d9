"""The opponent and the coach, on the real engine."""

import json
import os
import random
import signal

from bot.analysis.refusals import EngineOff
from bot.core.clock import DAY
from bot.engine.game import Cube
from bot.engine.position import Position
from bot.formats import gnubg_id, xgid
from bot.formats.mat import read_mat
from bot.formats.zips import write_zip
from bot.play import channels
from bot.play.model.notices import Loss
from tests.formats.saved import MONEY, as_xg
from tests.gnubg import run_gnubg
from tests.harness import labels, refusal, text_of

FILE = """3 point match

 Game 1
 *Dan* : 0                       Eli : 0
  1) 31: 6/3 3/2                 42: 8/4 6/4
  2) 65: 24/13                   61: 13/7 8/7
  3) 21: 24/1
"""


async def against_computer(sim, *dice, level="world-class", **options):
    sim.dice.extend(dice or [(3, 1)])
    return await sim.slash(sim.ann, "challenge", level=level, **options)


async def badly_played(sim):
    await sim.start((3, 1), (4, 2), (6, 5), length=1)
    for player, play in zip(sim.players * 2, ("6/2", "8/4 6/4", "24/13"), strict=False):
        await sim.play(player, play)
    await sim.resign(sim.ann)


async def test_a_whole_match_against_the_computer_in_a_direct_message(coached):
    sim, chance = coached, random.Random(4)
    sim.dice.extend((chance.randint(1, 6), chance.randint(1, 6)) for _ in range(400))
    ann, direct = sim.ann.user, sim.ann.user.dm_channel
    await ann.slash("challenge", level="expert", length=1)
    assert "Computer (expert)" in text_of(sim.board(direct))
    await channels.lose(sim.core, 1, Loss.CLOSED, just_now=False)
    while not (session := await sim.stored()).match.over:
        assert session.match.state.decider == 0
        await ann.slash("move", play=str(session.match.state.plays[0]))
    assert not session.terms.rated
    assert not session.timing.channel_lost
    assert labels(sim.board(direct)) == ["Rematch", "Analyse"]
    assert ".mat" in (await ann.slash("export")).response.attachments[0].filename
    await ann.click(sim.board(direct), label="Rematch")
    assert (await sim.stored(2)).playing


async def test_the_computer_answers_on_the_same_board_and_uses_the_cube(coached):
    sim = coached
    await against_computer(sim, (6, 5), (3, 1), length=7)
    board, before = sim.board(), len(sim.global_requests())
    await sim.click(sim.ann, "24/13")
    await sim.click(sim.ann, "Confirm")
    assert (sim.board().id, len(sim.global_requests())) == (board.id, before)
    assert "played `8/5 6/5`" in text_of(sim.board())
    await sim.slash(sim.ann, "double")
    assert "took" in text_of(sim.board())
    await sim.set_up(position=Position.of({6: 3}, {2: 1, 5: 1}), dice=(2, 1), cube=Cube(2, 1))
    await sim.play(sim.ann, "6/3")
    assert "doubled to 4" in text_of(sim.board())


async def test_the_computer_refuses_too_little_and_resigns_a_lost_game(coached):
    sim = coached
    await against_computer(sim, length=7)
    await sim.set_up(position=Position.of({24: 2, 23: 13}, {6: 2, 5: 2, 4: 2, 3: 2}), dice=None)
    assert "refused" in text_of(await sim.slash(sim.ann, "resign", value="single"))
    await sim.set_up(position=Position.of({1: 5}, {6: 14}), dice=None)
    await sim.slash(sim.ann, "roll")
    offer = sim.messages()[-1]
    assert "offers to resign: single game" in offer.content
    await sim.click(sim.ann, "Accept", offer)
    await sim.slash(sim.ann, "resign", value="backgammon")
    assert (await sim.state()).score == (1, 3)


async def test_a_killed_worker_does_not_stop_the_computer(coached):
    await against_computer(coached)
    os.kill(coached.core.analyst.pids[0], signal.SIGTERM if os.name == "nt" else signal.SIGKILL)
    await coached.play(coached.ann, "8/5 6/5")
    assert "Computer (world-class) rolled 2-1" in text_of(coached.board())


async def test_the_computers_turn_is_taken_once_the_engine_is_back(coached):
    sim = coached
    await against_computer(sim)
    sim.core.analyst.why_off = EngineOff.CANNOT_START
    await sim.play(sim.ann, "8/5 6/5")
    assert "as soon as its engine answers" in text_of(sim.board())
    await sim.wait(600)
    await sim.restart()
    await sim.wait(600)
    assert "Computer (world-class) rolled 2-1 and played" in text_of(sim.board())


async def test_a_hint_is_private_told_to_the_opponent_and_never_in_a_rated_match(coached):
    sim = coached
    await sim.start()
    assert "off in rated" in refusal(await sim.slash(sim.ann, "hint"))
    await sim.resign(sim.ann)
    await sim.start(rated=False)
    assert "not your turn" in refusal(await sim.slash(sim.bob, "hint"))
    hint = (await sim.slash(sim.ann, "hint")).response
    assert hint.ephemeral
    assert hint.attachments
    assert "1. `8/5 6/5` · wins 5" in text_of(hint)
    assert "makes the 5-point" in text_of(hint)
    assert "**Ann** has used a hint" in sim.messages()[-1].content
    await sim.play(sim.ann, "8/5 6/5")
    assert "1 hint" in text_of(sim.board())
    assert "No double" in text_of((await sim.slash(sim.bob, "hint")).response)


async def test_the_tutor_warns_of_a_blunder_only(coached):
    sim = coached
    await sim.slash(sim.ann, "preferences", tutor=True)
    await against_computer(sim)
    for label in ("6/2", "Confirm"):
        await sim.click(sim.ann, label)
    assert "would be a blunder" in sim.board().embeds[-1].description
    for label in ("Back", "Confirm", "Play it anyway", "Roll"):
        await sim.click(sim.ann, label)
    assert (await sim.state()).side(0).checkers[6] == 4
    assert "**2-1** to play" in text_of(sim.board())


async def test_a_match_is_analysed_once_paged_through_and_puzzled_over(coached):
    sim = coached
    assert "no mistake of yours" in refusal(await sim.slash(sim.ann, "puzzle"))
    await badly_played(sim)
    final = sim.board()
    report = (await sim.click(sim.cat, "Analyse")).followups[0]
    assert report.ephemeral
    for part in ("**Ann**: PR", "Checker play", "Cube", "Luck"):
        assert part in text_of(report)
    assert report.attachments[0].filename == "chances.png"
    assert any("Analysing" in json.dumps(request.json) for request in sim.env.http_requests)
    assert text_of(sim.board()) == text_of(final)
    await sim.click(sim.cat, "Worst mistakes", report)
    assert "Played: `6/2` (blunder" in text_of(report)
    assert "Best: `8/5 6/5`" in text_of(report)
    played, best = report.embeds
    assert played.title == "Mistake 1 of 2 by White · game 1"
    assert "• It makes the 5-point.\n" in best.description
    assert "\nWins: 5" in best.description
    assert [file.filename for file in report.attachments] == ["played.png", "best.png"]
    assert len({file.description for file in report.attachments}) == 2

    assert "PR: **" in text_of(await sim.slash(sim.ann, "profile"))
    table = text_of(await sim.slash(sim.ann, "leaderboard", by="pr"))
    assert table.index("Bob") < table.index("Ann")
    await sim.core.analyst.close()
    assert "**Ann**: PR" in refusal(await sim.slash(sim.bob, "analyse"))

    assert "no mistake of yours" in refusal(await sim.slash(sim.bob, "puzzle"))
    puzzle = (await sim.slash(sim.ann, "puzzle")).response
    while "play 3-1" not in text_of(puzzle):
        puzzle = (await sim.slash(sim.ann, "puzzle")).response
    for label in ("8/5", "6/5", "Confirm"):
        await sim.click(sim.ann, label, puzzle)
    assert "✅ `8/5 6/5` is right" in text_of(puzzle)


async def test_an_uploaded_file_is_analysed_up_to_its_fault_and_kept_for_a_week(coached):
    sim = coached
    result = await sim.slash(sim.ann, "analyse", file=("m.txt", FILE.encode("utf-16")))
    assert "line 7" in refusal(result)
    assert "**\\*Dan\\***: PR" in refusal(result)
    await sim.wait(7 * DAY)
    assert "is gone" in refusal(await sim.click(sim.ann, "Worst mistakes", result.response))
    assert "over 1 MB" in refusal(await sim.slash(sim.ann, "analyse", file=("m.mat", b" " * 2**21)))
    assert "match" in refusal(await sim.slash(sim.ann, "analyse", file=("m.mat", b"Dear diary")))
    assert "XGID" in refusal(await sim.slash(sim.ann, "analyse", position="hello"))


async def test_a_match_of_a_zip_and_an_ogid_are_analysed(coached):
    sim = coached
    file = "cup.mat", write_zip([("one.xg", as_xg(MONEY)), ("two.mat", FILE.encode())])
    assert "1 `one.xg`, 2 `two.mat`" in refusal(await sim.slash(sim.ann, "analyse", file=file))
    assert "**Bob**" in refusal(await sim.slash(sim.ann, "analyse", file=file, entry="one"))
    ogid = "11ccccchhhjjjjj:66666888dddddoo:N0N:13:B:R:0:0:7:0"
    assert "`8/5 6/5`" in refusal(await sim.slash(sim.ann, "analyse", position=ogid))


async def test_a_position_that_is_live_in_a_rated_match_is_not_analysed(coached):
    sim = coached
    await sim.start((3, 1), (4, 2), (6, 5), (6, 1), length=1)
    assert "`8/5 6/5`" in refusal(
        await sim.slash(sim.cat, "analyse", position=await sim.position())
    )
    for player, play in zip(sim.players * 2, ("6/2", "8/4 6/4", "24/13", "13/7 8/7"), strict=True):
        await sim.play(player, play)
    state = await sim.state()
    other_side = xgid(state).replace(":1:21:0:0:0:1:", ":-1:66:2:2:0:9:")
    for asked in (xgid(state), gnubg_id(state.swapped()), other_side):
        assert "on the board" in refusal(await sim.slash(sim.cat, "analyse", position=asked))
    assert "on the board" in refusal(
        await sim.slash(sim.cat, "analyse", file=("m.mat", FILE.encode()))
    )
    assert "on the board" in refusal(await sim.ann.user.slash("analyse", position=xgid(state)))
    await sim.resign(sim.ann)
    assert "best" in refusal(await sim.slash(sim.cat, "analyse", position=xgid(state)))


async def test_without_the_engine_its_commands_say_why_and_its_buttons_are_hidden(sim):
    await badly_played(sim)
    assert labels(sim.board()) == ["Rematch"]
    for command, options in (
        ("hint", {}),
        ("analyse", {}),
        ("puzzle", {}),
        ("challenge", {"level": "expert"}),
    ):
        assert "switched the engine off" in refusal(await sim.slash(sim.ann, command, **options))


async def test_an_export_has_the_finished_games_and_opens_in_gnubg(sim, tmp_path):
    zoe = sim.member("zoe", nick="Zoë: the, 1st")
    await sim.start(players=(zoe, sim.bob))
    assert "No game" in refusal(await sim.slash(sim.cat, "export"))
    await sim.click(zoe, "Accept", (await sim.slash(sim.bob, "resign", value="gammon")).response)
    data = await (await sim.slash(sim.cat, "export")).response.attachments[0].read()
    [game] = read_mat(data).games
    assert (game.end.result.winner, game.end.result.points) == (0, 2)
    (tmp_path / "m.mat").write_bytes(data)
    output = run_gnubg(f"import mat {tmp_path / 'm.mat'}", "show score")
    assert "warning" not in output.lower()
    assert "2, Bob 0" in output
