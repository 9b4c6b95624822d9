import discord
import pytest

from bot.core.clock import DAY, HOUR, MINUTE
from bot.play.model.matches import Ending
from tests.harness import refusal, text_of


async def test_a_live_match_goes_to_whoever_alone_was_ready_and_two_no_shows_are_out(sim, hall):
    *_, fourth = await hall.begin("knockout", 4, pace="live")
    thread = hall.channel((await hall.match_of(fourth)).channel_id)
    await sim.click(fourth, "Ready", thread.last_message)
    await hall.wait(seconds=HOUR)
    table = await hall.table()
    assert "🏆 **P4** wins." in table
    assert "`#2` P2 · did not turn up" in table


@pytest.mark.parametrize(
    ("came", "news"),
    [(2, "Withdrawn for not turning up: **P3** and **P4**."), (1, "🏆 **P1** wins **Cup**!")],
)
@pytest.mark.long
async def test_a_swiss_goes_on_without_those_who_stayed_away(sim, hall, came, news):
    players = await hall.begin("swiss", 4, pace="live", deadline="30m")
    for player in players[:came]:
        thread = hall.channel((await hall.match_of(player)).channel_id)
        await sim.click(player, "Ready", thread.last_message)
    await hall.wait(seconds=11 * MINUTE)
    assert news in hall.said()
    assert "rematch" not in hall.said()


@pytest.mark.parametrize("format_", ["knockout", "swiss", "round-robin"])
@pytest.mark.long
async def test_if_nobody_turns_up_the_tournament_is_cancelled(hall, format_):
    players = await hall.begin(format_, 4, pace="live", deadline="30m")
    await hall.wait(seconds=HOUR)
    assert "**Cup** is cancelled, as nobody remains in it." in hall.said()
    assert await hall.matches() == []
    assert await hall.titles(players[0]) == []


@pytest.mark.both_databases
@pytest.mark.long
async def test_a_player_who_withdraws_is_asked_first_and_then_loses_what_is_unfinished(sim, hall):
    first, *_ = await hall.begin("round-robin", 3)
    question = await sim.slash(first, "tournament leave", name="Cup")
    assert len(await hall.matches()) == 3
    await sim.click(first, "Withdraw", question.response)
    assert await hall.pairs() == [("P2", "P3")]
    assert "` 3.` **P1** #1 · 0 W 2 L · H 0 SB 0 · withdrew" in await hall.table()
    assert "already out" in refusal(await sim.slash(first, "tournament leave", name="Cup"))


async def test_a_player_who_is_removed_between_matches_leaves_a_bye(hall):
    first, second, _ = await hall.begin("knockout", 3)
    await hall.direct("tournament remove", player=first)
    await hall.resign(second)
    assert "🏆 **P3** wins." in await hall.table()


@pytest.mark.long
async def test_a_match_whose_thread_is_deleted_is_resumed_or_decided_at_the_deadline(sim, hall):
    *_, fourth = await hall.begin("knockout", 4, deadline="1d")
    await hall.wait(seconds=HOUR)
    for session in await hall.matches():
        sim.env.backend.delete_channel(session.channel_id)
    await sim.env.settle()
    await sim.slash(fourth, "resume")
    await hall.resign(fourth)
    await hall.wait(seconds=DAY)
    assert await hall.pairs() == [("P1", "P3")]


async def test_a_deleted_message_is_posted_again_and_the_matches_link_to_it(sim, hall):
    first, *_ = await hall.begin("knockout", 4)
    sim.env.backend.delete_message(sim.channel.id, (await hall.notice()).id)
    await hall.resign(first)
    (session,) = await hall.matches()
    assert session.terms.occasion.link == (await hall.notice()).jump_url


@pytest.mark.long
async def test_a_tournament_whose_channel_is_deleted_goes_on_where_it_is_moved(sim, hall):
    await hall.create()
    await hall.enter(2)
    other = sim.guild.create_text_channel("other")
    sim.env.backend.delete_channel(sim.channel.id)
    await sim.env.settle()
    assert "/tournament move" in refusal(await hall.direct("tournament start", channel=other))
    await hall.direct("tournament move", channel=other)
    await hall.direct("tournament start", channel=other)
    assert len(other.threads) == 1
    assert (await hall.notice()).channel.id == other.id


@pytest.mark.both_databases
@pytest.mark.long
async def test_moving_a_tournament_gives_its_lost_matches_new_threads_in_batches(sim, hall):
    await hall.begin("round-robin", 7)
    await hall.wait(seconds=MINUTE)
    other = sim.guild.create_text_channel("other")
    for channel in (*sim.channel.threads, sim.channel):
        sim.env.backend.delete_channel(channel.id)
    await sim.env.settle()
    await hall.direct("tournament move", channel=other)
    assert len(other.threads) == 15
    await hall.wait(seconds=15)
    assert len(other.threads) == 21
    assert all("your turn" in text_of(sim.board(thread)) for thread in other.threads)


