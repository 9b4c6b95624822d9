"""Importing a club's sheets, as its director does it."""

import json
import random
import re
from collections import defaultdict
from datetime import UTC, datetime
from itertools import groupby

import pytest

from bot.commands import audit
from bot.core.clock import DAY, HOUR
from bot.imports import filing, importing
from bot.ratings import leaderboard, ratings
from bot.ratings.formula import Rating, rate
from bot.ratings.leaderboard import Ranking
from bot.tournaments.store import leagues
from tests.formats.test_sheets import workbook
from tests.harness import labels, refusal, text_of
from tests.hosting import execute

RATINGS = "player,rating,experience\n"
RESULTS = "date,winner,loser,length\n"


class Office:
    def __init__(self, sim):
        self.sim, self.guild, self.channel = sim, sim.guild, sim.channel
        self.director = sim.admin()

    async def direct(self, command, **options):
        return await self.sim.slash(self.director, f"director {command}", self.channel, **options)

    async def preview(self, data, **options):
        data = data.encode() if isinstance(data, str) else data
        answer = (await self.direct("import", file=("club.csv", data), **options)).response
        assert answer.ephemeral
        return answer

    async def bring(self, data, **options):
        await self.sim.click(
            self.director, "Confirm", answer := await self.preview(data, **options)
        )
        assert "Imported." in text_of(answer)
        return answer

    async def undo(self, **options):
        question = (await self.direct("undo", **options)).response
        await self.sim.click(self.director, "Confirm", question)

    async def export(self):
        files = (await self.direct("export")).response.attachments
        return {file.filename: await file.read() for file in files}

    async def table(self):
        """The leaderboard, which `backgammon check` must find sound."""
        assert await self.sim.core.database.read(audit.rating_faults) == []
        page = await leaderboard.page(self.sim.core, self.guild.id, 0, Ranking.RATING, False, 1)
        return {one.name: round(one.score, 1) for _, one in page.places}


@pytest.fixture
def office(sim):
    return Office(sim)


def after(*played, **start):
    table = defaultdict(Rating, start)
    for winner, loser, length in played:
        table[winner], table[loser] = rate(table[winner], table[loser], length)
    return {name: round(rating.value, 1) for name, rating in table.items()}


def today(sim, days=0):
    return f"{datetime.fromtimestamp(sim.core.clock() + days * DAY, UTC):%Y-%m-%d}"


@pytest.mark.both_databases
async def test_ratings_are_shown_first_and_corrections_replay_from_them(sim, office):
    sheet = f"{RATINGS}{sim.ann.id},1700.5,900\n<@{sim.bob.id}>,1400,50\n@CAT,1600,\n"
    before = await sim.dump()
    preview = await office.preview(sheet)
    assert "It sets 3 ratings." in text_of(preview)
    assert "Cat: **1600** (new)" in text_of(preview)
    assert await sim.dump() == before
    await sim.click(office.director, "Confirm", preview)
    start = {"Ann": Rating(1700.5, 900), "Bob": Rating(1400, 50), "Cat": Rating(1600)}
    assert await office.table() == after(**start)
    assert "Rating: **1400** · place 3" in text_of(await sim.slash(sim.bob, "profile"))

    await sim.quick_match(sim.ann, sim.bob)
    assert await office.table() == after(("Ann", "Bob", 3), **start)
    again = await office.preview(sheet)
    assert "would change nothing" in text_of(again)
    assert labels(again) == ["Cancel"]
    await office.direct("correct", match=1, winner=sim.bob)
    assert await office.table() == after(("Bob", "Ann", 3), **start)
    await office.undo()
    assert await office.table() == after(("Bob", "Ann", 3))


@pytest.mark.both_databases
async def test_results_count_by_date_among_the_matches_played_here(sim, office):
    await sim.quick_match(sim.ann, sim.bob)
    await sim.wait(2 * DAY)
    await sim.quick_match(sim.cat, sim.ann)
    rows = f"{today(sim, -1)},bob,cat,5\n2020-05-01,bob,ann,7\n2020-05-01,bob,ann,7\n"
    preview = await office.preview(RESULTS + rows)
    promised = dict(re.findall(r"(\w+): \d+ → \*\*(\d+)", text_of(preview)))
    await sim.click(office.director, "Confirm", preview)
    played = [*[("Bob", "Ann", 7)] * 2, ("Ann", "Bob", 3), ("Bob", "Cat", 5), ("Cat", "Ann", 3)]
    assert await office.table() == after(*played)
    assert promised == {name: f"{value:.0f}" for name, value in after(*played).items()}
    profile = text_of(await sim.slash(sim.ann, "profile", player=sim.bob))
    assert "Won v Cat" in profile
    assert "against you: 2 W 1 L" in profile

    grown = await office.preview(f"{RESULTS}{rows}1 May 2020,<@{sim.bob.id}>,ANN,7\n")
    assert "It adds 1 result" in text_of(grown)
    assert "3 rows are here already" in text_of(grown)
    await sim.click(office.director, "Confirm", grown)
    assert await office.table() == after(played[0], *played)
    await office.undo(number=2)
    assert await office.table() == after(*played)
    await office.undo(number=1)
    assert await office.table() == after(played[2], played[4])


