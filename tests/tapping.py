"""Finding the taps that make a play, on the real buttons."""

from collections import deque

from bot.engine.draft import Draft
from bot.play.posts.taps import draft_rows, read_taps


def step_buttons(draft):
    """Each step button on either page, with the draft that it leads to."""
    first = draft_rows(draft, "", ())
    more = draft_rows(draft, "", (), 1)[1:] if len(first[0]) > 2 else []
    for page, rows in enumerate((first[1:], more)):
        for button in (button for row in rows for button in row):
            after = Draft(draft.position, draft.dice, read_taps(button.arguments[-1]))
            yield ["More steps"] * page + [button.label], after


def shortest_taps(position, dice):
    """For each play that the buttons reach, the labels to tap before Confirm."""
    found, seen = {}, set()
    pending = deque([([], Draft(position, dice))])
    while pending:
        taps, draft = pending.popleft()
        if draft.play:
            found.setdefault(draft.play, taps)
            continue
        buttons = list(step_buttons(draft))
        assert buttons, f"{taps} is a dead end"
        for labels, after in buttons:
            moment = after.shown, tuple(sorted(step.die for step in after.steps))
            if moment not in seen:
                seen.add(moment)
                pending.append(([*taps, *labels], after))
    return found
