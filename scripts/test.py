"""Run the tests on all cores: `python3 scripts/test.py [pytest's arguments]`."""

import os
import sys

from environment import ROOT, become, prepare

if __name__ == "__main__":
    prepare("dev")
    os.chdir(ROOT)
    become("pytest", "--numprocesses=auto", "--maxprocesses=8", "--dist=worksteal", *sys.argv[1:])
