"""An interaction can be answered for 15 minutes, and an analysis can take longer."""

import re

import pytest

from bot.chat.refusals import ChatRefusal
from bot.errors import RefusedError
from tests.harness import labels, pinged, refusal, text_of
from tests.study.test_computer import FILE, badly_played


def take_16_minutes(sim, monkeypatch, error=None):
    """Returns the requests that were made before the token expired."""
    analyse, in_time = sim.core.analyst.analyse, []

    async def slowly(*arguments):
        report = await analyse(*arguments)
        in_time.extend(sim.env.http_requests)
        sim.env.backend.advance_clock(16 * 60)
        if error:
            raise error
        return report

    monkeypatch.setattr(sim.core.analyst, "analyse", slowly)
    return in_time


@pytest.mark.parametrize("asked_by", ["command", "button", "file"])
async def test_the_asker_is_called_and_alone_can_open_it(coached, monkeypatch, asked_by):
    sim = coached
    await badly_played(sim)
    in_time = take_16_minutes(sim, monkeypatch)
    if asked_by == "button":
        await sim.click(sim.cat, "Analyse")
    elif asked_by == "command":
        await sim.slash(sim.cat, "analyse")
    else:
        waiting = await sim.slash(sim.cat, "analyse", file=("m.mat", FILE.encode()))
        assert "line 7" in refusal(waiting)
    late = sim.env.http_requests[len(in_time) :]
    assert [request.path for request in late] == [f"/channels/{sim.channel.id}/messages"]
    call = sim.messages()[-1]
    assert (call.content, pinged(call)) == (
        f"<@{sim.cat.id}>, your analysis is ready.",
        [sim.cat.id],
    )
    assert re.search("Another member|not yours", refusal(await sim.click(sim.bob, "Show it", call)))
    report = await sim.click(sim.cat, "Show it", call)
    assert "Checker play: PR" in refusal(report)
    assert labels(report.response)[0] == "Worst mistakes"


async def test_where_the_bot_cannot_post_it_comes_by_direct_message(coached, monkeypatch):
    sim = coached
    take_16_minutes(sim, monkeypatch)
    closed = sim.channel_denying(send_messages=False)
    await sim.slash(sim.cat, "analyse", closed, file=("m.mat", FILE.encode()))
    [report] = sim.cat.user.dm_channel.history()
    assert "Checker play: PR" in text_of(report)
    await sim.cat.user.click(report, label="Worst mistakes")
    assert "Mistake 1 of" in text_of(sim.cat.user.dm_channel.history()[0])


async def test_a_token_that_discord_refuses_early_loses_no_report(coached):
    sim = coached
    await badly_played(sim)
    sim.env.inject_error("PATCH", "/webhooks/*", status=401, code=50027, times=None)
    await sim.slash(sim.cat, "analyse")
    assert "your analysis is ready" in sim.messages()[-1].content


async def test_a_late_failure_is_told_too(coached, monkeypatch):
    sim = coached
    take_16_minutes(sim, monkeypatch, RefusedError(ChatRefusal.BUSY))
    await sim.slash(sim.cat, "analyse", file=("m.mat", FILE.encode()))
    assert "your analysis has failed. I have too much" in sim.messages()[-1].content
