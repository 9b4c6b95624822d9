"""After a restore nobody knows a coming roll, and every roll can still be checked."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from bot.core.clock import DAY, HOUR, MINUTE
from bot.engine.dice import seed_hash, seeded_roll
from bot.engine.events import Kind
from bot.errors import RefusedError
from bot.play import posting
from bot.play.model.actions import Participant, TypedMove
from bot.play.store import matches
from bot.play.submitting import submit
from tests.harness import labels, pinged, refusal, simulation, text_of
from tests.play.test_ahead import one_turn_ahead
from tests.restoring import back_up, restore
from tests.study.conftest import coached  # noqa: F401

MANUAL = (Path(__file__).parents[2] / "docs" / "dice.md").read_text("utf-8")
CHECKER = re.search(r"```python\n(.*?)```", MANUAL, re.S)[1]


@pytest.fixture
async def real(database_url):
    """With the seeds' own dice."""
    async with simulation(database_url, scripted=False) as sim:
        yield sim


async def play_on(sim, turns):
    for _ in range(turns):
        state = (await sim.stored()).match.state
        await sim.play(sim.players[state.decider], str(state.plays[0]))


async def rolled(sim):
    stored = await sim.stored()
    events = await sim.core.database.read(lambda tx: matches.events_of(tx, stored))
    return [event for event in events if event.dice]


async def exported(sim):
    (file,) = (await sim.slash(sim.ann, "mydata", action="export")).response.attachments
    return (await file.read()).decode()


def by_the_manual(told):
    """The rolls that its script makes of what `/verify` said."""
    found = re.findall(r"Rolls `(.*?)`.*?Seed: `(\w+)`\nHash: `(\w+)`\nMessage: `(\d+)", told, re.S)
    printed = "".join(
        subprocess.check_output([sys.executable, "-I", "-c", CHECKER, *numbers, rolls], text=True)
        for rolls, *numbers in found
    )
    return [(int(a), int(b)) for a, b in re.findall(r": (\d) (\d)", printed)]


@pytest.mark.both_databases
async def test_a_published_seed_foretells_nothing_and_every_roll_verifies(real, tmp_path):
    sim = real
    await sim.start(length=1)
    await play_on(sim, 2)
    backup, old = await back_up(sim, tmp_path), await sim.stored()
    await sim.resign(sim.ann)
    assert old.seed in text_of(sim.board())
    await restore(sim, backup, HOUR)

    new, (hashed, _board) = await sim.stored(), sim.messages()[-2:]
    assert (new.match, new.seed_message_id) == (old.match, hashed.id)
    assert seed_hash(new.seed) in hashed.content
    assert set(pinged(hashed)) == {sim.ann.id, sim.bob.id}
    await play_on(sim, 6)
    dice = [event.dice for event in await rolled(sim)]
    foretold = [seeded_roll(old.seed, old.seed_message_id, n + 1) for n in range(len(dice))]
    assert dice[: old.match.rolls] == foretold[: old.match.rolls]
    assert dice != foretold
    assert old.seed not in await exported(sim)

    await sim.resign(sim.bob)
    assert old.seed in await exported(sim)
    assert all(one.seed in text_of(sim.board()) for one in (old, new))
    told = refusal(await sim.slash(sim.cat, "verify"))
    assert (told.count("✅"), told.count("❌")) == (3, 0)
    assert by_the_manual(told) == dice


async def test_each_restore_draws_anew_and_a_mere_restart_does_not(sim, tmp_path):
    await sim.start()
    first, seeds = await back_up(sim, tmp_path), [(await sim.stored()).seed]
    for by_hand in (True, False):
        await restore(sim, first, by_hand=by_hand)
        seeds.append((await sim.stored()).seed)
    await restore(sim, await back_up(sim, tmp_path), by_hand=True)
    seeds.append((await sim.stored()).seed)
    await sim.restart()
    assert len(set(seeds)) == 4
    assert (await sim.stored()).seed == seeds[-1]


