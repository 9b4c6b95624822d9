"""The buttons under a position that is being studied. They carry it whole, so nothing is stored."""

from bot.chat.posts import Button
from bot.chat.refusals import ChatRefusal
from bot.engine.game import State
from bot.engine.position import PositionError
from bot.engine.rules import Variant
from bot.errors import RefusedError
from bot.formats.ids import parse_id, whole_id
from bot.language import _

_VARIANTS = {"": Variant.BACKGAMMON} | {variant[0]: variant for variant in Variant}


def write_position(state: State) -> str:
    """Write its whole ID for a `custom_id`: with no colon, and in 63 characters at most."""
    fields, slash, variant = whole_id(state).partition("/")
    return fields.replace(":", ".") + slash + variant[:1]


def read_position(code: str) -> State:
    fields, _slash, initial = code.partition("/")
    try:
        return parse_id(f"XGID={fields.replace('.', ':')}/{_VARIANTS[initial]}")
    except (KeyError, PositionError):
        raise RefusedError(ChatRefusal.UNKNOWN_BUTTON) from None


def position_buttons(state: State) -> list[Button]:
    code = (write_position(state),)
    return [
        Button(_("Ask the channel"), "ask-channel", code),
        Button(_("Play from here"), "play-from", code),
        # Translators: A button that has the engine play a position out many times.
        Button(_("Deeper"), "deeper", code),
    ]
