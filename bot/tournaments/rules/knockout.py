"""The brackets of a knockout and of a double elimination: who goes where from each match."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from bot.play.model.terms import Bracket
from bot.tournaments.rules.draws import Draw, Format, Pairing, Seed, Spot

FINAL, SECOND_FINAL = Spot(Bracket.FINAL, 1, 0), Spot(Bracket.FINAL, 2, 0)


class Feed(NamedTuple):
    """The winner, or else the loser, of another match."""

    source: Spot
    winner: bool = True

    def player(self, source: Pairing) -> Seed | None:
        return source.winner if self.winner else source.loser


Layout = Mapping[Spot, tuple[Feed, Feed]]
"""Every spot beyond the first round. Each comes after those that feed it."""


def layout(draw: Draw) -> Layout:
    return _layout(draw.format, draw.rounds, draw.consolation)


@cache
def _layout(format_: Format, rounds: int, consolation: bool) -> Layout:
    fed: dict[Spot, tuple[Feed, Feed]] = {}

    def play(bracket: Bracket, round_: int, upper: list[Feed], lower: list[Feed]) -> list[Feed]:
        spots = [Spot(bracket, round_, slot) for slot in range(len(upper))]
        fed.update(zip(spots, zip(upper, lower, strict=True), strict=True))
        return list(map(Feed, spots))

    def play_down(bracket: Bracket, round_: int, lines: list[Feed]) -> None:
        while len(lines) > 1:
            lines, round_ = play(bracket, round_, lines[::2], lines[1::2]), round_ + 1

    def leaving(round_: int, *, winner: bool) -> list[Feed]:
        slots = range(2 ** (rounds - round_))
        return [Feed(Spot(Bracket.MAIN, round_, slot), winner) for slot in slots]

    play_down(Bracket.MAIN, 2, leaving(1, winner=True))
    beaten = leaving(1, winner=False)
    if format_ is Format.DOUBLE_ELIMINATION:
        for round_ in range(2, rounds + 1):
            beaten = play(Bracket.LOSERS, 2 * round_ - 3, beaten[::2], beaten[1::2])
            # They come down far from those whom they have beaten, which puts off rematches.
            down = leaving(round_, winner=False)
            half = len(down) // 2
            down = down[half:] + down[:half] if round_ % 2 else down[::-1]
            beaten = play(Bracket.LOSERS, 2 * round_ - 2, beaten, down)
        play(Bracket.FINAL, 1, leaving(rounds, winner=True), beaten)
        play(Bracket.FINAL, 2, [Feed(FINAL, winner=False)], [Feed(FINAL)])
    elif consolation:
        play_down(Bracket.CONSOLATION, 1, beaten)
    return fed


def pair(draw: Draw) -> list[Pairing]:
    """Pair those whose two lines have become known."""
    if not draw.pairings:
        lines = _first_lines(draw)
        return [
            Pairing.of(1, slot, *lines[2 * slot : 2 * slot + 2]) for slot in range(len(lines) // 2)
        ]
    drawn, gone, known = draw.by_spot(), draw.gone, []
    for spot, feeds in layout(draw).items():
        if spot in drawn or not all(f.source in drawn and drawn[f.source].done for f in feeds):
            continue
        players = (feed.player(drawn[feed.source]) for feed in feeds)
        pairing = Pairing.at(spot, *(None if seed in gone else seed for seed in players))
        if spot != SECOND_FINAL or (_needs_second_final(drawn[FINAL]) and pairing.seeds[0]):
            known.append(pairing)
    return known


def _needs_second_final(final: Pairing) -> bool:
    return final.winner == final.seeds[1]


def _first_lines(draw: Draw) -> list[Seed | None]:
    """The best meets the worst, so the lines that nobody fills are byes for the top seeds."""
    lines = [1]
    while len(lines) < draw.size:
        lines = [seed for top in lines for seed in (top, 2 * len(lines) + 1 - top)]
    return [seed if seed <= draw.size else None for seed in lines]


def is_final(draw: Draw, spot: Spot) -> bool:
    if draw.format is Format.KNOCKOUT:
        return spot == (Bracket.MAIN, draw.rounds, 0)
    return spot.bracket is Bracket.FINAL


def last_final(draw: Draw) -> Pairing | None:
    return next((one for one in draw.pairings[::-1] if is_final(draw, one.spot)), None)


def consolation_winner(draw: Draw) -> Seed | None:
    """A lone loser of the first round has won nothing."""
    last = draw.by_spot().get(Spot(Bracket.CONSOLATION, draw.rounds - 1, 0))
    if last is None or last.winner is None:
        return None
    theirs = draw.of_player(last.winner)
    return last.winner if any(one.bracket and not one.bye for one in theirs) else None


def awaited(draw: Draw, seed: Seed) -> Spot | None:
    """The match, not yet drawn, that a player with none in play goes on to."""
    last = draw.of_player(seed)[-1]
    if not (last.done and last.winner) or last.bracket is Bracket.FINAL or seed in draw.gone:
        return None
    onward = Feed(last.spot, last.winner == seed)
    return next((spot for spot, feeds in layout(draw).items() if onward in feeds), None)


def following(draw: Draw, spot: Spot) -> list[Pairing]:
    """The pairings that were drawn from that one's result, however far on."""
    drawn, reached = draw.by_spot(), [spot]
    for later, feeds in layout(draw).items():
        if later in drawn and any(feed.source in reached for feed in feeds):
            reached.append(later)
    return [drawn[one] for one in reached[1:]]


def corrected(draw: Draw, result: Pairing) -> Draw | None:
    """Put another result, or none, in that spot. None if the bracket has gone too far.

    A new winner may take over a match in play, but nobody is taken out of one to wait.
    """
    later = following(draw, result.spot)
    if any(not one.bye and (one.done or not result.winner) for one in later):
        return None
    kept = tuple(one for one in draw.pairings if one not in later)
    return replace(draw, pairings=kept).with_pairing(result)
