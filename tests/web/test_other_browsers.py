"""The pages in Firefox and WebKitGTK."""

import pytest

from bot.errors import RefusedError
from bot.play import watching
from bot.web.limits import SiteRefusal
from tests.web.other_browsers import firefox, webkit
from tests.web.test_report import analysed, finished
from tests.web.test_report import club as analysing_club  # noqa: F401
from tests.wire.process import until

pytestmark = pytest.mark.long

COUNT_SOCKETS = """(window.sockets = 0, window.WebSocket = class extends WebSocket {
  constructor(url) { super(url); window.sockets++; }
}, true)"""


def point(number):
    return f'[data-point="{number}"]'


@pytest.mark.parametrize("start", [firefox, webkit])
async def test_a_few_turns_are_played_across_a_restart(club, tmp_path, start):
    sim, link = club.sim, await club.start((3, 1), (2, 1), (6, 5), (2, 1), (4, 2))
    async with start(tmp_path) as ann:
        await ann.go(await club.sign_in_link(sim.ann))
        await ann.sees("Sign out")
        await ann.go(link)
        for gestures, play, reply in (
            ([[5]], "8/5 6/5", "13/11 6/5"),
            ([[24, 13]], "24/13", "13/11 6/5"),
            ([[13], [13]], "13/11 13/9", None),
        ):
            await ann.sees("You are to play")
            await ann.until("document.querySelector('#zones .movable') !== null")
            for gesture in gestures:
                await ann.touch(*map(point, gesture))
            await ann.press("Confirm")
            await ann.sees("Bob is to roll.")
            await ann.sees(play)
            if reply:
                await sim.restart()
                await sim.slash(sim.bob, "roll")
                await sim.play(sim.bob, reply)
                await ann.press("Roll")
        assert await ann.value("document.querySelectorAll('.checker').length") == 30


async def test_no_socket_fails_in_an_outage_as_firefox_would_hold_back_the_next(
    club, tmp_path, monkeypatch
):
    asked = []

    async def busy(*_):
        asked.append(True)
        raise RefusedError(SiteRefusal.BUSY)

    async with firefox(tmp_path) as watcher:
        await watcher.go(await club.start())
        await watcher.sees("Ann starts.")
        await watcher.value(COUNT_SOCKETS)
        with monkeypatch.context() as patch:
            patch.setattr(watching, "by_key", busy)
            await club.sim.restart()
            await watcher.sees("No connection")
            await until(lambda: len(asked) >= 3)
        await club.sim.play(club.sim.ann, "8/5 6/5")
        await watcher.sees("8/5 6/5")
        assert await watcher.value("window.sockets") == 1


async def test_a_board_and_a_report_are_shown_with_cookies_blocked(analysing_club, tmp_path):  # noqa: F811
    club = analysing_club
    report = await finished(club)
    await analysed(await club.client(club.sim.ann), report)
    async with firefox(tmp_path, cookies=False) as watcher:
        await watcher.go(report)
        await watcher.sees("Played: 6/2")
        await watcher.go(await club.start())
        await watcher.sees("Ann starts.")
        with pytest.raises(AssertionError, match="SecurityError"):
            await watcher.value("localStorage")
        await watcher.touch("#sound")
        await watcher.until("document.querySelector('#sound').ariaPressed === 'true'")
        await club.sim.play(club.sim.ann, "8/5 6/5")
        await watcher.sees("8/5 6/5")
