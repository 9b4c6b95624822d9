"""What an earlier schema stored must open whole, and the buttons that it sent must work."""

import hmac

import pytest

from bot.core.clock import DAY, HOUR
from bot.core.people import Asker
from bot.core.places import Place
from bot.engine.match import Match
from bot.play import archive
from bot.study import reports
from tests.core.dumps import restore
from tests.harness import labels, refusal, text_of
from tests.hosting import backgammon
from tests.study.conftest import coached  # noqa: F401
from tests.tournaments.hall import Hall

TEAMS_THREAD, POLLS_MESSAGE = "1456089543475200073", "1456089543475200063"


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
    await sim.resign(sim.ann)
    assert "Ann: 1522 → **1504**" in text_of(sim.board())
    for match_id in (1, 2):
        stored = await archive.fetch(
            sim.core, Asker(sim.ann.id, Place(sim.guild.id, 0), None), match_id
        )
        match = stored.view.match
        assert Match.replay(match.state.rules, stored.events) == match

    await sim.click_id(sim.ann, "bg1:accept:3")
    assert (await sim.stored(3)).names == ("Cat", "Ann")


async def test_a_club_with_a_report_a_tournament_and_a_league(sim, database_url):
    await restore(sim, "0004.sql")
    await sim.wait(2 * HOUR)
    assert "matches (4) replay" in (await backgammon("check", DATABASE_URL=database_url)).output
    assert "PR: **" in text_of(await sim.slash(sim.ann, "profile"))
    assert "Best: `8/5 6/5`" in text_of(await sim.click_id(sim.ann, "bg1:report:1:1"))
    assert "Opening" in labels((await sim.slash(sim.ann, "progress")).response)
    assert "**night**" in refusal(await sim.slash(sim.bob, "preferences"))
    assert "clocks are stopped" in refusal(await sim.slash(sim.cat, "vacation"))
    assert "no challenges" in refusal(await sim.slash(sim.bob, "challenge", opponent=sim.cat))

    await sim.slash(sim.ann, "board")
    assert "match to 5" in text_of(sim.board())
    await sim.click(sim.ann, "6/5")
    await sim.click(sim.ann, "Confirm")
    assert "played `8/5 6/5`" in text_of(sim.board())

    hall = Hall(sim)
    cup, division = await hall.stored(), await hall.stored("League, season 1, division 1")
    assert cup.draw.unfinished[0].period.seconds == 14 * DAY
    assert len({bytes.fromhex(one.key) for one in (cup, division)}) == 2
    await hall.direct("director award", match=3, winner=sim.bob)
    await hall.direct("director award", match=4, winner=sim.bob)
    assert await hall.titles(sim.bob) == ["League, season 1, division 1", "Cup"]
    assert "season 2" in text_of(await sim.click_id(sim.cat, "bg1:league-join:1"))
    await sim.click_id(sim.ann, "bg1:accept:3")
    assert (await sim.stored(5)).names == ("Cat", "Ann")


@pytest.mark.both_databases
async def test_a_club_with_variants_a_line_puzzles_and_an_upload(sim, database_url):
    await restore(sim, "0014.sql")
    await sim.wait(2 * HOUR)
    assert "matches (4) replay" in (await backgammon("check", DATABASE_URL=database_url)).output
    assert "**Cat** · 1522" in text_of(await sim.slash(sim.ann, "leaderboard", variant="tavla"))
    assert "My uploads" in labels((await sim.slash(sim.ann, "progress")).response)
    assert (await sim.stored(3)).match.state.position.id == "4Dl4ADbgOXgANg"

    session = await sim.stored(2)
    assert (session.match.score, session.line.seat) == ((0, 1), 1)
    await sim.click_id(sim.ann, f"bg1:stop:2:{session.match.version}")
    assert "Ann stopped the session. **Bob** wins it 1–0." in text_of(sim.board())
    await sim.wait(2 * DAY)
    assert any("1 of 1" in text_of(message) for message in sim.messages())


@pytest.mark.both_databases
async def test_a_club_with_a_poll_a_cup_and_a_teams_vote(coached, database_url):  # noqa: F811
    sim = coached
    room = sim.guild.create_text_channel("room")
    question = sim.blank(sim.channel)

    def here(dump):
        return dump.replace(TEAMS_THREAD, str(room.id)).replace(POLLS_MESSAGE, str(question.id))

    await restore(sim, "0023.sql", edit=here)
    await sim.wait(2 * HOUR)
    assert "matches (5) replay" in (await backgammon("check", DATABASE_URL=database_url)).output
    assert "**Weekly recap:** in" in text_of(await sim.slash(sim.admin(), "settings"))
    assert (await Hall(sim).stored("Friends' cup")).organiser_id is not None

    await sim.click_id(sim.ann, "bg1:poll-reveal:1")
    await sim.wait(0)
    assert any("take · 👤 1" in text_of(message) for message in sim.messages())

    await sim.press(sim.ann, sim.blank(room, sim.ann), "bg1:vote-confirm:5:1:h3f1")
    await sim.wait(10)
    assert "`8/5 6/5`" in text_of(sim.board(room))


async def test_old_rows_are_brought_to_todays_form_once(sim):
    def as_released(dump):
        return dump.replace("'Cup','cup'", "'Cúp \u202e',' cúp'")

    await restore(sim, "0004.sql", edit=as_released)
    stored, report = await sim.stored(1), (await reports.by_id(sim.core, 1)).report
    assert stored.key == hmac.digest(stored.seed.encode(), b"address", "sha256")[:12].hex()
    assert (stored.terms.ahead, (await sim.stored(2)).terms.ahead) == (True, False)
    assert report.chances == (0.5, 0.4564, 0.4775, 1 - stored.winner)
    assert (report.mistakes[0].state.position.id, report.mistakes[1].seat) == ("4HPwATDgc/ABMA", 1)
    assert (await Hall(sim).stored("cup")).name == "Cúp"
