import pytest

from bot.core.limits import Limits, Rate
from bot.errors import RefusedError


def test_each_asker_has_so_many_times_in_any_stretch_and_is_then_forgotten():
    now, rate = 1000.0, Rate(2, 10)
    limits = Limits(lambda: now)
    limits.spend(rate, "ann")
    now += 6
    limits.spend(rate, "ann")
    limits.spend(rate, "bob")
    with pytest.raises(RefusedError) as refused:
        limits.spend(rate, "ann")
    assert refused.value.values == {"count": 2, "again": "<t:1010:R>"}
    now += 4
    limits.spend(rate, "ann")
    with pytest.raises(RefusedError):
        limits.spend(rate, "ann")
    now += 60
    limits.spend(rate, "cat")
    assert list(limits._recent[rate]) == ["cat"]
