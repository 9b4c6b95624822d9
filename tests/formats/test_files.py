"""Other programs' files, and a `.zip` of matches."""

import gzip
import io
import json
import sys
import zlib
from dataclasses import replace
from zipfile import ZIP_BZIP2, ZipFile

import pytest
from click.testing import CliRunner

from bot.commands.analyse import analyse
from bot.commands.convert import convert
from bot.formats import confined
from bot.formats.files import read_match
from bot.formats.kinds import LARGEST_UPLOAD, FileKind, kind_of
from bot.formats.mat import MatchFileError, read_mat, write_mat
from bot.formats.programs import worker
from bot.formats.refusals import FileRefusal
from bot.formats.zips import MOST_FILES, write_zip
from tests.data import data_path
from tests.formats.saved import (
    BGF_HEADER,
    MONEY,
    XG_HEADER,
    as_bgf,
    as_sgf,
    as_xg,
    course,
    xg_records,
)
from tests.gnubg import run_gnubg

MAT = write_mat(MONEY).encode()
SGF = as_sgf(MONEY)


def read_here(data):
    """Without the wait for a process."""
    return worker.read(kind_of(data), data)


def refusal(data, entry=""):
    with pytest.raises(MatchFileError) as refused:
        read_match(data, entry)
    return refused.value


@pytest.mark.parametrize("kind", ["xg", "sgf"])
def test_a_real_file_holds_the_same_match_as_its_mat(kind):
    match = read_match(data_path(f"files/one-match.{kind}").read_bytes())
    assert (match.players, match.faults) == (("charlot1", "charlot2"), ())
    assert course(match) == course(read_mat(data_path("files/one-match.mat").read_bytes()))


@pytest.mark.parametrize("save", [as_xg, as_sgf, as_bgf])
def test_plays_cube_actions_a_dance_and_a_resignation_are_read(save):
    match = read_here(save(replace(MONEY, players=("Ann", "Zoë: 1"))))
    assert (match.players, match.faults) == (("Ann", "Zoë: 1"), ())
    assert course(match) == course(MONEY)


def test_an_unfinished_xg_with_a_beaver_keeps_its_seats():
    text = MAT.decode().partition("  4)")[0].replace("Takes", "Beavers").replace("Ann", "Zed")
    beavered = read_mat(text.encode())
    match = read_here(as_xg(beavered))
    assert (match.players, match.games[0].end.cube.value) == (("Zed", "Bob"), 4)
    assert course(match) == course(beavered)


def test_an_xg_that_starts_from_a_set_position_loses_only_that_game():
    records = list(xg_records(MONEY))
    del records[2]
    match = read_here(XG_HEADER + zlib.compress(b"".join(records)))
    (fault,) = match.faults
    assert str(fault).startswith("Game 1, move 1: The board or the cube is set by hand")
    assert course(match)[1] == course(MONEY)[1]


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        (b"mkfe]", b"nlfe]", "Game 1, move 4: `21: 14/12 6/5` is not a legal play."),
        (b"[take]", b"[x wins 4]", "Game 1, move 2: `_x_wins_4` cannot be read."),
        (b";W[31", b";CV[2];W[31", "Game 1, move 1: The board or the cube is set by hand"),
    ],
)
def test_a_fault_names_its_game_and_move(old, new, fault):
    match = read_here(SGF.replace(old, new))
    assert [str(found)[: len(fault)] for found in match.faults] == [fault]
    assert course(match)[1] == course(MONEY)[1]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_an_sgf_is_read_as_an_editor_saves_it(encoding):
    text = "Here it is:\n" + SGF.decode().replace("Bob", "Zoë")
    match = read_here(text.replace("\n", "\r\n").encode(encoding))
    assert (match.players[1], course(match)) == ("Zoë", course(MONEY))


@pytest.mark.long
@pytest.mark.parametrize("name", ["xg-19", "galaxy-07", "opengammon-01", "snowie-01"])
def test_a_match_comes_back_from_gnubg_as_sgf(name, tmp_path):
    path = tmp_path / "match"
    path.write_text(write_mat(read_mat(data_path(f"mat/{name}.mat").read_bytes())), "utf-8")
    written = read_mat(path.read_bytes())
    jacoby = "on" if written.rules.jacoby else "off"
    run_gnubg(f"set jacoby {jacoby}", f"import mat {path}", f"save match {path}.sgf")
    read = read_here(path.with_suffix(".sgf").read_bytes())
    assert read.faults == ()
    ends = [
        [(game.end.position, game.end.score_after) for game in match.games]
        for match in (read, written)
    ]
    assert ends[0] == ends[1]


@pytest.mark.parametrize(
    "data", [b"", b"%PDF-1.7\n\xff\xfe", b"\x89PNG\r\n", b"(;FF[4]GM[1];B[dd])", b'{"a": 1}\n']
)
def test_another_kind_is_refused_with_those_that_are_read(data):
    assert all(f"`{kind}`" in str(refusal(data)) for kind in FileKind)


