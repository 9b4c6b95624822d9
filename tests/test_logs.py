import logging

import pytest

from tests.hosting import execute

pytestmark = pytest.mark.both_databases


async def test_a_failed_write_does_not_put_the_seed_in_the_log(
    sim, database_url, caplog, error_log
):
    caplog.set_level(logging.DEBUG, "bot")
    await sim.start()
    session = await sim.stored()
    fault = (
        "CREATE TRIGGER fault BEFORE UPDATE ON matches BEGIN SELECT RAISE(ABORT, 'fault'); END"
        if database_url.startswith("sqlite")
        else f"ALTER TABLE matches ADD CONSTRAINT fault CHECK (event_count = {session.event_count})"
    )
    await execute(database_url, fault)
    await sim.slash(sim.ann, "move", play="8/5 6/5")
    assert "IntegrityError" in caplog.text
    error_log.clear()
    assert session.seed[:16] not in caplog.text
