"""Dialects and faults, on small files of our own."""

import pytest

from bot.engine.events import Kind, Win
from bot.engine.game import Cube, Result
from bot.engine.position import START, Position
from bot.engine.rules import Rules
from bot.formats.mat import LARGEST_FILE, MatchFileError, read_mat, write_mat
from bot.formats.mat.reader import MOST_FAULTS

SOUND = """\
5 point match

 Game 1
 Zoë Lee : 0                     Bob : 0
  1)                             31: 8/5 6/5
  2) 65: 24/18 18/13             44: 24/20 13/9 13/9 8/4
  3) 41: 6/5* 5/1*                Doubles => 2
  4)  Takes                      21: 25/23 25/24*
  5) 66:                         32: 13/10 13/11
      Wins 2 points

 Game 2
 Zoë Lee : 2                     Bob : 0
  1) 42: 8/4 6/4                  Doubles => 2
  2)  Drops                       Wins 1 point
"""
OPENING = ("31: 8/5 6/5", "42: 8/4 6/4")


def read(text):
    return read_mat(text.encode())


def changed(old, new):
    assert old in SOUND
    return read(SOUND.replace(old, new, 1))


def game(*rows, score=(0, 0), number=1):
    lines = [f"{n:3}) {left:27} {right}" for n, (left, right) in enumerate(rows, 1)]
    return "\n".join([f"Game {number}", f"Ann : {score[0]}   Bob : {score[1]}", *lines, ""])


def file(*games, length=0, **tags):
    header = [f'; [{name} "{value}"]' for name, value in tags.items()]
    return read("\n".join([*header, f"{length} point match", *games]))


def set_position(position):
    board = "".join(f"{count};" for count in position.points)
    return f"21: Illegal play (0;0;1;0;1;Ann;Bob;0;0;0;1;0;{board}6;5;)"


def gammon(*rows):
    """Ann bears off her last checker while Bob has borne off none."""
    last = set_position(Position.of({1: 1}, {13: 15}))
    return game((OPENING[0], last), ("65: 1/0", rows[0] if rows else ""), *rows[1:])


def test_a_sound_file_gives_its_players_scores_and_results():
    match = read(SOUND)
    assert (match.players, match.rules.length, match.faults) == (("Zoë Lee", "Bob"), 5, ())
    assert [(g.start.score, g.start.turn, g.start.dice) for g in match.games] == [
        ((0, 0), 1, (3, 1)),
        ((2, 0), 0, (4, 2)),
    ]
    assert [g.end.result for g in match.games] == [
        Result(0, Win.SINGLE, 2, Kind.RESIGN),
        Result(1, Win.SINGLE, 1, Kind.DROP),
    ]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("65: 24/18 18/13", "56: 24/13"),
        ("24/20 13/9 13/9 8/4", "13-9(2), 8 to 4, 24>20"),
        ("6/5* 5/1*", "6/5*/1*"),
        ("6/5* 5/1*", "6/5 5/1"),
        ("25/24*", "Bar/24*"),
        ("66:    ", "66: Cannot Move"),
        ("18/13             44:", "18/13 44:"),
        ("  1)                             31:", "1)\t\t\t\t31:"),
        ("  1)                             31:", "  1)" + " " * 44 + "31:"),
        ("  1)                             31:", "  1) Zoë Lee : 0   31:"),
        ("Doubles => 2", "doubles ==> 2"),
        ("      Wins 2 points", "  6)  Wins 2 point\n  7)"),
        ("      Wins 2 points", "  6)  Wins 2 point      Losses 2 point"),
        ("      Wins 2 points", f"  6){' ' * 30}Resigns\n      Wins 2 points"),
        ("Wins 1 point", "2)  Losses 1 point      Wins 1 point"),
        ("Wins 1 point", "Wins 5 points and the match"),
        ("Zoë Lee : 0", "Zoë Lee,1723: 0"),
        ("  4)", "; 11: a comment\n\n  4)"),
        ("9 8/4", "9 8/4 ; Doubles next"),
        ("5 point match", 'Club night\n; [Player 1 "Bob"]\n; [Jacoby "On"]\n 5 Point Match'),
        ("Wins 1 point\n", "Wins 1 point\n\nSent from my phone\n\x1a"),
        (" Game 2\n", ""),
        ("Wins 1 point\n", "Wins 5 points\nGame 3\nZoë Lee : 2   Bob : 5\n"),
    ],
)
def test_another_spelling_is_the_same_match(old, new):
    match = changed(old, new)
    assert match.faults == ()
    assert write_mat(match) == write_mat(read(SOUND))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "8-bit"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "  \r\r\n"])
def test_any_editor_may_save_the_file(encoding, line_end):
    if encoding == "8-bit":  # Only old Macs end a line with a lone return.
        encoding = "mac-roman" if line_end == "\r" else "cp1252"
    assert read_mat(SOUND.replace("\n", line_end).encode(encoding)) == read(SOUND)


