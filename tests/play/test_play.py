import pytest

from bot.engine.game import Cube
from bot.engine.position import BAR, Position
from bot.play import saving
from tests.data import cases
from tests.harness import labels, pinged, refusal, text_of

CLOSED_OUT = Position.of({6: 2, 5: 2, 4: 2, 3: 2, 2: 2, 1: 2, 20: 2, 13: 1}, {BAR: 1, 6: 14})


async def test_a_passed_turn_replaces_the_board_and_pings_only_who_must_act(sim):
    await sim.start()
    first = sim.board()
    await sim.slash(sim.ann, "move", play="8/5 6/5")
    board = sim.board()
    assert first.id not in [message.id for message in sim.messages()]
    assert pinged(board) == [sim.bob.id]
    assert "Ann rolled 3-1 and played `8/5 6/5`" in text_of(board)
    assert "163 pips" in text_of(board)
    assert labels(board)[:2] == ["Roll", "Double"]
    assert (await board.attachments[0].read()).startswith(b"\x89PNG")
    assert "Black" in board.attachments[0].description

    await sim.click(sim.bob, "Roll")
    assert sim.board().id == board.id
    assert "Ann rolled 3-1" in text_of(sim.board())
    assert "**2-1** to play" in text_of(sim.board())


@pytest.mark.parametrize(
    ("who", "command", "options", "reason"),
    [
        ("bob", "roll", {}, "not your turn"),
        ("bob", "move", {"play": "8/5 6/5"}, "not your turn"),
        ("cat", "move", {"play": "8/5 6/5"}, "not playing"),
        ("cat", "resign", {"value": "match"}, "not playing"),
        ("ann", "roll", {}, "already rolled 3-1"),
        ("ann", "double", {}, "before you roll"),
        ("ann", "take", {}, "no double"),
        ("ann", "move", {"play": "@everyone"}, "can't read"),
    ],
)
async def test_a_refusal_is_private_and_changes_nothing(sim, who, command, options, reason):
    await sim.start((3, 1), (6, 6))
    before = await sim.stored(), len(sim.messages()), list(sim.dice)
    assert reason in refusal(await sim.slash(getattr(sim, who), command, **options))
    assert (await sim.stored(), len(sim.messages()), list(sim.dice)) == before


async def test_every_command_says_when_there_is_no_match(sim):
    for command in ("roll", "double", "take", "drop", "resign", "board", "position", "odds"):
        assert "/challenge" in refusal(await sim.slash(sim.ann, command))
    assert await sim.ann.autocomplete(sim.channel, "move", "play", "8") == []


async def test_each_illegal_play_of_the_data_is_refused_privately(sim):
    await sim.start()
    for case in (case for case in cases("typed-plays.jsonl") if "refuse" in case):
        await sim.set_up(position=Position.from_id(case["position"]), dice=tuple(case["dice"]))
        before = await sim.position()
        assert "Sorry" not in refusal(await sim.slash(sim.ann, "move", play=case["typed"]))
        assert await sim.position() == before


async def test_autocomplete_offers_25_plays_and_narrows(sim):
    await sim.start()
    await sim.set_up(dice=(2, 2))

    async def offered(text):
        return [
            choice["value"]
            for choice in await sim.ann.autocomplete(sim.channel, "move", "play", text)
        ]

    assert len(await offered("")) == 25
    assert await offered("6/4(2) 13/11(2") != []
    assert await offered("6/4(2) 13/11 x2") == ["13/11(2) 6/4(2)"]


async def test_a_double_says_what_each_answer_costs_and_the_sum_is_spelled_out(sim):
    await sim.start()
    await sim.set_up(dice=None, cube=Cube(2, 0), score=(0, 1))
    await sim.slash(sim.ann, "double")
    assert "A loss then costs the match" in text_of(sim.board())
    assert "Drop to lose 2 points now" in text_of(sim.board())
    assert "take or drop first" in refusal(await sim.slash(sim.bob, "roll"))
    await sim.slash(sim.bob, "drop")
    final, board = sim.messages()[-2:]
    assert "single game × cube 2 = 2 points" in text_of(final)
    assert "Crawford" in text_of(board)
    await sim.slash(sim.ann, "move", play="13/11 6/5")
    assert "automatically" in text_of(sim.board())


