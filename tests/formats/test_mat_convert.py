"""The `convert` command."""

import pytest
from click.testing import CliRunner

from bot.commands.convert import convert
from bot.formats.mat import LARGEST_FILE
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
    result = run(tmp_path / "a.mat", SOUND.replace("18/13", "18/14").encode())
    assert result.exit_code == 1
    assert result.stderr == "Game 1, line 6: `65: 24/18 18/14` is not a legal play.\n"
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
