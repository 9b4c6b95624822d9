"""Telling a match file by its content, since names mislead."""

import re
from enum import StrEnum

HEAD = 2**14
"""The bytes that are looked at."""
LARGEST_UPLOAD = 5 * 2**20
"""An analysed match is some fifty times the size of its `.mat`."""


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
