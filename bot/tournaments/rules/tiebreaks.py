"""The order of a tournament's table."""

from collections import Counter
from dataclasses import dataclass, replace

from bot.tournaments.rules.draws import Draw, Format, Seed


@dataclass(frozen=True, slots=True)
class TableLine:
    seed: Seed
    wins: int
    """A bye and a walkover count."""
    losses: int
    strength: int
    """The summed wins of those met (Buchholz) or, in a round robin, beaten (Sonneborn-Berger)."""
    gone: bool
    head_to_head: int = 0
    """Wins over those who are level on everything that ranks before it."""


def table(draw: Draw) -> list[TableLine]:
    """The best first, and those who are gone last. The seed breaks the last tie."""
    wins = Counter(pairing.winner for pairing in draw.pairings)
    met: dict[Seed, list[Seed]] = {seed: [] for seed in draw.seeds}
    beaten: dict[Seed, list[Seed]] = {seed: [] for seed in draw.seeds}
    losses: Counter[Seed] = Counter()
    for pairing in draw.pairings:
        if pairing.done and not pairing.bye:
            for seed, other in (pairing.players, pairing.players[::-1]):
                met[seed].append(other)
                if pairing.winner == seed:
                    beaten[seed].append(other)
                    losses[other] += 1
    all_meet, gone = draw.format is Format.ROUND_ROBIN, draw.gone
    counted = beaten if all_meet else met
    lines = [
        TableLine(
            seed, wins[seed], losses[seed], sum(wins[one] for one in counted[seed]), seed in gone
        )
        for seed in draw.seeds
    ]
    level = {
        line.seed: (line.gone, -line.wins, 0 if all_meet else -line.strength) for line in lines
    }
    lines = [
        replace(line, head_to_head=sum(level[one] == level[line.seed] for one in beaten[line.seed]))
        for line in lines
    ]
    return sorted(lines, key=lambda at: (level[at.seed], -at.head_to_head, -at.strength, at.seed))
