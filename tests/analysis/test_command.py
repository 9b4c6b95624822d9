import json

import pytest
from click.testing import CliRunner

from bot.commands.analyse import analyse

MATCH = """5 point match

 Game 1
 Zoë : 0                         Bob : 0
  1) 31: 6/3 6/5                 61: 13/7 8/7
"""


@pytest.fixture
def run(installed, tmp_path):
    def run(text, *options):
        file = tmp_path / "match.mat"
        file.write_text(text, encoding="utf-8")
        return CliRunner().invoke(analyse, [str(file), *options])

    return run


def test_the_report_rates_both_players_and_shows_the_mistake(run):
    result = run(MATCH, "--depth", "quick")
    assert result.exit_code == 0
    assert "Zoë: PR" in result.stdout
    assert "Game 1, Zoë with 3-1: 6/5 6/3; best is 8/5 6/5" in result.stdout
    assert result.stderr.startswith("Analysing")


def test_json_has_the_left_column_first_and_keeps_what_is_sound_before_a_fault(run):
    result = run(MATCH + "  2) 21: 23/20\n", "--json")
    assert result.exit_code == 1
    report = json.loads(result.stdout)
    zoe, bob = report["players"]
    assert (zoe["name"], bob["name"], report["depth"]) == ("Zoë", "Bob", "deep")
    assert zoe["pr"] > 50 > bob["pr"]
    assert zoe["luck"] > 0.1  # 3-1 is the best opening roll, however it is played.
    assert result.stderr.startswith("Game 1, line 6")
    assert report["faults"] == result.stderr.splitlines()[:1]


@pytest.mark.parametrize("text", ["Dear diary", MATCH.replace("5 point", "31 point")])
def test_a_refusal_is_one_line(run, text):
    result = run(text)
    assert (result.exit_code, result.stdout) == (1, "")
    assert result.stderr.startswith("Error: ")
    assert result.stderr.count("\n") == 1


@pytest.mark.parametrize(
    ("ending", "last"),
    [
        ("      Wins 1 point and the match\n", 1),
        ("  2) Resigned Match               Wins 1 point\n", 0),
        ("\n Game 3\n Zoë : 4   Bob : 0\n  1) 31: 8/5 6/5\n      Wins 1 point\n", 1),
    ],
)
def test_the_chances_of_a_match_that_is_given_up_end_with_its_winner(run, ending, last):
    first = "      Wins 1 point\n" * ending.startswith("\n")
    result = run(MATCH + first + ending, "--json", "--depth", "quick")
    report = json.loads(result.stdout)
    assert (result.exit_code, len(report["notes"])) == (0, bool(first))
    assert 0 < report["chances"][-2] < 1
    assert report["chances"][-1] == last
