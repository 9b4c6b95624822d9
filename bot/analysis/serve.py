"""The program that a worker process runs: read a pickled call, write its pickled answer."""

import faulthandler
import os
import pickle
import signal
import sys
import traceback
from contextlib import suppress
from pathlib import Path

from bot.analysis.sage import Sage
from bot.analysis.worker import NICENESS
from bot.errors import BackgammonError


def serve(patience: float, niceness: int) -> None:
    """Ends when the pipes close, as they do however the bot dies."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(niceness)
    if niceness > NICENESS:
        # Linux may share a core among sessions whatever their niceness, and each worker has one.
        with suppress(OSError):
            Path("/proc/self/autogroup").write_text(str(niceness - NICENESS))
    # Whatever the engine prints must not get among the answers.
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    sage = None
    answer: tuple[object, Exception | None]
    while True:
        try:
            task, arguments = pickle.load(sys.stdin.buffer)
        except (EOFError, pickle.UnpicklingError):
            return
        # The bot kills a worker that hangs. This is for one that hangs after the bot has died.
        faulthandler.dump_traceback_later(2 * patience, exit=True)
        try:
            sage = sage or Sage()
            answer = task(sage, *arguments), None
        except BackgammonError as refusal:
            answer = None, refusal
        except Exception:
            # As text, since not every exception can be pickled.
            fault = traceback.format_exc()
            answer = None, RuntimeError(f"An engine worker raised an error:\n{fault}")
        faulthandler.cancel_dump_traceback_later()
        try:
            pickle.dump(answer, answers)
            answers.flush()
        except OSError:
            os._exit(0)  # A usual exit would try to flush again, and complain.


if __name__ == "__main__":
    serve(float(sys.argv[1]), int(sys.argv[2]))
