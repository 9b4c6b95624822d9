"""Each command and click ends in one outcome."""

import asyncio

from bot.chat import admission
from bot.play import archive, posting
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


async def test_one_server_cannot_take_the_places_of_another(sim, monkeypatch):
    other = sim.env.create_guild("Other")
    channel, dan = other.create_text_channel("bg"), other.add_member(sim.env.create_user("Dan"))
    monkeypatch.setattr(admission, "_MOST_WAITING", 4)
    monkeypatch.setattr(archive, "fetch", lambda *_: asyncio.sleep(600))
    await asyncio.gather(*(sim.run(sim.ann, sim.channel, "replay", {}) for _ in range(4)))
    assert "too much to do" in refusal(await sim.slash(sim.bob, "preferences"))
    assert "`digest`" in refusal(await sim.slash(dan, "preferences", channel))
    await sim.restart(crash=True)
