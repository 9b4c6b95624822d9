"""Matches as `.mat` files. `docs/match-files.md` has the layout and the dialects."""

from bot.formats.mat.match_file import LARGEST_FILE, Fault, MatchFile, MatchFileError
from bot.formats.mat.names import written_names
from bot.formats.mat.reader import read_mat
from bot.formats.mat.writer import write_mat

__all__ = [
    "LARGEST_FILE",
    "Fault",
    "MatchFile",
    "MatchFileError",
    "read_mat",
    "write_mat",
    "written_names",
]