@pytest.mark.parametrize(
    ("old", "new", "line", "reason", "plays"),
    [
        ("24/18 18/13", "24/18 17/12", 6, "not a legal play", 1),
        ("24/18 18/13", "24/18 24/19", 6, "not a legal play", 1),
        ("9 8/4", "9 8/", 6, "cannot be read", 2),
        ("65:", "75:", 6, "cannot be read", 1),
        ("65: 24/18 18/13", "65: Cannot Move", 6, "the game goes on", 1),
        ("65: 24/18 18/13", "65: ???        ", 6, "the game goes on", 1),
        ("65: 24/18 18/13", " " * 15, 6, "other player's turn", 1),
        ("65: 24/18 18/13", "65: Illegal play", 6, "board", 1),
        ("31: 8/5 6/5", "Doubles => 2", 5, "begins with a roll", 0),
        ("Doubles => 2", "Doubles => 4", 7, "cube is at 1", 4),
        ("Doubles => 2", "Takes", 7, "no double", 4),
        (" Takes", "21: 13/10", 8, "not been answered", 4),
        (" Takes", " Beavers => 4", 8, "no beavers", 4),
        ("32: 13/10 13/11", " Doubles => 4", 9, "owns the cube", 5),
        ("  3)", "  4)", 7, "Row 3 is missing", 3),
        ("  3)", SOUND.splitlines()[5] + "\n  3)", 7, "written twice", 3),
        ("  3)", "; Set Pos=-b----E-C---eE---c-e----B-/0\n  3)", 7, "set by hand", 3),
        ("Wins 2 points", "Wins 3 points", 10, "not possible", 6),
        ("      Wins 2 points", "", 9, "without a result", 6),
    ],
)
def test_a_fault_names_its_line_and_all_else_is_kept(old, new, line, reason, plays):
    match = changed(old, new)
    (fault,) = match.faults
    assert str(fault).startswith(f"Game 1, line {line}: ")
    assert reason in str(fault)
    broken, sound = match.games
    assert sum(bool(event.steps) for event in broken.events) == plays
    assert broken.end.result is None
    assert sound == read(SOUND).games[1]
    again = read(write_mat(match))
    assert (again.faults, write_mat(again)) == ((), write_mat(match))


@pytest.mark.parametrize(
    ("old", "new", "place", "reason"),
    [
        ("Zoë Lee : 2", "Zoë Lee : 1", (2, 13), "score at 2-0"),
        ("Zoë Lee : 2", "Zoë Lee : 5", (2, 13), "already over"),
        ("Zoë Lee : 2", "Zoë Lee 2", (2, 13), "missing or broken"),
        (" Wins 1 point", "\n      Wins 1 point", (2, 16), "loser's column"),
        (" Wins 1 point", "42: 8/4 6/4", (2, 15), "after the end"),
        ("Wins 1 point\n", "Wins 1 point\n" + SOUND, (2, 16), "Another match"),
    ],
)
def test_a_game_that_contradicts_the_rest_is_a_fault(old, new, place, reason):
    match = changed(old, new)
    (fault,) = match.faults
    assert (fault.game, fault.line) == place
    assert reason in str(fault)
    assert match.games[0] == read(SOUND).games[0]


def test_a_merged_play_that_could_hit_either_blot_is_not_guessed():
    blots = set_position(Position.of({24: 15}, {2: 1, 3: 1, 6: 13}))
    (fault,) = file(game((OPENING[0], blots), ("21: 24/21", ""))).faults
    assert "which blot" in str(fault)


@pytest.mark.parametrize("cell", ["33:", "33: ???", "33: ????", "33: Cannot Move"])
def test_a_roll_before_a_resignation_stays_unplayed(cell):
    match = file(game(OPENING, (cell, " Wins 2 points")))
    end = match.games[0].end
    assert (match.faults, end.dice, end.result.winner, end.result.points) == ((), (3, 3), 1, 2)


def test_the_losers_roll_after_the_last_checker_is_passed_over():
    assert file(gammon("32: ???", (" Wins 2 points", ""))) == file(gammon())


def test_players_may_change_columns_between_games():
    second = game(OPENING, (" Wins 1 point", ""), number=2).replace("Ann : 0   Bob", "Bob : 1  Ann")
    match = file(game((OPENING[0], " Wins 1 point")), second, length=5)
    assert (match.faults, match.games[1].end.score_after) == ((), (0, 2))


