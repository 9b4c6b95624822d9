import io
from datetime import UTC, datetime
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from bot.formats import confined
from bot.formats.sheets import writer
from bot.formats.sheets.mapping import Order
from bot.formats.sheets.reader import Choices, read_sheet
from bot.formats.sheets.refusals import SheetError
from bot.formats.sheets.sheet import LARGEST_FILE, MOST_ROWS, SheetRating, SheetResult, Who

ID = 123456789012345678
NOW = datetime(2025, 6, 1, tzinfo=UTC).timestamp()


def workbook(**tabs):
    import openpyxl

    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in tabs.items():
        tab = book.create_sheet(title)
        for row in rows:
            tab.append(row)
    book.save(file := io.BytesIO())
    return file.getvalue()


def read(data, **choices):
    return read_sheet(data.encode() if isinstance(data, str) else data, Choices(**choices), NOW)


def faults(data, **choices):
    return [fault.sentence() for fault in read(data, **choices).faults]


def results(*dates):
    return "date;winner;loser;length\n" + "".join(f"{date};a;b;7\n" for date in dates)


def times(sheet):
    assert sheet.faults == []
    return [f"{datetime.fromtimestamp(one.at, UTC):%Y-%m-%d %H:%M}" for one in sheet.results]


@pytest.mark.parametrize(
    "data",
    [
        "player,rating,experience\nJosé,1650.5,1200",
        "Club, May\r\n\r\nPLAYER;Town;Rating;Exp.\r\n;;;\r\nJosé;A, B;1.650,5;1.200;a note\r\n",
        'sep=,\nName, Rating (FIBS), XP\n@José,"1,650.50","1,200"\nTotal,1650.5,1200\nAs of May',
        "\tUsername\tElo\tExperience\n\t José \t1\u00a0650,5\t1200,0\n".encode("utf-16"),
        'player,rating,experience\nJosé,"1650,5",1200\nplayer,rating,experience'.encode("cp1252"),
        "id|name|old rating|rating|experience\n7|Jose\u0301|1400|1650.5|1200\n8|New||",
    ],
)
def test_ratings_as_people_save_them(data):
    sheet = read(data)
    assert (sheet.ratings, sheet.faults) == ([SheetRating(Who("José"), 1650.5, 1200)], [])


@pytest.mark.parametrize("cell", [ID, f"<@{ID}>", f"<@!{ID}>", f"'{ID}", f'"=""{ID}"""'])
def test_an_id_in_any_dress(cell):
    assert read(f"player,rating\n{cell},1500").ratings[0].player.user_id == ID


@pytest.mark.parametrize(
    "date",
    [
        *("2024-03-05", "2024/3/5", "20240305", "05.03.2024", "5.3.24", "45356", "2024年3月5日"),
        *("5 March 2024", "Tue, Mar 5th, 2024", "05-Mar-24", "5. März 2024", "2024-03-05 00:00:00"),
        *("2024-03-05T12:00:00Z", "2024-03-05 14:00+02:00", "March 5, 2024 12:00 PM"),
    ],
)
def test_a_date_in_any_spelling(date):
    assert times(read(results(date))) == ["2024-03-05 12:00"]


def test_day_and_month_are_settled_by_the_column_or_the_director_and_never_guessed():
    assert times(read(results("05/03/2024", "25/03/2024")))[0] == "2024-03-05 12:00"
    assert times(read(results("05/03/2024", "05/25/2024")))[0] == "2024-05-03 12:00"
    assert times(read(results("05/03/2024"), dates=Order.MONTH_FIRST)) == ["2024-05-03 12:00"]
    for unsure in (results("05/03/2024", "4/4/2024"), results("05/03/2024", "25/3/24", "3/25/24")):
        (fault,) = faults(unsure)
        assert fault.startswith("Row 2, column A (date): “05/03/2024” can be read in two ways")


def test_a_sheet_with_the_newest_on_top_is_turned_round_within_each_day_too():
    sheet = read(
        "date,winner,loser,length\n2024-03-06,a,b,1\n2024-03-05,a,b,2 pts\n2024-03-05,a,b,3p"
    )
    assert [one.length for one in sheet.results] == [3, 2, 1]


