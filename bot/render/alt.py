"""A scene in words: enough to play by with a screen reader."""

from bot.engine.events import Seat
from bot.engine.position import BAR, Position
from bot.plurals import count
from bot.render import facts
from bot.render.scene import Scene
from bot.render.themes import COLOURS


def alt_text(scene: Scene) -> str:
    """What changes most comes first, as a listener cannot skim."""
    viewer, other = scene.viewer, 1 - scene.viewer
    sides = scene.sides
    return " ".join(
        [
            f"Backgammon board, by {COLOURS[viewer]}'s point numbers.",
            *facts.last_play(scene),
            *facts.turn(scene),
            _checkers(scene, viewer, sides[viewer]),
            _checkers(scene, other, sides[other]),
            *facts.stakes(scene),
            f"{COLOURS[viewer]} moves from 24 to 1, {COLOURS[other]} from 1 to 24.",
        ]
    )


def _checkers(scene: Scene, seat: Seat, side: Position) -> str:
    places = [
        f"{stack} on {'the bar' if point == BAR else facts.seen(scene, seat, point)}"
        for point, stack in side.checkers.items()
    ]
    if side.off:
        places.append(f"{side.off} borne off")
    return f"{COLOURS[seat]} has {', '.join(places)}; {count(side.pips, 'pip')}."