@pytest.mark.parametrize("save", [as_xg, as_sgf, as_bgf])
def test_a_file_that_is_cut_short_is_called_damaged(save):
    assert read_here(save(MONEY)[:-30]).kind is FileRefusal.DAMAGED


def test_a_variation_is_refused():
    hypergammon = SGF.replace(b"Crawford", b"Crawford:Hypergammon3")
    assert read_here(hypergammon).kind is FileRefusal.VARIATION


def test_a_small_file_that_inflates_is_refused_by_its_size():
    # A gigabyte, which is more than the reading process may have.
    packer = zlib.compressobj()
    first, again = (packer.compress(bytes(2**20)) + packer.flush(zlib.Z_FULL_FLUSH) for _ in "12")
    stream, members = first + again * 1024, gzip.compress(bytes(2**20)) * 1024
    for data in (XG_HEADER + stream, BGF_HEADER + stream, BGF_HEADER + members):
        assert "unpacks to over 20 MB" in str(refusal(data))
    assert "unpacks to over 5 MB" in str(refusal(write_zip([("a.mat", bytes(2**23))])))
    assert refusal(SGF.ljust(LARGEST_UPLOAD + 1)).kind is FileRefusal.TOO_LARGE


@pytest.mark.long
@pytest.mark.skipif(sys.platform != "linux", reason="memory is capped only on Linux")
def test_a_file_within_the_sizes_cannot_pass_the_cap_on_memory(monkeypatch):
    monkeypatch.setattr(confined, "_PATIENCE", 600)
    nodes = SGF.rstrip(b")\n").ljust(LARGEST_UPLOAD - 1, b";") + b")"
    assert refusal(nodes).kind is FileRefusal.TOO_HEAVY


def test_a_file_that_takes_too_long_is_refused(monkeypatch):
    monkeypatch.setattr(confined, "_PATIENCE", 0)
    assert refusal(SGF).kind is FileRefusal.TOO_HEAVY


def test_a_zip_of_one_match_is_that_match_whatever_lies_beside_it():
    beside = [("__MACOSX/._a.mat", b"\0\5"), ("cup/", b""), ("notes.txt", b"A 7 point match")]
    assert course(read_match(write_zip([*beside, ("cup/a.dat", SGF)]))) == course(MONEY)


def test_a_match_of_a_zip_is_picked_by_number_or_name():
    names = ["cup/final.mat", "cup/semifinal.mat", "`@everyone.mat"]
    data = write_zip((name, MAT.replace(b"Ann", b"N%d" % i)) for i, name in enumerate(names))
    for entry, player in [("2", "N1"), ("FINAL.mat", "N0"), ("semi", "N1"), ("every", "N2")]:
        assert read_match(data, entry).players[0] == player
    assert str(refusal(data, "final")).endswith(": 1 `cup/final.mat`, 2 `cup/semifinal.mat`")
    assert str(refusal(data)).endswith("3 `'@everyone.mat`")
    assert len(str(refusal(write_zip((f"{n:0200}", MAT) for n in range(99))))) < 1500
    assert refusal(MAT, "1").kind is FileRefusal.NO_ZIP


def test_a_zip_that_cannot_be_read_says_why():
    with ZipFile(bzip2 := io.BytesIO(), "w", ZIP_BZIP2) as archive:
        archive.writestr("a.mat", MAT)
    sound = write_zip([("a.mat", MAT)])
    for data, kind in [
        (bzip2.getvalue(), FileRefusal.LOCKED_ZIP),
        (sound[:-9], FileRefusal.DAMAGED_ZIP),
        (write_zip([]), FileRefusal.EMPTY_ZIP),
        (write_zip([("inner.zip", sound)]), FileRefusal.EMPTY_ZIP),
        (write_zip((str(n), b"") for n in range(MOST_FILES + 1)), FileRefusal.CROWDED_ZIP),
    ]:
        assert refusal(data).kind is kind


@pytest.fixture
def league(tmp_path):
    path = tmp_path / "league.zip"
    path.write_bytes(write_zip([("../a.mat", MAT), ("bad.xg", b"Dear diary"), ("b/a.txt", MAT)]))
    return str(path)


def test_convert_writes_each_match_of_a_zip_inside_the_folder(league, tmp_path):
    assert "--into" in CliRunner().invoke(convert, [league]).stderr
    assert CliRunner().invoke(convert, [league, "--entry", "3"]).stdout_bytes == MAT
    result = CliRunner().invoke(convert, [league, "--into", str(tmp_path / "out")])
    assert (result.exit_code, result.stderr[:31]) == (1, "bad.xg: This is not a match fil")
    written = {path.name: path.read_bytes() for path in (tmp_path / "out").iterdir()}
    assert written == {"a.mat": MAT, "a (2).mat": MAT}


@pytest.mark.long
def test_analyse_reports_on_each_match_of_a_zip(league):
    pytest.importorskip("bgsage")
    result = CliRunner().invoke(analyse, [league, "--depth", "quick", "--json"])
    first, second = json.loads(result.stdout)
    assert (result.exit_code, first["entry"], second["entry"]) == (1, "../a.mat", "b/a.txt")
    assert first["players"][0]["pr"] == second["players"][0]["pr"] > 0
