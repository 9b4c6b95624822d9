from hypothesis import given
from hypothesis import strategies as st

from bot.core.clock import DAY, counted, time_after
from bot.members.model import Pace
from bot.play.model.clocks import Alarm, Clock, starting_clock

times = st.integers(0, 100)
pauses = st.lists(st.tuples(times, times).map(lambda pair: tuple(sorted(pair))), max_size=5)


@given(times, times, pauses)
def test_paused_seconds_are_left_out_once(start, length, gaps):
    running = [t for t in range(start, 400) if not any(a <= t < b for a, b in gaps)]
    assert counted(start, start + length, gaps) == sum(t < start + length for t in running)
    assert time_after(start, length + 1, gaps) == running[length] + 1


def test_only_what_goes_beyond_the_turn_comes_out_of_the_bank():
    clock = starting_clock(Pace.DAILY, 3).started(0).passed_to(1, 3 * DAY, []).started(3 * DAY)
    clock = clock.passed_to(0, 3.5 * DAY, [])
    assert (clock.banks, clock.used) == ((5 * DAY, 7 * DAY), (3 * DAY, DAY / 2))


def test_a_late_move_empties_the_bank_and_then_only_the_end_goes_off():
    clock = Clock(10, (20, 20), since=0).passed_to(0, 99, []).started(100)
    assert clock.alarms([]) == {Alarm.OUT_OF_TIME: 110}


def test_added_time_counts_from_now_for_a_late_player():
    assert Clock(10, (20, 20), since=0).extended(0, 5, 50, []).alarms([])[Alarm.OUT_OF_TIME] == 55


def test_a_vacation_spares_the_bank_but_counts_as_used():
    clock = Clock(10, (20, 20), since=0).passed_to(1, 100, [(0, 30)], [(20, 85)])
    assert (clock.banks, clock.used) == ((15, 20), (70, 0))
