from unittest.mock import patch

import pytest

from bot.commands import audit
from bot.core.clock import DAY, MINUTE
from bot.engine.position import Position
from tests.harness import labels, refusal, text_of
from tests.tournaments.hall import Hall


async def doubled_in_money_play(sim, **options):
    """Bob has doubled Ann."""
    await sim.start(variant="money", **options)
    await sim.play(sim.ann, "8/5 6/5")
    await sim.slash(sim.bob, "double")


async def between_games(sim, **options):
    """Bob leads 1–0, and Ann is to play the opening 2-1 of game 2."""
    await doubled_in_money_play(sim, **options)
    await sim.slash(sim.ann, "drop")


async def test_tavla_never_speaks_of_a_cube_that_it_lacks(sim):
    await sim.start((3, 1), (6, 5), variant="tavla", length=5)
    await sim.play(sim.ann, "8/5 6/5")
    assert "**6-5** to play" in text_of(sim.board())
    assert "without the cube" in refusal(await sim.slash(sim.bob, "double"))
    offer = (await sim.slash(sim.bob, "resign", value="backgammon")).response
    assert "a gammon, 2 points. No bigger win is possible." in text_of(offer)
    await sim.click(sim.ann, "Accept", offer)
    await sim.set_up(position=Position.of({2: 1, 1: 1}, {22: 1, 6: 14}), turn=0, dice=(2, 1))
    await sim.play(sim.ann, "2/off 1/off")
    assert (await sim.stored()).match.score == (4, 0)
    said = "\n".join(map(text_of, sim.messages())).lower().replace("no cube", "")
    assert not any(word in said for word in ("cube", "double", "crawford"))


async def test_a_beaver_is_offered_only_in_money_play(sim):
    await doubled_in_money_play(sim)
    assert labels(sim.board())[:3] == ["Take", "Drop", "Beaver"]
    await sim.click(sim.ann, "Beaver")
    assert "Ann beavered, and owns the cube at 4." in text_of(sim.board())
    await sim.resign(sim.bob)
    assert "Bob left the session. **Ann** wins it 12–0." in text_of(sim.board())

    await sim.start()
    await sim.play(sim.ann, "8/5 6/5")
    await sim.slash(sim.bob, "double")
    assert "Beaver" not in labels(sim.board())


async def test_either_player_stops_until_they_have_played_in_the_next_game(sim):
    await between_games(sim)
    assert "Ann or Bob can still stop" in text_of(sim.board())
    await sim.play(sim.ann, "13/11 6/5")
    assert "only between games" in refusal(await sim.click(sim.ann, "Stop"))
    assert refusal(await sim.click(sim.cat, "Stop"))
    await sim.click(sim.bob, "Stop")
    said = text_of(sim.board())
    assert "Bob stopped the session. **Bob** wins it 1–0." in said
    assert "13/11" not in said
    assert "1 game" in text_of(await sim.slash(sim.ann, "export"))
    assert "Nobody" in text_of(await sim.slash(sim.ann, "leaderboard"))
    assert await sim.core.database.read(lambda tx: audit.match_faults(tx, 1)) == []
    await sim.click(sim.ann, "Rematch")
    assert "challenges you to a money session" in text_of(sim.messages()[-1])


async def test_stop_is_on_a_private_board_and_goes_once_both_play_on(sim):
    await between_games(sim)
    games = (await sim.slash(sim.ann, "games")).response
    own = (await sim.click(sim.ann, "Match 1", games)).response
    assert "Stop" in labels(own)
    await sim.play(sim.ann, "13/11 6/5")
    await sim.slash(sim.bob, "roll")
    assert "Stop" not in labels(sim.board())
    await sim.click(sim.ann, "Stop", own)
    assert not (await sim.stored()).match.over


async def test_each_game_of_a_session_has_a_full_bank(sim):
    await doubled_in_money_play(sim, pace="live")
    await sim.wait(2 * MINUTE)
    await sim.slash(sim.ann, "drop")
    assert (await sim.stored()).timing.clock.banks == (2 * MINUTE, 2 * MINUTE)