@pytest.mark.long
async def test_a_match_that_is_restored_again_and_again_still_verifies(real, tmp_path):
    sim = real
    await sim.start(length=1)
    for _ in range(9):
        await restore(sim, await back_up(sim, tmp_path), by_hand=True)
        await play_on(sim, 1)
    await restore(sim, await back_up(sim, tmp_path), by_hand=True)
    await sim.resign(sim.ann)
    assert "never used" in text_of(sim.board())
    told = text_of(await sim.slash(sim.cat, "verify"))
    assert (told.count("✅"), told.count("❌")) == (11, 0)
    assert by_the_manual(told) == [event.dice for event in await rolled(sim)]


async def test_the_rolls_of_a_line_are_burnt(sim, tmp_path):
    await one_turn_ahead(sim)
    await restore(sim, await back_up(sim, tmp_path))
    sim.dice.clear()
    await sim.play(sim.ann, "8/5 6/5")
    await sim.slash(sim.bob, "roll")
    assert [(event.kind, event.dice) for event in await rolled(sim)][1:] == [
        (Kind.BURN, (6, 1)),
        (Kind.BURN, (4, 2)),
        (Kind.ROLL, (2, 1)),
    ]
    assert [one.rolls for one in (await sim.stored()).seeds] == [(1, 3), (4, 4)]


async def test_a_match_that_had_not_begun_gets_another_seed(sim, tmp_path):
    await sim.challenge(pace="live")
    challenge = sim.messages()[-1]
    await sim.wait(5 * MINUTE)
    await sim.click(sim.bob, "Accept", challenge)
    backup, old = await back_up(sim, tmp_path), await sim.stored()
    assert old.timing.unready
    await restore(sim, backup, DAY)
    for player in sim.players:
        await sim.click(player, "Ready", sim.messages()[-1])
    new = await sim.stored()
    assert new.playing
    assert [one.seed for one in new.seeds] == [new.seed] != [old.seed]


async def test_until_the_hash_is_up_nothing_is_rolled_and_no_clock_runs(sim, tmp_path):
    await sim.start(length=1)
    backup = await back_up(sim, tmp_path)
    sim.env.inject_error("POST", "/channels/*/messages", status=400, times=1000)
    await restore(sim, backup)
    await posting.seen(sim.core, 1, sim.ann.id)
    with pytest.raises(RefusedError, match="hash must be posted"):
        await submit(sim.core, Participant(sim.ann.id), 1, None, TypedMove("8/5 6/5"))
    stored = await sim.stored()
    assert (stored.match.rolls, stored.timing.clock.since) == (1, None)
    await sim.slash(sim.ann, "board")
    await sim.play(sim.ann, "8/5 6/5")
    assert (await sim.stored()).match.rolls == 2


@pytest.mark.parametrize("pace", ["live", "daily"])
async def test_the_time_since_the_backup_is_charged_to_nobody(sim, tmp_path, pace):
    await sim.start(pace=pace)
    await sim.wait(20)
    await sim.restart()
    backup = await back_up(sim, tmp_path)
    await sim.resign(sim.ann)
    await sim.wait(9 * DAY)
    await restore(sim, backup, DAY, by_hand=True)
    await sim.wait(30 * MINUTE * (pace == "live"))  # Its player has yet to come back.
    clock = (await sim.stored()).timing.clock
    assert clock.elapsed(sim.core.clock(), ()) == pytest.approx(20, abs=2)
    await sim.wait(9 * DAY)
    assert "Claim win" in labels(sim.board())


@pytest.mark.long
async def test_the_computer_waits_for_the_hash_and_then_plays(coached, tmp_path):  # noqa: F811
    sim = coached
    sim.dice.append((3, 1))
    await sim.slash(sim.ann, "challenge", level="beginner", length=1)
    play, sim.core.jobs["computer"] = sim.core.jobs["computer"], lambda _: sim.stored()
    await submit(sim.core, Participant(sim.ann.id), 1, None, TypedMove("8/5 6/5"))
    backup, sim.core.jobs["computer"] = await back_up(sim, tmp_path), play
    await restore(sim, backup, HOUR)
    assert (await sim.stored()).match.moved == {0, 1}
