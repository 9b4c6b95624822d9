"""What boards, final boards, replays and offers say of a match."""

import re

import pytest

from bot.core.clock import DAY
from bot.engine.game import Cube
from bot.engine.position import Position
from tests.harness import labels, refusal, text_of
from tests.tournaments.hall import Hall

LAST_CHECKER = Position.of({2: 1, 1: 1}, {6: 15})
LONG_NAMES = "Bartholomew Featherstonehaugh", "長い名前のバックギャモンプレイヤーです"


async def both_move(sim, **options):
    await sim.start((3, 1), (6, 2), **options)
    await sim.play(sim.ann, "8/5 6/5")
    await sim.slash(sim.bob, "roll")
    await sim.play(sim.bob, "24/18 13/11")


async def resigned(sim):
    await sim.resign(sim.ann)


async def forfeited(sim):
    await sim.wait(9 * DAY)
    await sim.click(sim.bob, "Claim win")


async def awarded(sim):
    await sim.slash(sim.admin(), "director award", winner=sim.bob)


async def voided(sim):
    await sim.slash(sim.admin(), "director void")


async def end_of_replay(sim):
    page = (await sim.slash(sim.cat, "replay")).response
    if "End" in labels(page):
        await sim.click(sim.cat, "End", page)
    return text_of(page)


@pytest.mark.parametrize(
    ("end", "told", "word"),
    [
        (resigned, "Bob wins the match: Ann resigned.", "rated"),
        (forfeited, "Bob wins the match: Ann lost on time.", "rated"),
        (awarded, "Bob wins the match, by a ruling.", "rated"),
        (voided, "The match was voided, and has no result.", "unrated"),
    ],
)
async def test_an_ending_off_the_board_is_told_with_no_score(sim, end, told, word):
    await both_move(sim)
    await sim.set_up(score=(2, 1))
    await end(sim)
    final = text_of(sim.board()).replace("*", "")
    assert told in final
    assert f"· {word} ·" in final
    assert ("→" in final, "🏆" in final) == (word == "rated",) * 2
    assert "The match is over" in sim.board().attachments[0].description
    assert told in await end_of_replay(sim)
    assert "no open matches" in refusal(await sim.slash(sim.ann, "games"))


async def test_a_replay_tells_of_a_corrected_result(sim):
    await sim.quick_match(sim.ann, sim.bob)
    await sim.slash(sim.admin(), "director correct", match=1, winner=sim.bob)
    assert "Bob wins the match, by a ruling." in await end_of_replay(sim)


async def test_a_score_stops_at_the_length_of_the_match(sim):
    await sim.start()
    await sim.set_up(position=LAST_CHECKER, cube=Cube(4, 0), dice=(6, 5))
    await sim.play(sim.ann, "2/off 1/off")
    final = sim.board()
    assert "Ann **3–0** Bob" in text_of(final)
    assert "wins the match 3–0" in text_of(final)
    assert "White 3, Black 0" in final.attachments[0].description


async def test_a_single_game_ends_as_a_game(sim):
    await sim.start(length=0)
    await sim.slash(sim.ann, "resign", value="gammon")
    await sim.click(sim.bob, "Accept", sim.messages()[-1])
    final = text_of(sim.board())
    assert "Game over" in final
    assert "**Bob** wins the game, and 2 points." in final
    assert not re.search("[Mm]atch (is )?over|the match", final + await end_of_replay(sim))


@pytest.mark.parametrize(
    ("options", "word"),
    [({}, "rated"), ({"rated": False}, "friendly"), ({"pace": "untimed"}, "friendly")],
)
async def test_one_word_says_whether_it_is_rated_from_challenge_to_profile(sim, options, word):
    asked = text_of(await sim.challenge(**options))
    await both_move(sim, **options)
    seed, board = map(text_of, sim.messages()[-2:])
    await sim.resign(sim.ann)
    assert all(f"a {word} 3-point match" in text for text in (asked, seed))
    assert all(f"· {word} ·" in text for text in (board, text_of(sim.board())))
    profile = text_of(await sim.slash(sim.ann, "profile"))
    assert ("friendly" in profile) == (word == "friendly")


@pytest.mark.parametrize("loser", [0, 1])
async def test_resigning_is_rated_once_the_opening_roll_is_shown(sim, loser):
    await sim.start()
    asked = (await sim.slash(sim.players[loser], "resign", value="match")).response
    assert "It counts as a loss for your rating" in text_of(asked)
    await sim.click(sim.players[loser], "Yes, resign", asked)
    assert "· rated ·" in text_of(sim.board())
    assert f"{sim.players[loser].name}: 1500 → **1483**" in text_of(sim.board())


