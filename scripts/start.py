"""Run the `backgammon` command from a checkout: `python3 scripts/start.py demo`, or `run`."""

import sys

from environment import become, prepare

if __name__ == "__main__":
    arguments = sys.argv[1:]
    # The demo's page takes 150 MB, which a host can do without.
    prepare("demo" if arguments[:1] == ["demo"] else "postgres")
    become("backgammon", *arguments)