@pytest.mark.parametrize("order", [1, -1])
async def test_older_results_do_not_move_an_imported_rating_again(sim, office, order):
    for sheet in [f"{RATINGS}ann,1700,\n", f"{RESULTS}2020-05-01,ann,bob,7\n"][::order]:
        await office.bring(sheet)
    assert await office.table() == after(("Ann", "Bob", 7)) | {"Ann": 1700}


async def test_undoing_leaves_nothing_of_a_sheet(sim, office):
    await office.bring(f"{RESULTS}2020-05-01,ann,Zed Zimmer,7\n2020-05-02,ann,bob,7\n")
    await office.undo()
    assert await office.table() == {}
    assert not re.search("Zimmer|club.csv", await sim.dump())
    assert "Nothing is imported" in refusal(await office.direct("undo"))


@pytest.mark.both_databases
async def test_a_name_waits_until_it_is_linked_or_claimed(sim, office):
    sheet = f"{RESULTS}2020-05-01,Ann Archer,bob,7\n2020-05-01,bob,Dr. Cat,5\n"
    assert "so their rows wait: Ann Archer and Dr. Cat" in text_of(await office.bring(sheet))
    assert await office.table() == {}
    offered = await sim.cat.autocomplete(sim.channel, "claim", "name", "dr")
    claim = (await sim.slash(sim.cat, "claim", name=offered[0]["value"])).response
    assert "director" in refusal(await sim.click(sim.cat, "Confirm", claim))
    await sim.restart()
    await sim.click(office.director, "Confirm", claim)
    assert await office.table() == after(("Bob", "Cat", 5))
    assert "already" in refusal(await sim.slash(sim.ann, "claim", name="Dr. Cat"))

    await office.direct("link", name="ann archer", player=sim.cat)
    assert await office.table() == after(("Cat", "Bob", 7), ("Bob", "Cat", 5))
    await office.direct("link", name="Ann Archer", player=sim.ann)
    assert await office.table() == after(("Ann", "Bob", 7), ("Bob", "Cat", 5))
    assert "would change nothing" in text_of(await office.preview(sheet))
    await office.direct("link", name="Dr. Cat")
    assert await office.table() == after(("Ann", "Bob", 7))


async def test_a_sheet_with_names_beside_ids_links_them_until_it_is_undone(sim, office):
    await office.bring(f"{RESULTS}2020-05-01,Ann Archer,bob,7\n")
    sheet = f"Name,Discord ID,Rating\nAnn Archer,{sim.ann.id},1700\n"
    assert "It links 1 name that waited" in text_of(await office.preview(sheet))
    await office.bring(sheet)
    assert await office.table() == after(("Ann", "Bob", 7)) | {"Ann": 1700}
    await office.undo()
    assert await office.table() == {}


@pytest.mark.both_databases
async def test_a_result_that_came_again_under_another_name_counts_once(sim, office):
    await office.bring(f"{RESULTS}2020-05-01,Ann Archer,bob,7\n")
    await office.bring(f"{RESULTS}2020-05-01,ann,bob,7\n")
    await office.direct("link", name="Ann Archer", player=sim.ann)
    assert await office.table() == after(("Ann", "Bob", 7))
    await office.undo()
    assert await office.table() == after(("Ann", "Bob", 7))


async def test_a_nickname_or_a_rounded_id_matches_nobody(sim, office):
    sim.member("mallory", nick="champion")
    await office.bring(
        f"{RATINGS}champion,1900,\n123456789012345000,1800,\n123456789012345678,1700,\n"
    )
    assert await office.table() == {"123456789012345678": 1700}


