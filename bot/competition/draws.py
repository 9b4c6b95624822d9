"""Who has met whom in a tournament, and who won. Players are known by their seeds."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass, replace
from enum import StrEnum

Seed = int
"""From 1, the best rated."""


class Format(StrEnum):
    """These values are stored."""

    KNOCKOUT = "knockout"
    ROUND_ROBIN = "round-robin"
    SWISS = "swiss"

    @property
    def most_players(self) -> int:
        return 16 if self is Format.ROUND_ROBIN else 128

    def rounds(self, players: int) -> int:
        """A round robin opens all its matches at once, so it has one."""
        return 1 if self is Format.ROUND_ROBIN else (players - 1).bit_length()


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

    @classmethod
    def of(cls, round_: int, slot: int, first: Seed | None, second: Seed | None) -> Pairing:
        if first and second:
            return cls(round_, slot, (first, second))
        return cls(round_, slot, (first, second), done=True, winner=first or second)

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
        return Pairing.of(self.round, self.slot, *self.seeds)


@dataclass(frozen=True, slots=True)
class Draw:
    format: Format
    size: int = 0
    pairings: tuple[Pairing, ...] = ()
    """In the order of their rounds and slots."""
    withdrawn: frozenset[Seed] = frozenset()

    @property
    def seeds(self) -> range:
        return range(1, self.size + 1)

    @property
    def rounds(self) -> int:
        return self.format.rounds(self.size)

    @property
    def round(self) -> int:
        """The last that was drawn."""
        return self.pairings[-1].round if self.pairings else 0

    @property
    def unfinished(self) -> list[Pairing]:
        return [pairing for pairing in self.pairings if not pairing.done]

    @property
    def gone(self) -> frozenset[Seed]:
        """The withdrawn, and those who turned up for no match of a round that is over."""
        absent: defaultdict[int, set[Seed]] = defaultdict(set)
        for pairing in self.pairings:
            absent[pairing.round] |= pairing.absent
        for pairing in self.pairings:
            absent[pairing.round] -= pairing.seen
        if self.unfinished:
            del absent[self.round]
        return self.withdrawn.union(*absent.values())

    def in_round(self, round_: int) -> list[Pairing]:
        return [pairing for pairing in self.pairings if pairing.round == round_]

    def of_player(self, seed: Seed) -> list[Pairing]:
        return [pairing for pairing in self.pairings if seed in pairing.seeds]

    def with_pairing(self, new: Pairing) -> Draw:
        """With that in place of the one in its round and slot."""
        pairings = (
            new if (old.round, old.slot) == (new.round, new.slot) else old for old in self.pairings
        )
        return replace(self, pairings=tuple(pairings))

    def without(self, seed: Seed) -> Draw:
        return replace(self, withdrawn=self.withdrawn | {seed})
