"""A match file that a member brings."""

from functools import partial

import discord

from bot.analysis.refusals import check_games
from bot.chat import words
from bot.chat.queues import Uploads
from bot.errors import RefusedError
from bot.formats.files import read_match_confined, require_small
from bot.formats.mat import MatchFile
from bot.language import _, ngettext
from bot.study.refusals import StudyRefusal

_MOST_FAULTS = 5


async def read_upload(
    uploads: Uploads, interaction: discord.Interaction, attachment: discord.Attachment, entry: str
) -> MatchFile:
    require_small(attachment.size)
    file = await uploads.read(interaction, attachment, partial(read_match_confined, entry=entry))
    if not any(game.events for game in file.games):
        raise RefusedError(StudyRefusal.NO_PLAY, faults="".join(fault_notes(file)))
    check_games(file.games)  # Before anything replays them in this process.
    return file


def fault_notes(file: MatchFile) -> list[str]:
    found = (*file.faults, *file.notes)
    lines = [f"⚠️ {words.plain(fault.sentence()[:200])}" for fault in found[:_MOST_FAULTS]]
    if more := len(found[_MOST_FAULTS:]):
        lines.append(ngettext("… and {count} more fault.", "… and {count} more faults.", more))
    if file.faults:
        lines.append(_("A game is analysed only up to its fault."))
    return ["\n".join(lines)] if lines else []
