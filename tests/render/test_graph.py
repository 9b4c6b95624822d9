import pytest

from bot.render.graph import HEIGHT, WIDTH, line_graph, scale
from tests.render.scenes import opened


def top_of_line(picture):
    """The highest row, to the right of the axis, that has the line's bright colour."""
    plot = opened(picture).crop((150, 0, WIDTH, HEIGHT)).convert("L")
    return plot.point(lambda grey: 255 * (grey > 220)).getbbox()[1]


@pytest.mark.parametrize(
    ("values", "ends", "ticks"),
    [
        ([1500, 1522, 1478], (None, None), [1460, 1480, 1500, 1520, 1540]),
        ([1500], (None, None), [1490, 1495, 1500, 1505, 1510]),
        ([50, 61], (0, 100), [0, 25, 50, 75, 100]),
    ],
)
def test_the_axis_has_round_numbers_and_holds_every_value(values, ends, ticks):
    assert scale(values, *ends) == (ticks[0], ticks[-1], ticks)


def test_one_value_is_a_dot_at_its_height():
    high, low = (line_graph([value], baseline=50, low=0, high=100) for value in (90, 10))
    assert top_of_line(high) < HEIGHT / 4 < HEIGHT * 3 / 4 < top_of_line(low)


def test_one_peak_among_five_thousand_values_shows():
    values = [20.0] * 5000
    values[2345] = 100
    assert top_of_line(line_graph(values, baseline=50, low=0, high=100)) < 40


def test_no_values_leave_the_axis():
    assert opened(line_graph([], baseline=1500)).size == (WIDTH, HEIGHT)


def test_a_label_without_room_is_left_out():
    def graph(index, label):
        return line_graph([40] * 100, baseline=50, marks=[(0, "Game 1"), (index, label)])

    assert graph(2, "Game 2") == graph(2, "")
    assert graph(50, "Game 2") != graph(50, "")
