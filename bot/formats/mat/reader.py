"""From the bytes of a file to a match: its games in order, its score and its rules."""

from dataclasses import replace

from bot.engine.events import Kind
from bot.engine.game import State
from bot.engine.record import GameRecord
from bot.engine.rules import Rules
from bot.formats.kinds import MATCH_ENCODINGS, as_text
from bot.formats.mat.match_file import LARGEST_FILE, Fault, MatchFile, MatchFileError
from bot.formats.mat.names import one_line
from bot.formats.mat.replay import GameReader
from bot.formats.mat.results import forfeiter, settle, shows_jacoby
from bot.formats.mat.sheets import Scoresheet, Sheets, read_sheets
from bot.formats.mat.tags import Tags, is_match_point
from bot.formats.refusals import FileRefusal, Flaw

MOST_FAULTS = 100
_LONGEST_NAME = 200


def read_mat(data: bytes) -> MatchFile:
    """All that is sound in the file, and a fault for each place that is not."""
    if len(data) > LARGEST_FILE:
        raise MatchFileError(FileRefusal.TOO_LARGE)
    return match_of(read_sheets(as_text(data, MATCH_ENCODINGS)))


def match_of(sheets: Sheets) -> MatchFile:
    players = next((sheet.names for sheet in sheets.games if sheet.names), None)
    if players is None:
        raise MatchFileError(FileRefusal.NO_SCORE_LINE)
    tags = Tags(sheets.tags)
    rules = tags.rules(sheets.length)
    reading = _Reading(sheets, players, tags, rules)
    if not rules.length and tags.jacoby is None and any(map(shows_jacoby, reading.games)):
        reading = _Reading(sheets, players, tags, replace(rules, jacoby=True))
    if not reading.games:
        raise MatchFileError(FileRefusal.NO_GAME_IN_PLAY)
    return reading.match()


class _Reading:
    """The games of a file, each replayed and checked against the one before."""

    def __init__(self, sheets: Sheets, players: tuple[str, str], tags: Tags, rules: Rules) -> None:
        self.players, self.tags, self.rules = players, tags, rules
        self.games: list[GameReader] = []
        self.faults: list[Fault] = []
        self.notes: list[Fault] = []
        self._score_due: tuple[int, int] | None = None
        self._crawford_due = tags.crawford is not False and rules.has_cube
        last_line = max((sheet.line for sheet in sheets.games if sheet.rows), default=0)
        for sheet in sheets.games:
            if len(self.faults) >= MOST_FAULTS:
                self._fault(sheet, sheet.line, Flaw.TOO_MANY)
                return
            self._read(sheet, last=sheet.line >= last_line)
        if sheets.second_match:
            self.faults.append(sheets.second_match)

    def match(self) -> MatchFile:
        # What was played overrules the tags, which many files lack.
        kinds = {event.kind for game in self.games for event in game.events}
        cubes = [2 if Kind.DOUBLE in kinds else 1, *(game.state.cube.value for game in self.games)]
        rules = replace(
            self.rules,
            beavers=self.rules.beavers or Kind.BEAVER in kinds,
            cube_limit=max(self.rules.cube_limit, *cubes),
        )
        forfeited_by = self.tags.forfeited_by
        if forfeited_by is None:
            forfeited_by = forfeiter(self.games[-1])
        left, right = (one_line(name, _LONGEST_NAME) for name in self.players)
        return MatchFile(
            (left or "Player 1", right or "Player 2"),
            rules,
            tuple(GameRecord(replace(g.start, rules=rules), tuple(g.events)) for g in self.games),
            tuple(self.faults),
            self.tags.descriptive,
            forfeited_by,
            tuple(self.notes),
        )

    def _read(self, sheet: Scoresheet, *, last: bool) -> None:
        score_due, self._score_due = self._score_due, None
        # Nothing but a heading, or that and a score, is a game that the record skips.
        skipped = not (sheet.rows or last or str(sheet.number) in self.tags.unfinished)
        if skipped and (score_due or not sheet.names):
            self._score_due = score_due
            return
        if not sheet.names:
            line = sheet.rows[0][0] if sheet.rows else sheet.line
            self._fault(sheet, line, Flaw.NO_SCORE_LINE)
            return
        swapped = sheet.names != self.players and sheet.names[::-1] == self.players
        score = sheet.score[::-1] if swapped else sheet.score
        if 0 < self.rules.length <= max(score):
            # Some programs close a match with an empty game that shows the final score.
            if sheet.rows:
                self._fault(sheet, sheet.line, Flaw.MATCH_OVER)
            return
        if skipped:
            self._score_due = score
            return
        if score_due and score_due != score and (self.rules.length or any(score)):
            self._jump(sheet, score_due, score)
        set_up = State.set_up(self.rules, score)
        game = GameReader(sheet, set_up, self.tags.last_play(sheet.number), swapped=swapped)
        if self._crawford_due and is_match_point(game.start):
            self._crawford_due = False
            # A double shows that the rule was off, or that the file starts after that game.
            crawford = all(event.kind is not Kind.DOUBLE for event in game.events)
            game.start = replace(game.start, crawford=crawford)
        self.games.append(game)
        self.notes += game.notes[:MOST_FAULTS]
        self._finish(sheet, game, last=last)

    def _jump(self, sheet: Scoresheet, due: tuple[int, int], score: tuple[int, int]) -> None:
        """A missing game can raise a score, but never lower one."""
        scores = {"score": f"{due[0]}-{due[1]}", "written": f"{score[0]}-{score[1]}"}
        if score[0] < due[0] or score[1] < due[1]:
            self._fault(sheet, sheet.line, Flaw.WRONG_SCORE, **scores)
            return
        skipped = MatchFileError(Flaw.GAME_SKIPPED, **scores)
        self.notes.append(Fault(sheet.number, sheet.line, skipped))
        if is_match_point(State(self.rules, score=due)):
            self._crawford_due = False

    def _finish(self, sheet: Scoresheet, game: GameReader, *, last: bool) -> None:
        if game.fault:
            self.faults.append(game.fault)
        elif game.wins and (error := settle(game, game.wins, last=last)):
            self.faults.append(Fault(sheet.number, game.wins.line, error))
        elif game.state.result:
            self._score_due = game.state.score_after
        elif not last and str(sheet.number) not in self.tags.unfinished:
            line = sheet.rows[-1][0] if sheet.rows else sheet.line
            self._fault(sheet, line, Flaw.NO_RESULT)

    def _fault(self, sheet: Scoresheet, line: int, flaw: Flaw, **values: str) -> None:
        self.faults.append(Fault(sheet.number, line, MatchFileError(flaw, **values)))
