"""`/progress`, and the puzzles that it leads to."""

import json
import re
from dataclasses import replace
from unittest.mock import patch

import pytest

from bot.analysis.advice import Chances, Figures
from bot.analysis.mistake import Mistake
from bot.analysis.rating import Errors
from bot.analysis.topics import Topic
from bot.commands import audit
from bot.core.clock import DAY, MINUTE
from bot.core.database.documents import to_json
from bot.engine.events import Event, Kind
from bot.engine.position import Position
from bot.engine.rules import Variant
from bot.members.store import servers
from bot.puzzles.store.tables import puzzles
from bot.study import fair_play
from bot.study.store.tables import performances
from tests.analysis.positions import OPENING_31
from tests.harness import labels, refusal, text_of
from tests.hosting import all_rows, backgammon
from tests.study.records import mistake, played_again, report

RACE = replace(OPENING_31, position=Position.of({9: 1, 7: 1, 6: 13}, {6: 15}))
IN_A_RACE = mistake(RACE, "6/2", "9/6 7/6", loss=0.1)


async def with_reports(sim, *texts):
    """The engine has no part in an answer that the report knows."""
    await sim.quick_match(sim.ann, sim.bob)
    await played_again(sim.core, texts)
    sim.core.analyst.why_off = None


def with_puzzles(*mistakes):
    figures = Figures(Chances(0.5, 0, 0, 0, 0), Chances(0.4, 0, 0, 0, 0))
    return to_json(report(mistakes=[replace(one, figures=figures) for one in mistakes]))


async def answer(sim, *taps):
    puzzle = (await sim.slash(sim.ann, "puzzle")).response
    for label in (*taps, "Confirm"):
        await sim.click(sim.ann, label, puzzle)
    return puzzle


def skip(sim, seconds):
    """No job is wanted, so this is quicker than waiting."""
    clock = sim.core.clock
    sim.core.clock = lambda: clock() + seconds


def comes_back_in(sim, message):
    return int(re.search(r"comes back <t:(\d+):R>", text_of(message))[1]) - sim.core.clock()


async def rows_in(sim, table):
    async def read(tx):
        return len((await tx.run(table.select())).all())

    return await sim.core.database.read(read)


@pytest.mark.both_databases
async def test_old_and_new_reports_add_up_and_each_kind_leads_to_its_puzzles(sim):
    assert "analysis are off" in refusal(await sim.slash(sim.ann, "progress"))
    by_topic = {Topic.RACE: Errors(0.12, 30), Topic.DOUBLES: Errors(0.2, 19)}, {}
    newer = report((0.12, 30), (0.2, 19), [IN_A_RACE], by_topic=by_topic)
    await with_reports(sim, to_json(report(cube=(0, 1), mistakes=[mistake()])), to_json(newer))
    page = (await sim.slash(sim.ann, "progress")).response
    assert page.ephemeral
    for part in ("in 2 analysed matches", "Checker play: PR 6.0", "Cube: PR 5.0"):
        assert part in page.embeds[0].description
    assert page.embeds[1].description.split("\n")[:3] == [
        "**Opening** 75% · 1 mistake",
        "**Race** 25% · 1 mistake · PR 2.0",
        "**Cube: doubles** 0% · 0 mistakes",
    ]
    assert "checker play over time, from 10.0 to 2.0" in page.attachments[0].description
    assert labels(page) == ["Opening", "Race", "Explain words"]
    assert "From match 3" in refusal(await sim.click(sim.ann, "Race", page))
    assert "From match 2" in refusal(await sim.click(sim.ann, "Opening", page))
    assert "Checker play: PR 0.0" in refusal(await sim.bob.user.slash("progress"))


async def test_a_handful_of_decisions_gets_no_verdict(sim):
    await with_reports(sim, to_json(report((0.3, 2), mistakes=[mistake()])))
    page = (await sim.slash(sim.ann, "progress")).response
    assert "too few decisions" in text_of(page)
    assert not re.search("novice|lose most", text_of(page))
    assert (page.attachments, labels(page)) == ([], ["Opening", "Explain words"])


async def test_a_mix_of_variants_is_named_and_can_be_taken_apart(sim):
    tavla = report((0.3, 30), variant=Variant.TAVLA)
    await with_reports(sim, to_json(report(mistakes=[mistake()])), to_json(tavla))
    assert "mixes ways to play" in refusal(await sim.slash(sim.ann, "progress"))
    alone = refusal(await sim.slash(sim.ann, "progress", variant="tavla"))
    assert "Checker play: PR 5.0" in alone
    assert not re.search("mixes|Opening", alone)
    assert "nothing of that kind" in refusal(await sim.slash(sim.ann, "progress", variant="money"))


