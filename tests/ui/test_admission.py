"""Each command and click ends in one outcome."""

from bot.services.play import posting
from bot.ui import admission
from tests.harness import refusal


async def test_each_outcome_is_told_once(sim, monkeypatch, error_log):
    await sim.start()
    told = []

    async def broken(*_):
        raise ZeroDivisionError

    sim.env.bot.admission.listeners.append(lambda _, outcome: told.append(outcome))
    await sim.click(sim.ann, "8/5")
    await sim.slash(sim.ann, "position")
    await sim.click(sim.cat, "6/5")
    await sim.slash(sim.bob, "roll")
    await sim.ann.autocomplete(sim.channel, "move", "play", "8")
    monkeypatch.setattr(posting, "tap", broken)
    await sim.click(sim.ann, "6/5")
    error_log.pop()
    monkeypatch.setattr(admission, "_MOST_WAITING", 0)
    assert "too much to do" in refusal(await sim.slash(sim.ann, "move", play="8/5 6/5"))
    assert "too much to do" in refusal(await sim.click(sim.ann, "Undo"))
    assert told == ["ok", "ok", "refused", "refused", "error", "busy", "busy"]
    assert (await sim.stored()).match.version == 1
