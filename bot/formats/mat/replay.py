"""One score sheet, played through by the rules until it ends or breaks."""

import re
from dataclasses import replace

from bot.engine.events import Event, Kind, Seat, Win
from bot.engine.game import RuleError, State
from bot.engine.plays import legal_plays
from bot.engine.position import PositionError
from bot.engine.refusals import AmbiguousPlayError, PlayError, UnreadablePlayError
from bot.formats.mat.cells import Cell, Says, read_cells, row_number
from bot.formats.mat.match_file import Fault
from bot.formats.mat.plays import after, read_steps
from bot.formats.mat.sheets import Sheet
from bot.formats.mat.snowie import is_illegal_play, read_illegal_play

HIGHEST_CUBE = 4096

_NO_PLAY = re.compile(r"|\?+|can(?:not|['’]t) move\.?|no (?:move|play)", re.IGNORECASE)


class _BrokenError(Exception):
    def __init__(self, line: int, reason: str) -> None:
        self.line, self.reason = line, reason


class Replay:
    """The events of a sheet up to its `Wins` cell or its first fault."""

    def __init__(self, sheet: Sheet, set_up: State, *, swapped: bool = False) -> None:
        self.start = self.state = set_up
        self.events: list[Event] = []
        self.wins: Cell | None = None
        self.match_resigned = False
        self.fault: Fault | None = None
        self._swapped = swapped
        self._unplayed: Cell | None = None
        self._before = set_up
        try:
            self._read(sheet)
        except _BrokenError as broken:
            self.fault = Fault(sheet.number, broken.line, broken.reason)

    def resign(self, seat: Seat, win: Win) -> None:
        self._add(Event(Kind.RESIGN, seat, win=win))

    def _read(self, sheet: Sheet) -> None:
        last_number = 0
        last_turns: list[str] = []
        for line, text in sheet.rows:
            number, cells = row_number(text), read_cells(line, text)
            turns = [cell.text for cell in cells if cell.is_turn]
            # The plays after a lost or doubled row may well be legal, so only its number tells.
            if turns and number is not None and not self.state.result:
                self._expect_played()
                if number > last_number + 1:
                    raise _BrokenError(line, f"Row {last_number + 1} is missing.")
                if (number, turns) == (last_number, last_turns):
                    raise _BrokenError(line, f"Row {number} is written twice.")
            if number is not None or turns:
                last_number, last_turns = last_number + 1 if number is None else number, turns
            for cell in cells:
                self._take(cell._replace(seat=1 - cell.seat) if self._swapped else cell)

    def _take(self, cell: Cell) -> None:
        if self.wins and not cell.is_turn:
            return
        if cell.says is Says.WINS:
            self.wins = cell
        elif cell.says is Says.RESIGNS:
            self.match_resigned |= bool(cell.rest)
        elif cell.says is Says.NONSENSE:
            raise _BrokenError(cell.line, f"{cell.quoted} cannot be read.")
        elif self.wins or self.state.result:
            # Some programs note the roll that the loser never got to play.
            if not (cell.says is Says.ROLL and _NO_PLAY.fullmatch(cell.rest)):
                raise _BrokenError(cell.line, f"{cell.quoted} comes after the end of the game.")
        else:
            self._expect_played()
            try:
                self._turn(cell)
            except UnreadablePlayError:
                raise _BrokenError(cell.line, f"{cell.quoted} cannot be read.") from None
            except AmbiguousPlayError:
                reason = f"{cell.quoted} does not say which blot it hits on the way."
                raise _BrokenError(cell.line, reason) from None
            except PlayError:
                raise _BrokenError(cell.line, f"{cell.quoted} is not a legal play.") from None
            except (RuleError, PositionError) as error:
                raise _BrokenError(cell.line, f"{cell.quoted}: {error}") from None

    def _expect_played(self) -> None:
        if cell := self._unplayed:
            reason = f"{cell.quoted} has no play, but one exists and the game goes on."
            raise _BrokenError(cell.line, reason)

    def _turn(self, cell: Cell) -> None:
        beavered = bool(self.events) and self.events[-1].kind is Kind.BEAVER
        if self.events and cell.seat != self.state.decider:
            raise RuleError("It is the other player's turn.")
        if cell.says is Says.ROLL:
            self._roll(cell)
        elif not self.events:
            raise RuleError("A game begins with a roll.")
        elif beavered and cell.says is Says.DROP:
            # The rules have no answer to a beaver, but this scores what its drop does.
            self.state = self._before
            self._add(Event(Kind.TAKE, self.events.pop().seat))
            self.resign(cell.seat, Win.SINGLE)
        elif not (beavered and cell.says is Says.TAKE):
            self._cube(cell)

    def _roll(self, cell: Cell) -> None:
        if self.state.doubled:
            raise RuleError("The double has not been answered.")
        low, high = sorted(divmod(cell.number or 0, 10))
        dice, position = (high, low), self.state.position
        move = None
        if is_illegal_play(cell.rest):
            move = Event(Kind.SET_POSITION, cell.seat, position=read_illegal_play(cell.rest))
        elif not _NO_PLAY.fullmatch(cell.rest):
            move = Event(Kind.MOVE, cell.seat, steps=read_steps(cell.rest, position, dice))
        elif not legal_plays(position, dice):
            move = Event(Kind.MOVE, cell.seat)
        if self.events:
            self._add(Event(Kind.ROLL, cell.seat, dice))
        else:
            self.start = self.state = replace(self.start, turn=cell.seat, dice=dice)
        if move:
            self._add(move)
        else:
            self._unplayed = cell

    def _cube(self, cell: Cell) -> None:
        state, kind = self.state, Kind[cell.says.name]
        if state.doubled and kind is Kind.DOUBLE:
            raise RuleError("The last double has not been answered.")
        if kind is Kind.DOUBLE and state.cube.owner == 1 - cell.seat:
            raise RuleError("The other player owns the cube.")
        if kind is Kind.BEAVER and state.rules.length:
            raise RuleError("A match has no beavers.")
        if kind in (Kind.DOUBLE, Kind.BEAVER):
            value = state.cube.value * (2 if kind is Kind.DOUBLE else 4)
            if cell.number not in (None, value) or value > HIGHEST_CUBE:
                raise RuleError(f"The cube is at {state.cube.value}.")
        self._add(Event(kind, cell.seat))

    def _add(self, event: Event) -> None:
        self._before, self.state = self.state, after(self.state, event)
        self.events.append(event)