@pytest.mark.both_databases
async def test_the_progress_of_one_variant_leads_to_its_own_puzzles(sim):
    no_double = Mistake(1, replace(RACE, dice=None), Event(Kind.ROLL, 0), Event(Kind.DOUBLE, 0), 1)
    in_tavla = replace(IN_A_RACE, state=replace(RACE, rules=Variant.TAVLA.rules(5)))
    tavla = report(mistakes=[in_tavla], variant=Variant.TAVLA)
    await with_reports(sim, to_json(tavla), to_json(report(mistakes=[no_double, IN_A_RACE])))
    assert labels((await sim.slash(sim.ann, "progress")).response) == [
        "Cube: doubles",
        "Race",
        "Explain words",
    ]
    page = (await sim.slash(sim.ann, "progress", variant="tavla")).response
    assert labels(page) == ["Race", "Explain words"]
    for _time in range(5):
        assert "with no cube" in refusal(await sim.click(sim.ann, "Race", page))
        assert "with no cube" in text_of(await sim.click_id(sim.ann, "bg1:puzzle:1:0"))


@pytest.mark.both_databases
async def test_no_puzzle_is_set_whose_answer_would_be_refused(sim):
    await with_reports(sim, with_puzzles(mistake(), IN_A_RACE))
    with patch.object(fair_play, "secrets", return_value=fair_play.Secrets([OPENING_31])):
        for _time in range(6):
            assert "9/6" in labels((await sim.slash(sim.ann, "puzzle")).response)
        await answer(sim, "6/2")
        waiting = (await sim.slash(sim.ann, "puzzle")).response
        assert "today's puzzle" in text_of(waiting)
        await sim.click(sim.ann, "Practise anyway", waiting)
        assert "9/6" in labels(waiting)


@pytest.mark.both_databases
async def test_a_puzzle_comes_back_until_it_is_learnt_and_once_for_a_repeated_mistake(sim):
    await with_reports(sim, *[with_puzzles(mistake())] * 2)
    assert comes_back_in(sim, await answer(sim, "6/2")) == pytest.approx(10 * MINUTE, abs=2)
    resting = (await sim.slash(sim.ann, "puzzle")).response
    assert "No puzzle is due" in text_of(resting)
    for label in ("Practise anyway", "8/5 6/5", "Confirm"):
        await sim.click(sim.ann, label, resting)
    waits = [comes_back_in(sim, resting)]
    assert waits[0] <= 10 * MINUTE, "an answer with the solution in mind proves nothing"
    for _try in range(8):
        skip(sim, waits[-1] + 2)
        if "learnt" in text_of(solved := await answer(sim, "8/5 6/5")):
            break
        waits.append(comes_back_in(sim, solved))
    assert waits == sorted(waits)
    assert waits[-1] > 7 * DAY
    skip(sim, 1000 * DAY)
    resting = (await sim.slash(sim.ann, "puzzle")).response
    assert "learnt all" in text_of(resting)
    for label in ("Practise anyway", "6/2", "Confirm"):
        await sim.click(sim.ann, label, resting)
    assert comes_back_in(sim, resting) <= 10 * MINUTE


async def test_a_released_button_counts_and_what_comes_back_goes_before_what_is_new(sim):
    await with_reports(sim, with_puzzles(mistake(), IN_A_RACE))
    puzzle = (await sim.click_id(sim.ann, "bg1:puzzle-tap:1:0:")).response
    for label in ("6/2", "Confirm", "Opening"):
        await sim.click(sim.ann, label, puzzle)
    assert "No puzzle is due" in text_of(puzzle)
    assert "9/6" in labels((await sim.click_id(sim.ann, "bg1:puzzle:1:0")).response)
    await sim.wait(11 * MINUTE)
    for _time in range(5):
        assert "8/5" in labels((await sim.slash(sim.ann, "puzzle")).response)


@pytest.mark.long
async def test_progress_is_copied(sim, database_url, postgres_url):
    await with_reports(sim, with_puzzles(mistake()))
    await answer(sim, "6/2")
    assert (await backgammon("copy", database_url, postgres_url)).exit_code == 0
    before, after = await all_rows(database_url), await all_rows(postgres_url)
    for table in ("performances", "puzzles"):
        assert after[table] == before[table] != []


@pytest.mark.both_databases
async def test_progress_is_exported_checked_and_erased(sim):
    await with_reports(sim, with_puzzles(mistake()))
    await answer(sim, "6/2")
    await sim.slash(sim.bob, "progress")
    data = json.loads(await (await sim.slash(sim.ann, "mydata")).response.attachments[0].read())
    assert [one["checker_decisions"] for one in data["progress"]] == [30]
    assert [(one["topic"], one["due"] > 0) for one in data["puzzles"]] == [("opening", True)]

    database = sim.core.database
    assert await database.read(audit.document_faults) == []
    await database.write(lambda tx: tx.run(puzzles.update().values(card="{}")))
    assert "puzzles" in (await database.read(audit.document_faults))[0]

    asked = await sim.slash(sim.ann, "mydata", action="erase")
    await sim.click(sim.ann, "Yes, erase", asked.response)
    assert (await rows_in(sim, performances), await rows_in(sim, puzzles)) == (1, 0)
    while await database.write(lambda tx: servers.erase_some(tx, sim.guild.id)):
        pass
    assert await rows_in(sim, performances) == 0
