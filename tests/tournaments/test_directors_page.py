"""The commands of `docs/tournaments.md`, typed as they stand there."""

import re
from pathlib import Path

import pytest

from bot.core.clock import DAY
from tests.harness import pinged, text_of

PAGE = (Path(__file__).parents[2] / "docs" / "tournaments.md").read_text(encoding="utf-8")


def steps(sim, group):
    """Each is a function that has a member type it."""

    def step(command, typed):
        options = {
            name: int(value) if value.isdigit() else sim.ann if value == "@Ann" else value
            for name, value in re.findall(r"(\w+):(.+?)(?= \w+:|$)", typed)
        }
        return lambda member: sim.slash(member, command, **options)

    return [step(*line) for line in re.findall(rf"^ +/({group} \w+) (.+)$", PAGE, re.MULTILINE)]


async def test_a_director_runs_a_tournament_by_the_page(sim, hall):
    create, join, start, standings, export = steps(sim, "tournament")
    players = hall.field(3)
    message = (await create(hall.director)).response
    assert "likely to take" in text_of(message)
    await sim.click(players[0], "Join", message)
    for player in players[1:]:
        await join(player)
    await start(hall.director)
    assert pinged(sim.channel.threads[0].history()[0]) == [players[1].id, players[2].id]
    await hall.favourites_win()
    assert "`#1` **P1** · plays P2 (final)" in text_of(await standings(sim.cat))
    await hall.favourites_win()
    assert "🏆 **P1** wins **Spring Cup**!" in hall.said()
    assert set(hall.files((await export(sim.cat)).response)) == {"results.csv", "matches.zip"}


@pytest.mark.long
async def test_a_director_runs_a_league_by_the_page(sim, hall):
    create, enrol, start, standings = steps(sim, "league")
    message = (await create(hall.director)).response
    await sim.click(sim.bob, "Join", message)
    await enrol(hall.director)
    line_up = await sim.click(hall.director, "Next season", message)
    assert "Division 1 · **Ann** · placed by a director" in text_of(line_up)
    await start(hall.director)
    await hall.resign(sim.bob)
    assert "🏆 **Ann** wins." in text_of(await standings(sim.bob))
    await sim.wait(43 * DAY + 1)
    assert "season 2 begins" in hall.said()
