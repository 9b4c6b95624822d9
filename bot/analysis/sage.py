"""Open Sage in our terms. Every use of bgsage, and of its native module, is in this file.

Its public calls search every legal play at full depth and reload the weights for each cube
decision. The native module evaluates one position at a time, and remembers recent ones.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from bot.analysis.advice import Chances, CubeEquities
from bot.engine.events import Seat
from bot.engine.game import Cube, State

# Two searches of one position may differ by a little, since each picks the plays for its own cube.
_SEARCH_NOISE = 0.01


class Value(NamedTuple):
    equity: float
    chances: Chances


class Sage:
    """Making one loads the engine, which only a worker process should do.

    Everything is from the side of `state.turn`. One ply is the neural net's own opinion, and each
    further ply looks one roll ahead.
    """

    def __init__(self) -> None:
        import bgbot_cpp
        from bgsage.weights import bearoff_db_path, default_weights

        weights = default_weights()
        self._native = bgbot_cpp
        self._nets = weights.strategy_type, weights.weight_paths_list, weights.hidden_sizes_list
        self._bearoffs = bgbot_cpp.BearoffDB()
        if not self._bearoffs.load(bearoff_db_path()):
            raise OSError("The bear-off database of bgsage cannot be read.")
        self._strategy = bgbot_cpp.BearoffStrategy(
            bgbot_cpp.create_strategy(*self._nets), self._bearoffs
        )

    def before_roll(self, state: State, plies: int) -> Value:
        """The position with the dice still to be rolled, and the cube used rightly."""
        board = _board(state.position.points)
        found = self._native.cubeful_probs_and_equity_nply(
            board,
            strategy=self._strategy,
            n_plies=plies,
            root_board=board,
            **self._terms(state, state.turn),
        )
        return Value(found["equity"], Chances(*found["probs"]))

    def after_plays(
        self, state: State, results: Sequence[tuple[int, ...]], plies: int
    ) -> list[Value]:
        """Each of the positions that the mover might leave, given as `Play.points`."""
        terms = self._terms(state, 1 - state.turn)
        # The position before the play chooses one net for the whole search in some back games.
        terms.update(
            strategy=self._strategy, n_plies=plies, root_board=_board(state.position.points)
        )
        values = []
        for points in results:
            turned = _board([-count for count in reversed(points)])
            found = self._native.cubeful_probs_and_equity_nply(turned, **terms)
            values.append(Value(-found["equity"], Chances(*found["probs"]).turned()))
        return values

    def cube(self, state: State, plies: int) -> tuple[CubeEquities, Chances]:
        """The cube decision, also for a double that the rules or good sense forbid."""
        may_double = replace(state, doubled=False, dice=None).may_double
        # The engine's own cube call costs six 2-ply searches just to reload its weights. Where no
        # double is clearly right, the position's value is that of no double and two searches do.
        if plies <= 2 or not may_double:
            value = self.before_roll(state, plies)
            equities = self._equities(state, value.equity, self.taken(state, plies))
            if not may_double or equities.no_double > equities.double + _SEARCH_NOISE:
                return equities, value.chances
        strategy_type, weight_paths, hidden_sizes = self._nets
        found = self._native.cube_decision_nply_unified(
            _board(state.position.points),
            n_plies=plies,
            strategy_type=strategy_type,
            weight_paths=weight_paths,
            hidden_sizes=hidden_sizes,
            **self._terms(state, state.turn),
        )
        take = found["equity_dt"] / (2 if found["is_beaver"] else 1)
        return self._equities(state, found["equity_nd"], take), Chances(*found["probs"])

    def taken(self, state: State, plies: int) -> float:
        """The equity after a double and a take, in units of the cube before it."""
        doubled = replace(state, cube=Cube(2 * state.cube.value, 1 - state.turn))
        return self.rescaled(state, self.before_roll(doubled, plies).equity, 2)

    def rescaled(self, state: State, equity: float, times: int) -> float:
        """An equity at so many times the stake, in units of the present one."""
        if not state.rules.length:
            return equity * times
        away, cube = _away(state, state.turn), state.cube.value
        chance = self._native.eq2mwc(equity, *away, cube * times, state.crawford)
        return float(self._native.mwc2eq(chance, *away, cube, state.crawford))

    def match_chance(self, state: State, equity: float) -> float:
        """The chance of winning the match that an equity stands for."""
        away = _away(state, state.turn)
        return float(self._native.eq2mwc(equity, *away, state.cube.value, state.crawford))

    def score_chance(self, state: State) -> float:
        """The chance of winning the match by the score alone, as this game begins."""
        away = _away(state, state.turn)
        # This call's flag means that the Crawford game is past, unlike that of the others.
        return float(self._native.get_met(*away, 1 in away and not state.crawford))

    def _equities(self, state: State, no_double: float, take: float) -> CubeEquities:
        beavers = state.rules.beavers and not state.rules.length
        # A taker who would lose the match anyway redoubles at once.
        redoubles = state.wins_match(state.turn, 2 * state.cube.value)
        won, lost = self.rescaled(state, 1, 2), self.rescaled(state, -1, 4 if redoubles else 2)
        take_point = max((won - 1) / (won - lost), 0.0)
        return CubeEquities(
            no_double, take, beaver=2 * take if beavers else None, take_point=take_point
        )

    def _terms(self, state: State, seat: Seat) -> dict[str, Any]:
        owners = self._native.CubeOwner
        owner = {None: owners.CENTERED, seat: owners.PLAYER, 1 - seat: owners.OPPONENT}
        rules = state.rules
        away1, away2 = _away(state, seat)
        return {
            "owner": owner[state.cube.owner],
            "cube_value": state.cube.value,
            "away1": away1,
            "away2": away2,
            "is_crawford": state.crawford and rules.length > 0,
            "jacoby": rules.jacoby and not rules.length,
            "beaver": rules.beavers and not rules.length,
            "bearoff_db": self._bearoffs,
            "n_threads": 1,
        }


def _board(points: Sequence[int]) -> list[int]:
    """The engine counts the opponent's bar as positive."""
    return [-points[0], *points[1:]]


def _away(state: State, seat: Seat) -> tuple[int, int]:
    length = state.rules.length
    return (length - state.score[seat], length - state.score[1 - seat]) if length else (0, 0)
