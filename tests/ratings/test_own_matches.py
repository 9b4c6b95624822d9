"""A director does not rule on their own match, unless they can manage the server."""

import pytest

from tests.harness import refusal, text_of
from tests.tournaments.hall import Hall

OWN = "a match of your own"


@pytest.fixture
async def hall(sim):
    """P1 is a director, and `hall.director` can manage the server."""
    hall, role = Hall(sim), sim.guild.create_role("Directors")
    await hall.direct("settings", director=role)
    hall.members["P1"] = sim.member("P1", roles=[role])
    return hall


async def rule(sim, who, ruling):
    """On match 1, which they play against Bob."""
    if ruling in ("correct", "void finished"):
        await sim.quick_match(sim.bob, who)
    else:
        await sim.start(players=(who, sim.bob))
    options = {
        "award": {"winner": who},
        "correct": {"winner": who, "match": 1},
        "void finished": {"match": 1},
        "add-time": {"player": who, "amount": 1},
    }
    before = await sim.dump()
    result = await sim.slash(who, f"director {ruling.split()[0]}", **options.get(ruling, {}))
    return result, await sim.dump() != before


RULINGS = ["void", "void finished", "award", "correct", "add-time"]


@pytest.mark.parametrize("ruling", RULINGS)
async def test_a_director_is_refused(hall, ruling):
    result, changed = await rule(hall.sim, hall.members["P1"], ruling)
    assert OWN in refusal(result)
    assert not changed


@pytest.mark.parametrize("ruling", RULINGS)
async def test_whoever_can_manage_the_server_is_not(hall, ruling):
    _, changed = await rule(hall.sim, hall.director, ruling)
    assert changed
    assert "⚖️ Match 1" in hall.said()


async def test_in_a_tournament_only_what_touches_their_match_is_refused(hall):
    sim = hall.sim
    p1, p2, _p3, p4 = await hall.begin("knockout", 4)
    assert await hall.pairs() == [("P1", "P4"), ("P2", "P3")]
    before = await sim.dump()
    for command, options in (("remove", {"player": p4}), ("extend", {"by": "1d"}), ("cancel", {})):
        assert OWN in refusal(await sim.slash(p1, f"tournament {command}", name="Cup", **options))
    assert OWN in refusal(await sim.click_id(p1, "bg1:tournament-cancel:1"))
    assert await sim.dump() == before
    await sim.slash(p1, "tournament remove", name="Cup", player=p2)
    assert await hall.pairs() == [("P1", "P4")]
    await sim.slash(p1, "tournament remove", name="Cup", player=p1)
    extended = await sim.slash(p1, "tournament extend", name="Cup", by="1d")
    assert "the deadline is now" in text_of(extended)


async def test_in_a_league_too(hall):
    sim = hall.sim
    await hall.direct("league create", length=1)
    p1, p2, p3 = hall.field(3)
    for player in (p1, p2, p3):
        await hall.direct("league enrol", player=player)
    await hall.direct("league start")
    before = await sim.dump()
    for command, options in (
        ("remove", {"player": p2}),
        ("replace", {"player": p2, "newcomer": sim.cat}),
        ("replace", {"player": p1, "newcomer": sim.cat}),
        ("close", {}),
    ):
        assert OWN in refusal(await sim.slash(p1, f"league {command}", name="Cup", **options))
    assert OWN in refusal(await sim.click_id(p1, "bg1:league-close:1"))
    assert await sim.dump() == before
    await hall.direct("league remove", player=p1)
    taking_over = await sim.slash(p1, "league replace", name="Cup", player=p2, newcomer=p1)
    assert OWN in refusal(taking_over)
    await sim.slash(p1, "league replace", name="Cup", player=p2, newcomer=sim.cat)
    assert [set(pair) for pair in await hall.pairs()] == [{"Cat", "P3"}]
