"""An uploaded match that its uploader played in."""

from typing import NamedTuple

from bot.engine.events import Seat


class ClaimedUpload(NamedTuple):
    report_id: int
    names: tuple[str, str]
    seat: Seat
    played_at: float
