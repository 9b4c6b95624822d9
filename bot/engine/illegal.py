"""Why the legs that were typed are no legal play. Each reason is true of the board."""

from collections import Counter
from collections.abc import Iterator, Sequence

from bot.engine.dice import Dice, dice_to_play
from bot.engine.legs import Leg, named_plays, walks
from bot.engine.plays import Play, Step, moved, without
from bot.engine.position import BAR, HOME, OFF, Position
from bot.engine.refusals import IllegalPlayError, PlayRefusal
from bot.engine.spelling import in_own_words


def why_illegal(
    legs: Sequence[Leg], position: Position, dice: Dice, legal: Sequence[Play]
) -> IllegalPlayError:
    if any(max(leg.start, leg.end) > BAR for leg in legs):
        return IllegalPlayError(PlayRefusal.NO_SUCH_POINT)
    if any(leg.start <= leg.end for leg in legs):
        mirrored = [Leg(BAR - leg.start, BAR - leg.end) for leg in legs]
        if meant := named_plays(mirrored, position, dice, legal):
            return IllegalPlayError(PlayRefusal.FROM_OTHER_SIDE, meant=in_own_words(meant[0]))
        return IllegalPlayError(PlayRefusal.BACKWARDS)
    return (
        _fault_on_board(legs, position)
        or _fault_of_unused_dice(legs, position, dice, legal)
        or _fault_of_distance(legs, dice)
        or _fault_on_the_way(legs, position, dice)
    )


def _fault_on_board(legs: Sequence[Leg], position: Position) -> IllegalPlayError | None:
    checkers = Counter(position.checkers)
    for leg in sorted(legs, reverse=True):
        if checkers[BAR] and leg.start != BAR:
            entered = checkers[BAR] < position.bar
            return _still_on_bar(position) if entered else IllegalPlayError(PlayRefusal.ENTER_FIRST)
        if not checkers[leg.start]:
            had = position.checkers.get(leg.start, 0)
            if leg.start == BAR:
                kind = PlayRefusal.FEWER_ON_BAR if had else PlayRefusal.NONE_ON_BAR
            else:
                kind = PlayRefusal.FEWER_ON_POINT if had else PlayRefusal.NONE_ON_POINT
            return IllegalPlayError(kind, count=had, point=leg.start)
        if _is_blocked(leg.end, position):
            return IllegalPlayError(PlayRefusal.BLOCKED, point=leg.end)
        checkers[leg.start] -= 1
        checkers[leg.end] += 1
    if checkers[OFF] and max(+checkers) > HOME:
        return IllegalPlayError(PlayRefusal.NOT_HOME)
    return None


def _fault_of_unused_dice(
    legs: Sequence[Leg], position: Position, dice: Dice, legal: Sequence[Play]
) -> IllegalPlayError | None:
    if not any(walks(position.points, dice_to_play(dice), legs)):
        return None
    playable, example = len(legal[0].steps), in_own_words(legal[0])
    if dice[0] == dice[1]:
        return IllegalPlayError(PlayRefusal.PLAY_WHOLE_DOUBLE, count=playable, example=example)
    if playable == 2:
        return IllegalPlayError(PlayRefusal.PLAY_BOTH, example=example)
    return IllegalPlayError(PlayRefusal.PLAY_LARGER, die=max(dice), example=example)


def _fault_of_distance(legs: Sequence[Leg], dice: Dice) -> IllegalPlayError | None:
    """Blames the legs that no dice fit, or else all, which together ask too much."""
    to_play = dice_to_play(dice)
    if any(_routes(legs, to_play)):
        return None
    misfits = [leg for leg in dict.fromkeys(legs) if not any(_routes([leg], to_play))]
    blamed = " ".join(map(in_own_words, misfits or legs))
    if dice[0] == dice[1]:
        return IllegalPlayError(PlayRefusal.NOT_THE_DOUBLE, legs=blamed, die=dice[0])
    return IllegalPlayError(PlayRefusal.NOT_THE_DICE, legs=blamed, high=max(dice), low=min(dice))


def _fault_on_the_way(legs: Sequence[Leg], position: Position, dice: Dice) -> IllegalPlayError:
    """The dice fit, so the bar, a held point or a higher checker is in the way."""
    if sum(leg.start == BAR for leg in legs) < position.bar:
        return _still_on_bar(position)
    blocks: dict[int, Leg] = {}
    for route in _routes(legs, dice_to_play(dice)):
        block = next(((s.end, leg) for leg, s in route if _is_blocked(s.end, position)), None)
        if block is None:
            higher = moved(position, (step for _, step in route)).rearmost
            step = next(s for _, s in route if s.start < min(s.die, higher))
            return IllegalPlayError(
                PlayRefusal.HIGHER_CHECKER, die=step.die, point=step.start, higher=higher
            )
        blocks.setdefault(*block)
    (point, leg), *others = blocks.items()
    if others:
        kind = PlayRefusal.BLOCKED_BOTH_WAYS
        return IllegalPlayError(kind, leg=in_own_words(leg), point=point, other=others[0][0])
    return IllegalPlayError(PlayRefusal.BLOCKED_ON_THE_WAY, leg=in_own_words(leg), point=point)


def _routes(
    legs: Sequence[Leg], dice: tuple[int, ...], made: tuple[tuple[Leg, Step], ...] = (), at: int = 0
) -> Iterator[tuple[tuple[Leg, Step], ...]]:
    """Yield each way to share the dice among the legs on an empty board, from `at` on."""
    if not legs:
        yield made
        return
    leg = legs[0]
    for die in dict.fromkeys(dice):
        step = Step(at or leg.start, die)
        so_far, left = (*made, (leg, step)), without(dice, die)
        if step.end == leg.end:
            yield from _routes(legs[1:], left, so_far)
        elif step.end > leg.end:
            yield from _routes(legs, left, so_far, step.end)


def _still_on_bar(position: Position) -> IllegalPlayError:
    kind = PlayRefusal.ENTER_SECOND if position.bar == 2 else PlayRefusal.ENTER_ALL
    return IllegalPlayError(kind, count=position.bar)


def _is_blocked(point: int, position: Position) -> bool:
    return point != OFF and position.points[point] < -1
