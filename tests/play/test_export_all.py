"""`/export all:True`."""

from bot.formats.files import read_match
from bot.formats.zips import MatchZip
from tests.harness import refusal


async def exported(sim, who, channel=None, **options):
    result = await sim.slash(who, "export", channel, all=True, **options)
    answer = result.followups[-1] if result.followups else result.response
    return refusal(result), await answer.attachments[0].read()


async def test_only_my_own_finished_games_are_exported_and_they_read_back(sim):
    assert "no finished game" in refusal(await sim.slash(sim.ann, "export", all=True))
    await sim.quick_match(sim.ann, sim.bob)
    await sim.quick_match(sim.bob, sim.cat)
    await sim.quick_match(sim.cat, sim.ann)
    await sim.start()
    text, data = await exported(sim, sim.ann)
    assert text.startswith("2 matches of yours")
    assert MatchZip(data).names == ["match-3.mat", "match-1.mat"]
    match = read_match(data, "match-3")
    assert (match.players, match.faults) == (("Cat", "Ann"), ())
    assert match.games[0].end.result.winner == 0


async def test_matches_that_do_not_fit_are_fetched_next_and_the_rate_is_limited(sim, monkeypatch):
    monkeypatch.setattr("cogs.play.replays.MOST_IN_ZIP", 1)
    await sim.quick_match(sim.ann, sim.bob)
    await sim.quick_match(sim.ann, sim.cat)
    text, data = await exported(sim, sim.ann)
    assert "`/export all:True match:1`" in text
    assert MatchZip(data).names == ["match-2.mat"]
    for _ in range(4):
        text, data = await exported(sim, sim.ann, match=1)
        assert ("older" in text, MatchZip(data).names) == (False, ["match-1.mat"])
    assert "5 times an hour" in refusal(await sim.slash(sim.ann, "export", all=True))
