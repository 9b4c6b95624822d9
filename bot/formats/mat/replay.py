"""One score sheet, played through by the rules until it ends or breaks."""

import re
from dataclasses import replace

from bot.engine.dice import Dice
from bot.engine.events import Event, Kind, Seat, Win
from bot.engine.game import RuleError, State
from bot.engine.plays import legal_plays
from bot.engine.position import PositionError
from bot.engine.refusals import AmbiguousPlayError, PlayError, RuleRefusal, UnreadablePlayError
from bot.errors import BackgammonError
from bot.formats.mat.cells import MatCell, Says, read_rows
from bot.formats.mat.match_file import Fault, MatchFileError
from bot.formats.mat.plays import after, as_written, read_steps
from bot.formats.mat.sheets import SET_UP, Scoresheet
from bot.formats.mat.snowie import is_illegal_play, read_illegal_play
from bot.formats.refusals import Flaw

HIGHEST_CUBE = 4096

_NO_PLAY = re.compile(r"|\?+|can(?:not|['’]t) move\.?|no (?:move|play)", re.IGNORECASE)


class _BrokenError(Exception):
    def __init__(self, line: int, error: BackgammonError, cell: str = "") -> None:
        self.line, self.error, self.cell = line, error, cell


def _broken(cell: MatCell, flaw: Flaw) -> _BrokenError:
    return _BrokenError(cell.line, MatchFileError(flaw, cell=cell.quoted))


