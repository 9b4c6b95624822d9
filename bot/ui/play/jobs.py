"""The handlers of the jobs that matches and challenges leave."""

import logging

import discord

from bot.competition.clocks import Alarm
from bot.model.matches import MatchView
from bot.services.core import Core
from bot.services.jobs.runner import TryLaterError
from bot.services.play import challenges, deadlines, screens, sessions
from bot.services.play.screens import Posted
from bot.ui import words
from bot.ui.channels import reachable, send_direct
from bot.ui.play.challenges import close_message, closed_post
from bot.ui.play.clocks import reminder_post
from bot.ui.play.lost_channels import strand
from bot.ui.play.presenter import Presenter
from bot.ui.play.rulings import ruling_post
from bot.ui.reply import DISCORD_TROUBLE

log = logging.getLogger(__name__)


class Chores:
    def __init__(self, client: discord.Client, core: Core, presenter: Presenter) -> None:
        self._client = client
        self._core = core
        self._presenter = presenter

    async def tend_match(self, match_id: int) -> None:
        try:
            await self._tend(match_id)
        except sessions.GoneError:
            pass
        except (discord.Forbidden, discord.NotFound) as error:
            # Never tried again: Discord bans a host that piles up refused requests.
            log.warning("Match %s cannot reach its channel: %s", match_id, error)
            await strand(self._client, self._core, match_id, just_now=False)
        except DISCORD_TROUBLE as error:
            raise TryLaterError(error) from error

    async def _tend(self, match_id: int) -> None:
        view = await sessions.stored(self._core, match_id)
        if view.channel_id is None:
            view = await self._presenter.open_thread(match_id)
        # Before any clock is read: nobody may lose on time in a channel that is gone.
        if not view.timing.stranded and not await reachable(self._client, view):
            await strand(self._client, self._core, match_id, just_now=False)
        async with self._presenter.turn_in(view.channel_id):
            tended = await deadlines.tend(self._core, match_id)
            view, reminder = tended.stored, tended.reminder
            if reminder and await self._remind_directly(view, reminder):
                reminder = None
            if view.channel_id and not view.timing.stranded:
                view = await self._presenter.post(view, reminder=reminder)
                if view.waits_for_computer:
                    raise TryLaterError("the engine gave no answer")
            elif view.screen.rulings_owed:
                await self._send_rulings_directly(view)

    async def _send_rulings_directly(self, view: MatchView) -> None:
        rulings = view.screen.rulings_owed
        for ruling in rulings:
            for user_id in words.user_ids(view, (0, 1)):
                await send_direct(self._client, user_id, ruling_post(view, ruling, ping=False))
        await screens.note_posted(self._core, view, Posted(rulings=len(rulings)))

    async def _remind_directly(self, view: MatchView, reminder: Alarm) -> bool:
        player = view.players[view.match.state.decider]
        if player.preferences.reminders != "dm" or not player.user_id:
            return False
        return await send_direct(self._client, player.user_id, reminder_post(view, reminder))

    async def lapse_challenge(self, challenge_id: int) -> None:
        if challenge := await challenges.lapse(self._core, challenge_id):
            await close_message(self._client, challenge, closed_post(challenge))
