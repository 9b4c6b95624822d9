import pytest

from bot.core.clock import HOUR
from tests.harness import labels, refusal, text_of


async def test_creating_says_how_long_it_is_likely_to_take(hall):
    text = text_of(await hall.create(length=7))
    assert "A match is about 250 rolls: 25 days at 10 a day." in text
    assert "three turns ahead need about 8 days" in text
    assert "With 8 players it is likely to take about **75 days**, with 50 days allowed" in text


async def test_members_join_and_leave_by_button_and_by_command(sim, hall):
    notice = (await hall.create(limit=2)).response
    await sim.click(sim.ann, "Join", notice)
    assert "already entered" in refusal(await sim.click(sim.ann, "Join", notice))
    assert "needs 2 players" in refusal(await hall.direct("tournament start"))
    await sim.slash(sim.bob, "tournament join", name=" cUP ")
    assert "is full" in refusal(await sim.click(sim.cat, "Join", notice))
    await sim.click(sim.ann, "Leave", notice)
    await sim.click(sim.cat, "Join", notice)
    assert "` 1.` Bob\n` 2.` Cat" in await hall.table()
    await hall.direct("tournament start")
    assert labels(await hall.notice()) == []
    assert "has begun" in refusal(await sim.slash(sim.ann, "tournament join", name="Cup"))
    assert "already begun" in refusal(await hall.direct("tournament start"))


@pytest.mark.both_databases
@pytest.mark.long
async def test_of_three_who_race_for_two_places_two_get_in(sim, hall):
    notice = (await hall.create(limit=2)).response
    answers = await sim.race(*((one, notice, "Join") for one in (sim.ann, sim.bob, sim.cat)))
    assert sum("is full" in refusal(answer) for answer in answers) == 1
    assert len((await hall.stored()).entries) == 2


@pytest.mark.long
async def test_the_seeds_follow_the_ratings(sim, hall):
    await sim.quick_match(sim.bob, sim.ann)
    await hall.create()
    for member in (sim.ann, sim.cat, sim.bob):
        await sim.slash(member, "tournament join", name="Cup")
    await hall.direct("tournament start")
    assert [entry.name for entry in (await hall.stored()).entries] == ["Bob", "Cat", "Ann"]


async def test_a_tournament_starts_by_itself_or_is_cancelled_for_want_of_players(sim, hall):
    await hall.create(start="2h")
    await hall.create(name="Plate", start="1h")
    await hall.enter(2)
    await sim.restart()
    await hall.wait(seconds=2 * HOUR - 60)
    assert "**Plate** is cancelled" in hall.said()
    assert await hall.pairs() == []
    await hall.wait(seconds=120)
    assert await hall.pairs() == [("P1", "P2")]


async def test_only_directors_run_tournaments_and_leagues(sim, hall):
    await hall.create()
    await hall.direct("league create", length=1)
    commands = {
        "tournament create": {"format": "swiss", "length": 1},
        "tournament remove": {"player": sim.bob},
        "tournament add": {"player": sim.bob},
        "tournament seed": {"player": sim.bob, "seed": 1},
        "tournament extend": {"by": "1d"},
        "league create": {"length": 1},
        "league enrol": {"player": sim.bob},
        "league place": {"player": sim.bob, "division": 1},
        "league replace": {"player": sim.bob, "newcomer": sim.cat},
        "league remove": {"player": sim.bob},
    }
    commands |= {f"tournament {verb}": {} for verb in ("start", "move", "cancel")}
    commands |= {f"league {verb}": {} for verb in ("start", "move", "close")}
    for command, options in commands.items():
        assert "for directors" in refusal(await sim.slash(sim.ann, command, name="Cup", **options))


@pytest.mark.long
async def test_a_plan_that_cannot_work_is_refused_with_its_cause(sim, hall):
    for options, cause in [
        ({"name": " \t"}, "name is empty"),
        ({"format_": "round-robin", "limit": 17}, "at most 16"),
        ({"start": "soon"}, "can't read that start"),
        ({"start": "2001-01-01 10:00"}, "in the future"),
        ({"weekly": True}, "needs a `start`"),
        ({"no_show": 5}, "needs `pace:live`"),
        ({"format_": "swiss", "final": 5}, "has a final"),
        ({"length": 5, "final": 3}, "can't be shorter"),
        ({"format_": "double-elimination", "consolation": True}, "Only a knockout"),
        ({"clock": "20s+5m"}, "from 1 hour to 7 days"),
        ({"clock": "fast"}, "can't read that clock"),
        ({"deadline": "1m"}, "from 10 minutes"),
        ({"deadline": "long"}, "can't read that length"),
    ]:
        assert cause in refusal(await hall.create(**options))
    assert sim.messages() == []
    await hall.begin("knockout", 2)
    assert "another name" in refusal(await hall.create(name="CUP"))
    assert "not a thread" in refusal(await hall.create(name="B", channel=sim.channel.threads[0]))
    for number in range(9):
        await hall.create(name=str(number))
    assert "10 tournaments at once" in refusal(await hall.create(name="More"))


async def test_names_are_completed_as_text_and_within_their_server(sim, hall):
    await hall.create(name="100% Cup")
    await hall.create(name="Plate")
    choices = await sim.ann.autocomplete(sim.channel, "tournament join", "name", "%")
    assert [choice["name"] for choice in choices] == ["100% Cup"]
    elsewhere = sim.env.create_guild()
    stranger = elsewhere.add_member(sim.env.create_user("Sam"))
    channel = elsewhere.create_text_channel("general")
    assert "no such" in refusal(await sim.slash(stranger, "tournament join", channel, name="Plate"))


@pytest.mark.long
async def test_a_server_that_plays_untimed_gets_daily_clocks_in_a_tournament(hall):
    await hall.direct("settings", pace="untimed")
    assert "Daily pace" in text_of(await hall.create())
