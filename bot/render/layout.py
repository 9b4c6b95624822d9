"""Where everything lies in the picture. Points go by the viewer's numbers."""

from dataclasses import dataclass

from bot.engine.position import BAR, OFF
from bot.render.sprite import Spot

WIDTH, HEIGHT = 880, 660
MIDDLE_X, MIDDLE_Y = WIDTH // 2, HEIGHT // 2

EDGE = 38
"""The frame above and below, which carries the point numbers."""
POINT, POINT_LENGTH = 56, 246
HALF = 6 * POINT
BAR_WIDTH = 64
RAIL = (WIDTH - BAR_WIDTH) // 2 - HALF
"""The frame at each side: the trays on the home side, the cube and score on the other."""

CHECKER = 52
STACK, BAR_STACK = 5, 3
"""The most checkers drawn on a point and on the bar. More are shown as a count."""
TRAY_WIDTH, TRAY_LENGTH, SLICE = 56, 244, 13


@dataclass(frozen=True, slots=True)
class Layout:
    """`near` is the viewer's side, at the bottom."""

    home_left: bool

    @property
    def homeward(self) -> int:
        """The sign of x towards the home boards."""
        return -1 if self.home_left else 1

    @property
    def tray_x(self) -> int:
        return MIDDLE_X + self.homeward * (MIDDLE_X - RAIL // 2)

    @property
    def cube_x(self) -> int:
        return WIDTH - self.tray_x

    def x(self, point: int) -> int:
        column = 6 - point if point <= 12 else point - 19
        past_bar = BAR_WIDTH // 2 if column >= 0 else -BAR_WIDTH // 2
        return MIDDLE_X + self.homeward * (column * POINT + POINT // 2 + past_bar)

    def number(self, point: int) -> Spot:
        return self.x(point), inward(point <= 12, -EDGE / 2)

    def checker(self, point: int, place: int, near: bool) -> Spot:
        """A checker's middle. `place` counts from 0; `near` says whose bar or tray is meant."""
        if point == OFF:
            return self.tray_x, inward(near, SLICE * (place + 0.5) + 3)
        if point == BAR:
            # Checkers wait beside the board that they must enter.
            rise = 62 + CHECKER * min(place, BAR_STACK - 1)
            return MIDDLE_X, MIDDLE_Y + (-rise if near else rise)
        return self.x(point), inward(point <= 12, CHECKER * (min(place, STACK - 1) + 0.5) + 1)


def inward(near: bool, depth: float) -> float:
    """The y that lies this far into the board from the near or the far edge."""
    return HEIGHT - EDGE - depth if near else EDGE + depth


def half(right: bool) -> Spot:
    """The middle of a half of the board, where dice land."""
    return MIDDLE_X + (1 if right else -1) * (BAR_WIDTH + HALF) / 2, MIDDLE_Y
