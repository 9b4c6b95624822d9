"""Match files going out and coming in."""

import asyncio
from datetime import UTC, datetime

import discord

from bot.errors import RefusedError
from bot.formats.mat import LARGEST_FILE, MatchFile, read_mat, write_mat
from bot.language import _, ngettext
from bot.services.play.archive import Archived
from bot.ui import words
from bot.ui.posts import Post, Upload
from bot.wording.players import names_of

_MOST_FAULTS = 5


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
    return Post(text, uploads=[Upload(f"match-{view.id}.mat", write_mat(file).encode())])


async def read_upload(attachment: discord.Attachment) -> MatchFile:
    if attachment.size > LARGEST_FILE:
        raise RefusedError("That file is over 1 MB, which is more than any match file.")
    file = await asyncio.to_thread(read_mat, await attachment.read())
    if not any(game.events for game in file.games):
        raise RefusedError("\n".join(["That file holds no play to analyse.", *fault_notes(file)]))
    return file


def fault_notes(file: MatchFile) -> list[str]:
    found = (*file.faults, *file.notes)
    lines = [f"⚠️ {words.plain(fault.sentence()[:200])}" for fault in found[:_MOST_FAULTS]]
    if more := len(found[_MOST_FAULTS:]):
        lines.append(ngettext("… and {count} more fault.", "… and {count} more faults.", more))
    if file.faults:
        lines.append(_("A game is analysed only up to its fault."))
    return ["\n".join(lines)] if lines else []
