"""A match as a `.mat` file, and many as a `.zip`."""

from collections.abc import Iterable, Sequence
from datetime import UTC, datetime

from bot.chat import words
from bot.chat.posts import Post, Upload
from bot.errors import RefusedError
from bot.formats.mat import MatchFile, write_mat
from bot.formats.zips import write_zip
from bot.language import _, ngettext
from bot.play.archive import Archived
from bot.play.posts.names import escaped_names
from bot.play.refusals import MatchRefusal
from bot.play.words import results
from bot.play.words.players import names_of

MOST_IN_ZIP = 500
"""As many long matches still fit in one upload."""


def mat_file(archived: Archived) -> Upload:
    """Write a match's file. Slow for a long match: call it in a thread."""
    view, match = archived.view, archived.view.match
    if view.terms.start:
        raise RefusedError(MatchRefusal.NO_FILE)
    games = archived.finished_games
    conceded = match.winner is not None and not games[-1].end.result
    date = f"{datetime.fromtimestamp(view.started_at, UTC):%Y.%m.%d}"
    file = MatchFile(
        names_of(view),
        match.state.rules,
        tuple(games),
        tags=(("Site", "Discord"), ("EventDate", date)),
        forfeited_by=1 - match.winner if conceded and match.winner is not None else None,
    )
    return Upload(f"match-{view.id}.mat", write_mat(file).encode())


def export_post(archived: Archived) -> Post:
    """Attach a match's file. Slow for a long match: call it in a thread."""
    view = archived.view
    first, second = escaped_names(view)
    text = ngettext(
        "Match {match}, **{first}** v **{second}**: {count} game, "
        "for GNU Backgammon and other programs.",
        "Match {match}, **{first}** v **{second}**: {count} games, "
        "for GNU Backgammon and other programs.",
        len(archived.finished_games),
        match=view.id,
        first=first,
        second=second,
    )
    if view.match.over:  # A file cannot tell of a ruling.
        text = words.lines(text, results.outcome(view, (first, second)))
    return Post(text, uploads=[mat_file(archived)])


def zip_file(files: Iterable[Upload]) -> Upload:
    return Upload("matches.zip", write_zip((file.name, file.data) for file in files))


def all_matches_post(files: Sequence[Upload], older: int | None) -> Post:
    """Attach a zip, up to the match `older`, which did not fit. Slow: call it in a thread."""
    text = ngettext(
        "{count} match of yours, as a `.mat` file of its finished games.",
        "{count} matches of yours, each as a `.mat` file of its finished games.",
        len(files),
    )
    if older:
        more = _("For the older ones, use `/export all:True match:{match}`.", match=str(older))
        text = words.lines(text, more)
    return Post(text, uploads=[zip_file(files)])
