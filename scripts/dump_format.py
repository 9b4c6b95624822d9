"""Store a club that uses every table, and add its dump to `tests/core/formats`.

Run as `python -m scripts.dump_format`. It never overwrites a dump, as those stand for releases.
"""

import asyncio
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from bot.core.clock import HOUR
from tests.core.dumps import FOLDER, standard_ids
from tests.harness import Sim, simulation
from tests.play.test_variants import between_games
from tests.positions.examples import DOUBLED, press
from tests.positions.examples import answer as answer_poll
from tests.study.test_claims import upload
from tests.tournaments.hall import Hall
from tests.web.club import free_port


async def use_everything(sim: Sim) -> None:
    hall = Hall(sim)
    await hall.direct("settings", length=5, recap=sim.channel)
    await sim.slash(sim.bob, "preferences", theme="night")
    await sim.slash(sim.cat, "vacation", days=2)
    await sim.slash(sim.cat, "block", player=sim.bob)
    await sim.start(length=1)
    await sim.play(sim.ann, "6/2")
    await sim.play(sim.bob, "13/11 6/5")
    await sim.resign(sim.bob)
    await sim.click(sim.ann, "Analyse")
    await sim.slash(sim.ann, "puzzle")
    await sim.click(sim.ann, "⚪ I am *Dan*", await upload(sim))
    await hall.direct("settings", daily_puzzle=sim.channel)
    await sim.wait(0)
    answer = (await sim.click(sim.cat, "Answer")).response
    for label in ("8/5", "6/5", "Confirm"):
        await sim.click(sim.cat, label, answer)
    await hall.direct("director record", winner=sim.cat, loser=sim.bob, length=5, variant="tavla")
    await sim.restart(down_for=HOUR)

    await between_games(sim)
    await sim.click(sim.ann, "13/11")
    line = (await sim.click(sim.bob, "Play ahead")).response
    await sim.click(sim.bob, "Roll", line)
    await sim.slash(sim.cat, "preferences", language="tr")
    await sim.slash(sim.ann, "web")
    await sim.challenge(players=(sim.cat, sim.ann))
    await hall.create(variant="nackgammon")
    await hall.direct("league create", name="League", length=1)
    for player in sim.players:
        await sim.slash(player, "tournament join", name="Cup")
        await sim.slash(player, "league join", name="League")
    await hall.direct("tournament start")
    await hall.direct("league start", name="League")
    await _together(sim)


async def _together(sim: Sim) -> None:
    """Leave a poll, a cup and a team's vote open. The team plays in a thread."""
    await press(sim, sim.ann, "Ask the channel", DOUBLED)
    await answer_poll(sim, sim.bob, sim.board(), "Take")
    await sim.click_id(sim.cat, "bg1:cup:daily")
    await sim.slash(sim.ann, "challenge", team=True, level="beginner")
    thread = max(sim.channel.threads, key=lambda one: one.id)
    sim.dice.append((3, 1))
    for label in ("Join", "Start"):
        await sim.click(sim.bob, label, channel=thread)
    ballot = await sim.click(sim.bob, "Vote", channel=thread)
    for label in ("8/5 6/5", "Confirm"):
        ballot = await sim.click(sim.bob, label, ballot.response)


async def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "club.db"
        async with simulation(f"sqlite:///{file}", analysis_workers=1, web_port=free_port()) as sim:
            await use_everything(sim)
        with closing(sqlite3.connect(file)) as connection:
            (schema,) = connection.execute("SELECT * FROM alembic_version").fetchone()
            dump = standard_ids(sim, "\n".join(connection.iterdump()))
    with (FOLDER / f"{schema}.sql").open("x", encoding="utf-8") as written:
        print(dump, file=written)


if __name__ == "__main__":
    asyncio.run(main())
