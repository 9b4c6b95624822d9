"""Match files as people bring them: any name, any mark of a resignation, a game left out."""

from base64 import b64decode

import pytest

from bot.engine.events import Kind
from bot.formats.mat import read_mat, write_mat
from bot.formats.refusals import Flaw
from tests.data import as_brought
from tests.formats.test_mat_read import OPENING, SOUND, file, game, read

WON = (OPENING, ("", "Wins 1 point"))


def test_the_files_that_people_brought():
    for case in as_brought("mat"):
        match = read_mat(b64decode(case["base64"]))
        result = match.games[0].end.result
        assert (match.faults, result.winner, result.points) == ((), case["winner"], case["points"])
        assert case["name"] in (None, match.players[0])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    "name", ["Ann™", "Ã©", "Şükrü", "Сергей", "山田 太郎", "محمد", "민준", "🎲"]
)
def test_a_name_in_unicode_comes_out_as_it_went_in(name, encoding):
    assert read_mat(SOUND.replace("Zoë Lee", name).encode(encoding)).players == (name, "Bob")


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        *(("Сергей", "cp1251"), ("Сергей", "koi8-r"), ("Анна", "cp866"), ("Γιώργος", "cp1253")),
        *(("Şükrü", "cp1254"), ("משה", "cp1255"), ("محمد", "cp1256"), ("Łukasz Ťok", "cp1250")),
        *(("山田　ソウタ", "shift_jis"), ("王伟", "gbk"), ("許功蓋", "big5"), ("민준", "euc-kr")),
        *(("Àlex", "cp1252"), ("Jiří", "cp1250"), ("н°Ђ", "cp1251"), ("à", "cp850")),
    ],
)
def test_a_name_in_another_code_page_never_costs_the_games(name, encoding):
    match = read_mat(SOUND.replace("Zoë Lee", name).encode(encoding))
    assert (match.faults, match.games) == ((), read(SOUND).games)
    assert "Bob" in match.players[1].encode().decode()
    assert match.players[0].encode()
    assert read_mat(write_mat(match).encode()).games == match.games


@pytest.mark.parametrize(
    "mark",
    [
        *("00: ????", "00:", "??: ????", "????", "65: ???", "65: Resigns", "65: resign normal"),
        *("Resign normal", "Resigns 1 point", "resigned", "Resignation", "Resigns single game"),
        *("Concedes", "Gives up", "Forfeits", "Loses 1 point", "Losses 1 point", "(resigns)"),
        *("Lost 1 point", "Offers to resign", "Resign => 1", "Resigns (gammon)"),
    ],
)
def test_any_mark_of_a_resignation_leaves_the_result_to_the_wins_cell(mark):
    match = file(game(OPENING, (mark, "Wins 1 point")), length=5)
    result = match.games[0].end.result
    assert (match.faults, match.forfeited_by) == ((), None)
    assert (result.winner, result.points, result.by) == (1, 1, Kind.RESIGN)


@pytest.mark.parametrize("answer", ["Rejects", "Declines", "Refuses"])
def test_a_double_that_is_refused_is_dropped(answer):
    assert read(SOUND.replace("Drops", answer)) == read(SOUND)


def test_a_name_loses_what_cannot_be_seen_and_keeps_its_accents():
    assert read(SOUND.replace("Zoë Lee", "\u202eZoe\u0308\0 Lee")).players == ("Zoë Lee", "Bob")


def test_a_resignation_may_be_accepted_or_refused():
    accepted = file(game(OPENING, ("Resigns", "Accepts"), ("", "Wins 1 point")))
    assert (accepted.faults, accepted.games) == ((), file(game(*WON)).games)
    refused = file(game(OPENING, ("Resigns", "Rejects"), ("65: 24/13", "")))
    assert (refused.faults, refused.games) == ((), file(game(OPENING, ("65: 24/13", ""))).games)


@pytest.mark.parametrize("gap", ["", "Game 2\n", game(score=(0, 1), number=2)])
def test_a_record_that_skips_a_game_is_read_on_from_its_next_score(gap):
    match = file(game(*WON), gap, game(*WON, score=(2, 1), number=3), length=7)
    assert match.faults == ()
    assert [(note.game, note.error.kind) for note in match.notes] == [(3, Flaw.GAME_SKIPPED)]
    assert [played.end.score_after for played in match.games] == [(0, 1), (2, 2)]


def test_a_skipped_crawford_game_is_not_played_again():
    match = file(game(*WON), game(*WON, score=(1, 1), number=3), length=2)
    assert not match.games[1].start.crawford
    match = file(game(*WON, score=(0, 1)), game(*WON, score=(1, 2), number=3), length=3)
    assert not match.games[1].start.crawford


def test_a_score_that_falls_is_a_fault():
    match = file(game(*WON), game(*WON, score=(1, 0), number=2), length=7)
    assert ([fault.error.kind for fault in match.faults], match.notes) == ([Flaw.WRONG_SCORE], ())
