"""The bracket of a knockout."""

from dataclasses import dataclass

from bot.competition.draws import Draw, Pairing, Seed

_ROUNDS_IN_A_SECTION = 4


def pair(draw: Draw) -> list[Pairing]:
    """The next round. Slots 2n and 2n + 1 of one round feed slot n of the next."""
    lines = [p.winner for p in draw.in_round(draw.round)] if draw.round else _first_lines(draw)
    gone = draw.gone
    lines = [None if seed in gone else seed for seed in lines]
    return [
        Pairing.of(draw.round + 1, slot, *lines[2 * slot : 2 * slot + 2])
        for slot in range(len(lines) // 2)
    ]


def _first_lines(draw: Draw) -> list[Seed | None]:
    """The best meets the worst, so the lines that nobody fills are byes for the top seeds."""
    lines = [1]
    while len(lines) < draw.size:
        lines = [seed for top in lines for seed in (top, 2 * len(lines) + 1 - top)]
    return [seed if seed <= draw.size else None for seed in lines]


def corrected(draw: Draw, result: Pairing) -> Draw | None:
    """With another winner of a finished match. None if the bracket has gone too far for that."""
    if result.round == draw.round:
        return draw.with_pairing(result)
    following = draw.in_round(result.round + 1)[result.slot // 2]
    if following.round < draw.round or (following.done and not following.bye) or not result.winner:
        return None
    draw = draw.with_pairing(result)
    seeds = list(following.seeds)
    seeds[result.slot % 2] = None if result.winner in draw.gone else result.winner
    return draw.with_pairing(Pairing.of(following.round, following.slot, *seeds))


@dataclass(frozen=True, slots=True)
class Section:
    """At most 16 lines of a bracket, played down to one: as much as a phone can show."""

    first_round: int
    last_round: int
    number: int = 0

    def columns(self, draw: Draw) -> list[list[Pairing]]:
        """Its pairings by round. Those not yet drawn hold the winners that are known."""
        columns = []
        whole: list[Pairing] = []
        for round_ in range(1, self.last_round + 1):
            whole = draw.in_round(round_) or [
                Pairing(round_, slot, (whole[2 * slot].winner, whole[2 * slot + 1].winner))
                for slot in range(len(whole) // 2)
            ]
            width = 2 ** (self.last_round - round_)
            columns.append(whole[self.number * width : (self.number + 1) * width])
        return columns[self.first_round - 1 :]

    def players(self, draw: Draw) -> list[Seed]:
        return sorted(seed for pairing in self.columns(draw)[0] for seed in pairing.players)


def sections(draw: Draw) -> list[Section]:
    """A large bracket's parts, and then its last 16."""
    beyond = draw.rounds - _ROUNDS_IN_A_SECTION
    if beyond <= 0:
        return [Section(1, draw.rounds)]
    parts = [Section(1, _ROUNDS_IN_A_SECTION, number) for number in range(2**beyond)]
    return [*parts, Section(beyond + 1, draw.rounds)]
