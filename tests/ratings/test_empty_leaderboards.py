"""An empty leaderboard says what hides its players."""

from bot.core.clock import DAY
from tests.harness import text_of


async def test_each_filter_is_named(sim):
    async def shown(**options):
        return text_of(await sim.slash(sim.ann, "leaderboard", **options))

    assert "Nobody is on this leaderboard yet" in await shown(active=True, by="month")
    await sim.quick_match(sim.ann, sim.bob)
    await sim.wait(32 * DAY)
    assert "`active` hides all 2 players" in await shown(active=True)
    assert "No rated match has been finished this month" in await shown(by="month", active=True)
    assert "No rated match has given a PR" in await shown(by="pr")
    assert "to see those in standard backgammon" in await shown(variant="tavla")
    await sim.quick_match(sim.bob, sim.cat)
    assert "Ann has one, but `active` hides it" in await shown(active=True)
