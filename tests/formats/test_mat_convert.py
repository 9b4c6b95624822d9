"""The `convert` command."""

import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from bot.commands.convert import convert
from bot.formats.mat import LARGEST_FILE
from tests.data import missing
from tests.formats.test_mat_read import SOUND


def run(path, data=None):
    if data is not None:
        path.write_bytes(data)
    return CliRunner(charset="cp1252").invoke(convert, [str(path)], catch_exceptions=False)


def test_a_sound_file_is_printed_in_utf_8_and_converts_to_itself(tmp_path):
    first = run(tmp_path / "a.txt", SOUND.replace("24/18 18/13", "24-13").encode("latin-1"))
    assert (first.exit_code, first.stderr) == (0, "")
    assert first.stdout_bytes.endswith(SOUND.encode())
    assert run(tmp_path / "b.mat", first.stdout_bytes).stdout_bytes == first.stdout_bytes


def test_a_damaged_file_prints_what_is_sound_and_names_its_fault(tmp_path):
    result = run(tmp_path / "a.mat", SOUND.replace("18/13", "17/12").encode())
    assert result.exit_code == 1
    assert result.stderr == "Game 1, line 6: `65: 24/18 17/12` is not a legal play.\n"
    assert result.stdout_bytes.endswith(("31: 8/5 6/5\n\n" + SOUND.split("\n\n")[2]).encode())


@pytest.mark.parametrize(
    ("size", "reason"),
    [(None, "No such file"), (5, "not a match file"), (LARGEST_FILE + 1, "over 1 MB")],
)
def test_a_refusal_is_one_line(size, reason, tmp_path):
    result = run(tmp_path / "a.mat", size and b"x" * size)
    assert (result.exit_code, result.stdout) == (1, "")
    (line,) = result.stderr.splitlines()
    assert reason in line


def test_a_skipped_game_is_noted_and_is_no_fault(tmp_path):
    text = SOUND.replace("Game 2", "Game 3").replace(": 2 ", ": 3 ")
    result = run(tmp_path / "a.mat", text.encode())
    assert result.exit_code == 0
    assert result.stderr.startswith("Game 3, line 13: The record seems to skip a game")
    assert "Zoë Lee : 3".encode() in result.stdout_bytes


@pytest.mark.parametrize(
    ("redirection", "cause"),
    [(">/dev/full", "No space left on device"), (">&-", "it is closed"), ('1<"$1"', "Bad file")],
)
def test_output_that_cannot_be_written_is_one_clear_line(redirection, cause, tmp_path):
    if not Path("/dev/full").exists():
        missing("/dev/full")
    (file := tmp_path / "a.mat").write_text(SOUND, encoding="utf-8")
    script = f'"$0" -c "from bot.cli import main; main()" convert "$1" {redirection}'
    done = subprocess.run(
        ["sh", "-c", script, sys.executable, file], capture_output=True, text=True, check=False
    )
    assert done.returncode == 1
    (line,) = done.stderr.splitlines()
    assert line.startswith(f"Error: Cannot write the output: {cause}")