async def test_a_match_on_a_real_board_counts_at_once_and_can_be_taken_back(sim, office):
    await office.bring(f"{RATINGS}ann,1700,900\n")
    await sim.quick_match(sim.ann, sim.bob)
    match = {"winner": sim.bob, "loser": sim.ann, "length": 7}
    for _ in range(2):
        told = (await office.direct("record", **match)).response
    played, start = [("Ann", "Bob", 3), *[("Bob", "Ann", 7)] * 2], Rating(1700, 900)
    assert await office.table() == (now := after(*played, Ann=start))
    assert not told.ephemeral
    assert f"→ **{now['Bob']:.0f}**" in text_of(told)
    assert "director" in refusal(await sim.click(sim.ann, "Undo", told))
    await office.undo()
    assert await office.table() == after(*played[:2], Ann=start)
    assert "older than" not in text_of(told)
    assert "older than" in text_of(await office.direct("record", **match, date="5 March 2024"))
    assert "future" in refusal(await office.direct("record", **match, date="2068-01-01"))
    assert "sure of that date" in refusal(await office.direct("record", **match, date="1/2/2020"))
    assert "two players" in refusal(await office.direct("record", **match | {"loser": sim.bob}))


@pytest.mark.both_databases
async def test_an_export_changes_nothing_here_and_rebuilds_the_club_elsewhere(sim, office):
    risky = sim.member("dan", nick="=1+1")
    await office.bring(f"{RESULTS}2020-05-01,ann,Zed Zimmer,7\n2020-05-01,ann,dan,7\n")
    await office.bring(f"{RATINGS}cat,1700.125,10\nZed Zimmer,1650,\n")
    await sim.quick_match(sim.cat, risky)
    await sim.quick_match(sim.cat, sim.bob, rated=False)
    await office.direct("record", winner=sim.ann, loser=sim.bob, length=5)
    files, table = await office.export(), await office.table()
    assert b'"\'=1+1"' in files["ratings.csv"]
    for file in files.values():
        assert "would change nothing" in text_of(await office.preview(file))

    sim.guild = sim.env.create_guild("Elsewhere")
    sim.channel = sim.guild.create_text_channel("club")
    elsewhere = Office(sim)
    await sim.wait(HOUR)
    for file in files.values():
        await elsewhere.bring(file)
    assert await elsewhere.table() == table
    assert await elsewhere.export() == files


async def test_divisions_place_players_in_the_league(sim, office):
    sheet = "player;rating;division\nann;1500;2\nbob;1400;Div 1\nCat Carter;1300;1\n"
    assert "has no league" in text_of(await office.preview(sheet))
    await office.bring(sheet)
    await sim.slash(office.director, "league create", name="League", length=3)
    await sim.slash(office.director, "league enrol", name="League", player=sim.ann, division=3)

    async def placed():
        league = await sim.core.database.read(lambda tx: leagues.by_id(tx, 1))
        return {one.name: one.placed for one in league.members}

    await office.bring(sheet)
    await office.direct("link", name="Cat Carter", player=sim.cat)
    assert await placed() == {"Ann": 2, "Bob": 1, "Cat": 1}
    assert "would change nothing" in text_of(await office.preview(sheet))
    await office.undo()
    assert await placed() == {"Ann": 3}
    crowd = "player,rating,division\n" + "".join(f"P {n},1500,1\n" for n in range(17))
    assert "Row 18, column A (player)\\: That division" in text_of(await office.preview(crowd))
    await sim.slash(office.director, "league create", name="Other", length=3)
    assert "which league" in text_of(await office.preview(sheet))
    assert "season of **Other**" in text_of(await office.preview(sheet, league="other"))


@pytest.mark.long
async def test_a_workbook_brings_both_of_its_tabs(sim, office):
    results = [RESULTS.strip().split(","), [datetime(2020, 5, 1), "ann", "bob", 7]]  # noqa: DTZ001
    book = workbook(Notes=[["Hello"]], Players=[["Player", "Rating"], ["ann", 1700]], Games=results)
    assert "no ratings or results in 1 tab: Notes" in text_of(await office.preview(book))
    await office.bring(book)
    assert await office.table() == after(("Ann", "Bob", 7)) | {"Ann": 1700}


async def test_faults_are_named_as_text_and_nothing_can_be_confirmed(sim, office):
    answer = await office.preview(RATINGS + "ann,**@everyone**,\n" * 12)
    assert "Row 2, column B (rating)\\: “\\*\\*\\@\u200beveryone" in text_of(answer)
    assert (await answer.attachments[0].read()).count(b"Row ") == 12
    assert labels(answer) == ["Cancel"]
    twice = await office.preview(f"{RATINGS}ann,1600,\n{sim.ann.id},1700,\n")
    assert "Row 3, column A (player)\\: This player is also in row 2." in text_of(twice)
    alone = await office.preview(f"{RESULTS}2020-05-01,ann,{sim.ann.id},7\n")
    assert "the same player" in text_of(alone)


async def test_only_directors_keep_the_records(sim, office):
    for command, options in {
        "import": {"file": ("club.csv", b"player,rating\nann,3000\n")},
        "record": {"winner": sim.ann, "loser": sim.bob, "length": 7},
        "link": {"name": "x", "player": sim.ann},
        **dict.fromkeys(["undo", "export", "imports"], {}),  # noqa: RUF024
    }.items():
        assert "director" in refusal(await sim.slash(sim.ann, f"director {command}", **options))