async def test_no_double_in_the_crawford_game(sim):
    await sim.start()
    await sim.set_up(dice=None, score=(0, 2), crawford=True)
    assert "Double" not in labels(sim.board())
    assert "Crawford" in refusal(await sim.slash(sim.ann, "double"))


async def test_the_last_board_has_the_sum_the_score_the_ratings_and_the_seed(sim):
    await sim.start(length=5)
    await sim.slash(sim.ann, "move", play="8/5 6/5")
    await sim.slash(sim.bob, "roll")
    await sim.slash(sim.bob, "move", play="13/11 6/5")
    await sim.set_up(position=Position.of({1: 2}, {13: 15}), cube=Cube(2, 0), score=(2, 3))
    await sim.click(sim.ann, "Roll")
    last = text_of(sim.board())
    for part in ("forced", "gammon × cube 2 = 4 points", "**Ann** wins the match 5–3"):
        assert part in last
    assert "Ann: 1500 → **1522** (+22)" in last
    assert "Bob: 1500 → **1478** (-22)" in last
    assert (await sim.stored()).seed in last


async def test_a_player_without_a_choice_is_played_for_and_later_told_all_of_it(sim):
    await sim.start((3, 1), (6, 5), (2, 1), (4, 4), (2, 1))
    await sim.set_up(position=CLOSED_OUT, cube=Cube(2, 0), score=(1, 0))
    await sim.slash(sim.ann, "move", play="13/9")
    assert "Bob rolled 6-5 (automatically) and could not move" in text_of(sim.board())
    await sim.slash(sim.ann, "move", play="20/17")
    assert "6-5" not in text_of(sim.board())
    sim.dice.append((6, 1))
    await sim.slash(sim.ann, "move", play="6/4 6/5")
    told = text_of(sim.board())
    assert all(part in told for part in ("`13/9`", "6-5", "`20/17`", "4-4", "**6-1** to play"))


async def test_with_auto_off_nothing_is_done_for_a_player_but_passing(sim):
    await sim.slash(sim.bob, "preferences", auto=False)
    await sim.start()
    await sim.set_up(position=CLOSED_OUT, cube=Cube(2, 0))
    await sim.slash(sim.ann, "move", play="13/9")
    await sim.click(sim.bob, "Roll")
    assert "could not move" in text_of(sim.board())
    await sim.set_up(position=Position.of({24: 1}, {24: 1}), turn=1, dice=None)
    await sim.click(sim.bob, "Roll")
    assert labels(sim.board())[0] == "Confirm"


async def test_an_offer_to_resign_blocks_nothing_and_lapses(sim):
    await sim.start()
    board = sim.board()
    offer = (await sim.slash(sim.bob, "resign", value="single")).response
    assert "single game × cube 1 = 1 point" in offer.content
    assert "could still win more" in offer.content
    assert "Only your opponent" in refusal(await sim.click(sim.bob, "Accept", offer))
    assert "already offered" in refusal(await sim.slash(sim.bob, "resign", value="gammon"))
    await sim.click(sim.ann, "8/5 6/5", board)
    await sim.click(sim.ann, "Confirm", board)
    assert (offer.content, labels(offer)) == ("The offer from **Bob** to resign has lapsed.", [])
    assert "lapsed" in refusal(await sim.click_id(sim.ann, "bg1:accept-offer:1:1:1"))

    offer = (await sim.slash(sim.bob, "resign", value="backgammon")).response
    assert "wins you the match" in offer.content
    await sim.click(sim.ann, "Refuse", offer)
    assert labels(offer) == []
    assert (await sim.state()).score == (0, 0)


