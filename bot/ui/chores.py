"""The handlers of the jobs that matches and challenges leave."""

import logging
from contextlib import suppress

import discord

from bot.services import challenges, sessions
from bot.services.club import Club
from bot.services.runner import TryLaterError
from bot.ui.challenges import closed_post
from bot.ui.channels import Channel
from bot.ui.presenter import Presenter
from bot.ui.reply import DISCORD_TROUBLE

log = logging.getLogger(__name__)


class Chores:
    def __init__(self, client: discord.Client, club: Club, presenter: Presenter) -> None:
        self._client = client
        self._club = club
        self._presenter = presenter

    async def tend_match(self, match_id: int) -> None:
        if not (session := await sessions.stored(self._club, match_id)):
            return
        async with self._presenter.turn_in(session.channel_id):
            session = await sessions.stored(self._club, match_id) or session
            try:
                await self._presenter.post(session)
            except (discord.Forbidden, discord.NotFound) as error:
                # Never retried: Discord bans a host that piles up refused requests.
                log.warning("Match %s cannot reach its channel: %s", match_id, error)
            except DISCORD_TROUBLE as error:
                raise TryLaterError(error) from error

    async def lapse_challenge(self, challenge_id: int) -> None:
        challenge = await challenges.lapse(self._club, challenge_id)
        if challenge and challenge.message_id:
            channel = Channel(self._client, challenge.channel_id)
            with suppress(*DISCORD_TROUBLE):
                await channel.edit(challenge.message_id, closed_post(challenge))
