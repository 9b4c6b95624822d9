"""A match in the one layout that we write, which GNU Backgammon reads without a warning."""

from dataclasses import replace

from bot.engine.events import Event, Kind, Seat
from bot.engine.game import State
from bot.engine.record import GameRecord
from bot.engine.rules import Rules
from bot.formats.mat.match_file import MatchFile, MatchFileError
from bot.formats.mat.names import written_names
from bot.formats.mat.plays import after, write_steps
from bot.formats.mat.results import least_win
from bot.formats.mat.snowie import write_illegal_play
from bot.formats.mat.tags import tag_lines
from bot.formats.refusals import FileRefusal

_Cells = list[tuple[Seat, str]]


def write_mat(match: MatchFile) -> str:
    """The text of the file, to be saved as UTF-8."""
    if not match.games:
        raise MatchFileError(FileRefusal.NOTHING_TO_WRITE)
    names = written_names(match.players)
    lines = []
    ends = []
    last_plays = {}
    for number, game in enumerate(match.games, 1):
        forfeited_by = match.forfeited_by if number == len(match.games) else None
        cells, end = _cells(game)
        if _spared_a_backgammon(end):
            # GNU Backgammon would score three points. It believes a resignation.
            last_plays[number] = cells.pop()[1]
        if forfeited_by is not None and not end.result:
            # GNU Backgammon counts at most three times the cube, so its score may fall short.
            win = least_win(end.rules.length - end.score[1 - forfeited_by], end)
            end = end.apply(Event(Kind.RESIGN, forfeited_by, win=win))
        left, right = (f"{name} : {points}" for name, points in zip(names, end.score, strict=True))
        lines += ["", f" Game {number}", f" {left:31} {right}", *_rows(cells, end, forfeited_by)]
        ends.append(end)
    text = "\n".join(
        [
            *tag_lines(match, names, ends, last_plays),
            "",
            f"{match.rules.length} point match",
            *lines,
        ]
    )
    return f"{text}\n"


def _spared_a_backgammon(end: State) -> bool:
    """Whether the game was borne off as a backgammon, under rules that have none."""
    if not end.result or end.result.by is not Kind.MOVE:
        return False
    usual = replace(end, rules=Rules(end.rules.length))
    return usual.worst_loss(end.turn) > end.rules.biggest_win


def _cells(game: GameRecord) -> tuple[_Cells, State]:
    """The cells of all turns, and the state that the game ends in."""
    cells: _Cells = []
    state = game.start
    for event in game.events:
        before, state = state, after(state, event)
        if text := _cell(before, event, state):
            cells.append((event.seat, text))
    # GNU Backgammon would make a forced play itself, and could finish the game with it.
    if state.dice and len(state.plays) != 1:
        cells.append((state.turn, _roll(state)))
    # It also leaves a beaver open until the next roll, even if that is in the next game.
    if cells and cells[-1][1].startswith(" Beavers"):
        seat, beaver = cells.pop()
        cells += [(seat, beaver.replace("Beavers", "Doubles")), (1 - seat, " Takes")]
    return cells, state


def _cell(before: State, event: Event, state: State) -> str | None:
    match event.kind:
        case Kind.MOVE:
            return f"{_roll(before)} {write_steps(event.steps, before.position)}".rstrip()
        case Kind.SET_POSITION:
            return f"{_roll(before)} {write_illegal_play(state)}"
        case Kind.DOUBLE:
            return f" Doubles => {state.cube.value * 2}"
        case Kind.BEAVER:
            return f" Beavers => {state.cube.value}"
        case Kind.TAKE:
            return " Takes"
        case Kind.DROP:
            return " Drops"
    return None


def _roll(state: State) -> str:
    return "".join(map(str, state.dice or ())) + ":"


def _rows(cells: _Cells, end: State, forfeited_by: Seat | None) -> list[str]:
    rows: list[list[str]] = []
    for seat, text in cells:
        if seat == 0 or not rows or rows[-1][1]:
            rows.append(["", ""])
        rows[-1][seat] = text
    closing = []
    if result := end.result:
        wins = f" Wins {result.points} {'point' if result.points == 1 else 'points'}"
        forfeited = end.rules.length and forfeited_by == 1 - result.winner
        if forfeited or end.wins_match(result.winner, result.points):
            wins += " and the match"
        if result.winner == 1 and rows and not rows[-1][1]:
            rows[-1][1] = wins
        else:
            closing.append(" " * (33 if result.winner else 5) + wins)
    # Never trimmed: GNU Backgammon finds the columns by the spaces between them.
    return [f"{n:3}) {left:27} {right}" for n, (left, right) in enumerate(rows, 1)] + closing
