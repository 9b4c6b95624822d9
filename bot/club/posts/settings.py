"""What `/settings` says of a server's recap, champion and page."""

from contextlib import suppress

import discord

from bot.chat import words
from bot.chat.requests import DISCORD_TROUBLE
from bot.club import champions
from bot.club.posts.champion import hindrance
from bot.core.work import Core
from bot.language import _, say


async def club_settings(core: Core, guild: discord.Guild, *, public_page: bool) -> str:
    club, _top, directors = await champions.standing(core, guild.id)
    lines = [_("**Weekly recap:** off"), _("**Champion's role:** none")]
    if club.recap_channel and club.recap_due:
        lines[0] = _(
            "**Weekly recap:** in {channel}, next {when}",
            channel=words.channel(club.recap_channel),
            when=words.when(club.recap_due),
        )
    if club.champion_role:
        lines[1] = _("**Champion's role:** {role}", role=words.role(club.champion_role))
        with suppress(*DISCORD_TROUBLE):
            if why := await hindrance(guild, club, directors):
                lines.append(say(why.value))
    if core.site:
        lines.append(
            _("**Club page:** for anyone who has its link")
            if public_page
            else _("**Club page:** for members who have signed in")
        )
    return words.lines(*lines)