async def test_losing_on_time_is_rated_though_nobody_has_moved(sim):
    await sim.start()
    await sim.wait(8 * DAY)
    await sim.click(sim.bob, "Claim win")
    assert "Ann: 1500 → **1483**" in text_of(sim.board())


async def test_a_rated_match_that_ends_before_the_opening_roll_is_unrated_and_no_friendly(sim):
    challenge = await sim.challenge(pace="live")
    await sim.wait(120)
    await sim.click(sim.bob, "Accept", challenge)
    await sim.resign(sim.ann)
    assert "· unrated ·" in text_of(sim.board())
    assert "ended before the opening roll" in text_of(sim.board())


@pytest.mark.parametrize("touch", [None, "a step", "an offer"])
async def test_only_a_paired_player_who_never_touched_the_match_is_spared(sim, touch):
    sim.dice.append((3, 1))
    first, _ = await Hall(sim).begin("knockout", 2)
    (thread,) = sim.channel.threads
    if touch == "a step":
        await sim.click(first, "24/21", channel=thread)
    elif touch:
        await sim.slash(first, "resign", thread)
    await sim.wait(9 * DAY)
    final = text_of(sim.board(thread))
    assert ("P1: 1500 → **14" if touch else "unrated, as P1 took no part") in final


@pytest.mark.parametrize(
    ("mine", "theirs", "worth"),
    [
        ({6: 14}, {6: 15}, "single game × cube 1 = 1 point"),
        ({8: 15}, {6: 15}, "gammon × cube 1 = 2 points"),
        ({24: 1, 8: 14}, {6: 15}, "backgammon × cube 1 = 3 points"),
    ],
)
async def test_nobody_resigns_more_than_can_be_lost(sim, mine, theirs, worth):
    await sim.start(length=7)
    await sim.set_up(position=Position.of(mine, theirs))
    await sim.slash(sim.ann, "resign", value="backgammon")
    assert f"offers to resign: {worth}." in text_of(sim.messages()[-1])
    await sim.click(sim.bob, "Accept", sim.messages()[-1])
    assert (await sim.state()).score == (0, int(worth.split()[-2]))


@pytest.mark.parametrize("then", ["move", "tap", "resign", "void", "counter"])
async def test_an_offer_that_lapses_loses_its_buttons(sim, then):
    await sim.start()
    await sim.slash(sim.bob, "resign")
    offer = sim.messages()[-1]
    await sim.restart()
    if then == "tap":
        await sim.click(sim.ann, "8/5 6/5")
    await {
        "move": lambda: sim.play(sim.ann, "8/5 6/5"),
        "tap": lambda: sim.click(sim.ann, "Confirm"),
        "resign": lambda: sim.resign(sim.ann),
        "void": lambda: voided(sim),
        "counter": lambda: sim.slash(sim.ann, "resign"),
    }[then]()
    offer = next(message for message in sim.messages() if message.id == offer.id)
    assert "has lapsed" in offer.content
    assert not offer.components


async def test_a_first_board_tells_nothing_of_the_last_game(sim):
    await sim.start((3, 1), (2, 5), length=7)
    await sim.play(sim.ann, "8/5 6/5")
    await sim.slash(sim.bob, "double")
    await sim.slash(sim.ann, "drop")
    final, first = map(text_of, sim.messages()[-2:])
    assert "Ann dropped" in final
    assert "Bob starts" in first
    assert not re.search("doubled|dropped|won|8/5|17/20", first)
    assert "Last play" not in sim.board().attachments[0].description


async def test_resigning_a_rated_match_asks_first(sim):
    await both_move(sim)
    asked = await sim.slash(sim.ann, "resign", value="match")
    assert "loss for your rating" in refusal(asked)
    await sim.click(sim.ann, "Play on", asked.response)
    assert (await sim.stored()).playing
    asked = await sim.slash(sim.ann, "resign", value="match")
    await sim.click(sim.ann, "Yes, resign", asked.response)
    assert (await sim.stored()).winner == 1


@pytest.mark.parametrize("reader", [0, 1])
async def test_the_final_board_suits_both_players(sim, reader):
    await sim.slash(sim.players[reader], "preferences", board="text", theme="night")
    await sim.quick_match(sim.ann, sim.bob)
    mixed = sim.board()
    assert "```" in text_of(mixed)
    assert f"by {('Black', 'White')[reader]}'s point numbers" in mixed.attachments[0].description

    await sim.slash(sim.players[reader], "preferences", board="picture")
    await sim.slash(sim.ann, "preferences", theme="classic")
    await sim.slash(sim.bob, "preferences", theme="classic", board="text" if reader else "picture")
    await sim.slash(sim.ann, "preferences", board="picture" if reader else "text")
    await sim.quick_match(sim.ann, sim.bob)
    assert await sim.board().attachments[0].read() == await mixed.attachments[0].read()

    await sim.slash(sim.players[1 - reader], "preferences", board="text")
    await sim.quick_match(sim.ann, sim.bob)
    assert not sim.board().attachments


