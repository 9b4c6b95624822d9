"""A match file that a member brings."""

import asyncio

import discord

from bot.errors import RefusedError
from bot.formats.files import read_match, require_small
from bot.formats.mat import MatchFile
from bot.language import _, ngettext
from bot.services.study.refusals import StudyRefusal
from bot.time_limits import in_thread
from bot.ui import words

_MOST_FAULTS = 5


async def read_upload(attachment: discord.Attachment, entry: str, turn: asyncio.Lock) -> MatchFile:
    """Files take turns, as reading one may take much memory."""
    require_small(attachment.size)
    data = await attachment.read()
    async with turn:
        file = await in_thread(read_match, data, entry)
    if not any(game.events for game in file.games):
        raise RefusedError(StudyRefusal.NO_PLAY, faults="".join(fault_notes(file)))
    return file


def fault_notes(file: MatchFile) -> list[str]:
    found = (*file.faults, *file.notes)
    lines = [f"⚠️ {words.plain(fault.sentence()[:200])}" for fault in found[:_MOST_FAULTS]]
    if more := len(found[_MOST_FAULTS:]):
        lines.append(ngettext("… and {count} more fault.", "… and {count} more faults.", more))
    if file.faults:
        lines.append(_("A game is analysed only up to its fault."))
    return ["\n".join(lines)] if lines else []
