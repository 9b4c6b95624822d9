"""A player's own board: the match on their turn, and otherwise the line that they play ahead."""

from dataclasses import replace
from functools import reduce

from bot.analysis.refusals import AnalysisError
from bot.core.work import Core, UnitOfWork, query, transaction
from bot.engine.events import Event, Kind, Seat
from bot.engine.line import MOST_TURNS, Line, mark_of
from bot.engine.match import Match
from bot.engine.story import Entry
from bot.errors import RefusedError
from bot.play import lookup, moves, turns
from bot.play.model.actions import Decision, Move, Participant, TypedMove
from bot.play.model.matches import May
from bot.play.model.stored import StoredMatch
from bot.play.model.views import OwnBoard
from bot.play.refusals import AheadRefusal, MatchRefusal, StaleError
from bot.play.store import matches
from bot.play.submitting import submit


@query
async def look(work: UnitOfWork, user_id: int, match_id: int, mark: int | None = None) -> OwnBoard:
    """The mark brings back a line that has nothing stored yet, as its first guess is awaited."""
    stored = await lookup.by_id(work, match_id, lock=False)
    seat, state = _seat(stored, user_id), stored.match.state
    guessing = May.PLAY_AHEAD in stored.may(seat) and bool(state.dice)
    return _board(work, stored, seat, ahead=guessing and mark == mark_of(stored.match))


async def go_on(core: Core, user_id: int, match_id: int) -> OwnBoard:
    """Begin the line, or come back to it. If the turn has come meanwhile, that is shown."""
    return await _with_guesses(core, user_id, await _go_on(core, user_id, match_id))


async def act(
    core: Core,
    user_id: int,
    match_id: int,
    mark: int,
    action: Decision | Move | TypedMove,
    *,
    tutored: bool = False,
    privately: bool = False,
) -> OwnBoard:
    """Act on the board with that mark. If the line has come true so far, the action is real."""
    board = await _act_on_line(core, user_id, match_id, mark, action)
    if board.ahead:
        return await _with_guesses(core, user_id, board)
    who = Participant(user_id, privately=privately)
    await submit(core, who, match_id, board.view.match.version, action, tutored=tutored)
    return await look(core, user_id, match_id)


async def _with_guesses(core: Core, user_id: int, board: OwnBoard) -> OwnBoard:
    """The engine runs outside any transaction. Without it, the guess is left to the player."""
    while board.awaits_guess:
        try:
            guess = Move((await core.analyst.guess(board.view.match.state)).steps)
            board = await _act_on_line(core, user_id, board.view.id, board.mark, guess)
        except AnalysisError:
            break
        except StaleError:  # The opponent was quicker.
            board = await look(core, user_id, board.view.id)
    return board


@transaction
async def _go_on(work: UnitOfWork, user_id: int, match_id: int) -> OwnBoard:
    stored = await lookup.by_id(work, match_id, lock=True)
    seat = _seat(stored, user_id)
    if not stored.playing or seat == stored.match.state.decider:
        return _board(work, stored, seat)
    return await _extend(work, stored, _line(stored, seat))


@transaction
async def _act_on_line(
    work: UnitOfWork, user_id: int, match_id: int, mark: int, action: Decision | Move | TypedMove
) -> OwnBoard:
    """Does nothing on the player's real turn."""
    stored = await lookup.by_id(work, match_id, lock=True)
    seat = _seat(stored, user_id)
    real = not stored.playing or seat == stored.match.state.decider
    board = _board(work, stored, seat, ahead=not real)
    if mark != board.mark or stored.match.over:
        raise StaleError(lookup.view_of(work, stored))
    if real:
        return board
    line = _line(stored, seat)
    guessing = board.awaits_guess and not isinstance(action, Decision)
    event = moves.event_of(board.view, 1 - seat if guessing else seat, action)
    if event.kind is Kind.ROLL:
        board.view.match.state.expect(seat, event.kind)
        event = replace(event, dice=turns.draw(work, stored, board.view.match))
    return await _extend(work, stored, line.then(event))


@transaction
async def note_told(work: UnitOfWork, match_id: int, seat: Seat) -> None:
    """Record that the player has heard that their line was dropped. No listener hears of it."""
    stored = await lookup.by_id(work, match_id, lock=True)
    stored.facts.lines_dropped -= {seat}
    await matches.save(work.tx, stored, work.now)


def _seat(stored: StoredMatch, user_id: int) -> Seat:
    if (seat := stored.seat_of(user_id)) is None:
        raise RefusedError(MatchRefusal.NOT_A_PLAYER)
    lookup.require_begun(stored)
    return seat


def _line(stored: StoredMatch, seat: Seat) -> Line:
    if not stored.terms.allows_ahead:
        raise RefusedError(AheadRefusal.OFF)
    if stored.match.state.doubled:
        raise RefusedError(AheadRefusal.DOUBLED)
    if stored.match.offer:
        raise RefusedError(AheadRefusal.OFFER_OPEN)
    return stored.line or Line(seat)


async def _extend(work: UnitOfWork, stored: StoredMatch, line: Line) -> OwnBoard:
    """Go on to the next decision or guess, and store the line. No listener hears of it."""
    match = reduce(Match.apply, line.events, stored.match)
    while event := _by_itself(stored, line, match):
        if event.kind is Kind.ROLL:
            event = replace(event, dice=turns.draw(work, stored, match))
        line, match = line.then(event), match.apply(event)
    stored.line = line if line.events else None
    stored.timing.touched |= {line.seat}
    if line.turns:  # The line's first board has told them.
        stored.facts.lines_dropped -= {line.seat}
    await matches.save(work.tx, stored, work.now)
    return _board(work, stored, line.seat, ahead=True)


def _by_itself(stored: StoredMatch, line: Line, match: Match) -> Event | None:
    state = match.state
    if state.result or state.doubled:
        return None
    if state.turn == line.seat:
        return turns.choiceless(stored, match)
    if line.turns >= MOST_TURNS:
        return None
    # Never a double: to guess one would be a hint.
    return match.choiceless() if state.dice else Event(Kind.ROLL, state.turn)


def _board(work: UnitOfWork, stored: StoredMatch, seat: Seat, *, ahead: bool = False) -> OwnBoard:
    view = lookup.view_of(work, stored)
    own = stored.line if stored.line and stored.line.seat == seat else None
    if own is None and not ahead:
        return OwnBoard(view, seat, mark_of(view.match))
    line, story = own or Line(seat), view.facts.story
    foreseen: list[Entry] = []
    for before, event, after in line.steps(stored.match):
        entry = Entry.of(event, before.state, after.state)
        # No screen is to give a verdict on a match that may never end so.
        view.match, story = replace(after, over=False, winner=None), story.add(entry)
        decided = event.seat == seat and event.kind is Kind.MOVE and not event.automatic
        foreseen = [] if decided else [*foreseen, entry]
    view.facts = replace(view.facts, story=story)
    return OwnBoard(view, seat, mark_of(view.match), True, line.turns, tuple(foreseen))