@pytest.mark.parametrize("board", ["picture", "text"])
async def test_a_play_is_told_from_its_movers_side_and_a_picture_from_its_viewers(sim, board):
    def shown(message):
        described = [one.description for one in message.attachments]
        return " ".join(" ".join([text_of(message), *described]).split())

    for player in sim.players:
        await sim.slash(player, "preferences", board=board)
    await sim.start((2, 1))
    await sim.play(sim.ann, "24/22 6/5")
    assert "`24/22 6/5`" in shown(sim.board())
    assert "1 to 3, 19 to 20" in shown(sim.board())
    assert "24 to 22, 6 to 5" in shown((await sim.slash(sim.ann, "board")).response)
    await sim.resign(sim.ann)
    assert "1 to 3, 19 to 20" in shown(sim.board())
    for who, steps in ((sim.ann, "24 to 22"), (sim.bob, "1 to 3")):
        page = (await sim.slash(who, "replay")).response
        await sim.click(who, "Next", page)
        assert "`24/22 6/5`" in shown(page)
        assert steps in shown(page)


def above_the_board(message):
    """As a reader sees them. A mention is as long as its member's name, which we cannot cut."""
    first = message.embeds[0]
    assert first.image.url
    text = "\n".join(filter(None, [message.content, first.title, first.description]))
    return re.sub(r"<@\d+>", "@Ann", text).replace("**", "").split("\n")


def fits_a_phone(message):
    lines = above_the_board(message)
    return len(lines) <= 3 and max(map(len, lines)) <= 36


async def test_three_short_lines_stand_above_a_board_and_the_question_below_it(sim):
    first, second = sim.players = [sim.member(name) for name in LONG_NAMES]
    eve = sim.admin()
    await sim.slash(eve, "tournament create", name="N" * 60, format="knockout", length=25)
    for player in sim.players:
        await sim.slash(player, "tournament join", name="N" * 60)
    await sim.slash(eve, "tournament start", name="N" * 60)
    boards = [sim.board(sim.channel.threads[0])]
    hall = sim.channel = sim.channel_denying(create_public_threads=False)
    await sim.start(length=25)
    await sim.play(first, "8/5 6/5")
    await sim.click(second, "Double")
    assert sim.board().embeds[-1].description.endswith("Double to 2?**")
    boards.append(sim.board())
    for days in (2, 7):
        await sim.wait(days * DAY)
        boards.append(sim.board(hall))
    assert "reminder" in boards[-2].content
    assert "Claim win" in labels(boards[-1])
    await sim.click(first, "Claim win")
    boards += [sim.board(), (await sim.slash(first, "replay")).response]
    assert [above_the_board(one) for one in boards if not fits_a_phone(one)] == []


async def test_taps_on_rematch_make_one_challenge_which_the_opponents_tap_accepts(sim):
    await sim.quick_match(sim.ann, sim.bob)
    final = sim.board()
    taps = await sim.race(*[(sim.ann, final, "Rematch")] * 3)
    assert sum("already" in text_of(tap) for tap in taps) == 2
    (challenge,) = [one for one in sim.messages() if "Accept" in labels(one)]
    assert "rated 3-point" in challenge.content
    await sim.click(sim.bob, "Rematch", final)
    assert (await sim.stored(2)).playing
    assert not [one for one in sim.messages() if "Accept" in labels(one)]
    for player in sim.players:
        assert "2" in refusal(await sim.click(player, "Rematch", final))


async def test_both_tapping_rematch_at_once_starts_one_match(sim):
    await sim.quick_match(sim.ann, sim.bob)
    await sim.race(*[(player, sim.board(), "Rematch") for player in sim.players * 2])
    await sim.wait(60)
    assert "1 match" in refusal(await sim.slash(sim.ann, "games"))
    assert not [one for one in sim.messages() if "Accept" in labels(one)]


async def test_rematch_accepts_no_challenge_on_other_terms(sim):
    await sim.quick_match(sim.ann, sim.bob, rated=False)
    final = sim.board()
    await sim.challenge(rated=True)
    assert "friendly" in text_of(await sim.click(sim.bob, "Rematch", final))
    assert "no open matches" in refusal(await sim.slash(sim.bob, "games"))