async def test_running_out_of_time_loses_the_game_in_play_and_ends_the_session(sim):
    await between_games(sim)
    await sim.play(sim.ann, "13/11 6/5")
    await sim.slash(sim.bob, "roll")
    await sim.wait(9 * DAY)
    await sim.click(sim.ann, "Claim win")
    assert "Bob ran out of time, which ends the session. It ends level, at 1–1." in text_of(
        sim.board()
    )
    replay = (await sim.slash(sim.ann, "replay")).response
    await sim.click(sim.ann, "End", replay)
    assert "Bob forfeited the game" in text_of(replay)


async def test_a_director_voids_a_session_but_names_no_winner(sim):
    await between_games(sim)
    director = sim.admin()
    assert "no winner" in refusal(await sim.slash(director, "director award", winner=sim.ann))
    await sim.slash(director, "director void")
    assert "voided" in text_of(sim.board())


async def test_the_usual_variant_gives_way_to_what_is_asked(sim):
    await sim.slash(sim.admin(), "settings", variant="money")
    assert "money session" in text_of(await sim.challenge())
    assert "rated 5-point match.\n-#" in text_of(await sim.challenge(length=5))
    assert "money session" not in text_of(await sim.challenge(length=0))
    assert "four back checkers" in text_of(await sim.challenge(variant="nackgammon"))


async def test_a_seek_waits_for_one_of_the_same_variant(sim):
    await sim.slash(sim.ann, "seek", variant="tavla")
    assert "challenges anyone" in text_of(await sim.slash(sim.bob, "seek"))
    assert "accepted the challenge" in text_of(await sim.slash(sim.cat, "seek", variant="tavla"))


async def quick_tavla(sim, winner, loser):
    await sim.start(players=(winner, loser), variant="tavla")
    await sim.play(winner, "8/5 6/5")
    await sim.play(loser, "13/11 6/5")
    await sim.resign(loser)


@pytest.mark.both_databases
async def test_each_variant_has_ratings_of_its_own_through_a_replay(sim):
    await sim.quick_match(sim.ann, sim.bob)
    await quick_tavla(sim, sim.bob, sim.ann)
    await quick_tavla(sim, sim.bob, sim.ann)
    first, second = [(await sim.stored(key)).facts.rating_changes for key in (1, 2)]
    assert first == second

    async def top(**options):
        return text_of(await sim.slash(sim.cat, "leaderboard", **options)).splitlines()[:2]

    usual, tavla = await top(), await top(variant="tavla")
    assert ("Ann" in usual[1], tavla[0], "Bob" in tavla[1]) == (True, "Leaderboard · tavla", True)
    director = sim.admin()
    await sim.slash(director, "director void", match=2)
    await sim.wait(1)
    assert await top() == usual
    assert (await top(variant="tavla"))[1] == usual[1].replace("Ann", "Bob")
    assert await sim.core.database.read(audit.rating_faults) == []

    await sim.slash(director, "settings", variant="tavla")
    profile = text_of(await sim.slash(sim.ann, "profile"))
    assert profile.startswith("Profile · tavla")
    assert "Also plays: standard backgammon." in profile


async def test_a_tournament_is_played_and_seeded_in_its_variant(sim):
    hall = Hall(sim)
    first, second = hall.field(2)
    await sim.quick_match(first, second)
    await quick_tavla(sim, second, first)
    await hall.begin("knockout", 2, variant="tavla")
    await sim.wait(1)
    assert (await hall.stored()).entry(1).name == "P2"
    assert not (await sim.stored(3)).match.state.rules.has_cube


async def test_a_league_plays_the_usual_variant(sim):
    hall = Hall(sim)
    await hall.direct("settings", variant="nackgammon")
    assert "Nackgammon" in text_of(await hall.direct("league create", length=3))
    for player in hall.field(2):
        await sim.slash(player, "league join", name="Cup")
    await hall.direct("league start")
    await sim.wait(MINUTE)
    assert (await sim.stored()).match.state.position.id == "4Dl4ADbgOXgANg"


