"""A process of its own for a library's parser, as a small file can take any time and memory."""

import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

_MOST_MEMORY = 400 * 2**20
_MOST_SECONDS = 10
"""Of processor time."""


def run(
    module: str, *arguments: str, data: bytes, seconds: float
) -> subprocess.CompletedProcess[bytes]:
    """Raises `subprocess.TimeoutExpired`. The module must call `set_limits` first."""
    # It finds its modules where we did, and not (-P) in the current directory.
    paths = [*filter(None, sys.path), str(Path(__file__).parents[2])]
    return subprocess.run(
        [sys.executable, "-P", "-m", module, *arguments],
        input=data,
        capture_output=True,
        env={**os.environ, "PYTHONPATH": os.pathsep.join(paths)},
        timeout=seconds,
    )


def set_limits() -> None:
    if sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):  # macOS may refuse, and a host's may be lower.
            resource.setrlimit(resource.RLIMIT_CPU, (_MOST_SECONDS, _MOST_SECONDS))
            resource.setrlimit(resource.RLIMIT_AS, (_MOST_MEMORY, _MOST_MEMORY))
