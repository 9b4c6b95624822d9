"""Reports and puzzles, as their reader meets them."""

import json

import sqlalchemy as sa

from bot.core.work import transaction
from bot.engine.position import Position
from bot.study.posts.rules import PAGES
from bot.study.store.tables import reports
from tests.harness import labels, text_of
from tests.study.test_computer import badly_played


async def both_err(sim):
    """Ann doubles at once, and Bob drops, after a bad play by each."""
    await sim.start((3, 1), (4, 2), length=5)
    await sim.play(sim.ann, "6/2")
    await sim.slash(sim.bob, "roll")
    await sim.slash(sim.bob, "move", play="6/2 6/4")
    await sim.slash(sim.ann, "double")
    await sim.slash(sim.bob, "drop")
    await sim.resign(sim.ann)


async def pages(sim, reader):
    report = (await sim.slash(reader, "analyse")).response
    seen = [text_of(report)]
    for label in ("Worst mistakes", "Next", "Next", "Next"):
        await sim.click(reader, label, report)
        seen.append(text_of(report))
    return seen


@transaction
async def forget_the_figures(work):
    [row] = await work.tx.run(sa.select(reports.c.report))
    stored = json.loads(row.report)
    for mistake in stored["mistakes"]:
        del mistake["figures"]
    await work.tx.run(reports.update().values(report=json.dumps(stored)))


async def test_a_report_has_its_readers_mistakes_first_and_explains_the_cube(coached):
    sim = coached
    await both_err(sim)
    summary, drop, play, *theirs = seen = await pages(sim, sim.bob)
    assert "You played **Black**" in summary
    assert summary.index("**Bob**") < summary.index("**Ann**")
    assert "Bob's chance of winning" in summary
    assert "too few decisions" in summary
    assert "novice" not in summary + text_of(await sim.slash(sim.bob, "profile"))
    assert "equity in 1 roll" in summary
    assert "Your mistake 1 of 2, as Black" in drop
    for part in ("Take: playing on", "Chances: wins", "double and take", "Take point at this"):
        assert part in drop
    assert "It makes the 4-point" in play
    assert all("of 2 by White" in page for page in theirs)

    await forget_the_figures(sim.core)
    assert await pages(sim, sim.bob) == seen
    await sim.core.analyst.close()
    _, drop, play, *_ = await pages(sim, sim.bob)
    assert "Best: take" in drop
    assert "It makes the 4-point" in play


async def test_a_wrong_answer_to_a_puzzle_is_the_one_compared_with_the_best(coached):
    sim = coached
    await badly_played(sim)
    await sim.slash(sim.ann, "analyse")
    puzzle = (await sim.slash(sim.ann, "puzzle")).response
    if "play 3-1" not in text_of(puzzle):
        for label in ("24/13", "Confirm", "Another"):
            await sim.click(sim.ann, label, puzzle)
    for label in ("8/4", "Confirm"):
        await sim.click(sim.ann, label, puzzle)
    text = text_of(puzzle)
    assert "Why `8/5 6/5` is better than `8/4`" in text
    assert "In your match: `6/2`" in text
    assert puzzle.embeds[0].footer.text == "The board shows the best play, 8/5 6/5."
    assert "ammon" not in text  # It is a match to 1.


async def test_the_odds_leave_out_a_blot_that_cannot_be_hit(sim):
    await sim.start(rated=False)
    await sim.set_up(position=Position.of({20: 1, 10: 1, 6: 13}, {9: 2, 7: 13}))
    odds = text_of(await sim.slash(sim.ann, "odds"))
    assert "blot on the 20-point: **" in odds
    assert "10-point" not in odds


async def test_the_last_page_of_the_rules_leads_to_a_first_game(coached):
    sim = coached
    page = (await sim.slash(sim.ann, "rules", page=len(PAGES))).response
    sim.dice.append((3, 1))
    await sim.click(sim.ann, "Play a first game", page)
    assert "Computer" in text_of(sim.board())
    assert not sim.board().flags.ephemeral
    assert "8/5" in labels(sim.board())


async def test_without_the_engine_the_rules_lead_to_a_friend(sim):
    page = (await sim.slash(sim.ann, "rules", page=len(PAGES))).response
    assert "`/challenge` a friend" in text_of(page)
    assert labels(page) == ["Previous"]
