"""The colours of each theme. Seat 0 always has the light checkers."""

from dataclasses import dataclass

from bot.engine.events import Seat
from bot.language import N_, say
from bot.render.scene import Theme

COLOURS: tuple[str, str] = (N_("White"), N_("Black"))
MARKS: tuple[str, str] = ("⚪", "⚫")

Colour = tuple[int, int, int]
BLACK: Colour = (0, 0, 0)
WHITE: Colour = (252, 252, 252)


def colour_name(seat: Seat) -> str:
    return say(COLOURS[seat])


def mix(first: Colour, second: Colour, share: float) -> Colour:
    """The colour that lies this share of the way from the first to the second."""
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(first, second, strict=True))
    return red, green, blue


@dataclass(frozen=True, eq=False)
class Material:
    """What one side's checkers and dice are made of."""

    body: Colour
    shine: Colour
    shade: Colour
    rim: Colour
    ink: Colour


@dataclass(frozen=True, eq=False)
class Look:
    frame: Colour
    felt: Colour
    points: tuple[Colour, Colour]
    lettering: Colour
    sides: tuple[Material, Material]
    past: Colour
    """Marks the last play."""
    present: Colour
    """Marks the play in the making, and what can move."""
    hit: Colour
    grain: tuple[Colour, ...] = ()
    """The streaks in a wooden frame."""

    @property
    def well(self) -> Colour:
        """The outline of every mark."""
        return mix(self.frame, BLACK, 0.55)

    @property
    def tray(self) -> Colour:
        return mix(self.felt, BLACK, 0.25)

    @property
    def bevel(self) -> Colour:
        return mix(self.frame, self.lettering, 0.2)

    @property
    def quiet(self) -> Colour:
        """Lettering of the second rank."""
        return mix(self.frame, self.lettering, 0.75)


def _rgb(code: str) -> Colour:
    red, green, blue = bytes.fromhex(code)
    return red, green, blue


def _material(codes: str) -> Material:
    return Material(*map(_rgb, codes.split()))


LOOKS = {
    Theme.CLASSIC: Look(
        frame=_rgb("583420"),
        felt=_rgb("28684c"),
        points=(_rgb("ccac74"), _rgb("983828")),
        lettering=_rgb("f8ecd0"),
        sides=(
            _material("f4ecdc fcfcfc c4b498 645440 241c18"),
            _material("28242c 84808c 141014 080808 fcfcfc"),
        ),
        past=_rgb("fcc830"),
        present=_rgb("28ccfc"),
        hit=_rgb("fc4838"),
        grain=(_rgb("543018"), _rgb("603c24")),
    ),
    Theme.NIGHT: Look(
        frame=_rgb("1c2030"),
        felt=_rgb("3c4868"),
        points=(_rgb("7080ac"), _rgb("2c848c")),
        lettering=_rgb("dce4f4"),
        sides=(
            _material("e4e8f0 fcfcfc a4acc4 384058 181c28"),
            _material("181820 545c74 08080c 94a0c0 fcfcfc"),
        ),
        past=_rgb("fcb848"),
        present=_rgb("38e4a4"),
        hit=_rgb("fc5868"),
    ),
    # Everything differs in lightness, and the marks' hues are yellow against blue.
    Theme.CONTRAST: Look(
        frame=_rgb("101010"),
        felt=_rgb("8c949c"),
        points=(_rgb("c4ccd4"), _rgb("505c6c")),
        lettering=_rgb("fcfcfc"),
        sides=(
            _material("fcfcfc fcfcfc cccccc 000000 000000"),
            _material("0c0c0c 505050 000000 e8e8e8 fcfcfc"),
        ),
        past=_rgb("fce420"),
        present=_rgb("38a8fc"),
        hit=_rgb("e85c00"),
    ),
}
