"""The message that shows a game in play."""

from bot.competition.clocks import Alarm
from bot.engine.draft import Draft
from bot.engine.events import Event, Kind, Seat
from bot.engine.game import State
from bot.engine.plays import notation
from bot.render.scene import Scene
from bot.render.themes import COLOURS, MARKS
from bot.storage.records import Preferences, Session
from bot.ui import clocks, pictures, story, words
from bot.ui.posts import Button, Post, Style, embed
from bot.ui.taps import draft_rows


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
    return Post(clocks.call(session, pinged, reminder), page, _rows(session, draft), uploads, pings)


def buttons_post(session: Session, page: int = 0) -> Post:
    """The board's text and buttons alone."""
    return Post(clocks.call(session), rows=_rows(session, draft_of(session), page))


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


def second_thought(session: Session, kind: Kind) -> Post:
    """Asks once more. Back stands where the tapped button stood, so a double tap does no harm."""
    state = session.match.state
    name = words.names(session)[state.decider]
    if kind is Kind.DOUBLE:
        question = f"**{name}**, double to {state.cube.value * 2}?"
    else:
        question = f"**{name}**, drop and lose {_cost(state, state.cube.value)}?"
    yes = Button(f"Yes, {kind}", "act", (*_subject(session), kind), Style.danger)
    return Post(
        question, rows=[[yes, Button("Back", "back", _subject(session)), *_claims(session)]]
    )


def tutor_warning(session: Session, event: Event, loss: float, taps: str) -> Post:
    """Back stands where the tapped button stood: first for Roll and Take, otherwise second."""
    subject = _subject(session)
    if event.kind is Kind.MOVE:
        what, anyway = (
            f"`{notation(event.steps)}`",
            Button("Play it anyway", "confirm-anyway", (*subject, taps)),
        )
    else:
        what = "Not doubling" if event.kind is Kind.ROLL else f"A {event.kind}"
        anyway = Button(f"{event.kind.title()} anyway", "act-anyway", (*subject, event.kind))
    back = Button("Back", "back", subject, Style.primary)
    return Post(
        f"🎓 {what} would be a blunder, losing {loss:.2f}. Look again, or ask for a `/hint`.",
        rows=[[back, anyway] if event.kind in (Kind.ROLL, Kind.TAKE) else [anyway, back]],
    )


def draft_of(session: Session) -> Draft | None:
    state = session.match.state
    return Draft(state.position, state.dice, session.screen.taps) if state.dice else None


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
        f"{words.count(state.score_after[seat], 'point')} · {state.side(seat).pips} pips"
        + f" · {words.count(hints, 'hint')}"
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
        occasion(session),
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
            f"**Take** to play on for {words.count(cube * 2, 'point')}, owning the cube: "
            f"a plain loss then costs {_cost(state, cube * 2)}.\n"
            f"**Drop** to lose {_cost(state, cube)} now."
        )
    if draft is None:
        return (
            f"**Roll**, or **Double** to {cube * 2}." if state.may_double else "**Roll** the dice."
        )
    dice = f"🎲 **{words.roll(draft.dice)}**"
    if not draft.steps:
        return f"{dice} to play. Tap a step, or use `/move`."
    return f"{dice}: `{notation(draft.steps)}`" + (". Confirm to play it." if draft.play else " …")


def _cost(state: State, points: int) -> str:
    """What the doubled player loses."""
    return words.count(points, "point") + " and the match" * state.wins_match(state.turn, points)


def _subject(session: Session) -> tuple[int, int]:
    return session.id, session.match.version


def _claims(session: Session) -> list[Button]:
    """Part of every set of buttons, so that the late player cannot take them away."""
    if not session.claimable:
        return []
    return [
        Button("Claim win", "claim", _subject(session), Style.danger),
        Button("Give more time", "give-time", _subject(session)),
    ]


def _rows(session: Session, draft: Draft | None, page: int = 0) -> list[list[Button]]:
    state, subject = session.match.state, _subject(session)
    if draft:
        rows = draft_rows(draft, "", subject, page)
    elif state.doubled:
        take = Button("Take", "act", (*subject, Kind.TAKE), Style.success)
        rows = [[take, Button("Drop", "ask", (*subject, Kind.DROP), Style.danger)]]
    else:
        rows = [[Button("Roll", "act", (*subject, Kind.ROLL), Style.primary)]]
        if state.may_double:
            rows[0].append(Button("Double", "ask", (*subject, Kind.DOUBLE)))
    if claims := _claims(session):
        rows[0] += claims
        return rows
    rows[0].append(Button("My side", "side", (session.id,)))
    if session.match.game == 1 and state.decider in session.screen.newcomers:
        rows[0].append(Button("How to play", "how-to-play"))
    return rows
