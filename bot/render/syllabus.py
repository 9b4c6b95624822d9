"""What each picture of the rules pages shows. White is on roll, and numbers are White's."""

from dataclasses import dataclass, replace

from bot.engine import parse_play
from bot.engine.dice import Dice
from bot.engine.events import Event, Kind, Seat
from bot.engine.game import State
from bot.engine.plays import Step
from bot.engine.position import BAR, START, Position
from bot.engine.rules import Rules, Variant
from bot.language import N_
from bot.render.layout import MIDDLE_X, MIDDLE_Y, Layout, half
from bot.render.sprite import Spot


@dataclass(frozen=True)
class Label:
    """Figures, never words. The caption says what they mean."""

    figures: str
    spot: Spot
    seat: Seat | None = None
    """Whose colours it has."""
    home: bool = False


@dataclass(frozen=True)
class Lesson:
    caption: str
    state: State | None
    """None leaves the board empty."""
    play: str = ""
    figures: bool = False
    """Whether pips, score and cube are shown. Before they are taught they would only distract."""
    labels: tuple[Label, ...] = ()
    route: tuple[tuple[Spot, Spot], ...] = ()
    shots: tuple[tuple[Spot, Spot], ...] = ()

    @property
    def steps(self) -> tuple[Step, ...]:
        if not (self.state and self.state.dice):
            return ()
        return parse_play(self.play, self.state.position, self.state.dice).steps


_LAYOUT = Layout(home_left=False)
_x = _LAYOUT.x
_OUTER, _HOME = half(right=False)[0], half(right=True)[0]
_SET_UP = START.checkers
_UNSTACKED = {24: 2, 13: 3, 8: 3, 6: 3, 5: 2, 4: 2}


def _state(white: dict[int, int], black: dict[int, int], dice: Dice | None = None) -> State:
    """Set up a board. Each side's checkers go by its own numbers."""
    return State(Rules(0), Position.of(white, black), dice=dice)


def _checker(point: int, place: int = 0) -> Spot:
    return _LAYOUT.checker(point, place, near=True)