async def test_resigning_the_match_leaves_the_score(sim):
    await sim.start()
    await sim.set_up(score=(2, 1))
    await sim.resign(sim.ann)
    last = text_of(sim.board())
    assert "**Bob** wins the match: Ann resigned" in last
    assert "Ann: 1500 → **1483**" in last
    assert "The match is over." in (described := sim.board().attachments[0].description)
    assert "to play" not in described
    assert (await sim.stored()).seed in last
    assert "**Bob** · 1517" in text_of(await sim.slash(sim.ann, "leaderboard"))


async def test_a_single_game_that_is_given_up_shows_no_score(sim):
    await sim.start(length=0)
    await sim.resign(sim.ann)
    assert "**Bob** wins the game: Ann resigned." in text_of(sim.board())


async def test_the_position_has_the_asker_at_the_bottom(sim):
    await sim.start()
    await sim.slash(sim.ann, "move", play="8/5 6/5")
    assert await sim.position(sim.ann) == "XGID=-b---BD-B---eE---c-e----B-:0:0:-1:00:0:0:0:3:10"
    assert await sim.position(sim.bob) == "XGID=-b----E-C---eE---b-db---B-:0:0:1:00:0:0:0:3:10"


async def test_the_board_is_text_by_preference_or_where_files_are_not_allowed(sim):
    channel = sim.channel_denying(attach_files=False)
    await sim.start(channel=channel)
    await sim.slash(sim.ann, "preferences", board="text")
    await sim.start()
    for board in (sim.board(), sim.board(channel)):
        assert "```" in text_of(board)
        assert not board.attachments
    assert "Attach Files" in text_of(sim.board(channel))


async def test_if_discord_fails_the_reply_the_move_stands_and_the_board_follows(sim):
    await sim.start()
    sim.env.inject_error("POST", "/interactions/*")
    assert "That counted" in refusal(await sim.slash(sim.ann, "move", play="8/5 6/5"))
    sim.env.inject_error("POST", "/channels/*/messages")
    await sim.restart()
    await sim.wait(60)
    assert len(sim.messages()) == 3
    assert pinged(sim.board()) == [sim.bob.id]


async def test_a_last_board_that_comes_late_does_not_bury_the_next_match(sim):
    await sim.start(rated=False)
    sim.env.inject_error("POST", "/interactions/*")
    assert "That counted" in refusal(await sim.resign(sim.ann))
    await sim.start()
    await sim.wait(15)
    titles = [message.embeds[0].title for message in sim.messages() if message.embeds]
    assert titles == ["Match over", "Game 1 · match to 3"]


async def test_a_start_that_was_cut_off_is_finished(sim):
    challenge = await sim.challenge()
    sim.env.inject_error("POST", "/webhooks/*")
    await sim.click(sim.bob, "Accept", challenge)
    await sim.restart()
    await sim.wait(15)
    assert [bool(message.embeds) for message in sim.messages()] == [False, False, True]


async def test_a_board_that_could_not_be_deleted_points_to_the_present_one(sim):
    await sim.start()
    old = sim.board()
    sim.env.inject_error("DELETE", "*", status=403)
    await sim.slash(sim.ann, "move", play="8/5 6/5")
    assert str(sim.board().id) in refusal(await sim.click(sim.ann, "24/21", old))


async def test_an_unexpected_error_is_logged_and_apologised_for(sim, monkeypatch, error_log):
    await sim.start()
    before = await sim.stored()
    monkeypatch.setattr(saving, "save_outbox", None)
    assert "Sorry" in refusal(await sim.slash(sim.ann, "move", play="8/5 6/5"))
    assert "Sorry" in refusal(await sim.click(sim.ann, "24/21"))
    assert await sim.stored() == before
    assert [record.exc_info[0] for record in error_log] == [TypeError, TypeError]
    error_log.clear()
