import asyncio
import os
import signal
import subprocess
import sys
from pathlib import Path

import discord
import pytest
import simcord

from bot.analysis.analyst import Analyst
from bot.analysis.levels import Depth, Level
from bot.analysis.pool import Pool, Urgency
from bot.analysis.quota import BusyError, Quota
from bot.analysis.refusals import AnalysisError, AnalysisRefusal
from bot.engine.events import Event, Kind
from bot.engine.game import Cube, State
from bot.engine.record import games_of
from bot.engine.rules import Rules
from tests.analysis.positions import MONEY, WINS_19, WINS_27, game, refuse_in_worker
from tests.data import recorded_events, recorded_match

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="uses Unix signals")

DOUBLE = State(MONEY, WINS_19)
SHORT = [game(State(MONEY, WINS_19, cube=Cube(2, 1)), (5, 2), "5/3 3/off")]
LONG = [game(State(MONEY, position), (6, 5)) for position in (WINS_19, WINS_27)] * 500


def alive(pid):
    try:
        os.kill(pid, 0)
    except ProcessLookupError:
        return False
    return True


async def doubles(analyst):
    return (await analyst.decide(DOUBLE, Level.WORLD_CLASS)).kind is Kind.DOUBLE


async def under_way(analyst, user=1):
    """A long analysis that has had its first answer, and the progress that it reports."""
    reported, begun = [], asyncio.Event()

    def progress(done, total):
        reported.append(done)
        if done:
            begun.set()

    task = asyncio.create_task(analyst.analyse(LONG, Depth.QUICK, user, progress))
    await begun.wait()
    return task, reported


@pytest.fixture
def broken_engine(installed, tmp_path, monkeypatch):
    """Has workers find this source in place of the engine's native module."""

    def replace_engine(source):
        (tmp_path / "bgbot_cpp.py").write_text(source)
        monkeypatch.syspath_prepend(tmp_path)

    return replace_engine


async def test_a_turn_goes_ahead_of_a_hint_and_both_ahead_of_analysis(analyst):
    analysis, _ = await under_way(analyst)
    finished = []
    tasks = [
        asyncio.create_task(analyst.analyse(SHORT, Depth.QUICK, user=2), name="analysis"),
        asyncio.create_task(analyst.advise(DOUBLE, user=3), name="hint"),
        asyncio.create_task(doubles(analyst), name="turn"),
    ]
    for task in tasks:
        task.add_done_callback(lambda task: finished.append(task.get_name()))
    await asyncio.gather(*tasks)
    assert finished == ["turn", "hint", "analysis"]
    assert analysis.cancel()


async def spare_started(analyst):
    while len(analyst.pids) < 2:  # noqa: ASYNC110 - nothing tells of it
        await asyncio.sleep(0.01)
    return analyst.pids[1]


async def test_a_backlog_that_is_stuck_holds_up_nobody_and_has_no_quota(installed):
    analyst = Analyst(1, patience=600)
    await analyst.start()
    backlog = [asyncio.create_task(analyst.analyse_when_idle(LONG)) for _ in range(25)]
    os.kill(await spare_started(analyst), signal.SIGSTOP)
    assert await doubles(analyst)
    assert (await analyst.advise(DOUBLE, user=1)).best is Kind.DOUBLE
    assert (await analyst.analyse(SHORT, Depth.QUICK, user=1)).mistakes
    missed = await analyst.judge_decision(DOUBLE, Event(Kind.ROLL, 0))
    assert (missed.best.kind, missed.loss) == (Kind.DOUBLE, pytest.approx(2 / 36))
    assert len(analyst.pids) == 2
    assert not any(task.done() for task in backlog)
    await analyst.close()
    for task in backlog:
        with pytest.raises(AnalysisError, match="shut down"):
            await task


async def test_a_backlog_waits_for_asked_analyses_and_gives_its_memory_back(analyst):
    asked, reported = await under_way(analyst)
    pids, waiting = analyst.pids, asyncio.create_task(analyst.analyse_when_idle(SHORT))
    chunks = len(reported)
    while len(reported) < chunks + 8:  # noqa: ASYNC110
        await asyncio.sleep(0.01)
    assert (waiting.done(), analyst.pids) == (False, pids)
    assert asked.cancel()
    assert await waiting == await analyst.analyse(SHORT, Depth.DEEP, user=1)
    assert analyst.pids == pids


async def test_one_analysis_uses_every_worker_and_comes_out_the_same(analyst):
    match = recorded_match("galaxy-15")
    games = games_of(Rules(match["length"]), recorded_events(match))
    several, told = Analyst(3), []
    report = await several.analyse(games, Depth.QUICK, 1, lambda done, _: told.append(done))
    assert len(several.pids) == 3
    await several.close()
    assert report == await analyst.analyse(games, Depth.QUICK, user=1)
    assert told == sorted(set(told))


async def test_cancelling_stops_the_work_and_frees_the_users_place(analyst):
    (first, reported), (second, _) = await under_way(analyst), await under_way(analyst)
    with pytest.raises(BusyError, match="already have 2 analyses"):
        await analyst.analyse(SHORT, Depth.QUICK, user=1)
    first.cancel()
    second.cancel()
    await asyncio.wait([first, second])
    before, progress = list(reported), []
    await analyst.analyse(SHORT, Depth.QUICK, 1, lambda *told: progress.append(told))
    assert (progress[0], progress[-1]) == ((0, 3), (3, 3))
    assert reported == before


