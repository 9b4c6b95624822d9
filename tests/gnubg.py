"""GNU Backgammon, as a second opinion."""

import os
import shutil
import subprocess
import tempfile

from tests.data import missing


def run_gnubg(*commands, timeout=120):
    """All that gnubg prints for these commands. Skips the test if it is not installed."""
    # Debian puts it in /usr/games, which is often not on the path.
    program = shutil.which("gnubg") or shutil.which("gnubg", path="/usr/games")
    if not program:
        missing("gnubg")
    with tempfile.TemporaryDirectory() as home:
        return subprocess.run(
            [program, "--tty", "--quiet", "--no-rc"],
            input="\n".join(["set confirm new off", "set confirm save off", *commands, ""]),
            env={**os.environ, "HOME": home, "LC_ALL": "C.UTF-8", "LANGUAGE": "en"},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
            timeout=timeout,
            check=True,
        ).stdout
