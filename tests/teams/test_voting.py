"""Team matches, through the commands and buttons."""

import asyncio

import pytest

from bot.commands import audit
from bot.core.clock import DAY, MINUTE
from bot.engine.events import Kind
from bot.privacy import own_data
from bot.study import reports
from bot.teams import joining
from tests.harness import labels, pinged, refusal, text_of
from tests.teams.room import Room

POINT, RUN = "8/5 6/5", "24/20"


async def test_two_teams_play_by_taps_and_the_board_tells_who_has_voted_but_not_for_what(room):
    sim = room.sim
    await room.start(size=5)
    ann, bob, cat, _, eve = room.members
    assert labels(sim.board()) == ["Vote", "Join", "Leave"]
    assert "not your team's turn" in refusal(await sim.click(bob, "Vote"))
    assert "Tap Join" in refusal(await sim.click(sim.member("Dan"), "Vote"))
    assert "team match" in refusal(await sim.slash(ann, "move", play=POINT))
    ballot = await sim.click(ann, "Vote")
    for label in (POINT, "Confirm"):
        assert ballot.response.ephemeral
        ballot = await sim.click(ann, label, ballot.response)
    await room.vote(cat, RUN)
    await sim.wait(20)
    assert "Voted (2 of 3): Ann, Cat" in room.board()
    assert not any(play in room.board() for play in (POINT, RUN))
    assert "It closed the turn" in await room.vote(eve, "6/5 8/5")
    assert "Last vote: `8/5 6/5` (2 votes) · `24/20` (1 vote)" in room.board()
    assert await room.plays() == [POINT]


async def test_a_vote_can_be_changed_until_the_turn_closes_and_then_goes_last_in_a_tie(room):
    await room.start(size=4, pace="live")
    ann, _, cat, _ = room.members
    await room.sim.click(room.sim.member("Eve"), "Join")
    late = await room.button_for(POINT)
    for member, play in ((ann, "13/9"), (cat, RUN), (ann, POINT), (cat, RUN)):
        await room.vote(member, play)
    await room.sim.wait(MINUTE / 2)
    assert await room.plays() == []
    await room.sim.wait(MINUTE / 2)
    assert await room.plays() == [RUN]
    assert "came too late" in text_of(await room.press(ann, late))


async def test_with_no_vote_it_reminds_once_and_waits_for_the_first(room):
    sim = room.sim
    await room.start()
    await sim.wait(DAY + 1)
    reminder = sim.board()
    assert pinged(reminder) == [sim.ann.id, sim.cat.id]
    await sim.wait(20 * DAY)
    assert sim.board().id == reminder.id
    await room.vote(sim.cat, RUN)
    assert await room.plays() == [RUN]
    assert pinged(sim.board()) == [sim.bob.id]
    await sim.wait(60 * DAY + 1)
    assert "has no result" in room.board()


async def test_a_member_who_misses_three_turns_is_not_waited_for_until_they_vote_again(room):
    sim = room.sim
    await room.start(pace="live")

    async def first_play():
        return str((await sim.stored()).match.state.plays[0])

    for _ in range(3):
        await room.vote(sim.ann, await first_play())
        await sim.wait(MINUTE + 1)
        await room.vote(sim.bob, await first_play())
    assert "It closed the turn" in await room.vote(sim.ann, await first_play())
    await room.vote(sim.bob, await first_play())
    assert "You can change it" in await room.vote(sim.cat, await first_play())


async def test_nobody_is_on_both_sides_and_leaving_takes_back_an_open_vote(room):
    sim = room.sim
    await room.open(size=2)
    await sim.click(sim.bob, "Change sides")
    assert "Each team needs a member" in refusal(await sim.click(sim.ann, "Start"))
    assert "Tap Join" in refusal(await sim.click(sim.cat, "Start"))
    await sim.click(sim.cat, "Join")
    sim.dice.append((3, 1))
    await sim.click(sim.cat, "Start")
    assert "already joined" in refusal(await sim.click(sim.bob, "Join"))
    for member in (sim.cat, sim.bob):
        await sim.click(member, "Leave")
    assert "Team White" in refusal(await sim.click(sim.bob, "Join"))
    await room.vote(sim.ann, RUN)
    await room.vote(sim.ann, POINT)
    assert labels((await sim.click(sim.bob, "Leave")).response) == []
    assert await room.plays() == [POINT]
    assert "Nobody is on this team" in room.board()
    assert "Only whoever asked" in text_of(await room.press(sim.bob, "bg1:team-end:1"))
    await sim.click(sim.ann, "Leave")
    assert "has no result" in room.board()


