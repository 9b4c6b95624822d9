"""The director sees how a sheet is read, and can correct that."""

import csv
import io
import json

import pytest

from tests.data import FOLDER, missing
from tests.harness import labels, text_of
from tests.imports.test_history import RATINGS, RESULTS, after, office  # noqa: F401

SHEETS = FOLDER / "sheets"
CASES = (
    [json.loads(line) for line in (SHEETS / "expected.jsonl").read_text("utf-8").splitlines()]
    if SHEETS.is_dir()
    else [None]
)
ANSWERS = {
    "stale-rating-1.csv": "D (New Rating)",
    "stale-rating-3.csv": "C (Elo new)",
    "points-as-length-1.csv": "D (Score)",
    "year-first-date-1.csv": "2025-03-14",
    "form-timestamp-1.csv": "B (Date of match)",
}


async def exported(office, name, *columns):  # noqa: F811
    data = (await office.export()).get(name, b"").decode("utf-8-sig")
    return sorted([row[one] for one in columns] for row in csv.DictReader(io.StringIO(data)))


async def pick(office, preview, placeholder, value):  # noqa: F811
    menus = (one for row in preview.message.components for one in row.children)
    menu = next(one for one in menus if placeholder in getattr(one, "placeholder", ""))
    await office.director.select(preview, [value], custom_id=menu.custom_id)


@pytest.mark.parametrize("case", CASES, ids=lambda case: case and case["file"])
async def test_a_clubs_sheet_is_read_rightly_or_asked_about(sim, office, case):  # noqa: F811
    await sim.wait(1) if case else missing("the sheets")
    preview = await office.preview((SHEETS / case["file"]).read_bytes())
    if answer := ANSWERS.get(case["file"]):
        assert "Confirm" not in labels(preview)
        await sim.click(office.director, answer, preview)
    await sim.click(office.director, "Confirm", preview)
    results = await exported(office, "results.csv", "date", "winner name", "loser name", "length")
    assert [[at[:10], *rest] for at, *rest in results] == sorted(
        [*row[:3], str(row[3])] for row in case.get("results", ())
    )
    if "ratings" in case:
        ratings = await exported(office, "ratings.csv", "name", "rating")
        assert {
            name: float(rating) for name, rating in ratings if name != "Cat" or not results
        } == dict(case["ratings"])


async def test_the_preview_names_its_columns_and_first_rows_and_gives_all_as_a_file(sim, office):  # noqa: F811
    preview = await office.preview(
        "Player,Town,Rating\nann,Rome,1700\nZed,Oslo,1500\nAverage,,1600"
    )
    told = text_of(preview)
    for part in ("C (Rating) → **present rating**", "Left out: B (Town).", "Average, 1600"):
        assert part in told
    assert f"ann = <@{sim.ann.id}> · 1700\nZed · 1500" in told
    assert b'"rating","","Zed",""' in await preview.attachments[0].read()


@pytest.mark.parametrize("header", ["", "Joueur;Cote\n"])
async def test_a_sheet_with_strange_headings_or_none_is_mapped_from_the_menus(sim, office, header):  # noqa: F811
    preview = await office.preview(f"{header}ann;1700,5\nbob;1400\n")
    for column, meaning in (("0", "player"), ("1", "rating")):
        assert "Confirm" not in labels(preview)
        await pick(office, preview, "Change a column", column)
        await pick(office, preview, "What does it hold", meaning)
    await sim.click(office.director, "Confirm", preview)
    assert await office.table() == {"Ann": 1700.5, "Bob": 1400}
    await sim.restart()
    assert ("Confirm" in labels(await office.preview(f"{header}cat;1600\n"))) == bool(header)


async def test_only_a_director_can_change_a_reading(sim, office):  # noqa: F811
    preview = await office.preview("Name,Elo,Elo new\nann,1500,1655")
    chosen = preview.message.components[0].children[0].custom_id
    assert "for directors" in text_of(await sim.click_id(sim.ann, chosen))


@pytest.mark.both_databases
async def test_a_row_stays_while_any_import_that_had_it_stands(sim, office):  # noqa: F811
    shared = "2020-05-01,ann,bob,5\n"
    await office.bring(f"{RESULTS}{shared}2020-05-02,bob,cat,7\n")
    await office.bring(f"{RESULTS}{shared}2020-05-02,cat,bob,7\n")
    question = (await office.direct("undo", number=1)).response
    right = after(("Ann", "Bob", 5), ("Cat", "Bob", 7))
    assert "1 row goes" in text_of(question)
    assert f"→ **{right['Cat']:.0f}**" in text_of(question)
    await sim.click(office.director, "Confirm", question)
    assert await office.table() == right
    await office.undo()
    assert await office.table() == {}


async def test_a_skipped_rating_is_shared_too_and_says_if_it_has_moved(sim, office):  # noqa: F811
    await office.bring(f"{RATINGS}ann,1700,500\nbob,4000,500\n")
    await sim.quick_match(sim.ann, sim.cat)
    corrected = f"{RATINGS}ann,1700,500\nbob,1400,500\n"
    assert "play has moved it since. It stays: Ann 1700 → 1703" in text_of(
        await office.preview(corrected)
    )
    await office.bring(corrected)
    before = await office.table()
    await office.undo(number=1)
    assert await office.table() == before