@pytest.mark.parametrize(
    ("data", "start"),
    [
        ("Title\n\nplayer,rating\n\na,high", "Row 5, column B (rating): “high” is not a rating"),
        ("player,rating\na,nan", "Row 2, column B (rating): “nan” is not"),
        ("player,rating\na,16505", "Row 2, column B (rating): “16505” is not"),
        ("player,rating\na,1650,5", "Row 2, column C: The header ends"),
        ("player,rating\n,1650", "Row 2, column A (player): It is empty"),
        (
            "player,rating\n1.23457E+17,1650",
            "Row 2, column A (player): The spreadsheet has rounded",
        ),
        ("player,rating\n=A1,1650", "Row 2, column A (player): “=A1” is not a member"),
        ("player,rating,exp\na,1650,-3", "Row 2, column C (exp): “-3” is not a whole number"),
        (results("2024-02-30"), "Row 2, column A (date): “2024-02-30” is not a date"),
        (results("March 2024"), "Row 2, column A (date): “March 2024” is not a date"),
        (results("2025-06-04"), "Row 2, column A (date): “2025-06-04” is in the future"),
        (results("2024-01-01").replace(";7", ";7,5"), "Row 2, column D (length): “7,5” is not"),
    ],
)
def test_a_fault_is_named_by_row_and_column(data, start):
    (fault,) = faults(data)
    assert fault.startswith(start)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (lambda: "", "no table in that file"),
        (lambda: "player,rating\n", "nothing below"),
        (lambda: 'player,rating,note\na,1500,"open\nb,1600,', "Row 2 cannot be read"),
        (lambda: b"\xd0\xcf\x11\xe0 an old workbook", "neither CSV"),
        (lambda: b"PK\x03\x04 cut short", "neither CSV"),
        (lambda: b"\n" * (LARGEST_FILE + 1), "over 5 MB"),
        (lambda: "player,rating\n" + "a,1500\n" * (MOST_ROWS + 1), "over 20000 rows"),
    ],
)
def test_a_file_is_refused_with_its_cause(data, cause):
    with pytest.raises(SheetError, match=cause):
        read(data())


@pytest.mark.parametrize("separator", ",;")
@pytest.mark.parametrize("header", ["player,rating", "date,winner,loser,length"])
def test_text_beyond_the_columns_that_are_read_is_no_row(header, separator):
    with pytest.raises(SheetError, match="nothing below"):
        read(f"{header}\n{',' * 259}x\n".replace(",", separator))


def test_a_workbook_gives_its_values_and_runs_no_formula():
    players = [["Our club"], [], ["Player", "Rating"], [str(ID), 1650.5], [ID, 1500], ["b", "=1+1"]]
    games = [["Date", "Winner", "Loser", "Length"], [datetime(2024, 3, 5), "a", "b", 7.0]]  # noqa: DTZ001
    sheet = read(data := workbook(Players=players, Games=games))
    assert sheet.ratings == [SheetRating(Who(str(ID), ID), 1650.5)]
    assert sheet.faults[0].sentence().startswith("Tab “Players”, row 5, column A (Player): The spr")
    assert [(one.cell.row, one.cell.column) for one in sheet.left_out] == [(6, "B (Rating)")]
    only = read(data, tab="games")
    assert (times(only), only.ratings) == (["2024-03-05 12:00"], [])


def test_a_workbook_that_unpacks_to_too_much_or_takes_too_long_is_refused(monkeypatch):
    small = workbook(Players=[["Player", "Rating"], ["a", 1500]])
    with ZipFile(bomb := io.BytesIO(small), "a", ZIP_DEFLATED) as archive:
        archive.writestr("xl/more.xml", b" " * 41 * 2**20)
    with pytest.raises(SheetError, match="too large to open"):
        read(bomb.getvalue())
    monkeypatch.setattr(confined, "_PATIENCE", 0.001)
    with pytest.raises(SheetError, match="too large to open"):
        read(small)


@pytest.mark.parametrize(
    "name", ["=1+1", "@home", "-", "Total", 'A "B", C;', "1234", "#N/A", str(ID + 1)]
)
def test_an_export_is_read_back_whatever_a_member_is_called(name):
    (file,) = writer.write_ratings([SheetRating(Who(name, ID), 1650.5, 3)])
    (one,) = read(file).ratings
    assert (one.player.user_id, one.rating, one.experience) == (ID, 1650.5, 3)


def test_a_long_export_is_cut_between_days(monkeypatch):
    monkeypatch.setattr(writer, "_ROWS_A_FILE", 3)
    played = [
        SheetResult(NOW - 86400 * (day + 0.25), Who("a"), Who("b"), 7) for day in (3, 3, 2, 2, 1)
    ]
    assert [read(file).results for file in writer.write_results(played)] == [played[:2], played[2:]]


def test_a_column_too_many_or_too_few_is_asked_about():
    assert read("player,rating,Rating\na,1650,1700").doubts
    assert read("date,winner,loser\n2024-01-01,a,b").mapping[0].lacking == ["length"]
