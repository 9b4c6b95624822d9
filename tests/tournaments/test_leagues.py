import re
from itertools import pairwise

import pytest

from bot.core.clock import DAY, HOUR
from bot.play.model.matches import Ending
from bot.tournaments import leagues
from tests.harness import pinged, refusal, text_of


async def found(hall, players, **options):
    options = {"length": 1, "size": 4, "promoted": 1, "days": 10} | options
    notice = (await hall.direct("league create", **options)).response
    for player in hall.field(players):
        await hall.sim.slash(player, "league join", name="Cup")
    return notice


async def divisions(hall):
    overview = await leagues.read(hall.sim.core, hall.reference())
    return [sorted(entry.name for entry in one.entries) for one in overview.divisions]


@pytest.mark.long
async def test_two_seasons_run_on_schedule_through_restarts_and_forfeits(sim, hall):
    notice = await found(hall, 7, start="1h")
    await hall.wait(seconds=HOUR + 60)
    assert await divisions(hall) == [["P1", "P2", "P3", "P4"], ["P5", "P6", "P7"]]
    await sim.restart()
    await hall.favourites_win(spare=["P7"])
    first, second = await hall.matches()
    await hall.move(await hall.move(first))
    await hall.move(second)
    await hall.wait(days=9)
    assert [(await sim.stored(one.id)).ending for one in (first, second)] == [Ending.TIME] * 2
    ending = text_of(sim.messages()[-1])
    assert "season 1 is over" in ending
    assert "Division 1 · **P5** · promoted" in ending
    assert "Division 2 · **P4** · relegated" in ending

    await sim.click(hall.field(["P8"])[0], "Join", notice)
    await sim.restart()
    await hall.wait(days=1, seconds=DAY - 120)
    assert await hall.matches() == []
    await hall.wait(seconds=180)
    assert await divisions(hall) == [["P1", "P2", "P3", "P5"], ["P4", "P6", "P7", "P8"]]
    await hall.favourites_win(spare=["P8"])
    await sim.restart(down_for=HOUR)
    for session in await hall.matches():
        if session.names[session.match.state.decider] != "P8":
            await hall.move(session)
    await hall.wait(days=9)

    assert hall.said().count("is over") == 2
    assert await hall.titles(hall.members["P1"]) == [
        "Cup, season 2, division 1",
        "Cup, season 1, division 1",
    ]
    own = text_of(await sim.slash(hall.members["P4"], "league standings", name="Cup"))
    assert "🏆 **P4** wins." in own
    # P8 never moved in the whole season.
    assert "P8" not in refusal(await sim.click(sim.ann, "Next season", notice))


@pytest.mark.long
async def test_a_league_whose_players_all_stay_away_waits_for_a_director(hall):
    await found(hall, 2, pace="live", days=1)
    await hall.direct("league start")
    await hall.wait(days=3)
    assert "waits for `/league start`" in hall.said()
    assert "needs 2 players" in refusal(await hall.direct("league start"))


@pytest.mark.both_databases
async def test_a_director_moves_a_club_in_and_replaces_a_player_in_mid_season(sim, hall):
    await found(hall, 0)
    *players, newcomer = hall.field(6)
    for player, division in zip(players, (2, 2, 1, 1, 2), strict=True):
        await hall.direct("league enrol", player=player, division=division)
    await hall.direct("league place", player=players[4], division=1)
    await hall.direct("league start")
    assert await divisions(hall) == [["P3", "P4", "P5"], ["P1", "P2"]]
    assert "still being played" in refusal(await hall.direct("league start"))

    await hall.resign(players[3])
    taken = await hall.direct("league replace", player=players[2], newcomer=players[0])
    assert "already in the league" in refusal(taken)
    await hall.direct("league replace", player=players[2], newcomer=newcomer)
    assert sorted(await hall.pairs()) == [("P1", "P2"), ("P4", "P5"), ("P6", "P5")]
    assert "**P6** #1 · 1 W 0 L" in text_of(await hall.direct("league standings", division=1))
    assert "has 2 divisions" in refusal(await hall.direct("league standings", division=3))


@pytest.mark.long
async def test_a_member_who_leaves_in_mid_season_is_asked_first(sim, hall):
    notice = await found(hall, 3)
    await hall.direct("league start")
    first = hall.members["P1"]
    question = await sim.click(first, "Leave", notice)
    assert len(await hall.matches()) == 3
    await sim.click(first, "Withdraw", question.response)
    assert await hall.pairs() == [("P2", "P3")]
    await hall.direct("league remove", player=hall.members["P2"])
    assert "🏆 **P3** wins" in hall.said()


@pytest.mark.long
async def test_closing_a_league_ends_its_matches_and_its_seasons(sim, hall):
    notice = await found(hall, 3, days=1)
    await hall.direct("league start")
    await sim.click(hall.director, "Close it", (await hall.direct("league close")).response)
    await hall.wait(days=3)
    assert await hall.matches() == []
    assert "This league is closed." in text_of(sim.messages()[0])
    assert sim.messages()[0].id == notice.id
    assert "no such league" in refusal(await sim.slash(sim.ann, "league join", name="Cup"))


