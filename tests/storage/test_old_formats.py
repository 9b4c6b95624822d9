"""What an earlier schema stored must open whole, and the buttons that it sent must work."""

import re
import sqlite3
from contextlib import closing
from pathlib import Path

from bot.engine.match import Match
from bot.services import archive
from bot.services.club import Place
from tests.harness import labels, refusal, text_of

# The Discord IDs in the dumps: the server, its channel, Ann, Bob and Cat.
OLD_IDS = [f"14560744439808000{end}" for end in (17, 20, 21, 22, 23)]


async def restore(sim, name):
    """Restart on a dump, as this simulation's server and members."""
    dump = (Path(__file__).parent / "formats" / name).read_text("utf-8")
    new_ids = dict(zip(OLD_IDS, (sim.guild, sim.channel, sim.ann, sim.bob, sim.cat), strict=True))
    dump = re.sub("|".join(OLD_IDS), lambda old: str(new_ids[old[0]].id), dump)
    path = sim.club.database.file

    def replace_the_database():
        path.unlink()
        with closing(sqlite3.connect(path)) as connection:
            connection.executescript(dump)

    await sim.restart(meanwhile=replace_the_database)


async def test_a_club_from_before_the_clocks(sim):
    await restore(sim, "0001.sql")
    await sim.wait(1)
    assert "**Ann** · 1522" in text_of(await sim.slash(sim.ann, "leaderboard"))
    assert "**Bob** · -22" in text_of(await sim.slash(sim.ann, "leaderboard", by="month"))
    assert "**night**" in refusal(await sim.slash(sim.bob, "preferences"))
    assert "your turn" in refusal(await sim.slash(sim.bob, "games"))
    assert await sim.position() == "XGID=-b---BD-B---eE---c-e----B-:1:1:-1:64:0:0:0:3:10"
    await sim.slash(sim.bob, "board")
    assert "`24/18`" in text_of(sim.board())

    assert "Ann" in text_of(await sim.click_id(sim.ann, "bg1:leaderboard:1"))
    assert "refused" in text_of(await sim.click_id(sim.bob, "bg1:refuse-offer:2:5:0"))
    await sim.click_id(sim.bob, "bg1:confirm:2:5:x6.r4")
    assert "played `24/14`" in text_of(sim.board())
    assert "Roll" in labels(sim.board())
    await sim.slash(sim.ann, "resign", value="match")
    assert "Ann: 1522 → **1504**" in text_of(sim.board())
    for match_id in (1, 2):
        stored = await archive.fetch(sim.club, Place(sim.guild.id, 0), 0, match_id)
        match = stored.session.match
        assert Match.replay(match.state.rules, stored.events) == match

    await sim.click_id(sim.ann, "bg1:accept:3")
    assert (await sim.session(3)).names == ("Cat", "Ann")
