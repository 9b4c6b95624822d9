"""Open Sage in our terms. Every use of bgsage, and of its native module, is in this file.

Its public calls search every legal play at full depth and reload the weights for each cube
decision. The native module evaluates one position at a time, and remembers recent ones. It is no
public interface, so the version is pinned, and `test_sage.py` compares our results with those of
the public calls.
"""

from collections.abc import Sequence
from dataclasses import astuple, replace
from functools import cache, cached_property
from itertools import product
from statistics import fmean
from typing import Any, NamedTuple

from bot.analysis import cubeless
from bot.analysis.advice import Chances, CubeEquities
from bot.analysis.cubeless import Prices
from bot.analysis.refusals import MOST_AWAY
from bot.engine.dice import ROLLS, ways
from bot.engine.events import Seat, Win
from bot.engine.game import Cube, State
from bot.engine.position import Position

# Two searches of one position may differ by a little, since each picks the plays for its own cube.
_SEARCH_NOISE = 0.01
_HOW_COMMON = Prices(1, 0.2, 1, 0.2)
_LEAST_AT_STAKE = 0.05
"""In match-winning chances. With less, the engine's rounding would choose the plays."""

TRIALS = 36
"""In one batch of a rollout: one for each way that the first roll can fall."""
TRIAL_TURNS = 5
_NEVER = 9999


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
        nets = weights.strategy_type, weights.weight_paths_list, weights.hidden_sizes_list
        self._nets = nets
        self._bearoffs = bgbot_cpp.BearoffDB()
        if not self._bearoffs.load(bearoff_db_path()):
            raise OSError("The bear-off database of bgsage cannot be read.")
        self._strategy = bgbot_cpp.BearoffStrategy(bgbot_cpp.create_strategy(*nets), self._bearoffs)

    def before_roll(self, state: State, plies: int) -> Value:
        """The position with the dice still to be rolled, and the cube used rightly."""
        board = _board(state.position.points)
        return self._values(state, state.turn, [board], plies)[0]

    def after_plays(
        self, state: State, results: Sequence[tuple[int, ...]], plies: int
    ) -> list[Value]:
        """Evaluate each of the positions that the mover might leave, given as `Play.points`."""
        boards = [_board([-count for count in reversed(points)]) for points in results]
        values = self._values(state, 1 - state.turn, boards, plies)
        return [Value(-equity, chances.turned()) for equity, chances in values]

    def cube(self, state: State, plies: int) -> tuple[CubeEquities, Chances]:
        """The cube decision at 2 plies or more, also for a double that the rules forbid."""
        may_double = replace(state, doubled=False, dice=None).may_double
        take = self.taken(state, plies)
        # The position's value is that of no double where that is clearly right. At 2 plies the
        # engine has mostly just worked it out, for the play before.
        if plies <= 2 or not may_double:
            value = self.before_roll(state, plies)
            equities = self._equities(state, value.equity, take)
            if not may_double or equities.no_double > equities.double + _SEARCH_NOISE:
                return equities, value.chances
        value = self._not_doubled(state, plies)
        return self._equities(state, value.equity, take), value.chances

    def roll_out(self, state: State, seed: int) -> tuple[CubeEquities, Chances]:
        """Give what `cube` does, from one batch of trials. The same seed gives the same dice.

        Where no double is allowed, only the figure for no double means anything.
        """
        prices = cubeless.prices(state, state.turn) if cubeless.is_cubeless(state) else None
        if prices:
            terms = self._stand_in(prices)
        else:
            terms = self._terms(state, state.turn) | {"max_cube_value": state.rules.cube_limit}
        self._roller.set_seed(seed)
        found = self._roller.cube_decision(_board(state.position.points), **terms)
        chances = Chances(*found["probs"])
        no_double = prices.equity(chances) if prices else found["equity_nd"]
        take = found["equity_dt"] / (2 if found["is_beaver"] else 1)
        return self._equities(state, no_double, take), chances

    @cached_property
    def _roller(self) -> Any:
        """Make what plays the trials. It loads the weights again."""
        two_plies = self._native.TrialEvalConfig(ply=2)
        roller = self._native.create_rollout(
            *self._nets,
            n_trials=TRIALS,
            truncation_depth=TRIAL_TURNS,
            truncation_ply=2,
            decision_ply=2,
            late_ply=1,
            late_threshold=1,
            ultra_late_threshold=_NEVER,  # From that turn on, plays would ignore cube and score.
            cube=two_plies,
            n_threads=1,
        )
        self._native.rollout_set_bearoff_db(roller, self._bearoffs)
        return roller

    def taken(self, state: State, plies: int) -> float:
        """The equity after a double and a take, in units of the cube before it."""
        doubled = replace(state, cube=Cube(2 * state.cube.value, 1 - state.turn))
        return self.rescaled(state, self.before_roll(doubled, plies).equity, 2)

    def rescaled(self, state: State, equity: float, times: int) -> float:
        """An equity at so many times the stake, in units of the present one."""
        if not state.rules.length:
            return equity * times
        chance = self.match_chance(replace(state, cube=Cube(times * state.cube.value)), equity)
        won, lost = self.match_chance(state, 1), self.match_chance(state, -1)
        return (2 * chance - won - lost) / (won - lost)

    def match_chance(self, state: State, equity: float) -> float:
        """The chance of winning the match that an equity stands for."""
        (away, against), cube = _away(state, state.turn), state.cube.value
        if state.rules.has_cube:
            return float(self._native.eq2mwc(equity, away, against, cube, state.crawford))
        won = cubeless.match_chance(away - cube, against)
        lost = cubeless.match_chance(away, against - cube)
        return (won + lost + equity * (won - lost)) / 2

    def score_chance(self, state: State) -> float:
        """The chance of winning the match by the score alone, as this game begins."""
        away = _away(state, state.turn)
        if not state.rules.has_cube:
            return cubeless.match_chance(*away)
        # This call's flag means that the Crawford game is past, unlike that of the others.
        return float(self._native.get_met(*away, 1 in away and not state.crawford))

    def _values(self, state: State, seat: Seat, boards: list[list[int]], plies: int) -> list[Value]:
        """Evaluate boards on which that seat is to roll."""
        prices = cubeless.prices(state, seat) if cubeless.is_cubeless(state) else None
        terms = self._stand_in(prices) if prices else self._terms(state, seat)
        # The position before the play chooses one net for the whole search in some back games.
        root = _board(state.position.points)
        values = []
        for board in boards:
            found = self._native.cubeful_probs_and_equity_nply(
                board,
                strategy=self._strategy,
                n_plies=plies,
                root_board=root,
                bearoff_db=self._bearoffs,
                n_threads=1,
                **terms,
            )
            chances = Chances(*found["probs"])
            values.append(Value(prices.equity(chances) if prices else found["equity"], chances))
        return values

    def _not_doubled(self, state: State, plies: int) -> Value:
        """Take the mean over the rolls.

        The engine's own cube call would reload all its weights, and its figure for a take means
        nothing where no double is allowed.
        """
        terms = self._terms(state, state.turn)
        rules = {rule: terms.pop(rule) for rule in ("jacoby", "beaver")}
        terms.update(board=_board(state.position.points), cube_owner=terms.pop("owner"))
        rolls = [{"die1": first, "die2": second, **terms} for first, second in ROLLS]
        values = []
        for found in self._native.batch_checker_play(rolls, self._strategy, n_threads=1, **rules):
            points = tuple(_board(found["moves"][0]["board"] if found["moves"] else terms["board"]))
            (value,) = self.after_plays(state, [points], plies - 1)
            reply = State(
                state.rules,
                Position(points).turned(),
                1 - state.turn,
                cube=state.cube,
                score=state.score,
            )
            # One ply alone does not weigh the opponent's double, as the end of a search does.
            if plies == 2 and reply.may_double and Position(points).checkers:
                doubled = self._equities(reply, -value.equity, self.taken(reply, 1)).double
                value = Value(min(value.equity, -doubled), value.chances)
            values.append(value)
        figures = zip(*((equity, *astuple(chances)) for equity, chances in values), strict=True)
        equity, *chances = (fmean(each, [ways(dice) for dice in ROLLS]) for each in figures)
        return Value(equity, Chances(*chances))

    def _equities(self, state: State, no_double: float, take: float) -> CubeEquities:
        beavers = not (state.why_no_beaver or state.rules.length)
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
        }

    def _stand_in(self, prices: Prices) -> dict[str, Any]:
        """Terms under which a search chooses its plays nearly as it would at these prices.

        Told that it is the Crawford game, the engine turns no cube, whatever the score and stake.
        """
        away1, away2, cube = _nearest_score(self._native, prices)
        return {
            "owner": self._native.CubeOwner.CENTERED,
            "cube_value": cube,
            "away1": away1,
            "away2": away2,
            "is_crawford": True,
        }


