"""A scene in words: enough to play by with a screen reader."""

from bot.engine.events import Seat
from bot.engine.position import BAR
from bot.language import _, ngettext
from bot.render import sentences
from bot.render.facts import seen
from bot.render.scene import Scene
from bot.render.themes import colour_name


def alt_text(scene: Scene) -> str:
    """What changes most comes first, as a listener cannot skim."""
    viewer, other = scene.viewer, 1 - scene.viewer
    near, far = colour_name(viewer), colour_name(other)
    return " ".join(
        [
            _("Backgammon board, by {colour}'s point numbers.", colour=near),
            *sentences.last_play(scene),
            *sentences.turn(scene),
            _checkers(scene, viewer),
            _checkers(scene, other),
            *sentences.stakes(scene),
            _("{near} moves from 24 to 1, {far} from 1 to 24.", near=near, far=far),
        ]
    )


def _checkers(scene: Scene, seat: Seat) -> str:
    side = scene.sides[seat]
    places = [
        _("{checkers} on the bar", checkers=stack)
        if point == BAR
        else _("{checkers} on {point}", checkers=stack, point=seen(scene, seat, point))
        for point, stack in side.checkers.items()
    ]
    if side.off:
        places.append(_("{checkers} borne off", checkers=side.off))
    return ngettext(
        "{colour} has {places}; {count} pip.",
        "{colour} has {places}; {count} pips.",
        side.pips,
        colour=colour_name(seat),
        places=", ".join(places),
    )