async def test_the_cube_is_voted_on_and_nothing_is_rated(room):
    sim = room.sim
    await room.open(size=2, length=3, rated=True)
    assert "a team match never is" in room.board()
    sim.dice.append((3, 1))
    await sim.click(sim.ann, "Start")
    await room.vote(sim.ann, POINT)
    for member, action in ((sim.bob, Kind.DOUBLE), (sim.ann, Kind.DROP)):
        await room.vote(member, action)
    assert await room.plays() == [POINT, "double", "drop"]
    assert "Last vote: Drop (1 vote)" in room.board()
    await sim.slash(sim.admin(), "director void")
    assert "Team" not in text_of(await sim.slash(sim.ann, "leaderboard"))
    assert await sim.core.database.read(lambda tx: audit.match_faults(tx, 1)) == []


@pytest.mark.parametrize(
    ("options", "said"),
    [({"variant": "money"}, "money session"), ({"level": "expert"}, "engine"), ({}, "`opponent`")],
)
async def test_what_a_team_cannot_play_is_refused(sim, options, said):
    asked = await sim.slash(sim.ann, "challenge", team=True, **(options or {"opponent": sim.bob}))
    assert said in refusal(asked)


async def test_one_member_can_hold_only_so_many_channels(sim):
    for _ in range(joining.MOST_FOUNDED):
        assert not (await sim.slash(sim.ann, "challenge", team=True)).ephemeral
    assert "which is the limit" in refusal(await sim.slash(sim.ann, "challenge", team=True))
    assert "Join" in labels(sim.channel.threads[0].last_message)
    await sim.wait(7 * DAY + 1)
    assert "has no result" in text_of(sim.channel.threads[0].last_message)


async def test_only_those_in_its_channel_can_join_and_a_member_can_resume_it(room):
    sim = room.sim
    await room.start()
    other = sim.guild.create_text_channel("other")
    outsider = await sim.press(sim.member("Dan"), sim.blank(other), "bg1:team-join:1")
    assert "another channel" in refusal(outsider)
    await room.vote(sim.cat, RUN)
    await sim.env.bot.get_channel(sim.channel.id).delete()
    await sim.slash(sim.bob, "resume", other)
    assert "Voted (1 of 2): Cat" in text_of(sim.board(other))


@pytest.mark.both_databases
async def test_no_vote_is_lost_in_a_race_or_a_restart(room):
    sim = room.sim
    await room.start(size=12)
    team, buttons = room.members[::2], [await room.button_for(play) for play in (POINT, RUN)]
    await asyncio.gather(*(room.press(one, buttons[n % 2]) for n, one in enumerate(team[:4])))
    await sim.restart(crash=True)
    await asyncio.gather(*(room.press(one, buttons[0]) for one in team[4:]))
    await sim.wait(5)
    assert await room.plays() == [POINT]
    assert "`8/5 6/5` (4 votes) · `24/20` (2 votes)" in room.board()


async def test_a_members_votes_are_exported_and_erased(room):
    sim = room.sim
    await room.start()
    await room.vote(sim.cat, RUN)
    exported = await own_data.export(sim.core, sim.cat.id)
    assert [one["for"] for one in exported["teams"][0]["votes"]] == [RUN]
    await own_data.erase(sim.core, sim.cat.id)
    assert "Cat" not in await sim.dump()
    await room.vote(sim.ann, POINT)
    assert await room.plays() == [POINT]


async def test_against_the_computer_each_member_gets_the_pr_of_their_own_votes(coached):
    sim, room = coached, Room(coached)
    await room.start((3, 1), (6, 5), (6, 5), level="beginner")
    for member, play in zip(room.members, (RUN, POINT, RUN), strict=True):
        await room.vote(member, play)
    assert "Computer (beginner) rolled 6-5" in room.board()
    await sim.click(sim.ann, "End it for everyone", (await sim.click(sim.ann, "Leave")).response)
    assert labels(sim.board()) == ["Rematch", "Analyse"]
    report = await sim.click(sim.bob, "Analyse")
    await sim.wait(1)
    team_pr = (await reports.kept(sim.core, 1)).report.players[0].pr
    assert "Team" in text_of(report)
    assert "**Bob**: PR 0.0 in 1 decision" in room.board()
    assert f"**Cat**: PR {team_pr:.1f} in 1 decision" in room.board()
    assert "alone most often, 1 time: **Bob**" in room.board()
