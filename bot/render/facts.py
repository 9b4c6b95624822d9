"""What a scene shows, worked out once for the picture, the text board and the alt text."""

from bot.engine.dice import dice_to_play
from bot.engine.events import Seat
from bot.engine.position import BAR, OFF
from bot.render.scene import Scene


def seen(scene: Scene, seat: Seat, point: int) -> int:
    """The viewer's number for a seat's point. The bar and off stay as they are."""
    return point if seat == scene.viewer or point in (BAR, OFF) else BAR - point


def dice_used(scene: Scene) -> list[tuple[int, bool]]:
    """List each die to play, four for a double, and whether a step has used it."""
    if not scene.state.dice:
        return []
    played = [step.die for step in scene.steps]
    faces = sorted(dice_to_play(scene.state.dice), reverse=True)
    return [
        (face, faces[:index].count(face) < played.count(face)) for index, face in enumerate(faces)
    ]