@cache
def _nearest_score(native: Any, prices: Prices) -> tuple[int, int, int]:
    scores = _crawford_prices(native)

    def distance(score: tuple[int, int, int]) -> float:
        pairs = zip(_HOW_COMMON, prices, scores[score], strict=True)
        return sum((weight * (ours - theirs)) ** 2 for weight, ours, theirs in pairs)

    return min(scores, key=distance)


@cache
def _crawford_prices(native: Any) -> dict[tuple[int, int, int], Prices]:
    """Price the results for each score and stake."""
    prices = {}
    for cube in range(1, 9):
        for away1, away2 in product(range(1, MOST_AWAY + 1), repeat=2):
            won, lost = (
                [native.eq2mwc(sign, away1, away2, cube * win, True) for win in Win]
                for sign in (1, -1)
            )
            if won[0] - lost[0] > _LEAST_AT_STAKE:
                prices[away1, away2, cube] = Prices.of(won, lost)
    return prices


def _board(points: Sequence[int]) -> list[int]:
    """The engine counts the opponent's bar as positive. This converts either way."""
    return [-points[0], *points[1:]]


def _away(state: State, seat: Seat) -> tuple[int, int]:
    length = state.rules.length
    return (length - state.score[seat], length - state.score[1 - seat]) if length else (0, 0)
