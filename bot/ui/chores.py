"""The handlers of the jobs that matches and challenges leave."""

import logging

import discord

from bot.competition.clocks import Alarm
from bot.services import challenges, deadlines, screens, sessions
from bot.services.club import Club
from bot.services.runner import TryLaterError
from bot.services.screens import Posted
from bot.storage.records import Session
from bot.ui import words
from bot.ui.challenges import close_message, closed_post
from bot.ui.channels import reachable, send_direct
from bot.ui.clocks import reminder_post
from bot.ui.homes import strand
from bot.ui.presenter import Presenter
from bot.ui.reply import DISCORD_TROUBLE
from bot.ui.rulings import ruling_post

log = logging.getLogger(__name__)


class Chores:
    def __init__(self, client: discord.Client, club: Club, presenter: Presenter) -> None:
        self._client = client
        self._club = club
        self._presenter = presenter

    async def tend_match(self, match_id: int) -> None:
        try:
            await self._tend(match_id)
        except sessions.GoneError:
            pass
        except (discord.Forbidden, discord.NotFound) as error:
            # Never tried again: Discord bans a host that piles up refused requests.
            log.warning("Match %s cannot reach its channel: %s", match_id, error)
            await strand(self._client, self._club, match_id, just_now=False)
        except DISCORD_TROUBLE as error:
            raise TryLaterError(error) from error

    async def _tend(self, match_id: int) -> None:
        session = await sessions.stored(self._club, match_id)
        if session.channel_id is None:
            session = await self._presenter.open_thread(match_id)
        # Before any clock is read: nobody may lose on time in a channel that is gone.
        if not session.timing.stranded and not await reachable(self._client, session):
            await strand(self._client, self._club, match_id, just_now=False)
        async with self._presenter.turn_in(session.channel_id):
            tended = await deadlines.tend(self._club, match_id)
            session, reminder = tended.session, tended.reminder
            if reminder and await self._remind_directly(session, reminder):
                reminder = None
            if session.channel_id and not session.timing.stranded:
                session = await self._presenter.post(session, reminder=reminder)
                if session.waits_for_computer:
                    raise TryLaterError("the engine gave no answer")
            elif session.screen.rulings_owed:
                await self._send_rulings_directly(session)

    async def _send_rulings_directly(self, session: Session) -> None:
        rulings = session.screen.rulings_owed
        for ruling in rulings:
            for user_id in words.user_ids(session, (0, 1)):
                await send_direct(self._client, user_id, ruling_post(session, ruling, ping=False))
        await screens.note_posted(self._club, session, Posted(rulings=len(rulings)))

    async def _remind_directly(self, session: Session, reminder: Alarm) -> bool:
        player = session.players[session.match.state.decider]
        if player.preferences.reminders != "dm" or not player.user_id:
            return False
        return await send_direct(self._client, player.user_id, reminder_post(session, reminder))

    async def lapse_challenge(self, challenge_id: int) -> None:
        if challenge := await challenges.lapse(self._club, challenge_id):
            await close_message(self._client, challenge, closed_post(challenge))
