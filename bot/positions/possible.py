"""Which positions a game could have."""

from bot.analysis.decisions import cube_choices
from bot.analysis.refusals import check_state
from bot.engine.game import State
from bot.engine.position import CHECKERS, HOME, Position, PositionError
from bot.engine.refusals import RuleRefusal
from bot.errors import RefusedError
from bot.language import say
from bot.positions.refusals import Impossible, PositionsRefusal
from bot.render.themes import COLOURS


def require_possible(state: State) -> None:
    """Refuse a position that no game could have, or that is beyond the engine."""
    for seat in (0, 1):
        if state.side(seat).off == CHECKERS:
            raise PositionError(Impossible.NO_CHECKERS, colour=say(COLOURS[seat]))
    if all(state.side(seat).bar and _is_closed(state.side(1 - seat)) for seat in (0, 1)):
        raise PositionError(Impossible.DEADLOCK)
    check_state(state)
    if state.crawford and 0 < state.score[0] == state.score[1]:
        raise PositionError(Impossible.BOTH_AT_MATCH_POINT)
    _check_cube(state)


def require_choice(state: State) -> None:
    """Refuse a position that is impossible, or asks nothing."""
    require_possible(state)
    if len(state.plays or cube_choices(state)) < 2:
        raise RefusedError(PositionsRefusal.NO_CHOICE)


def _is_closed(side: Position) -> bool:
    return all(count > 1 for count in side.points[1 : HOME + 1])


def _check_cube(state: State) -> None:
    cube, rules = state.cube, state.rules
    stake = cube.value * (2 if state.doubled else 1)
    if stake > 1 and not rules.has_cube:
        raise PositionError(RuleRefusal.NO_CUBE)
    if stake > 1 and state.crawford:
        raise PositionError(RuleRefusal.CRAWFORD)
    if stake > rules.cube_limit:
        raise PositionError(Impossible.CUBE_TOO_HIGH, limit=rules.cube_limit)
    if cube.value == 1 and cube.owner is not None:
        raise PositionError(Impossible.OWNED_AT_ONE)
    # Play for points can have automatic doubles.
    if cube.value > 1 and cube.owner is None and rules.length:
        raise PositionError(Impossible.TURNED_BUT_CENTRED)
    if state.doubled and cube.owner == state.decider:
        raise PositionError(Impossible.DOUBLED_WITHOUT_CUBE, colour=say(COLOURS[state.turn]))
