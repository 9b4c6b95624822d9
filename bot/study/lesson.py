"""A first lesson by doing. Each step is a question whose answer needs no engine to judge."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace

from bot.engine.dice import Dice
from bot.engine.events import Event, Kind
from bot.engine.game import State
from bot.engine.plays import moved
from bot.engine.position import BAR, START, Position
from bot.engine.rules import Rules
from bot.language import N_

_SET_UP = START.checkers


@dataclass(frozen=True, slots=True)
class LessonStep:
    title: str
    text: str
    state: State
    reached: Callable[[Position], bool] | None
    """Whether a play has left the board as it should. None for the step on the cube."""
    why_wrong: str
    """It is true of every legal answer that is not right."""

    def is_right(self, answer: Event) -> bool:
        if self.reached is None:
            return answer.kind is Kind.DROP
        return self.reached(moved(self.state.position, answer.steps))


def _to_play(
    dice: Dice,
    own: Mapping[int, int] = _SET_UP,
    other: Mapping[int, int] = _SET_UP,
    length: int = 1,
) -> State:
    return State(Rules(length), Position.of(own, other), dice=dice)


_CUBE = State(Rules(5), Position.of({1: 2}, {6: 4, 5: 4, 4: 3}), turn=1)

STEPS = (
    LessonStep(
        N_("Moving"),
        N_(
            "Your white checkers run from point 24 down to 1, and each die moves one that far. "
            "You rolled 3 and 1: bring two checkers to point 5."
        ),
        _to_play((3, 1)),
        lambda after: after.points[5] == 2,
        N_("That does not put two checkers on point 5. Move one from 8, and one from 6."),
    ),
    LessonStep(
        N_("Blocks"),
        N_(
            "You can't land on two or more black checkers, as on point 19. "
            "With 6 and 5, take one checker all the way from 24 to 13."
        ),
        _to_play((6, 5)),
        lambda after: after.points[24] == 1 and after.points[13] == 6,
        N_("No checker went from 24 to 13. Point 19 is blocked, so go by 18: the 6 first."),
    ),
    LessonStep(
        N_("Doubles"),
        N_(
            "Two equal dice are played four times. "
            "With 6 and 6, move two checkers from 24 to 18, and two from 13 to 7."
        ),
        _to_play((6, 6)),
        lambda after: after.points[18] == after.points[7] == 2,
        N_("That does not leave two checkers on 18 and two on 7. Use each move twice."),
    ),
    LessonStep(
        N_("Hitting"),
        N_(
            "A checker that stands alone is a blot. Land on it, and it must start again. "
            "With 3 and 2, hit the black blot on point 10."
        ),
        _to_play((3, 2), other={24: 1, 15: 1, 13: 5, 8: 3, 6: 5}),
        lambda after: after.points[10] >= 0,
        N_("The blot is still on point 10. Your checkers on 13 are 3 away from it."),
    ),
    LessonStep(
        N_("Entering"),
        N_(
            "You were hit, so your checker waits on the bar, and must enter before any other "
            "moves. A 1 enters on 24, a 2 on 23, and so on. With 4 and 2, enter on point 21, and "
            "then play the 2 with another checker."
        ),
        _to_play((4, 2), own={BAR: 1, 24: 1, 13: 5, 8: 3, 6: 5}),
        lambda after: after.points[21] == 1,
        N_("That leaves no checker on point 21. Enter with the 4."),
    ),
    LessonStep(
        N_("Bearing off"),
        N_(
            "Once all your checkers are on points 1 to 6, a die takes one off from the point with "
            "its number. Whoever has all off first wins. With 6 and 3, take two off."
        ),
        _to_play((6, 3), {6: 3, 5: 3, 4: 3, 3: 2, 2: 2, 1: 2}, {6: 5, 5: 4, 4: 3, 3: 3}),
        lambda after: after.off == 2,
        N_("That takes only one off. The 3 can take one from point 3."),
    ),
    LessonStep(
        N_("Gammons"),
        N_(
            "To lose with no checker off is a gammon, and counts double. Black wins next turn. "
            "With 6 and 1, bring your last checker home and take one off."
        ),
        _to_play((6, 1), {7: 1, 6: 4, 5: 4, 4: 3, 3: 3}, {1: 2}, length=5),
        lambda after: after.off == 1,
        N_("That takes none off, so you would lose a gammon. Come home from 7 with the 1."),
    ),
    LessonStep(
        N_("The cube"),
        N_(
            "In a longer match, a player may double the stakes before rolling. You then take, and "
            "play on for 2 points, or drop, and lose 1. Black has two checkers left, and doubles. "
            "Take or drop?"
        ),
        replace(_CUBE, doubled=True),
        None,
        N_("Any roll takes both black checkers off. You would lose 2 points in place of 1."),
    ),
)
FINISHED = N_("That is the whole game. Now play your first one!")
