import csv
import io
import json
from zipfile import ZipFile

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from PIL import Image

from bot.core.database.tables import metadata
from bot.formats.mat import read_mat
from bot.members import servers
from bot.members.model import Pace
from bot.tournaments.model import Conditions, Entrant, Stage, Timetable, Tournament
from bot.tournaments.posts.tables import page_post
from bot.tournaments.rules import rounds
from bot.tournaments.rules.draws import Draw, Format
from bot.tournaments.store import tables
from tests.harness import refusal, text_of

OURS = tables.leagues, tables.members, tables.tournaments, tables.entries, tables.fixtures


async def all_rows(sim):
    async def read(tx):
        return [tuple(row) for table in OURS for row in await tx.run(sa.select(table))]

    return await sim.core.database.read(read)


def rows(data):
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig"))))


async def test_the_export_keeps_names_as_text_and_its_matches_can_be_read_back(sim, hall):
    names = ["=1+1", 'Zoë, "Z"', "@everyone"]
    first, *_ = await hall.begin("round-robin", names)
    await hall.move(await hall.match_of(first))
    await hall.resign(first)
    files = hall.files((await sim.slash(sim.ann, "tournament export", name="Cup")).response)
    assert rows(files["results.csv"])[1:3] == [
        ["1", "1", "'=1+1", names[1], "", "", names[1], "resigned"],
        ["1", "2", "'=1+1", "'@everyone", "", "", "", "unfinished"],
    ]
    assert rows(files["standings.csv"])[1][:5] == ["1", names[1], "2", "1", "0"]
    archive = ZipFile(io.BytesIO(files["matches.zip"]))
    assert archive.namelist() == ["match-1.mat"]
    match = read_mat(archive.read("match-1.mat"))
    assert (match.players[0], match.faults, match.forfeited_by) == ("=1+1", (), 0)
    assert "@everyone" not in await hall.table()


@pytest.mark.long
async def test_the_standings_of_a_knockout_are_a_picture_that_follows_the_results(sim, hall):
    first, *_ = await hall.begin("knockout", 4)
    before = hall.files(await hall.notice())["bracket.png"]
    await hall.resign(first)
    answer = await sim.slash(sim.ann, "tournament standings", name="Cup")
    after = hall.files(answer.response)["bracket.png"]
    assert Image.open(io.BytesIO(after)).format == "PNG"
    assert before != after == hall.files(await hall.notice())["bracket.png"]


@pytest.mark.parametrize("format_", list(Format))
def test_the_largest_field_with_the_longest_names_fits_discords_limits(format_):
    size = format_.most_players
    entries = [Entrant(seed, seed, f"{seed:@>32}") for seed in range(1, size + 1)]
    draw, conditions = rounds.advance(Draw(format_, size)), Conditions(25, Pace.DAILY, True, size)
    tournament = Tournament(
        1, 1, "@" * 85, conditions, draw, Timetable(), 1, Stage.RUNNING, entries
    )
    pages = [page_post(tournament, page, may_attach=False).embed for page in range(1, 10)]
    assert all(len(page.description) <= 4096 and len(page.title) <= 256 for page in pages)
    text = "".join(page.description for page in pages)
    assert all(f"\u200b{entry.player_id}**" in text for entry in entries)


@pytest.mark.both_databases
async def test_an_erased_player_is_withdrawn_and_leaves_no_name_behind(sim, hall):
    await hall.create(name="Past")
    await hall.create(name="Coming")
    await hall.direct("league create", length=1)
    zelda, *others = await hall.begin("swiss", ["Zelda", "P2", "P3", "P4"])
    for member in (zelda, others[0]):
        for kind, name in (("tournament", "Past"), ("tournament", "Coming"), ("league", "Cup")):
            await sim.slash(member, f"{kind} join", name=name)
    await hall.direct("tournament start", name="Past")
    await hall.resign(others[0], (await hall.matches())[-1])
    (data,) = hall.files((await sim.slash(zelda, "mydata")).response).values()
    exported = json.loads(data)
    assert [one["champion"] for one in exported["tournaments"]] == [True, False, False]
    assert [one["name"] for one in exported["leagues"]] == ["Zelda"]
    assert "Zelda" in str(await all_rows(sim))

    question = await sim.slash(zelda, "mydata", action="erase")
    await sim.click(zelda, "Yes, erase", question.response)
    await hall.favourites_win()
    stored = str(await all_rows(sim))
    assert "Zelda" not in stored
    assert str(zelda.id) not in stored
    assert "**Former player** #1 · 0 W 1 L · B 1 H 0 · withdrew" in await hall.table()
    assert "🏆 **Former player** wins." in await hall.table("Past")
    assert "1 of at most" in await hall.table("Coming")
    assert await hall.pairs() == [("P2", "P3")]


@pytest.mark.long
async def test_a_final_is_not_replayed_with_a_player_who_was_erased_since(sim, hall):
    first, second = await hall.begin("knockout", 2)
    await hall.resign(second)
    await sim.click(
        first, "Yes, erase", (await sim.slash(first, "mydata", action="erase")).response
    )
    await hall.direct("director void", match=1)
    assert await hall.matches() == []
    assert await hall.titles(second) == ["Cup"]
    assert "Titles: Cup (" in text_of(await hall.sim.slash(second, "profile"))


@pytest.mark.both_databases
@pytest.mark.long
async def test_erasing_a_server_takes_its_tournaments_and_leagues(sim, hall):
    await hall.direct("league create", length=1)
    for player in await hall.begin("knockout", 2):
        await sim.slash(player, "league join", name="Cup")
    await hall.direct("league start")
    await servers.note_presence(sim.core, sim.guild.id, present=False)
    for _ in range(20):  # A table or a league at a time.
        await servers.erase_some(sim.core, sim.guild.id)
    assert await all_rows(sim) == []
    assert "no such" in refusal(await hall.direct("tournament standings"))


@pytest.mark.both_databases
async def test_the_migration_makes_the_tables_that_the_code_uses(sim):
    def differences(connection):
        return compare_metadata(MigrationContext.configure(connection), metadata)

    assert await sim.core.database.read(lambda tx: tx.connection.run_sync(differences)) == []


async def test_an_earlier_tournament_of_the_same_name_is_found_by_its_number(sim, hall):
    _, second = await hall.begin("knockout", 2)
    await hall.resign(second)
    await hall.create()
    offered = await sim.ann.autocomplete(sim.channel, "tournament standings", "name", "cu")
    assert [choice["value"] for choice in offered] == ["Cup", "Cup #1"]
    assert "**P1** wins" in text_of(await hall.direct("tournament standings", name="Cup #1"))
    assert "no such" in text_of(await hall.direct("tournament standings", name="Plate #1"))
