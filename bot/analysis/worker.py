"""One engine process, as the bot holds it. These calls block, so they are made from threads.

It is a plain subprocess: a fork hangs once the engine has been used, and `multiprocessing` would
run the bot's main script again in each worker.
"""

import logging
import os
import pickle
import signal
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from time import process_time
from typing import Any

from bot.analysis.refusals import AnalysisError, AnalysisRefusal

log = logging.getLogger(__name__)

_ATTEMPTS = 3
NICENESS = 10
"""On a small machine, a click must not wait for a core behind an analysis."""


class EngineError(AnalysisError):
    """The engine died or hung at every attempt."""

    def __init__(self, exit_code: int | None) -> None:
        super().__init__(AnalysisRefusal.STOPPED)
        self.exit_code = exit_code


class OutOfTimeError(Exception):
    """The process has used all the CPU time that `limit_cpu` gave it."""


def limit_cpu(seconds: float) -> None:
    """Have this worker process ended at so much CPU time since its start. Windows cannot."""
    if sys.platform != "win32":
        signal.setitimer(signal.ITIMER_PROF, max(seconds - process_time(), 0.001))


class Worker:
    """Starts its process when first needed, and again after it has died."""

    def __init__(self, patience: float, niceness: int) -> None:
        self._patience = patience
        self._niceness = niceness
        self._process: subprocess.Popen[bytes] | None = None
        self._closed = False
        self._starting = threading.Lock()

    @property
    def pid(self) -> int | None:
        process = self._process
        return process.pid if process else None

    def call(self, task: Callable[..., Any], arguments: tuple[Any, ...]) -> Any:
        """Run `task(sage, *arguments)` in the process. One call at a time."""
        exit_code = None
        for _ in range(_ATTEMPTS):
            try:
                answer, fault = self._exchange(pickle.dumps((task, arguments)))
            except (OSError, EOFError, pickle.UnpicklingError) as error:
                exit_code = self.bury()
                if self._closed:
                    raise AnalysisError(AnalysisRefusal.CLOSED) from None
                if sys.platform != "win32" and exit_code == -signal.SIGPROF:
                    raise OutOfTimeError from None
                log.warning("An engine worker was lost (exit code %s): %r", exit_code, error)
                continue
            if fault:
                raise fault
            return answer
        raise EngineError(exit_code)

    def close(self) -> None:
        """Kill the process and start no other. Safe during a call, which then fails."""
        with self._starting:
            self._closed = True
            if process := self._process:
                process.kill()

    def bury(self) -> int | None:
        """Be rid of the process, and give its exit code. Not while another thread is calling."""
        process, self._process = self._process, None
        if process is None:
            return None
        process.kill()
        with suppress(OSError), process:  # Leaving closes the pipes.
            pass
        return process.wait()

    def _exchange(self, request: bytes) -> tuple[Any, Exception | None]:
        with self._starting:
            if self._closed:
                raise AnalysisError(AnalysisRefusal.CLOSED)
            process = self._process = self._process or self._spawn()
        assert process.stdin
        assert process.stdout
        # Killing a hung process is also what ends the wait for its answer.
        watchdog = threading.Timer(self._patience, process.kill)
        watchdog.start()
        try:
            process.stdin.write(request)
            process.stdin.flush()
            answer: tuple[Any, Exception | None] = pickle.load(process.stdout)
            return answer
        finally:
            watchdog.cancel()

    def _spawn(self) -> subprocess.Popen[bytes]:
        # The worker finds its modules where we did, and not (-P) in the current directory.
        paths = [*filter(None, sys.path), str(Path(__file__).parents[2])]
        arguments = str(self._patience), str(self._niceness)
        return subprocess.Popen(
            [sys.executable, "-P", "-m", "bot.analysis.serve", *arguments],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env={**os.environ, "PYTHONPATH": os.pathsep.join(paths)},
            start_new_session=True,  # Out of reach of the terminal's Ctrl-C.
        )