def test_the_queue_is_also_bounded_over_all_users():
    quota = Quota(AnalysisRefusal.OWN_HINTS, AnalysisRefusal.OTHER_HINTS, each=2, overall=2)
    with quota.place(1), quota.place(2), pytest.raises(BusyError, match="busy"), quota.place(3):
        pass


async def test_an_analysis_comes_out_the_same_when_its_worker_is_killed(analyst):
    games, killed = SHORT * 12, []
    expected = await analyst.analyse(games, Depth.QUICK, user=1)

    def kill_once(done, total):
        if done and not killed:
            killed.extend(analyst.pids)
            os.kill(killed[0], signal.SIGKILL)

    assert await analyst.analyse(games, Depth.QUICK, 1, kill_once) == expected
    assert analyst.pids != killed


async def test_a_refusal_in_a_worker_keeps_its_kind_and_values_and_a_bug_its_traceback(installed):
    pool = Pool(1, patience=20)
    try:
        with pytest.raises(AnalysisError) as refused:
            await pool.run(Urgency.HINT, refuse_in_worker, State(Rules(31)))
        with pytest.raises(RuntimeError, match=r"(?s)check_state.*AttributeError"):
            await pool.run(Urgency.HINT, refuse_in_worker, None)
    finally:
        await pool.close()
    assert refused.value.kind is AnalysisRefusal.TOO_FAR_AWAY
    assert refused.value.values == {"most": 25, "away": 31}


async def test_a_hung_worker_is_replaced(installed):
    analyst = Analyst(1, patience=2)
    await analyst.start()
    (hung,) = analyst.pids
    os.kill(hung, signal.SIGSTOP)
    assert await doubles(analyst)
    assert not alive(hung)
    await analyst.close()


async def test_work_that_keeps_killing_its_worker_is_given_up(broken_engine, analyst, tmp_path):
    starts = tmp_path / "starts"
    broken_engine(f"import os; print(end='x', file=open({str(starts)!r}, 'a')); os._exit(1)")
    with pytest.raises(AnalysisError, match="engine stopped"):
        await doubles(analyst)
    assert starts.read_text() == "xxx"


@pytest.mark.parametrize(
    ("source", "words"),
    [
        (
            "import resource, signal; resource.setrlimit(resource.RLIMIT_CORE, (0, 0));"
            "signal.raise_signal(signal.SIGILL)",
            "AVX2",
        ),
        ("raise ImportError('wrong ELF class')", "cannot start"),
    ],
)
async def test_an_engine_that_cannot_start_is_off_and_says_why(
    broken_engine, analyst, source, words
):
    broken_engine(source)
    await analyst.start()
    assert words in analyst.why_off.value
    assert analyst.pids == []
    with pytest.raises(AnalysisError, match=words):
        await analyst.advise(DOUBLE, user=1)


async def test_an_engine_that_is_switched_off_or_missing_says_why(monkeypatch):
    monkeypatch.setitem(sys.modules, "bgsage", None)
    for workers, words in ((0, "switched the engine off"), (1, "not installed")):
        analyst = Analyst(workers)
        await analyst.start()
        with pytest.raises(AnalysisError, match=words):
            await doubles(analyst)
        await analyst.close()


async def test_closing_refuses_the_work_in_hand_and_leaves_no_process(installed):
    analyst = Analyst(2)
    tasks = [(await under_way(analyst, user))[0] for user in range(3)]
    pids = analyst.pids
    assert len(pids) == 2
    await asyncio.gather(analyst.close(), analyst.close())
    for task in (*tasks, doubles(analyst)):
        with pytest.raises(AnalysisError, match="shut down"):
            await task
    assert not any(map(alive, pids))


def test_a_worker_sits_out_ctrl_c_and_ends_with_a_killed_bot(installed, tmp_path):
    script = tmp_path / "unguarded.py"
    script.write_text(
        """
import asyncio, os, signal, sys
from bot.analysis.analyst import Analyst

analyst = Analyst(1)
asyncio.run(analyst.start())
pids = analyst.pids
signal.signal(signal.SIGINT, signal.SIG_IGN)
os.killpg(0, signal.SIGINT)
asyncio.run(analyst.start())
print(analyst.why_off, analyst.pids == pids, {"bgsage", "numpy"} & set(sys.modules), flush=True)
signal.raise_signal(signal.SIGKILL)
"""
    )
    # The worker shares the script's standard error, so this returns only once both have ended.
    ran = subprocess.run(
        [sys.executable, script],
        env={**os.environ, "PYTHONPATH": str(Path(__file__).parents[2])},
        start_new_session=True,
        capture_output=True,
        text=True,
        timeout=60,
    )
    assert (ran.returncode, ran.stdout, ran.stderr) == (-signal.SIGKILL, "None True set()\n", "")


async def test_a_simulated_discord_waits_for_the_engine_and_then_settles(analyst):
    class Bot(discord.Client):
        async def setup_hook(self):
            await analyst.start()

        async def on_message(self, message):
            if message.author != self.user:
                report, doubled = await asyncio.gather(
                    analyst.analyse(SHORT, Depth.QUICK, user=1), doubles(analyst)
                )
                await message.channel.send(f"{doubled} {report.mistakes[0].best.kind}")

    async with simcord.run(Bot(intents=discord.Intents.default())) as env:
        guild = env.create_guild()
        channel = guild.create_text_channel("backgammon")
        await guild.add_member(env.create_user("ann")).send(channel, "Well?")
        assert channel.history()[-1].content == "True move"
