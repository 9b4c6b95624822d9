"""A cup that any member opens from `/play`."""

from bot.core.clock import DAY
from tests.harness import labels, refusal, text_of
from tests.tournaments.hall import Hall

CUP = "Friends' cup"


async def open_cup(sim, who):
    panel = await sim.click(who, CUP, (await sim.slash(who, "play")).response)
    return await sim.click(who, "Over some days", panel.response)


async def test_a_member_opens_and_starts_a_cup_which_gives_no_rating_and_no_title(sim):
    hall = Hall(sim)
    await open_cup(sim, sim.ann)
    assert "1 of at most 8 players" in await hall.table(CUP)
    await sim.click(sim.bob, "Join", await hall.notice(CUP))
    assert "director" in refusal(await sim.click(sim.bob, "Start", await hall.notice(CUP)))
    await sim.click(sim.ann, "Start", await hall.notice(CUP))
    await sim.wait(20)
    assert not (await hall.match_of(sim.ann)).terms.rated
    await hall.resign(sim.bob)
    assert "**Ann** wins" in await hall.table(CUP)
    assert await hall.titles(sim.ann) == []


async def test_its_organiser_directs_that_cup_alone_and_rules_on_no_match(sim):
    hall, ann = Hall(sim), sim.ann
    await hall.create()
    await open_cup(sim, ann)
    for member in (sim.bob, sim.cat, sim.member("Dan")):
        await sim.slash(member, "tournament join", name=CUP)
    for command, options in (
        ("tournament start", {"name": "Cup"}),
        ("tournament cancel", {"name": "Cup"}),
        ("tournament add", {"name": CUP, "player": hall.director}),
    ):
        assert "director" in refusal(await sim.slash(ann, command, **options))
    assert not (await sim.slash(ann, "tournament remove", name=CUP, player=ann)).ephemeral
    await sim.slash(ann, "tournament start", name=CUP)
    await sim.wait(20)
    before = await sim.dump()
    for command, options in (
        ("tournament remove", {"name": CUP, "player": sim.bob}),
        ("tournament cancel", {"name": CUP}),
        ("director void", {"match": 1}),
    ):
        assert "director" in refusal(await sim.slash(ann, command, **options))
    assert await sim.dump() == before
    assert "deadline is now" in text_of(
        await sim.slash(ann, "tournament extend", name=CUP, by="1d")
    )


async def test_one_at_a_time_until_it_lapses_and_a_server_can_turn_them_off(sim):
    hall = Hall(sim)
    await open_cup(sim, sim.ann)
    assert "not over yet" in refusal(await open_cup(sim, sim.ann))
    await open_cup(sim, sim.bob)
    assert (await hall.stored(f"{CUP} 2")).entries[0].name == "Bob"
    await sim.wait(2 * DAY + 1)
    await open_cup(sim, sim.ann)
    assert not (await hall.stored(CUP)).over
    await hall.direct("settings", cups=False)
    assert CUP not in labels((await sim.slash(sim.cat, "play")).response)
    assert "only directors" in refusal(await sim.click_id(sim.cat, "bg1:cup:live"))
