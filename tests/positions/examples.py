"""Positions that the tests share, and the way to their buttons."""

from bot.formats import parse_id
from bot.play.posts.position_buttons import position_buttons

START = "-b----E-C---eE---c-e----B-"
OPENING = f"{START}:0:0:1:31:0:0:0:7:6"
LAST_ROLL = "--A--A------------------a-:0:0:1:52:0:0:0:0:6"
"""Bearing both off wins, and any other play loses."""
DOUBLED = "--A--A------------------a-:0:0:-1:D:0:0:0:5:6"


async def analysed(sim, who, position=OPENING, channel=None):
    return (await sim.slash(who, "analyse", channel, position=position)).response


async def press(sim, who, label, position, channel=None):
    """Press one of a position's buttons, on a private message that was sent at any time before."""
    (button,) = (one for one in position_buttons(parse_id(position)) if one.label == label)
    return await sim.press(who, sim.blank(channel or sim.channel, who), button.custom_id)


async def answer(sim, who, question, *taps):
    board = (await sim.click(who, "Answer", question)).response
    assert board.ephemeral
    for label in taps:
        await sim.click(who, label, board)
    return board