@pytest.mark.parametrize(
    ("cell", "points", "forfeited_by"),
    [
        ("Wins 1 point", 1, None),
        ("Wins 1 point and the match", 1, 1),
        ("Wins 7 points", 3, 1),
        ("Wins 0 points", 1, None),
    ],
)
def test_the_last_resignation_may_give_up_the_match(cell, points, forfeited_by):
    match = file(game(OPENING, (cell, "")), length=7)
    assert (match.games[0].end.result.points, match.forfeited_by) == (points, forfeited_by)


def test_the_board_decides_the_last_game_but_must_agree_with_any_other():
    wrong = gammon("", (" Wins 7 points", ""))
    assert file(wrong, length=7).faults == ()
    assert file(wrong, length=7).games[0].end.result.points == 2
    (fault,) = file(wrong, game(OPENING, score=(2, 0), number=2), length=7).faults
    assert "worth 2" in str(fault)


@pytest.mark.parametrize(
    ("tags", "written", "jacoby", "points"),
    [
        ({"Jacoby": "On"}, 1, True, 1),
        ({"Jacoby": "Off"}, 2, False, 2),
        ({}, 1, True, 1),
        ({}, 2, False, 2),
    ],
)
def test_the_jacoby_rule_comes_from_its_tag_or_from_a_gammon(tags, written, jacoby, points):
    match = file(gammon("", (f" Wins {written} point", "")), game(OPENING, number=2), **tags)
    assert (match.faults, match.rules.jacoby) == ((), jacoby)
    assert match.games[0].end.result.points == points


@pytest.mark.parametrize("take", [[], [(" Takes", "")]])
def test_a_beaver_needs_no_tag_and_no_take(take):
    match = file(game(OPENING, (" Doubles => 2", " Beavers => 4"), *take, ("65: 24/13", "")))
    assert (match.faults, match.rules.beavers, match.games[0].end.cube) == ((), True, Cube(4, 1))


def test_a_dropped_beaver_costs_the_doubled_stake():
    match = file(game(OPENING, (" Doubles => 2", " Beavers => 4"), (" Drops", " Wins 2 points")))
    assert match.games[0].end.score_after == (0, 2)


def test_a_dead_cube_may_be_doubled_even_past_its_limit():
    match = file(game(OPENING, (" Doubles => 2", " Takes")), length=1, Cubelimit="1")
    assert (match.faults, match.rules) == ((), Rules(1, cube_limit=2))


@pytest.mark.parametrize(("tags", "crawford"), [({}, True), ({"Crawford": "Off"}, False)])
def test_the_first_game_at_match_point_is_the_crawford_game(tags, crawford):
    games = game((OPENING[0], " Wins 1 point"), score=(2, 0)), game(OPENING, score=(2, 1))
    match = file(*games, length=3, **tags)
    assert [g.start.crawford for g in match.games] == [crawford, False]
    assert read(write_mat(match)) == match


def test_a_game_with_a_double_is_not_the_crawford_game():
    match = file(game((OPENING[0], " Doubles => 2"), score=(2, 0)), length=3)
    assert (match.faults, match.games[0].start.crawford) == ((), False)


def test_snowie_sets_the_board_for_the_next_player():
    position = Position.of({25: 1, 6: 14}, {25: 2, 8: 13})
    end = file(game((OPENING[0], set_position(position)))).games[0].end
    assert (end.turn, end.position) == (0, position)


def test_a_game_may_be_resigned_before_its_first_roll():
    end = file(game(("", " Wins 1 point"))).games[0].end
    assert (end.position, end.score_after) == (START, (0, 1))


def test_only_tags_that_describe_the_match_are_kept():
    match = file(game(OPENING), Site='The "Pub"', Game="x", **{"Player 1 Elo": "1500"})
    assert match.tags == (("Site", 'The "Pub"'),)


def test_reading_stops_after_too_many_faults():
    match = file(*[game(("31: 8/1", ""))] * 5000)
    assert len(match.games) == MOST_FAULTS
    assert "the rest is not read" in str(match.faults[-1])


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        pytest.param(b"", "not a match file", id="empty"),
        pytest.param(b"Dear Bob,\nGood game!\n", "not a match file", id="letter"),
        pytest.param(bytes(range(256)) * 9, "not a match file", id="binary"),
        pytest.param(b"7 point match\n", "no game", id="header"),
        pytest.param(b"7 point match\nGame 1\n" + b"1:1" * 300_000, "no game", id="one line"),
        pytest.param(
            b'; [Variation "HyperGammon (3)"]\n' + SOUND.encode(), "variation", id="hyper"
        ),
        pytest.param(SOUND.encode().ljust(LARGEST_FILE + 1), "over 1 MB", id="large"),
    ],
)
def test_what_is_no_match_is_refused(data, reason):
    with pytest.raises(MatchFileError, match=reason):
        read_mat(data)


def test_a_file_of_the_largest_size_is_read():
    assert read_mat(SOUND.encode().ljust(LARGEST_FILE)) == read(SOUND)
