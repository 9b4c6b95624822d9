"""A match as a `.mat` file."""

from datetime import UTC, datetime

from bot.formats.mat import MatchFile, write_mat
from bot.language import ngettext
from bot.services.play.archive import Archived
from bot.ui import words
from bot.ui.posts import Post, Upload
from bot.wording import results
from bot.wording.players import names_of


def export_post(archived: Archived) -> Post:
    """Slow for a long match: call it in a thread."""
    view, match = archived.view, archived.view.match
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
    first, second = words.names(view)
    text = ngettext(
        "Match {match}, **{first}** v **{second}**: {count} game, "
        "for GNU Backgammon and other programs.",
        "Match {match}, **{first}** v **{second}**: {count} games, "
        "for GNU Backgammon and other programs.",
        len(games),
        match=view.id,
        first=first,
        second=second,
    )
    if match.over:  # A file cannot tell of a ruling.
        text = words.lines(text, results.outcome(view, (first, second)))
    return Post(text, uploads=[Upload(f"match-{view.id}.mat", write_mat(file).encode())])
