"""A renamed member, whose new name only their interactions tell."""

from unittest.mock import patch

import pytest

from tests.harness import text_of
from tests.tournaments.hall import Hall

pytestmark = pytest.mark.both_databases


def rename(sim, member, nick):
    sim.env.backend.get_member(sim.guild.id, member.id).nick = nick


async def leaderboard(sim):
    return text_of(await sim.slash(sim.cat, "leaderboard"))


async def test_the_leaderboard_and_a_match_in_play_follow_a_new_name(sim):
    await sim.quick_match(sim.ann, sim.bob)
    await sim.quick_match(sim.ann, sim.bob)
    await sim.start()
    rename(sim, sim.ann, "Annika")
    await sim.click(sim.ann, "8/5")
    assert "**Annika**" in await leaderboard(sim)
    assert "Annika" in text_of(sim.board())
    assert (await sim.stored(1)).names == ("Ann", "Bob"), "a finished match is a record"

    rename(sim, sim.bob, "Robert")
    await sim.slash(sim.cat, "profile", player=sim.bob)
    await sim.slash(sim.admin(), "director void", match=2)
    await sim.wait(60)
    replayed = await leaderboard(sim)
    assert ("**Annika** · " in replayed, "**Robert** · " in replayed) == (True, True)
    assert "1 W 0 L" in replayed


async def test_entries_follow_a_new_name_and_another_server_does_not(sim):
    hall = Hall(sim)
    await hall.direct("league create", length=1)
    first, _ = await hall.begin("knockout", 2)
    for player in hall.field(2):
        await sim.slash(player, "league join", name="Cup")
    other = sim.env.create_guild("Elsewhere")
    await sim.slash(
        other.add_member(first.user, nick="Far"), "help", other.create_text_channel("x")
    )
    assert "**P1** · plays P2" in await hall.table()
    rename(sim, first, "Una")
    await sim.slash(first, "help")
    assert "**Una** · plays P2" in await hall.table()
    assert "**Una** · new" in text_of(await hall.direct("league standings"))


async def test_an_unchanged_name_costs_no_write_and_mostly_no_query(sim):
    await sim.quick_match(sim.ann, sim.bob)
    await sim.restart()
    database = sim.core.database
    with (
        patch.object(database, "read", wraps=database.read) as read,
        patch.object(database, "write", wraps=database.write) as write,
    ):
        for _ in range(3):
            await sim.slash(sim.ann, "web")
    assert (read.call_count, write.call_count) == (1, 0)


async def test_a_new_name_does_not_undo_an_erasure(sim):
    hall = Hall(sim)
    await hall.begin("swiss", ["Zelda", "P2", "P3", "P4"])
    zelda = hall.members["Zelda"]
    asked = await sim.slash(zelda, "mydata", action="erase")
    await sim.click(zelda, "Yes, erase", asked.response)
    await sim.slash(zelda, "preferences", pings=False)
    rename(sim, zelda, "Zed")
    await sim.slash(zelda, "help")
    assert "Zed" not in await sim.dump()
