"""The checkout's `.venv`, made when it is first needed. Uses only the standard library."""

import hashlib
import os
import platform
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
_VENV = ROOT / ".venv"
_PROGRAMS = _VENV / ("Scripts" if os.name == "nt" else "bin")
_PYTHON = _PROGRAMS / ("python.exe" if os.name == "nt" else "python")
_PIP = (_PYTHON, "-m", "pip", "install", "--disable-pip-version-check", "-c", "constraints.txt")
_BYTES_A_COMPILER = 1_500_000_000


def prepare(extra: str) -> None:
    """Install the checkout with that extra, unless nothing has changed since the last time."""
    if sys.version_info < (3, 11):  # noqa: UP036 - Any Python may be asked to run this.
        sys.exit(f"This needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    _install(extra)
    if sysconfig.get_platform() == "linux-aarch64" and platform.architecture()[0] == "64bit":
        _build_engine()


def _install(extra: str) -> None:
    inputs = [(ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt")]
    # A virtual environment holds absolute paths, so it does not survive a move.
    wanted = hashlib.sha256(b"".join([*inputs, bytes(ROOT)])).hexdigest()
    stamp = _VENV / f"installed-{extra}"
    if _PYTHON.exists() and stamp.exists() and stamp.read_text() == wanted:
        return
    print(f"Installing into {_VENV}. This takes a minute or two, once.", file=sys.stderr)
    usable = _PYTHON.exists() and not _fails(_PYTHON, "-m", "pip", "--version", quiet=True)
    if not usable and _fails(sys.executable, "-m", "venv", "--clear", _VENV):
        sys.exit("Cannot make .venv. On Debian or Ubuntu, install python3-venv.")
    if _fails(*_PIP, "--quiet", "--editable", f".[{extra}]"):
        advice = " Try Python 3.11 to 3.14, which have them all." * (sys.version_info >= (3, 15))
        sys.exit(f"Cannot install the packages; pip gives the reason above.{advice}")
    stamp.write_text(wanted)


def _build_engine() -> None:
    """Compile the engine, which has no wheel for Linux on ARM. The bot can start without it."""
    pins = (ROOT / "constraints.txt").read_text().splitlines()
    release = next(pin for pin in pins if pin.startswith("bgsage==")).replace("==", "-")
    # Its log also keeps a build that failed from holding up every later start.
    log = _VENV / f"{release}-failed.log"
    if log.exists() or any(_VENV.glob(f"lib/*/site-packages/{release}.dist-info")):
        return
    if not (shutil.which("g++") and Path(sysconfig.get_path("include"), "Python.h").exists()):
        return  # The bot says what to install.
    print("Building the computer opponent. This can take half an hour, once.", file=sys.stderr)
    # One compiler for each core would run a small Raspberry Pi out of memory.
    memory = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE")
    jobs = max(1, min(len(os.sched_getaffinity(0)), memory // _BYTES_A_COMPILER))
    built = subprocess.run(
        [*_PIP, "bgsage"],
        cwd=ROOT,
        env={"CMAKE_BUILD_PARALLEL_LEVEL": str(jobs), **os.environ},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    )
    if built.returncode:
        log.write_bytes(built.stdout)
        print(f"The build failed, and {log} says why. Delete it to try again.", file=sys.stderr)


def become(program: str, *arguments: str) -> None:
    """Hand this process over to a program of `.venv`, so that signals reach it."""
    command = [str(_PROGRAMS / program), *arguments]
    if os.name == "nt":
        sys.exit(subprocess.call(command))
    os.execv(command[0], command)


def _fails(*command: object, quiet: bool = False) -> bool:
    words = [str(word) for word in command]
    return subprocess.run(words, cwd=ROOT, capture_output=quiet).returncode != 0
