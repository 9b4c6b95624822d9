"""Proposing a mapping for a sheet, and finding where another is as plausible."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import pairwise

from bot.formats.sheets import dates, values
from bot.formats.sheets.headings import bare, likeness, meaning_of, rules_out_a_rating
from bot.formats.sheets.mapping import Block, Doubt, Row
from bot.formats.sheets.mapping import Meaning as M
from bot.formats.sheets.refusals import SheetError
from bot.formats.sheets.table import Table
from bot.language import day

HEADER_WITHIN = 30
MOST_TABLES = 20
_BEGINS_A_TABLE = {M.DATE, M.PLAYER, M.ACCOUNT, M.FIRST_NAME, M.LAST_NAME, M.WINNER, M.SIDE_1}
_MAY_BE_NO_LENGTH = "points", "pts", "matchpoints"
_SCORE = re.compile(r"\d{1,2} ?[-–:] ?\d{1,2}")


def guess(tab: str, rows: Sequence[Row]) -> list[Block]:
    """Find a tab's tables, side by side and one below another."""

    def is_header(index: int) -> bool:
        cells = rows[index][1]
        return likeness(cells) > 1 and any(
            not one.lacking for one in _side_by_side(tab, rows, index)
        )

    near_top = range(min(len(rows), HEADER_WITHIN))
    first = next(filter(is_header, near_top), None)
    if first is None:
        return _unknown(tab, rows, near_top)
    after_a_gap = (at for at in range(first + 1, len(rows)) if rows[at][0] > rows[at - 1][0] + 1)
    tops = [first, *(at for at in after_a_gap if rows[at][1] != rows[first][1] and is_header(at))]
    return [
        replace(block, bottom=rows[end][0] - 1 if end else None)
        for top, end in pairwise([*tops[:MOST_TABLES], 0])
        for block in _side_by_side(tab, rows, top)
    ]


def _unknown(tab: str, rows: Sequence[Row], near_top: range) -> list[Block]:
    """Offer the likeliest table to the director, whose headings we do not know, if it has any."""
    wide = [at for at in near_top if sum(map(bool, map(str.strip, rows[at][1]))) > 1]
    if not wide:
        return []
    top = max(wide, key=lambda at: likeness(rows[at][1]))
    cells = [values.clean(cell) for cell in rows[top][1]]
    headed = bool(likeness(cells)) or not any(
        _is_rating(one) or dates.is_date(one) for one in cells
    )
    width = max(len(row[1]) for row in rows[top : top + HEADER_WITHIN])
    return [replace(_block(tab, rows, top, range(width)), headed=headed)]


def _side_by_side(tab: str, rows: Sequence[Row], top: int) -> list[Block]:
    """Cut a header where a whole table ends at an empty column, or where another begins."""
    headings, below = rows[top][1], rows[top : top + HEADER_WITHIN]
    blocks, left = list[Block](), 0
    for at in range(1, len(headings)):
        gap = not any("".join(cells[at : at + 1]).strip() for _, cells in below)
        if len(blocks) == MOST_TABLES or not (gap or meaning_of(headings[at]) in _BEGINS_A_TABLE):
            continue
        before = _block(tab, rows, top, range(left, at))
        rest = _block(tab, rows, top, range(at, len(headings)))
        if not before.lacking and "".join(headings[at:]).strip() and (gap or not rest.lacking):
            blocks.append(before)
            left = at
    return [*blocks, _block(tab, rows, top, range(left, len(headings)))]


def _block(tab: str, rows: Sequence[Row], top: int, span: range) -> Block:
    number, cells = rows[top]
    headings = ["".join(cells[at : at + 1]) for at in span]
    meanings = [meaning_of(heading) for heading in headings]
    parts = {M.FIRST_NAME, M.LAST_NAME} - set(meanings)
    for index, heading in enumerate(headings):
        column = (
            values.clean("".join(row[1][span[index] :][:1])) for row in rows[top + 1 : top + 21]
        )
        meaning = meanings[index]
        if len(parts) == 1 and bare(heading) in ("name", "nombre", "isim", "ονομα"):
            (meanings[index],) = parts
        elif meaning is M.SCORE and not _mostly(_SCORE.fullmatch, list(column)):
            meanings[index] = M.NOTHING
        elif bare(heading) == "id" and _mostly(
            lambda one: len(one) < 15 and one.isdigit(), list(column)
        ):
            meanings[index] = M.NOTHING  # The club's own number for a member.
    block = Block(tab, number, None, span.start, tuple(meanings))
    for meaning in (M.RATING, M.DATE, M.LENGTH, M.EXPERIENCE, M.DIVISION):
        if columns := block.columns(meaning):
            block = block.meaning(columns[0], meaning)
    return replace(block, settled=frozenset())


def _mostly(holds: Callable[[str], object], cells: Sequence[str]) -> bool:
    filled = [cell for cell in cells if cell]
    return sum(bool(holds(cell)) for cell in filled) > len(filled) / 2


def _is_rating(text: str) -> bool:
    with suppress(SheetError):
        return 800 <= values.rating(text) <= 3000
    return False


def doubts(number: int, table: Table, now: float) -> Iterator[Doubt]:
    """Yield what the director must choose before a table can be imported."""
    block = table.block
    if block.lacking:
        return

    def could_be(meaning: M, column: int) -> bool:
        heading, given = table.heading(column), block.meanings[column - block.left]
        if given is not M.NOTHING:
            return given is meaning
        if meaning_of(heading) is meaning:
            return any(table.sample(column))
        if meaning is M.RATING:
            return not rules_out_a_rating(heading) and _mostly(_is_rating, table.sample(column))
        return meaning is M.DATE and _mostly(dates.is_date, table.sample(column))

    for meaning in (M.DATE, M.LENGTH) if block.of_results else (M.RATING, M.EXPERIENCE):
        columns = [at for at in block.span if could_be(meaning, at)]
        readings = [(table.label(at), block.meaning(at, meaning)) for at in columns]
        scores = block.columns(M.SCORE, M.SCORE_1)
        if (
            meaning is M.LENGTH
            and scores
            and columns
            and bare(table.heading(columns[0])) in _MAY_BE_NO_LENGTH
        ):
            readings.append((table.label(scores[0]), block.meaning(columns[0], M.NOTHING)))
        if len(readings) > 1 and meaning not in block.settled:
            yield Doubt(number, meaning, readings)
    if block.of_results:
        column = dates.Dates(table.cells(M.DATE), block.order, now)
        if example := column.in_doubt():
            days = [(day(at), replace(block, order=order)) for order, at in example[1].items()]
            yield Doubt(number, None, days, example[0])