@pytest.mark.long
async def test_a_league_that_is_moved_takes_its_divisions_along(sim, hall):
    await found(hall, 2)
    await hall.direct("league start")
    other = sim.guild.create_text_channel("other")
    await hall.direct("league move", channel=other)
    titles = {message.embeds[0].title for message in other.history() if message.embeds}
    assert titles == {"Cup", "Cup, season 1, division 1"}


@pytest.mark.long
async def test_the_divisions_of_a_season_together_keep_within_the_rate_limit(sim, hall):
    await found(hall, 12)
    counts = [len(sim.global_requests())]
    await hall.direct("league start")
    for _ in range(4):
        counts.append(len(sim.global_requests()))
        await hall.wait(seconds=15)
    assert max(after - before for before, after in pairwise(counts)) <= 50
    assert len(sim.channel.threads) == 18


async def test_a_member_who_leaves_after_all_their_matches_keeps_the_title(sim, hall):
    notice = await found(hall, 3)
    await hall.direct("league start")
    first, _, third = hall.field(3)
    await hall.favourites_win(spare=["P3"])
    await hall.resign(third)
    assert "You have left" in refusal(await sim.click(first, "Leave", notice))
    await hall.resign(third)
    assert await hall.titles(first) == ["Cup, season 1, division 1"]
    assert "P1" not in refusal(await sim.click(first, "Next season", notice))


@pytest.mark.long
@pytest.mark.parametrize("way_back", [None, "correction", "joining"])
async def test_a_player_who_stayed_away_is_dropped_unless_cleared_in_time(sim, hall, way_back):
    notice = await found(hall, 3, pace="live", days=1)
    await hall.direct("league start")
    first, second, third = hall.field(3)
    for player, session in zip((first, second), (await hall.matches())[1:], strict=True):
        await sim.click(player, "Ready", hall.channel(session.channel_id).last_message)
    await hall.wait(days=1, seconds=60)
    assert "**2 players**" in text_of(sim.messages()[0])
    (told,) = (one for one in sim.messages() if "you did not turn up" in one.content)
    assert pinged(told) == [third.id]
    table = await hall.table("Cup, season 1, division 1")
    assert marks(table) == {"P3": "did not turn up · dropped from the league"}
    if way_back == "correction":
        for match in (2, 3):
            await hall.direct("director correct", match=match, winner=third)
    elif way_back == "joining":
        await sim.click(third, "Join", notice)
    await hall.wait(days=1)
    assert await divisions(hall) == [["P1", "P2", "P3"] if way_back else ["P1", "P2"]]


@pytest.mark.parametrize(
    ("players", "said"),
    [
        (0, "at most 2 go up and 2 down"),
        (3, "With one division, nobody goes up or down"),
        (6, "Between two divisions, 1 goes up and 1 down"),
        (8, "Between two divisions, 2 go up and 2 down"),
        (11, "together: 3 up and 3 down"),
    ],
)
async def test_a_league_says_how_many_really_go_up_and_down(sim, hall, players, said):
    await found(hall, players, promoted=2)
    assert said in text_of(sim.messages()[0])


def marks(table):
    return dict(re.findall(r"\*\*(\w+)\*\* #\d.* SB \d+ · (.*)", table))


@pytest.mark.both_databases
async def test_the_tables_mark_who_goes_up_and_down_as_things_stand(sim, hall):
    top, bottom = (f"Cup, season 1, division {number}" for number in (1, 2))
    await found(hall, 6, promoted=2)
    await hall.direct("league start")
    assert "1 goes up and 1 down" in text_of(sim.messages()[0])
    await hall.resign(hall.members["P1"])
    assert marks(await hall.table(top)) == {"P3": "▼ relegation place"}
    assert marks(await hall.table(bottom)) == {"P4": "▲ promotion place"}

    # A gap at the top is filled from below, so nobody goes down.
    await hall.direct("tournament remove", name=top, player=hall.members["P1"])
    assert marks(await hall.table(top)) == {"P1": "withdrew · dropped from the league"}
    assert "1 up and 0 down" in text_of(sim.messages()[0])
    (told,) = (one for one in sim.messages() if "you are dropped" in one.content)
    assert pinged(told) == [hall.members["P1"].id]

    await hall.direct("league place", player=hall.members["P6"], division=1)
    await hall.direct("league enrol", player=hall.field(7)[-1])
    await hall.favourites_win()
    assert marks(await hall.table(bottom)) == {"P4": "▲ promoted", "P6": "▲ promoted"}
    await hall.direct("league start")
    assert await divisions(hall) == [["P2", "P3", "P4", "P6"], ["P5", "P7"]]
    assert hall.said().count("you are dropped") == 1


async def test_extending_a_division_puts_off_the_next_season(sim, hall):
    await found(hall, 2, days=2)
    await hall.direct("league start")
    await hall.direct("tournament extend", name="Cup, season 1, division 1", by="3d")
    starts_at = int(sim.core.clock()) + 6 * DAY
    assert f"Season 2 starts <t:{starts_at}:f>" in text_of(sim.messages()[0])
