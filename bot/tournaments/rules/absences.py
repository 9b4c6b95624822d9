"""Why a pairing was not played: a bye, which the draw gave, or a walkover, which a player did."""

from enum import Enum, auto

from bot.tournaments.rules import knockout
from bot.tournaments.rules.draws import Draw, Pairing, Seed, Spot


class Absence(Enum):
    """Of one side of a pairing."""

    BYE = auto()
    VACANT = auto()
    """Whoever was to come to this line is out of the tournament."""
    NO_SHOW = auto()
    WITHDRAWN = auto()


def why_gone(draw: Draw, seed: Seed) -> Absence:
    """Why one of `Draw.gone` is out."""
    return Absence.WITHDRAWN if seed in draw.withdrawn else Absence.NO_SHOW


def absence(draw: Draw, pairing: Pairing, seed: Seed | None) -> Absence | None:
    """Why that side of the pairing, which may be empty, took no part. None if it did, or may."""
    if not pairing.done or (seed and seed == pairing.winner):
        return None
    if seed is None:
        return Absence.BYE if _is_bye(draw, pairing.spot) else Absence.VACANT
    if seed in pairing.absent:
        return Absence.NO_SHOW
    if pairing.match_id is None and seed in draw.gone:
        return why_gone(draw, seed)
    return Absence.WITHDRAWN if seed in draw.withdrawn - pairing.seen else None


def is_walkover(draw: Draw, pairing: Pairing) -> bool:
    """Whether it was won because the opponent was missing."""
    return bool(pairing.winner) and absence(draw, pairing, pairing.loser) not in (None, Absence.BYE)


def _is_bye(draw: Draw, spot: Spot) -> bool:
    """Whether the spot would lack a player even if nobody had dropped out."""
    if not draw.format.has_bracket:
        return True
    filled = {one.spot: len(one.players) for one in draw.in_round(1)}
    for later, feeds in knockout.layout(draw).items():
        # One player is enough for a winner, but a loser takes two.
        filled[later] = sum(filled[feed.source] >= (1 if feed.winner else 2) for feed in feeds)
    return filled[spot] < 2
