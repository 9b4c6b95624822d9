"""With this folder on PYTHONPATH, any installed `backgammon` talks to the stand-in."""

import runpy
import sys
from pathlib import Path

# Not pip, nor the engine's workers. By its path, as the checkout must not become importable.
if any(Path(argument).name == "backgammon" for argument in sys.orig_argv[1:2]):
    runpy.run_path(str(Path(__file__).parents[1] / "launch.py"))["point_at_stand_in"]()
