"""The message that shows a game in play."""

from bot.competition.clocks import Alarm
from bot.engine.draft import Draft
from bot.engine.events import Seat
from bot.engine.game import State
from bot.engine.plays import notation
from bot.model.matches import MatchView
from bot.model.players import Preferences
from bot.plurals import count
from bot.render.scene import Scene
from bot.render.themes import COLOURS, MARKS
from bot.ui import pictures, words
from bot.ui.play import clocks, story
from bot.ui.play.controls import board_rows, cost, draft_of
from bot.ui.posts import Post, embed
from bot.wording import occasions


def board_post(view: MatchView, *, may_attach: bool, reminder: Alarm | None = None) -> Post:
    """The channel's board, for the player who must act."""
    state, screen = view.match.state, view.screen
    seat, draft = state.decider, draft_of(view)
    player = view.players[seat]
    page = embed(title(view), _description(view, seat, draft), footer(view))
    scene = Scene(
        state,
        seat,
        pictures.last_play(screen.story.last_play),
        draft.steps if draft else (),
        frozenset(step.start for step in draft.next_steps) if draft else frozenset(),
    )
    uploads = pictures.add_board(page, scene, player.preferences, may_attach=may_attach)
    pinged = seat if reminder else screen.ping if screen.ping_at is None else None
    pings = words.user_ids(view, [] if pinged is None else [pinged])
    return Post(clocks.call(view, pinged, reminder), page, board_rows(view, draft), uploads, pings)


def private_board(
    view: MatchView, user_id: int, preferences: Preferences, *, may_attach: bool
) -> Post:
    """From the asker's own side; a bystander sees the side of the player who must act."""
    state = view.match.state
    seat = view.seat_of(user_id)
    seat = state.decider if seat is None else seat
    task = (
        "take or drop"
        if state.doubled
        else f"play {words.roll(state.dice)}"
        if state.dice
        else "roll"
    )
    waiting = f"{words.names(view)[state.decider]} is to {task}."
    link = f"[Go to the board]({words.board_link(view)})"
    page = embed(title(view), f"{standing(view, state)}\n\n{waiting} {link}", footer(view))
    scene = Scene(state, seat, pictures.last_play(view.screen.story.last_play))
    return Post(
        embed=page, uploads=pictures.add_board(page, scene, preferences, may_attach=may_attach)
    )


def title(view: MatchView) -> str:
    if not view.terms.length:
        return "Single game for points"
    crawford = " · Crawford game" * view.match.state.crawford
    return f"Game {view.match.game} · match to {view.terms.length}{crawford}"


def footer(view: MatchView) -> str:
    terms = view.terms
    return f"Match {view.id} · {'rated' if terms.rated else 'friendly'} · {terms.pace}"


def standing(view: MatchView, state: State) -> str:
    """Who has which colour, the score, the pip counts and the cube."""
    names = words.names(view)
    lines = [
        f"{MARKS[seat]} **{names[seat]}** ({COLOURS[seat]}) · "
        f"{count(state.score_after[seat], 'point')} · {state.side(seat).pips} pips"
        + f" · {count(hints, 'hint')}"
        * bool(hints)
        for seat, hints in enumerate(view.screen.hints)
    ]
    owner = state.cube.owner
    place = "centred" if owner is None else f"owned by {names[owner]}"
    cube = "none in the Crawford game" if state.crawford else f"{state.cube.value}, {place}"
    return "\n".join([*lines, f"Cube: {cube}"])


def occasion(view: MatchView) -> str:
    if not (part_of := view.terms.occasion):
        return ""
    return words.plain(occasions.title(part_of)) + f" · [standings]({part_of.link})" * bool(
        part_of.link
    )


def _description(view: MatchView, seat: Seat, draft: Draft | None) -> str:
    parts = (
        occasion(view) + clocks.round_deadline(view),
        standing(view, view.match.state),
        story.tell(view.screen.story.unseen[seat], words.names(view)),
        _prompt(view, draft) + clocks.deadline(view),
    )
    return "\n\n".join(filter(None, parts))


def _prompt(view: MatchView, draft: Draft | None) -> str:
    state = view.match.state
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
