"""The buttons that build a play."""

import re
from collections.abc import Sequence
from itertools import chain

from bot.chat.posts import Button, Style, in_rows
from bot.chat.refusals import ChatRefusal
from bot.engine.draft import Draft, Tap
from bot.engine.plays import Step
from bot.engine.spelling import in_own_words
from bot.errors import RefusedError
from bot.language import _
from bot.play.model.actions import Move

_ROWS = 4  # The first of Discord's five rows holds Undo and Confirm.
_ROOM = _ROWS * 5


def write_taps(taps: Sequence[Tap]) -> str:
    """Write taps for a `custom_id`: a letter for each step's point and a digit for its die."""
    return ".".join("".join(f"{chr(96 + step.start)}{step.die}" for step in tap) for tap in taps)


def read_taps(text: str) -> tuple[Tap, ...]:
    if not re.fullmatch(r"(([a-y][1-6]){1,4}(\.|$)){0,4}", text):
        raise RefusedError(ChatRefusal.UNKNOWN_BUTTON)
    return tuple(
        tuple(Step(ord(point) - 96, int(die)) for point, die in re.findall(r"([a-y])([1-6])", tap))
        for tap in text.split(".")
        if tap
    )


def move_of(taps: str) -> Move:
    """The play that the button's own board showed."""
    return Move(tuple(chain.from_iterable(read_taps(taps))))


def draft_rows(
    draft: Draft, prefix: str, subject: Sequence[object], page: int = 0
) -> list[list[Button]]:
    """Undo and Confirm come first, so that they stay put while the rows below them change.

    Each button carries the whole play so far, so what is confirmed is what its board showed. The
    actions are `tap`, `undo`, `confirm` and `more`, after the prefix.
    """

    def carrying(other: Draft) -> tuple[object, ...]:
        return *subject, write_taps(other.taps)

    def step_button(tap: Tap) -> Button:
        style = Style.primary if len(tap) > 1 else Style.secondary
        return Button(
            in_own_words(draft.label(tap)), f"{prefix}tap", carrying(draft.tap(tap)), style
        )

    controls = [
        Button(_("Undo"), f"{prefix}undo", carrying(draft.undo()), disabled=not draft.taps),
        Button(_("Confirm"), f"{prefix}confirm", carrying(draft), Style.success, not draft.play),
    ]
    taps: list[Tap] = [(step,) for step in draft.next_steps]
    if len(taps) > _ROOM:
        # Fifteen checkers and two dice give 30 steps at most, so two pages hold them all.
        controls.append(
            Button(
                _("More steps"), f"{prefix}more", (*subject, int(not page), write_taps(draft.taps))
            )
        )
        taps = taps[bool(page) * _ROOM :]
    buttons = [step_button(tap) for tap in (*taps, *draft.shortcuts)[:_ROOM]]
    # A phone wraps a row of five, so rows are shorter while there is room.
    width = 4 if len(buttons) <= _ROWS * 4 else 5
    return [controls, *in_rows(buttons, width)]
