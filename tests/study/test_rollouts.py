import pytest

from bot.core.limits import Rate
from bot.engine.game import State
from bot.errors import BackgammonError
from bot.study import rollouts
from tests.analysis.test_deeper import LAST_ROLL, TAVLA
from tests.study.test_fair_play import reach_the_position


async def test_a_rated_position_is_refused_and_only_a_rollout_that_runs_is_counted(
    coached, monkeypatch
):
    sim, usual = coached, rollouts.ROLLOUTS
    monkeypatch.setattr(rollouts, "ROLLOUTS", Rate(1, usual.seconds, usual.refusal))
    await reach_the_position(sim, sim.channel)

    async def deeper(state):
        return await rollouts.deeper(sim.core, sim.guild.id, sim.ann.id, state)

    for state, words in ((await sim.state(), "in a rated"), (State(TAVLA), "nothing to roll out")):
        with pytest.raises(BackgammonError, match=words):
            await deeper(state)
    assert (await deeper(LAST_ROLL)).advice
    with pytest.raises(BackgammonError, match="1 rollout an hour"):
        await deeper(LAST_ROLL)
