"""A limit on how often one user can ask for something costly or noisy."""

from collections.abc import Callable

from bot.chat import words
from bot.core.limits import Allowance
from bot.errors import Refusal, RefusedError
from bot.language import Nn_


class TooOften(Refusal):
    # Translators: {again} reads like "in 5 minutes", here and below.
    VACATIONS = Nn_(
        "You can change your vacation {count} time an hour. Try again {again}.",
        "You can change your vacation {count} times an hour. Try again {again}.",
    )
    REPLAYS = Nn_(
        "You can share {count} replay a minute. Try again {again}.",
        "You can share {count} replays a minute. Try again {again}.",
    )
    DATA_EXPORTS = Nn_(
        "You can export your data {count} time an hour. Try again {again}.",
        "You can export your data {count} times an hour. Try again {again}.",
    )
    MATCH_EXPORTS = Nn_(
        "You can export all your matches {count} time an hour. Try again {again}.",
        "You can export all your matches {count} times an hour. Try again {again}.",
    )
    UPLOADS = Nn_(
        "You can upload {count} file an hour. Try again {again}.",
        "You can upload {count} files an hour. Try again {again}.",
    )
    CLUB_EXPORTS = Nn_(
        "You can export the club's records {count} time an hour. Try again {again}.",
        "You can export the club's records {count} times an hour. Try again {again}.",
    )
    CLAIMS = Nn_(
        "You can claim {count} name an hour. Try again {again}.",
        "You can claim {count} names an hour. Try again {again}.",
    )
    TOURNAMENT_ENTRIES = Nn_(
        "You can join {count} tournament a minute. Try again {again}.",
        "You can join {count} tournaments a minute. Try again {again}.",
    )
    TOURNAMENT_EXPORTS = Nn_(
        "You can export {count} tournament a minute. Try again {again}.",
        "You can export {count} tournaments a minute. Try again {again}.",
    )
    LEAGUE_ENTRIES = Nn_(
        "You can join {count} league a minute. Try again {again}.",
        "You can join {count} leagues a minute. Try again {again}.",
    )


class Throttle:
    def __init__(
        self, clock: Callable[[], float], times: int, seconds: float, refusal: TooOften
    ) -> None:
        self._allowance, self._refusal = Allowance(clock, times, seconds), refusal

    def check(self, user_id: int) -> None:
        if (again := self._allowance.spend(user_id)) is not None:
            raise RefusedError(self._refusal, count=self._allowance.times, again=words.when(again))
