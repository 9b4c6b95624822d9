"""The message that shows a game in play."""

from bot.competition.clocks import Alarm
from bot.engine.draft import Draft
from bot.engine.events import Seat
from bot.engine.game import State
from bot.engine.plays import notation
from bot.plurals import count
from bot.render.scene import Scene
from bot.render.themes import COLOURS, MARKS
from bot.storage.records import Preferences, Session
from bot.ui import clocks, pictures, story, words
from bot.ui.controls import board_rows, cost, draft_of
from bot.ui.posts import Post, embed


def board_post(session: Session, *, may_attach: bool, reminder: Alarm | None = None) -> Post:
    """The channel's board, for the player who must act."""
    state, screen = session.match.state, session.screen
    seat, draft = state.decider, draft_of(session)
    player = session.players[seat]
    page = embed(title(session), _description(session, seat, draft), footer(session))
    scene = Scene(
        state,
        seat,
        pictures.last_play(screen.story.last_play),
        draft.steps if draft else (),
        frozenset(step.start for step in draft.next_steps) if draft else frozenset(),
    )
    uploads = pictures.add_board(page, scene, player.preferences, may_attach=may_attach)
    pinged = seat if reminder else screen.ping if screen.ping_at is None else None
    pings = words.user_ids(session, [] if pinged is None else [pinged])
    return Post(
        clocks.call(session, pinged, reminder), page, board_rows(session, draft), uploads, pings
    )


def private_board(
    session: Session, user_id: int, preferences: Preferences, *, may_attach: bool
) -> Post:
    """From the asker's own side; a bystander sees the side of the player who must act."""
    state = session.match.state
    seat = session.seat_of(user_id)
    seat = state.decider if seat is None else seat
    task = (
        "take or drop"
        if state.doubled
        else f"play {words.roll(state.dice)}"
        if state.dice
        else "roll"
    )
    waiting = f"{words.names(session)[state.decider]} is to {task}."
    link = f"[Go to the board]({words.board_link(session)})"
    page = embed(title(session), f"{standing(session, state)}\n\n{waiting} {link}", footer(session))
    scene = Scene(state, seat, pictures.last_play(session.screen.story.last_play))
    return Post(
        embed=page, uploads=pictures.add_board(page, scene, preferences, may_attach=may_attach)
    )


def title(session: Session) -> str:
    if not session.terms.length:
        return "Single game for points"
    crawford = " · Crawford game" * session.match.state.crawford
    return f"Game {session.match.game} · match to {session.terms.length}{crawford}"


def footer(session: Session) -> str:
    terms = session.terms
    return f"Match {session.id} · {'rated' if terms.rated else 'friendly'} · {terms.pace}"


def standing(session: Session, state: State) -> str:
    """Who has which colour, the score, the pip counts and the cube."""
    names = words.names(session)
    lines = [
        f"{MARKS[seat]} **{names[seat]}** ({COLOURS[seat]}) · "
        f"{count(state.score_after[seat], 'point')} · {state.side(seat).pips} pips"
        + f" · {count(hints, 'hint')}"
        * bool(hints)
        for seat, hints in enumerate(session.screen.hints)
    ]
    owner = state.cube.owner
    place = "centred" if owner is None else f"owned by {names[owner]}"
    cube = "none in the Crawford game" if state.crawford else f"{state.cube.value}, {place}"
    return "\n".join([*lines, f"Cube: {cube}"])


def occasion(session: Session) -> str:
    if not (part_of := session.terms.occasion):
        return ""
    return words.plain(part_of.title) + f" · [standings]({part_of.link})" * bool(part_of.link)


def _description(session: Session, seat: Seat, draft: Draft | None) -> str:
    parts = (
        occasion(session) + clocks.round_deadline(session),
        standing(session, session.match.state),
        story.tell(session.screen.story.unseen[seat], words.names(session)),
        _prompt(session, draft) + clocks.deadline(session),
    )
    return "\n\n".join(filter(None, parts))


def _prompt(session: Session, draft: Draft | None) -> str:
    state = session.match.state
    cube = state.cube.value
    if state.doubled:
        return (
            f"**Take** to play on for {count(cube * 2, 'point')}, owning the cube: "
            f"a plain loss then costs {cost(state, cube * 2)}.\n"
            f"**Drop** to lose {cost(state, cube)} now."
        )
    if draft is None:
        return (
            f"**Roll**, or **Double** to {cube * 2}." if state.may_double else "**Roll** the dice."
        )
    dice = f"🎲 **{words.roll(draft.dice)}**"
    if not draft.steps:
        return f"{dice} to play. Tap a step, or use `/move`."
    return f"{dice}: `{notation(draft.steps)}`" + (". Confirm to play it." if draft.play else " …")
