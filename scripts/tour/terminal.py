"""The `backgammon` commands that end by themselves, without the time that Python takes to start."""

import os
import time
from pathlib import Path
from unittest.mock import patch

from click.testing import CliRunner

from bot.cli import main
from scripts.tour.stopwatch import Timing
from tests.monkey.options import MATCH_FILE


def everything(timings: dict[str, Timing], url: str, folder: Path) -> None:
    (file := folder / "match.mat").write_bytes(MATCH_FILE)
    whole = (folder / "club.db").stat().st_size
    for size, *arguments in (
        (1, "convert", file),
        (1, "analyse", file, "--depth", "quick"),
        (1, "check"),
        (1, "service", "--print"),
        (whole, "backup", folder / "copy.db"),
        (whole, "restore", folder / "copy.db"),
        (1, "rebuild"),
        (whole, "copy", url, f"sqlite:///{folder}/other.db"),
    ):
        with patch.dict(os.environ, DATABASE_URL=url, ANALYSIS_WORKERS="0"):
            began = time.process_time()
            result = CliRunner().invoke(main, [str(one) for one in arguments], input="y\n")
        assert isinstance(result.exception, SystemExit | None), result.exception
        timings[f"backgammon {arguments[0]}"] = Timing((time.process_time() - began) * 1000, size)