LESSONS = {
    "board": Lesson(
        N_(
            "The bar, down the middle, splits the 24 points into quarters. White's home board is "
            "points 1 to 6, marked with a house, and White's outer board 7 to 12; Black's lie "
            "opposite."
        ),
        None,
        labels=(
            Label("13–18", (_OUTER, 150), seat=1),
            Label("19–24", (_HOME, 150), seat=1, home=True),
            Label("7–12", (_OUTER, 510), seat=0),
            Label("1–6", (_HOME, 510), seat=0, home=True),
        ),
    ),
    "set-up": Lesson(
        N_(
            "White starts with two checkers on the 24-point, five on the 13, three on the 8 and "
            "five on the 6. Black's fifteen mirror them."
        ),
        _state(_SET_UP, _SET_UP),
    ),
    "aim": Lesson(
        N_(
            "White's checkers travel from the 24-point round to the home board, points 6 to 1, and "
            "then off into the tray. Black's go the opposite way."
        ),
        _state(_UNSTACKED, _UNSTACKED),
        route=(
            ((_x(24) + 30, 240), (_x(13), 240)),
            ((_x(13), 225), (_x(12), 435)),
            ((_x(12), 420), (_LAYOUT.tray_x + 30, 420)),
        ),
        labels=(Label("1–6", (_HOME, 365), seat=0, home=True),),
    ),
    "moving": Lesson(
        N_(
            "With 5-3, White moves one checker five points, from 13 to 8, and another three "
            "points, from 24 to 21."
        ),
        _state(_SET_UP, _SET_UP, (5, 3)),
        "13/8 24/21",
    ),
    "doubles": Lesson(
        N_(
            "A double is played four times. With 3-3, White moves two checkers from 24 to 21 and "
            "two from 13 to 10."
        ),
        _state(_SET_UP, _SET_UP, (3, 3)),
        "24/21(2) 13/10(2)",
    ),
    "hitting": Lesson(
        N_(
            "Black left a lone checker on the 9-point. With the 4 of a 4-3, White lands on it from "
            "13 and sends it to the bar; the 3 is 24 to 21."
        ),
        _state(_SET_UP, {24: 1, 16: 1, 13: 5, 8: 3, 6: 5}, (4, 3)),
        "13/9* 24/21",
    ),
    "bar": Lesson(
        N_(
            "White must enter from the bar first, and rolls 6-4. Black's 19-point blocks the 6, so "
            "White enters on 21 with the 4 and then moves on to 15."
        ),
        _state({BAR: 1, 24: 2, 13: 4, 8: 3, 6: 5}, {24: 2, 13: 5, 8: 3, 6: 3, 3: 2}, (6, 4)),
        "bar/21 21/15",
    ),
    "bearing-off": Lesson(
        N_(
            "All White's checkers are home, and the roll is 6-3. The 3 bears one off the 3-point, "
            "and as the 6-point is empty, the 6 takes one from the highest point, the 5."
        ),
        _state({5: 3, 4: 2, 3: 2, 2: 2, 1: 1}, {6: 3, 5: 3, 4: 3, 3: 2, 2: 1}, (6, 3)),
        "5/off 3/off",
        figures=True,
    ),
    "gammons": Lesson(
        N_(
            "White has borne off all fifteen checkers and Black none. That is a gammon, worth "
            "twice a single game."
        ),
        _state({1: 1}, {11: 1, 8: 2, 6: 4, 5: 3, 4: 3, 3: 2}, (2, 1)).apply(
            Event(Kind.MOVE, 0, steps=(Step(1, 2),))
        ),
        figures=True,
    ),
    "cube": Lesson(
        N_(
            "White leads the race by 72 pips to 79, as the flags show, and doubles. Black can take "
            "the cube and play for 2 points, or drop and lose 1."
        ),
        replace(
            _state(
                {8: 1, 7: 1, 6: 4, 5: 3, 4: 3, 3: 1, 2: 1, 1: 1},
                {9: 1, 8: 2, 6: 4, 5: 3, 4: 2, 3: 1, 2: 2},
            ),
            doubled=True,
        ),
        figures=True,
    ),
    "match": Lesson(
        N_(
            "White leads 4–2 in a match to 5, and has just come within a point of winning. So this "
            "is the Crawford game, and the cube is crossed out."
        ),
        State(Rules(5), dice=(3, 1), score=(4, 2), crawford=True),
        "8/5 6/5",
        figures=True,
    ),
    "blots": Lesson(
        N_(
            "White has two blots in front of Black's back checkers. Of the 36 rolls, 15 hit the "
            "near one on the 5-point, but only 2 hit the far one on the 11-point."
        ),
        _state({24: 2, 13: 4, 11: 1, 8: 3, 6: 4, 5: 1}, _SET_UP),
        shots=((_checker(1, 1), _checker(5)), (_checker(1, 1), _checker(11))),
        labels=(Label("15/36", (_x(3), MIDDLE_Y + 50)), Label("2/36", (_x(9), MIDDLE_Y + 50))),
    ),
    "primes": Lesson(
        N_(
            "White holds six points in a row, from 9 to 4: a full prime. No roll takes Black's two "
            "back checkers past it."
        ),
        _state(
            {13: 3, 9: 2, 8: 2, 7: 2, 6: 2, 5: 2, 4: 2},
            {24: 1, 22: 1, 13: 3, 8: 3, 6: 3, 5: 2, 4: 2},
        ),
        labels=(Label("9–4", (MIDDLE_X, 470)),),
    ),
    "develop": Lesson(
        N_(
            "With 4-3, White brings two checkers from the tall stack on 13 to the 9 and the 10. "
            "From there they help to make a new point next turn."
        ),
        _state(_SET_UP, _SET_UP, (4, 3)),
        "13/9 13/10",
    ),
    "attack": Lesson(
        N_(
            "Black's back checkers had split, and White rolls 5-5. White hits both, on the 3-point "
            "and the 1-point, and makes both points, leaving no blot in the home board."
        ),
        _state(_SET_UP, {24: 1, 22: 1, 13: 4, 8: 4, 6: 5}, (5, 5)),
        "8/3*(2) 6/1*(2)",
    ),
    "odds": Lesson(
        N_(
            "White's last checker aims at two blots. Of the 36 rolls, 17 hit the one six points "
            "away, but only 6 hit the one eight points away."
        ),
        _state({20: 1, 6: 4, 5: 3, 4: 3, 3: 2, 2: 2}, {13: 1, 11: 1, 6: 4, 4: 3, 3: 3, 2: 3}),
        shots=((_checker(20), _checker(14)), (_checker(20), _checker(12))),
        labels=(Label("17/36", (_OUTER - 20, 200)), Label("6/36", (_OUTER + 50, 560))),
    ),
    "tavla": Lesson(
        N_(
            "White has borne off all fifteen checkers, and Black still has one in White's home "
            "board. In tavla that scores 2, like any gammon."
        ),
        replace(
            _state({1: 1}, {22: 1, 8: 2, 6: 4, 5: 3, 4: 3, 3: 2}, (2, 1)),
            rules=Variant.TAVLA.rules(5),
        ).apply(Event(Kind.MOVE, 0, steps=(Step(1, 2),))),
        figures=True,
    ),
    "nackgammon": Lesson(
        N_("With four back checkers each, games are longer, and fewer become a plain race."),
        State.set_up(Variant.NACKGAMMON.rules(5)),
    ),
    "money": Lesson(
        N_("White doubled to 2 while behind in the race. Black beavered, and owns the cube at 4."),
        replace(
            _state(
                {9: 1, 8: 2, 6: 4, 5: 3, 4: 2, 3: 1, 2: 2},
                {7: 1, 6: 3, 5: 3, 4: 3, 3: 2, 2: 2, 1: 1},
            ),
            rules=Variant.MONEY.rules(0),
            doubled=True,
        ).apply(Event(Kind.BEAVER, 1)),
        figures=True,
    ),
}