class GameReader:
    """The events of a sheet up to its `Wins` cell or its first fault."""

    def __init__(
        self, sheet: Scoresheet, set_up: State, last_play: str = "", *, swapped: bool = False
    ) -> None:
        """Begin a game. `last_play` is a cell of the winner's that belongs before `Wins`."""
        self._last_play = last_play
        self.start = self.state = set_up
        self.events: list[Event] = []
        self.wins: MatCell | None = None
        self.match_resigned = False
        self.fault: Fault | None = None
        self.notes: list[Fault] = []
        self._number, self._swapped = sheet.number, swapped
        self._unplayed: MatCell | None = None
        self._before = set_up
        try:
            self._read(sheet)
        except _BrokenError as broken:
            self.fault = Fault(sheet.number, broken.line, broken.error, broken.cell)

    def resign(self, seat: Seat, win: Win) -> None:
        self._add(Event(Kind.RESIGN, seat, win=win))

    def _read(self, sheet: Scoresheet) -> None:
        last_number = 0
        last_turns: list[str] = []
        for line, number, cells in read_rows(sheet.rows):
            turns = [cell.text for cell in cells if cell.is_turn]
            # The plays after a lost or doubled row may well be legal, so only its number tells.
            if turns and number is not None and not self.state.result:
                self._expect_played()
                if number > last_number + 1:
                    raise _BrokenError(line, MatchFileError(Flaw.ROW_MISSING, row=last_number + 1))
                if (number, turns) == (last_number, last_turns):
                    raise _BrokenError(line, MatchFileError(Flaw.ROW_TWICE, row=number))
            if number is not None or turns:
                last_number, last_turns = last_number + 1 if number is None else number, turns
            for cell in cells:
                self._take(cell._replace(seat=1 - cell.seat) if self._swapped else cell)

    def _take(self, cell: MatCell) -> None:
        if self.wins and not cell.is_turn:
            return
        if cell.says is Says.WINS:
            last_play, self._last_play = self._last_play, ""
            for _, _, cells in read_rows([(cell.line, last_play)] if last_play else []):
                for turn in cells:
                    self._take(turn._replace(seat=cell.seat))
            self.wins = cell
        elif cell.says is Says.RESIGNS:
            self.match_resigned |= bool(cell.rest)
        elif cell.says is Says.NONSENSE:
            raise _broken(cell, Flaw.SET_UP if cell.text.startswith(SET_UP) else Flaw.UNREADABLE)
        elif self.wins or self.state.result:
            # Some programs note the roll that the loser never got to play.
            if not (cell.says is Says.ROLL and _NO_PLAY.fullmatch(cell.rest)):
                raise _broken(cell, Flaw.AFTER_THE_END)
        else:
            self._expect_played()
            self.match_resigned = False  # It was refused.
            try:
                self._turn(cell)
            except UnreadablePlayError:
                raise _broken(cell, Flaw.UNREADABLE) from None
            except AmbiguousPlayError:
                raise _broken(cell, Flaw.WHICH_BLOT) from None
            except PlayError:
                raise _broken(cell, Flaw.ILLEGAL) from None
            except (RuleError, PositionError) as error:
                raise _BrokenError(cell.line, error, cell.quoted) from None

    def _expect_played(self) -> None:
        if cell := self._unplayed:
            raise _broken(cell, Flaw.UNPLAYED)

    def _turn(self, cell: MatCell) -> None:
        beavered = bool(self.events) and self.events[-1].kind is Kind.BEAVER
        if beavered and cell.says in (Says.DOUBLE, Says.BEAVER):
            raise RuleError(Flaw.RACCOON)
        if self.events and cell.seat != self.state.decider:
            raise RuleError(Flaw.OUT_OF_TURN)
        if cell.says is Says.ROLL:
            self._roll(cell)
        elif not self.events:
            raise RuleError(Flaw.NO_FIRST_ROLL)
        elif beavered and cell.says is Says.DROP:
            # The rules have no answer to a beaver, but this scores what its drop does.
            self.state = self._before
            self._add(Event(Kind.TAKE, self.events.pop().seat))
            self.resign(cell.seat, Win.SINGLE)
        elif not (beavered and cell.says is Says.TAKE):
            self._cube(cell)

    def _roll(self, cell: MatCell) -> None:
        if self.state.doubled:
            raise RuleError(Flaw.ROLL_WHILE_DOUBLED)
        low, high = sorted(divmod(cell.number or 0, 10))
        dice, position = (high, low), self.state.position
        move = None
        if is_illegal_play(cell.rest):
            move = Event(Kind.SET_POSITION, cell.seat, position=read_illegal_play(cell.rest))
        elif not _NO_PLAY.fullmatch(cell.rest):
            move = self._play(cell, dice)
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

    def _play(self, cell: MatCell, dice: Dice) -> Event:
        position = self.state.position
        try:
            return Event(Kind.MOVE, cell.seat, steps=read_steps(cell.rest, position, dice))
        except (UnreadablePlayError, AmbiguousPlayError):
            raise
        except PlayError:
            if not (left := as_written(cell.rest, position)):
                raise
        stood = MatchFileError(Flaw.ILLEGAL_STANDS, cell=cell.quoted)
        self.notes.append(Fault(self._number, cell.line, stood))
        return Event(Kind.SET_POSITION, cell.seat, position=left.turned())

    def _cube(self, cell: MatCell) -> None:
        state, kind = self.state, Kind[cell.says.name]
        if not state.rules.variant.rules(0).has_cube:  # A mere tag would be overruled.
            raise RuleError(RuleRefusal.NO_CUBE)
        if state.doubled and kind is Kind.DOUBLE:
            if not state.rules.beavers:
                raise RuleError(Flaw.DOUBLE_WHILE_DOUBLED)
            kind = Kind.BEAVER
        if kind is Kind.DOUBLE and state.cube.owner == 1 - cell.seat:
            raise RuleError(Flaw.OTHERS_CUBE)
        if kind is Kind.BEAVER and state.rules.length:
            raise RuleError(Flaw.BEAVER_IN_MATCH)
        if kind in (Kind.DOUBLE, Kind.BEAVER):
            value = state.cube.value * (2 if kind is Kind.DOUBLE else 4)
            if cell.number not in (None, value) or value > HIGHEST_CUBE:
                raise RuleError(Flaw.WRONG_CUBE, cube=state.cube.value)
        self._add(Event(kind, cell.seat))

    def _add(self, event: Event) -> None:
        self._before, self.state = self.state, after(self.state, event)
        self.events.append(event)