async def test_a_preview_is_confirmed_once_and_does_not_outlive_a_restart(sim, office):
    sheet = f"{RESULTS}2020-05-01,ann,bob,7\n"
    first, second, third = [await office.preview(sheet) for _ in range(3)]
    await sim.race(*((office.director, one, "Confirm") for one in (first, second)))
    await sim.restart()
    assert "no longer open" in refusal(await sim.click(office.director, "Confirm", third))
    assert await office.table() == after(("Ann", "Bob", 7))


async def test_a_server_has_room_for_so_many_rows(sim, office, monkeypatch):
    monkeypatch.setattr(importing, "MOST_ROWS_IN_ALL", 2)
    await office.bring(f"{RATINGS}ann,1600,\nbob,1700,\n")
    assert "can have 2 imported rows" in text_of(await office.preview(f"{RATINGS}cat,1600,\n"))


@pytest.mark.parametrize(("dies", "lands"), [("_finish", False), ("ratings.replay", True)])
@pytest.mark.long
async def test_a_crash_leaves_all_of_an_import_or_none(
    sim, office, monkeypatch, error_log, dies, lands
):
    async def crash(*_):
        raise SystemError

    with monkeypatch.context() as patch:
        patch.setattr(f"{importing.__name__}.{dies}", crash)
        preview = await office.preview(f"{RESULTS}2020-05-01,ann,bob,7\n")
        await sim.click(office.director, "Confirm", preview)
    assert error_log.pop()
    await sim.restart(crash=True)
    await sim.wait(HOUR)
    assert await office.table() == (after(("Ann", "Bob", 7)) if lands else {})
    assert ("club.csv" in await sim.dump()) == lands


@pytest.mark.long
async def test_an_import_goes_in_short_steps_and_appears_at_once(sim, office, monkeypatch):
    monkeypatch.setattr(filing, "ROWS_A_STEP", 7)
    monkeypatch.setattr(ratings, "RESULTS_A_STEP", 11)
    await sim.quick_match(sim.ann, sim.bob)
    chance = random.Random(1)
    played = [(*chance.sample(["Ann", "Bob", "Cat"], 2), chance.choice([3, 7])) for _ in range(40)]
    sheet = RESULTS + "".join(f"2020-05-01,{w},{loser},{length}\n" for w, loser, length in played)
    write, seen = sim.core.database.write, []

    async def watched(work):
        result = await write(work)
        seen.append(await office.table())
        return result

    monkeypatch.setattr(sim.core.database, "write", watched)
    await office.bring(sheet)
    await office.undo()
    old, new = after(("Ann", "Bob", 3)), after(*played, ("Ann", "Bob", 3))
    assert len(seen) > 30
    assert [table for table, _ in groupby(seen)] == [old, new, old]


@pytest.mark.both_databases
async def test_a_player_exports_and_erases_what_was_imported_of_them(sim, office):
    sheet = f"{RESULTS}2020-05-01,Ann Archer,bob,7\n"
    await office.bring(sheet)
    await office.bring(f"name,discord,rating\nAnn Archer,{sim.ann.id},1700\n")
    file = (await sim.slash(sim.ann, "mydata")).response.attachments[0]
    data = json.loads(await file.read())
    assert "Ann Archer" in [one["label"] for one in data["imported_names"]]
    assert [one["rating"] for one in data["imported_ratings"]] == [1700]
    await sim.click(
        sim.ann, "Yes, erase", (await sim.slash(sim.ann, "mydata", action="erase")).response
    )
    assert not re.search(f"(?i)'ann|{sim.ann.id}", await sim.dump())
    assert await office.table() == {"Bob": after(("Ann", "Bob", 7))["Bob"]}
    assert "Lost v Former player" in text_of(await sim.slash(sim.bob, "profile"))
    for again in (sheet, (await office.export())["results.csv"]):
        assert "would change nothing" in text_of(await office.preview(again))
    sim.env.backend.remove_guild(sim.guild.id)
    await sim.wait(31 * DAY)
    assert str(sim.guild.id) not in await sim.dump()


async def test_check_finds_an_imported_row_that_the_ratings_do_not_follow(
    sim, office, database_url
):
    await office.bring(f"{RATINGS}ann,1700,\n")
    for damage, fault in {
        "UPDATE sheet_rows SET rating = 1800": "stored with imported row 1 do not follow",
        "DELETE FROM results": "imported row 1 has no result",
    }.items():
        await execute(database_url, damage)
        (found,) = await sim.core.database.read(audit.rating_faults)
        assert fault in found
