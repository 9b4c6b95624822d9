"""Telling a match file by its content, since names mislead."""

import re
from collections.abc import Sequence
from enum import StrEnum

import chardet

HEAD = 2**14
"""The bytes that are looked at."""
LARGEST_UPLOAD = 5 * 2**20
"""An analysed match is some fifty times the size of its `.mat`."""
MATCH_ENCODINGS = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"),
    *("cp1251", "cp1252", "cp1253", "cp1254", "mac_roman", "shift_jis_2004"),
)
"""A match file has two names among its moves, too few letters to choose among all encodings."""


class FileKind(StrEnum):
    MAT = ".mat"
    XG = ".xg"
    SGF = ".sgf"
    BGF = ".bgf"
    ZIP = ".zip"


_MARKS = {
    FileKind.XG: rb"\ARGMH",
    FileKind.ZIP: rb"\APK(?:\x03\x04|\x05\x06)",
    FileKind.BGF: rb'\A\{[^\n]*"BGF"',
    FileKind.SGF: rb"(?s)\A(?>.*?\(\s*;).*?GM\s*\[6\]",
    FileKind.MAT: rb"(?im)(?:^|\r)[^\w\r\n]{0,40}+\d{1,5}+\W{0,9}+points?\W{1,9}match",
}


def kind_of(data: bytes) -> FileKind | None:
    head = data[:HEAD].replace(b"\0", b"")  # For UTF-16.
    return next((kind for kind, mark in _MARKS.items() if re.search(mark, head)), None)


def as_text(data: bytes, likely: Sequence[str] | None = None) -> str:
    """Decode a file in whatever encoding it was saved, or in one of the `likely` ones."""
    encoding = chardet.detect(data, include_encodings=likely)["encoding"]
    return data.decode(encoding or "utf-8", "replace")
