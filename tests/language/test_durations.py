import pytest

from bot.core.clock import DAY, HOUR, MINUTE
from bot.language import about, duration


@pytest.mark.parametrize(
    ("seconds", "exactly", "roughly"),
    [
        (0, "0 seconds", "0 seconds"),
        (119, "1 minute, 59 seconds", "119 seconds"),
        (115 * MINUTE, "1 hour, 55 minutes", "115 minutes"),
        (DAY + 30 * MINUTE, "1 day, 30 minutes", "25 hours"),
        (59 * HOUR, "2 days, 11 hours", "3 days"),
        (71 * HOUR, "2 days, 23 hours", "3 days"),
        (71 * HOUR + 59 * MINUTE, "2 days, 23 hours, 59 minutes", "3 days"),
        (14 * DAY, "14 days", "14 days"),
    ],
)
def test_a_duration_is_never_understated(seconds, exactly, roughly):
    assert (duration(seconds), about(seconds)) == (exactly, roughly)
