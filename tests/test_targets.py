"""No benchmark can pass by accident."""

import ast
from math import inf, nan
from pathlib import Path

import pytest

from scripts.targets import Targets, percentile, ratio

BENCHMARKS = sorted((Path(__file__).parents[1] / "scripts").glob("bench_*.py"))


def status(*figures, outcomes=None, **limits):
    targets = Targets()
    target = targets.add("speed", **limits)
    for figure in figures:
        target.check(figure)
    if outcomes is not None:
        target.check_all(outcomes)
    with pytest.raises(SystemExit) as ended:
        targets.exit()
    return ended.value.code


def test_a_target_is_met_only_if_each_figure_is_within_it():
    assert status(1, 2, most=2) == status(8, least=8) == status(outcomes=[True]) == 0
    assert status(3, 1, most=2) == status(7, least=8) == status(outcomes=[True, False]) == 1


@pytest.mark.parametrize("limit", ["least", "most"])
@pytest.mark.parametrize(
    "figure",
    [0, -1, inf, nan, ratio(11, inf), ratio(1, 0), ratio(-1, -1), percentile([], 99),
     percentile([1, nan, 1], 1)],
)  # fmt: skip
def test_a_figure_that_was_not_measured_misses(figure, limit):
    assert status(figure, **{limit: 1}) == 1


def test_so_does_no_figure_no_try_and_no_target():
    assert status(most=1) == status(outcomes=[]) == 1
    with pytest.raises(SystemExit, match="1"):
        Targets().exit()


def test_percentiles():
    assert [percentile(range(200, 0, -1), percent) for percent in (50, 99, 100)] == [100, 198, 200]


@pytest.mark.parametrize("script", BENCHMARKS, ids=lambda script: script.name)
def test_every_benchmark_ends_by_its_targets_and_is_on_their_page(script):
    nodes = ast.walk(ast.parse(script.read_text(encoding="utf-8")))
    calls = [ast.unparse(node) for node in nodes if isinstance(node, ast.Call)]
    assert "Targets()" in calls
    assert any(call.endswith(".exit()") and call != "sys.exit()" for call in calls)
    page = script.parents[1] / "docs" / "benchmarks.md"
    assert script.stem in page.read_text(encoding="utf-8")
