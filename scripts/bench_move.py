"""What a move costs here, against an earlier commit. `docs/benchmarks.md` has the method."""

import io
import os
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

import click

from scripts.targets import Targets, ratio

ROOT = Path(__file__).parents[1]

targets = Targets()
SHARES = {
    "browser": targets.add("CPU for a play in the browser, of that commit's", most=1 / 3),
    "statements": targets.add("SQL statements for a command's turn, of that commit's", most=0.6),
    "click": targets.add("CPU for a click in Discord, of that commit's", most=0.6),
}


def measure(checkout: Path, what: str) -> float:
    command = [checkout / ".venv/bin/python", "-P", ROOT / "scripts/load/costs.py", what]
    environment = os.environ | {"PYTHONPATH": str(checkout)}
    return float(subprocess.check_output(command, cwd=checkout, env=environment))


@click.command(help=__doc__)
@click.option("--against", default="1e7585b", show_default=True)
def main(against: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        earlier = Path(folder, "checkout")
        archive = subprocess.check_output(["git", "archive", against], cwd=ROOT)
        with tarfile.open(fileobj=io.BytesIO(archive)) as files:
            files.extractall(earlier, filter="data")
        Path(folder, "shared").symlink_to(ROOT.parent / "shared")
        # It gets the libraries that it was released with, since some are no longer ours.
        subprocess.run([sys.executable, "scripts/test.py", "--version"], cwd=earlier, check=True)
        for what, share in SHARES.items():
            theirs, ours = measure(earlier, what), measure(ROOT, what)
            share.check(ratio(ours, theirs), f"{ours:.1f} to {theirs:.1f}")
    targets.exit()


if __name__ == "__main__":
    main()
