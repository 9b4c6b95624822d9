"""Make the starter puzzles from matches that the engine plays against itself.

Run as `python -m scripts.make_starters`. It takes a few minutes.
"""

import json
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from random import Random

import click

from bot.analysis import hints, opponent, rollout
from bot.analysis.advice import Figures
from bot.analysis.levels import Level
from bot.analysis.mistake import Mistake
from bot.analysis.sage import Sage
from bot.analysis.search import Sieve, search
from bot.analysis.topics import Topic, topic_of
from bot.core.database.documents import to_json
from bot.engine.events import Event, Kind
from bot.engine.game import State
from bot.engine.match import Match
from bot.engine.rules import Rules
from bot.puzzles.daily_choice import CLEAR_LEAD
from bot.puzzles.starters import FILE, NO_GAME

WANTED: dict[Topic | Kind, int] = {
    Topic.OPENING: 4,
    Topic.BLITZ: 6,
    Topic.HOLDING_GAME: 7,
    Topic.BACK_GAME: 3,
    Topic.BEAR_OFF: 3,
    Topic.OTHER: 9,
    Kind.DOUBLE: 4,
    Kind.ROLL: 4,
    Kind.TAKE: 4,
    Kind.DROP: 4,
}
"""Plays by their kind of position, and cube actions by the right answer."""
LEAST_LEAD, MOST_LEAD = 0.06, 0.15
"""Over the next best answer. With a greater lead it would be no puzzle."""
_BOOK_TURNS = 6
_FEWEST_PLAYS = 4


def games(sage: Sage, random: Random) -> Iterator[list[State]]:
    """Yield the decisions of each game, past its opening. An expert's slips make for variety."""
    while True:
        match = Match(State.set_up(Rules(7)))
        while not match.over:
            match = match.apply(Event(Kind.OPEN, dice=_dice(random, opening=True)))
            states, turns = [], 0
            while not (state := match.state).result:
                event = Event(Kind.ROLL, state.turn)
                if state.dice or state.doubled or state.may_double:
                    event = opponent.decide(sage, state, Level.EXPERT, random.getrandbits(64))
                    states += [state] * (turns >= _BOOK_TURNS)
                if event.kind is Kind.ROLL:
                    event = replace(event, dice=_dice(random))
                turns += event.kind is Kind.MOVE
                match = match.apply(event)
            yield states


def _dice(random: Random, *, opening: bool = False) -> tuple[int, int]:
    faces = range(1, 7)
    first, second = random.sample(faces, 2) if opening else random.choices(faces, k=2)
    return first, second


def of_play(sage: Sage, state: State) -> Mistake | None:
    """Make a starter if 2 plies, 3 plies and a short rollout agree on a clearly best play."""
    if len(state.plays) < _FEWEST_PLAYS:
        return None
    quick = search(sage, state, [Sieve(3, 2 * MOST_LEAD)])
    if not _is_puzzle(quick[1].loss):
        return None
    best, second, *_ = hints.on_plays(sage, state, None).plays
    if best.play != quick[0].play or not _is_puzzle(second.loss):
        return None
    plays = best.play, second.play
    rounds = [[sage.roll_out(rollout.after(state, one), seed) for one in plays] for seed in (0, 1)]
    if not _confirms(rollout.of_plays(state, plays, rounds).gaps[0], best.play):
        return None
    right, wrong = (Event(Kind.MOVE, state.turn, steps=play.steps) for play in plays)
    return Mistake(NO_GAME, state, wrong, right, second.loss, Figures(best.chances, second.chances))


def of_cube(sage: Sage, state: State, wanted: Counter[Topic | Kind]) -> Mistake | None:
    """Do the same for a cube action, if its answer is still wanted."""
    choices = (Kind.TAKE, Kind.DROP) if state.doubled else (Kind.ROLL, Kind.DOUBLE)
    best, other = sorted(choices, key=sage.cube(state, 2)[0].loss)
    for plies in (2, 3):
        equities, chances = sage.cube(state, plies)
        if not (wanted[best] and _is_puzzle(equities.loss(other))):
            return None
    batches = [sage.roll_out(replace(state, doubled=False), seed) for seed in (0, 1)]
    if not _confirms(rollout.of_cube(state, batches).gaps[0], best):
        return None
    right, wrong = Event(best, state.decider), Event(other, state.decider)
    figures = Figures.of_cube(state, equities, chances)
    return Mistake(NO_GAME, state, wrong, right, equities.loss(other), figures)


def _is_puzzle(lead: float) -> bool:
    return LEAST_LEAD <= lead <= MOST_LEAD


def _confirms(gap: rollout.Gap, best: object) -> bool:
    return gap.best == best and gap.loss >= CLEAR_LEAD


def starters(sage: Sage, random: Random) -> Iterator[Mistake]:
    """Yield all that are wanted, one at most from a game."""
    wanted = Counter(WANTED)
    for states in games(sage, random):
        for state in random.sample(states, len(states)):
            if state.dice:
                found = of_play(sage, state) if wanted[topic_of(state)] else None
            else:
                found = of_cube(sage, state, wanted)
            if found:
                wanted[topic_of(state) if state.dice else found.best.kind] -= 1
                yield found
                break
        if not wanted.total():
            return


@click.command()
@click.option("--seed", default=1)
def main(seed: int) -> None:
    lines = []
    for starter in starters(Sage(), Random(seed)):
        rounded = json.loads(to_json(starter), parse_float=lambda text: round(float(text), 4))
        lines.append(json.dumps(rounded, separators=(",", ":")) + "\n")
        print(f"{len(lines):2} {topic_of(starter.state):12} {starter.loss:.3f}", flush=True)
    FILE.write_text("".join(lines), "utf-8")


if __name__ == "__main__":
    main()
