"""Saying which player of an upload one is."""

import pytest

from bot.core.clock import DAY
from bot.formats.zips import write_zip
from tests.harness import labels, refusal, text_of
from tests.study.test_computer import badly_played

MATCH = """; [EventDate "2020.03.01"]
1 point match

 Game 1
 *Dan* : 0                       Eli : 0
  1) 31: 24/23 6/3               42: 8/4 6/4
"""
FROM_THE_OTHER_SIDE = """1 point match

 Game 1
 Eli : 0                         Daniel : 0
  1)                             13: 6/3 24/23
  2) 24: 6/4 8/4
"""


async def upload(sim, text=MATCH, **options):
    file = "m.mat", text.encode() if isinstance(text, str) else text
    return (await sim.slash(sim.ann, "analyse", file=file, depth="quick", **options)).response


async def progress(sim):
    return (await sim.slash(sim.ann, "progress")).response


@pytest.mark.both_databases
async def test_a_claimed_upload_counts_once_outlasts_its_week_and_can_be_corrected(coached):
    sim = coached
    report = await upload(sim)
    assert "No match of yours" in text_of(await progress(sim))
    for label in ("⚫ I am Eli", "⚪ I am *Dan*"):
        await sim.click(sim.ann, label, report)
    assert "You played **White**" in text_of(report)
    assert "<t:1583064000:d>" in refusal(
        await sim.click(sim.ann, "My uploads", await progress(sim))
    )
    puzzle = (await sim.slash(sim.ann, "puzzle")).response
    assert "From your upload of *Dan* v Eli" in text_of(puzzle)
    for label in ("8/5 6/5", "Confirm"):
        await sim.click(sim.ann, label, puzzle)

    zipped = write_zip([("a.mat", MATCH.encode()), ("b.mat", FROM_THE_OTHER_SIDE.encode())])
    await sim.click(sim.ann, "⚫ I am Daniel", await upload(sim, zipped, entry="b.mat"))
    assert "No puzzle is due" in refusal(await sim.slash(sim.ann, "puzzle"))
    await sim.wait(8 * DAY)
    assert "is gone" in refusal(await sim.click(sim.ann, "Worst mistakes", report))
    assert "in 1 analysed match" in text_of(await progress(sim))
    assert "Ann" not in text_of(await sim.slash(sim.ann, "leaderboard", by="pr"))
    assert "PR" not in text_of(await sim.slash(sim.ann, "profile"))

    guild = sim.env.create_guild("Elsewhere")
    ann, there = guild.add_member(sim.ann.user), guild.create_text_channel("x")
    page = (await sim.slash(ann, "progress", there)).response
    listed = (await sim.click(ann, "My uploads", page)).response
    for label in ("1", "Not my match"):
        await sim.click(ann, label, listed)
    assert "No match of yours" in text_of(await progress(sim))
    await sim.wait(8 * DAY)
    assert "Daniel" not in await sim.dump()


@pytest.mark.long
async def test_an_export_of_a_match_played_here_does_not_count_again(coached):
    sim = coached
    await badly_played(sim)
    export = await (await sim.slash(sim.ann, "export")).response.attachments[0].read()
    report = await upload(sim, export)
    await sim.click(sim.ann, "⚪ I am Ann", report)
    await sim.slash(sim.bob, "analyse")
    assert "in 1 analysed match" in text_of(page := await progress(sim))
    assert "My uploads" not in labels(page)
    assert "as match 1" in refusal(await sim.click(sim.ann, "⚫ I am Bob", report))


@pytest.mark.long
async def test_a_claim_is_erased_with_a_server_that_has_nothing_else(coached):
    sim = coached
    await sim.click(sim.ann, "⚫ I am Eli", await upload(sim))
    sim.env.backend.remove_guild(sim.guild.id)
    await sim.wait(31 * DAY)
    assert "Eli" not in await sim.dump()
    assert str(sim.guild.id) not in await sim.dump()


@pytest.mark.long
async def test_claims_have_a_limit_and_are_erased(coached, monkeypatch):
    sim = coached
    monkeypatch.setattr("bot.study.uploads.MOST_CLAIMED", 1)
    first, second = await upload(sim), await upload(sim, MATCH.replace("24/23", "6/5"))
    await sim.click(sim.ann, "⚫ I am Eli", first)
    assert "limit of 1" in refusal(await sim.click(sim.ann, "⚫ I am Eli", second))
    await sim.click(sim.ann, "⚪ I am *Dan*", first)
    assert "You played **White**" in text_of(first)
    asked = await sim.slash(sim.ann, "mydata", action="erase")
    await sim.click(sim.ann, "Yes, erase", asked.response)
    assert "Eli" not in await sim.dump()
    assert "opening" not in await sim.dump()
