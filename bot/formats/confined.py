"""A process of its own for reading a file, as a small one can take any time and memory."""

import os
import pickle
import subprocess
import sys
from collections.abc import Callable
from contextlib import redirect_stdout, suppress
from pathlib import Path
from typing import Any, TypeVar

from bot.errors import BackgammonError

T = TypeVar("T")

_MOST_MEMORY = 400 * 2**20
_MOST_SECONDS = 10
"""Of processor time."""
_PATIENCE = 45
_inside = False


def call(too_heavy: BackgammonError, read: Callable[..., T], *arguments: Any) -> T:
    """Run `read(*arguments)` in a process. One that passes a limit ends in `too_heavy`."""
    if _inside:
        return read(*arguments)
    # It finds its modules where we did, and not (-P) in the current directory.
    paths = [*filter(None, sys.path), str(Path(__file__).parents[2])]
    try:
        done = subprocess.run(
            [sys.executable, "-P", "-c", f"from {__name__} import serve; serve()"],
            input=pickle.dumps((read, arguments)),
            capture_output=True,
            env={**os.environ, "PYTHONPATH": os.pathsep.join(paths)},
            timeout=_PATIENCE,
        )
    except subprocess.TimeoutExpired:
        raise too_heavy from None
    if done.returncode < 0 or (done.returncode and b"MemoryError" in done.stderr):
        raise too_heavy
    if done.returncode:
        raise RuntimeError(done.stderr.decode(errors="replace"))
    answer: T | BackgammonError = pickle.loads(done.stdout)
    if isinstance(answer, BackgammonError):
        raise answer
    return answer


def serve() -> None:
    """Answer the one call on standard input."""
    global _inside
    _inside = True
    _set_limits()
    read, arguments = pickle.load(sys.stdin.buffer)
    try:
        with redirect_stdout(sys.stderr):
            answer = read(*arguments)
    except BackgammonError as error:
        answer = error
    sys.stdout.buffer.write(pickle.dumps(answer))


def _set_limits() -> None:
    if sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):  # macOS may refuse, and a host's may be lower.
            resource.setrlimit(resource.RLIMIT_CPU, (_MOST_SECONDS, _MOST_SECONDS))
            resource.setrlimit(resource.RLIMIT_AS, (_MOST_MEMORY, _MOST_MEMORY))
