"""Who has met whom in a tournament, and who won. Players are known by their seeds."""

from __future__ import annotations

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from bot.play.model.terms import Bracket

Seed = int
"""From 1, the best rated."""


class Format(StrEnum):
    """These values are stored."""

    KNOCKOUT = "knockout"
    ROUND_ROBIN = "round-robin"
    SWISS = "swiss"
    DOUBLE_ELIMINATION = "double-elimination"

    @property
    def has_bracket(self) -> bool:
        return self in (Format.KNOCKOUT, Format.DOUBLE_ELIMINATION)

    @property
    def most_players(self) -> int:
        return 16 if self is Format.ROUND_ROBIN else 128

    def rounds(self, players: int) -> int:
        """A round robin counts as one. Of a double elimination, the rounds of the unbeaten."""
        return 1 if self is Format.ROUND_ROBIN else (players - 1).bit_length()

    def rounds_in_turn(self, players: int) -> int:
        """How many follow one another. The losers' bracket takes longest, and then the final."""
        rounds = self.rounds(players)
        return 2 * rounds if self is Format.DOUBLE_ELIMINATION else rounds


class Spot(NamedTuple):
    """Where in a draw a pairing stands."""

    bracket: Bracket
    round: int
    slot: int


@dataclass(frozen=True, slots=True)
class Period:
    """The time for one match, where matches do not begin together."""

    began_at: float
    seconds: float
    deadline: float = 0
    """Derived from those two and the bot's outages."""


@dataclass(frozen=True, slots=True)
class Pairing:
    round: int
    slot: int
    seeds: tuple[Seed | None, Seed | None]
    """A bye has one player. A knockout's slot can be left with none."""
    done: bool = False
    winner: Seed | None = None
    match_id: int | None = None
    seen: frozenset[Seed] = frozenset()
    absent: frozenset[Seed] = frozenset()
    """Whoever won before they had to act is neither seen nor absent."""
    bracket: Bracket = Bracket.MAIN
    period: Period | None = None
    """None if it has the time of its round."""
    reopened: bool = False
    """Whether an earlier match of it was given up."""

    @classmethod
    def of(cls, round_: int, slot: int, first: Seed | None, second: Seed | None) -> Pairing:
        return cls.at(Spot(Bracket.MAIN, round_, slot), first, second)

    @classmethod
    def at(cls, spot: Spot, first: Seed | None, second: Seed | None) -> Pairing:
        pairing = cls(spot.round, spot.slot, (first, second), bracket=spot.bracket)
        return pairing if first and second else pairing.won_by(first or second)

    @property
    def spot(self) -> Spot:
        return Spot(self.bracket, self.round, self.slot)

    @property
    def loser(self) -> Seed | None:
        return self.opponent(self.winner) if self.winner else None

    @property
    def players(self) -> tuple[Seed, ...]:
        return tuple(filter(None, self.seeds))

    @property
    def bye(self) -> bool:
        return None in self.seeds

    def opponent(self, seed: Seed) -> Seed | None:
        return self.seeds[self.seeds[0] == seed]

    def won_by(self, winner: Seed | None) -> Pairing:
        return replace(self, done=True, winner=winner)

    def afresh(self) -> Pairing:
        return replace(Pairing.at(self.spot, *self.seeds), reopened=self.match_id is not None)


@dataclass(frozen=True, slots=True)
class Draw:
    format: Format
    size: int = 0
    pairings: tuple[Pairing, ...] = ()
    """In the order of their spots."""
    withdrawn: frozenset[Seed] = frozenset()
    in_turn: bool = False
    """Whether the players of a round robin have one match at a time, as on an evening."""
    consolation: bool = False
    """Whether the losers of a knockout's first round play a knockout of their own."""
    moves: tuple[int, ...] = ()
    """In a league, for each place in the table: 1 if its holder goes up, and -1 if down."""
    dropped: frozenset[Seed] = frozenset()
    """In a league, those of the gone who lose their membership by it."""

    @property
    def has_rounds(self) -> bool:
        """Whether matches begin together, and not each as soon as its players are free."""
        return not (self.in_turn or self.format.has_bracket)

    @property
    def seeds(self) -> range:
        return range(1, self.size + 1)

    @property
    def rounds(self) -> int:
        return self.format.rounds(self.size)

    @property
    def round(self) -> int:
        """The last of the main bracket that has a pairing."""
        return next((one.round for one in self.pairings[::-1] if one.bracket is Bracket.MAIN), 0)

    @property
    def unfinished(self) -> list[Pairing]:
        return [pairing for pairing in self.pairings if not pairing.done]

    @property
    def gone(self) -> frozenset[Seed]:
        """The withdrawn, and those who turned up for no match of a round that is over.

        Without rounds one missed match is enough, so that nobody else waits for them.
        """
        if not self.has_rounds:
            return self.withdrawn.union(*(pairing.absent for pairing in self.pairings))
        absent: defaultdict[int, set[Seed]] = defaultdict(set)
        for pairing in self.pairings:
            absent[pairing.round] |= pairing.absent
        for pairing in self.pairings:
            absent[pairing.round] -= pairing.seen
        if self.unfinished:
            del absent[self.round]
        return self.withdrawn.union(*absent.values())

    def in_round(self, round_: int) -> list[Pairing]:
        return [one for one in self.pairings if one.round == round_ and one.bracket is Bracket.MAIN]

    def by_spot(self) -> dict[Spot, Pairing]:
        return {pairing.spot: pairing for pairing in self.pairings}

    def of_player(self, seed: Seed) -> list[Pairing]:
        return [pairing for pairing in self.pairings if seed in pairing.seeds]

    def with_pairing(self, new: Pairing) -> Draw:
        """Put that pairing in place of the one in its spot."""
        at = bisect_left(self.pairings, new.spot, key=lambda pairing: pairing.spot)
        return replace(self, pairings=(*self.pairings[:at], new, *self.pairings[at + 1 :]))

    def without(self, seed: Seed) -> Draw:
        return replace(self, withdrawn=self.withdrawn | {seed})


def seeded(by_rating: Sequence[int], fixed: Mapping[int, int]) -> list[int]:
    """Order the seeds. Each player in `fixed` gets that seed, or the last; the rest fill in."""
    order = [player for player in by_rating if player not in fixed]
    for player in sorted(fixed, key=fixed.__getitem__):
        order.insert(fixed[player] - 1, player)
    return order