async def test_a_clubs_own_history_goes_to_the_ratings_of_its_variant(sim):
    director = sim.admin()
    await sim.slash(director, "settings", variant="tavla")
    await sim.slash(director, "director record", winner=sim.ann, loser=sim.bob, length=5)
    assert "Ann" in text_of(await sim.slash(sim.cat, "leaderboard"))
    assert "no ratings" in text_of(await sim.slash(sim.cat, "leaderboard", variant="backgammon"))
    assert (await sim.slash(director, "director export")).response.attachments
    assert "no ratings" in text_of(
        await sim.slash(director, "director export", variant="backgammon")
    )
    assert await sim.core.database.read(audit.rating_faults) == []


async def test_nobody_calls_off_a_game_whose_rolls_they_have_seen_ahead(sim):
    await between_games(sim)
    own = (await sim.click(sim.bob, "Play ahead")).response
    await sim.click(sim.bob, "13/11", own)
    await sim.click(sim.bob, "6/5", own)
    await sim.click(sim.bob, "Confirm", own)
    await sim.click(sim.bob, "Roll", own)
    assert "only between games" in refusal(await sim.click(sim.bob, "Stop"))
    assert (await sim.stored()).line
    await sim.resign(sim.bob)
    assert (await sim.stored()).match.score == (1, 1)


async def test_a_session_ends_at_its_limit(sim):
    await sim.start(variant="money")
    with patch("bot.engine.match.LONGEST_SESSION", 2):
        for _ in range(2):
            await sim.click(sim.bob, "Accept", (await sim.slash(sim.ann, "resign")).response)
        said = text_of(sim.board())
        assert "The session has reached its limit of 2 games. **Bob** wins it 2–0." in said
        assert labels(sim.board()) == ["Rematch"]
        assert "2 games" in text_of(await sim.slash(sim.ann, "export"))


async def test_a_session_that_expires_keeps_its_score(sim):
    await between_games(sim, pace="untimed")
    await sim.wait(61 * DAY)
    assert "The session is over. **Bob** wins it 1–0." in text_of(sim.board())


async def test_a_director_voids_a_session_that_is_over(sim):
    await between_games(sim)
    await sim.click(sim.bob, "Stop")
    director = sim.admin()
    await sim.slash(director, "director void", match=1)
    await sim.wait(1)
    assert "was voided" in text_of(await sim.slash(sim.ann, "export"))
    assert "already" in refusal(await sim.slash(director, "director void", match=1))
    assert await sim.core.database.read(audit.rating_faults) == []


async def test_only_a_game_that_would_be_lost_is_warned_of(sim):
    await between_games(sim)
    await sim.play(sim.ann, "13/11 6/5")
    assert "is lost" in refusal(await sim.slash(sim.ann, "resign", value="match"))
    assert "is lost" not in refusal(await sim.slash(sim.bob, "resign", value="match"))


async def test_whoever_may_have_played_ahead_is_told_what_leaving_costs(sim):
    await between_games(sim)
    asked = refusal(await sim.slash(sim.bob, "resign", value="match"))
    assert "If you have rolled while playing ahead, this game is lost." in asked


@pytest.mark.parametrize("command", ["double", "take", "drop"])
async def test_tavla_refuses_the_cube_alike_to_both_players(sim, command):
    await sim.start(variant="tavla")
    for player in (sim.ann, sim.bob):
        assert refusal(await sim.slash(player, command)) == "This match is played without the cube."


@pytest.mark.parametrize(
    ("variant", "rolls", "days"), [("tavla", 500, 100), ("nackgammon", 320, 64)]
)
async def test_longer_matches_are_given_more_time(sim, variant, rolls, days):
    hall = Hall(sim)
    league = text_of(await hall.direct("league create", length=7, variant=variant))
    assert f"about {rolls} rolls" in league
    assert f"{days} days" in league
    await hall.begin("knockout", 2, length=7, variant=variant)
    await sim.wait(1)
    stored = await sim.stored()
    assert round((stored.terms.occasion.deadline - stored.started_at) / DAY) == days
