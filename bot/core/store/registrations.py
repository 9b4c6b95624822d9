"""What was last sent to Discord of the commands, and cannot be fetched back."""

import sqlalchemy as sa

from bot.core.database.connection import Tx, on_conflict
from bot.core.store.tables import registrations

_REGISTER = on_conflict(
    "INSERT INTO registrations (application_id, digest) VALUES (:application_id, :digest) "
    "ON CONFLICT (application_id) DO UPDATE SET digest = excluded.digest",
    ("application_id", sa.BigInteger),
)


async def registered(tx: Tx, application_id: int) -> str | None:
    own = registrations.c.application_id == application_id
    return (await tx.run(sa.select(registrations.c.digest).where(own))).scalar()


async def note_registered(tx: Tx, application_id: int, digest: str) -> None:
    await tx.run(_REGISTER, {"application_id": application_id, "digest": digest})
