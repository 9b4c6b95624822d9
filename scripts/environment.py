"""The checkout's `.venv`, made when it is first needed. Uses only the standard library."""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
_VENV = ROOT / ".venv"
_PROGRAMS = _VENV / ("Scripts" if os.name == "nt" else "bin")


def prepare(extra: str) -> None:
    """Install the checkout with that extra, unless nothing has changed since the last time."""
    if sys.version_info < (3, 11):  # noqa: UP036 - Any Python may be asked to run this.
        sys.exit(f"This needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    inputs = [(ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt")]
    # A virtual environment holds absolute paths, so it does not survive a move.
    wanted = hashlib.sha256(b"".join([*inputs, bytes(ROOT)])).hexdigest()
    stamp = _VENV / f"installed-{extra}"
    python = _PROGRAMS / ("python.exe" if os.name == "nt" else "python")
    if python.exists() and stamp.exists() and stamp.read_text() == wanted:
        return
    print(f"Installing into {_VENV}. This takes a minute or two, once.", file=sys.stderr)
    usable = python.exists() and not _fails(python, "-m", "pip", "--version", quiet=True)
    if not usable and _fails(sys.executable, "-m", "venv", "--clear", _VENV):
        sys.exit("Cannot make .venv. On Debian or Ubuntu, install python3-venv.")
    pip = (python, "-m", "pip", "install", "--quiet", "--disable-pip-version-check")
    if _fails(*pip, "--constraint", "constraints.txt", "--editable", f".[{extra}]"):
        advice = " Try Python 3.11 to 3.14, which have them all." * (sys.version_info >= (3, 15))
        sys.exit(f"Cannot install the packages; pip gives the reason above.{advice}")
    stamp.write_text(wanted)


def become(program: str, *arguments: str) -> None:
    """Hand this process over to a program of `.venv`, so that signals reach it."""
    command = [str(_PROGRAMS / program), *arguments]
    if os.name == "nt":
        sys.exit(subprocess.call(command))
    os.execv(command[0], command)


def _fails(*command: object, quiet: bool = False) -> bool:
    words = [str(word) for word in command]
    return subprocess.run(words, cwd=ROOT, capture_output=quiet).returncode != 0