async def test_news_waits_for_a_permission_to_come_back(sim, hall):
    _, second = await hall.begin("knockout", 2)
    channel = sim.env.bot.get_channel(sim.channel.id)
    for allowed in (False, True):
        overwrite = discord.PermissionOverwrite(send_messages=allowed)
        await channel.set_permissions(channel.guild.me, overwrite=overwrite)
        await sim.env.settle()
        if not allowed:
            await hall.resign(second)
        await hall.wait(seconds=2 * HOUR)
        assert ("wins **Cup**!" in hall.said()) == allowed
    assert "🏆 **P1** wins." in await hall.table()


@pytest.mark.long
async def test_a_tournament_that_can_open_no_thread_crowns_nobody(sim, hall):
    sim.env.inject_error("POST", "/channels/*/threads", status=403, times=None)
    await hall.begin("round-robin", 2, deadline="1h")
    await hall.wait(seconds=2 * HOUR)
    assert "Cancelled, as nobody remains." in await hall.table()


@pytest.mark.long
async def test_edits_that_discord_refuses_hold_up_neither_a_round_nor_its_news(sim, hall):
    await hall.begin("knockout", 4)
    await hall.favourites_win(spare=["P2"])
    path = f"/channels/{sim.channel.id}/messages/*"
    sim.env.inject_error("PATCH", path, status=429, code=30046, times=2)
    await hall.favourites_win()
    assert await hall.pairs() == [("P1", "P2")]
    assert "**Cup, final**" in hall.said()
    assert "plays P2 (final)" not in await hall.table()
    await hall.wait(seconds=MINUTE)
    assert "plays P2 (final)" in await hall.table()


@pytest.mark.both_databases
async def test_a_correction_replaces_the_next_match_of_a_knockout(sim, hall):
    *_, fourth = await hall.begin("knockout", 4)
    await hall.favourites_win()
    await hall.direct("director correct", match=1, winner=fourth)
    assert await hall.pairs() == [("P4", "P2")]
    assert (await sim.stored(3)).ending is Ending.VOID
    assert "the standings now follow the ruling on match 1" in hall.said()


@pytest.mark.long
async def test_once_the_next_match_is_over_the_bracket_stands(hall):
    first, *_, fourth = await hall.begin("knockout", 4)
    await hall.favourites_win()
    await hall.favourites_win()
    await hall.direct("director correct", match=1, winner=fourth)
    assert "comes too late" in hall.said()
    assert await hall.titles(first) == ["Cup"]
    results = hall.files((await hall.direct("tournament export")).response)["results.csv"]
    assert b'"P1","P4","","","P1","awarded, but the bracket stands"' in results


@pytest.mark.parametrize("format_", ["knockout", "swiss", "round-robin"])
@pytest.mark.long
async def test_correcting_the_deciding_match_moves_the_title(hall, format_):
    first, second = await hall.begin(format_, 2)
    await hall.resign(second)
    await hall.direct("director correct", match=1, winner=second)
    assert (await hall.titles(first), await hall.titles(second)) == ([], ["Cup"])
    assert "🏆 **P2** wins **Cup**!" in hall.said()


async def test_a_voided_knockout_match_is_played_again(hall):
    first, second = await hall.begin("knockout", 2)
    await hall.direct("director void", match=1)
    await hall.resign(second)
    assert await hall.titles(first) == ["Cup"]
    await hall.direct("director void", match=2)
    assert await hall.titles(first) == []
    assert [session.id for session in await hall.matches()] == [3]


async def test_the_voided_match_of_a_withdrawn_player_is_not_played_again(hall):
    *_, fourth = await hall.begin("knockout", 4)
    await hall.direct("tournament remove", player=fourth)
    await hall.direct("director void", match=1)
    assert await hall.pairs() == [("P2", "P3")]
    assert "played again" not in hall.said()


@pytest.mark.long
async def test_a_voided_match_of_a_round_robin_scores_for_nobody(hall):
    await hall.begin("round-robin", 3)
    await hall.direct("director void", match=1)
    assert (await hall.table()).count("0 W 0 L") == 3
    assert await hall.pairs() == [("P1", "P3"), ("P2", "P3")]


@pytest.mark.long
async def test_cancelling_voids_the_matches_in_play(sim, hall):
    await hall.begin("swiss", 4)
    question = await hall.direct("tournament cancel")
    assert len(await hall.matches()) == 2
    await sim.click(hall.director, "Cancel it", question.response)
    assert [(await sim.stored(key)).ending for key in (1, 2)] == [Ending.VOID] * 2
    assert await hall.matches() == []
    assert "was cancelled" in await hall.table()
    assert "is over" in refusal(await hall.direct("tournament start"))
