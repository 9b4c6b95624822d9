"""The jobs of matches and challenges that need Discord."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from bot.chat.channels import Channel, send_direct
from bot.chat.client import BackgammonBot
from bot.chat.outbox import delivering
from bot.chat.posts import Post
from bot.chat.requests import DISCORD_TROUBLE, refused
from bot.core.owed import Posted
from bot.core.runner import TryLaterError
from bot.engine.events import Seat
from bot.play import challenges, channels, hooks, lookup, posting
from bot.play.model.actions import CheckClock, Referee
from bot.play.model.notices import ChannelLost, Loss, Ruling
from bot.play.model.views import MatchView, Update
from bot.play.posts import lost_channels
from bot.play.posts.challenges import challenge_post, close_message, closed_post
from bot.play.posts.lost_channels import is_shut_out, lose, loss_of
from bot.play.posts.names import user_ids
from bot.play.posts.notices import ruling_post
from bot.play.posts.presenter import PRESENTER
from bot.play.refusals import GoneError
from bot.play.saving import POST_MATCH_JOB
from bot.play.submitting import submit


async def check_clock(bot: BackgammonBot, match_id: int) -> None:
    with suppress(GoneError):
        view = await lookup.view(bot.core, match_id)
        if view.playing and not view.timing.channel_lost:
            try:
                await _check_channel(bot, view)
            except DISCORD_TROUBLE as error:
                raise TryLaterError(error) from error
        if view.terms.team:
            await hooks.TEAM_CLOCK.one(bot.core)(bot.core, match_id)
        else:
            await submit(bot.core, Referee(), match_id, None, CheckClock())


async def _check_channel(bot: BackgammonBot, view: MatchView) -> None:
    """Look before any clock is read, so that nobody runs out of time unawares."""
    if loss := await loss_of(bot, view):
        await lose(bot, bot.core, view, loss)
    elif not view.timing.shut_out and await is_shut_out(bot.core, view, view.match.state.decider):
        await channels.note_shut_out(bot.core, view)


async def post_match(bot: BackgammonBot, match_id: int) -> None:
    with suppress(GoneError):
        update = await lookup.current(bot.core, match_id)
        view = update.view
        if update.outbox.given_up or (view.match.over and view.channel_id is None):
            await _tell_directly(bot, update)
            return
        give_up = partial(lose, bot, bot.core, view, Loss.CLOSED)
        async with delivering(bot.core, POST_MATCH_JOB, match_id, give_up):
            await _post(bot, update)
        if ChannelLost(Loss.HIDDEN) in update.outbox.notices:
            await _tell_directly(bot, await lookup.current(bot.core, match_id))


async def _post(bot: BackgammonBot, update: Update) -> None:
    view = update.view
    regaining = view.timing.channel_lost and not view.match.over
    if loss := await loss_of(bot, view):
        await lose(bot, bot.core, view, loss)
        return
    if regaining:
        await channels.regain(bot.core, view.id)
    if view.channel_id is None:
        await PRESENTER.one(bot.core).threads.open(view.id)
        view = await lookup.view(bot.core, view.id)
    async with PRESENTER.one(bot.core).turn_in(view.channel_id):
        update = await posting.owed(bot.core, view.id)
        if update.view.channel_id and not update.outbox.given_up:
            await PRESENTER.one(bot.core).post(update)


async def _tell_directly(bot: BackgammonBot, update: Update) -> None:
    view, told = update.view, update.board.told_directly
    for notice in update.outbox.direct:
        done = partial(posting.note_posted, bot.core, update, Posted([notice]))
        async with delivering(bot.core, POST_MATCH_JOB, view.id, give_up=done):
            if isinstance(notice, Ruling):
                post, seats = partial(ruling_post, view, notice, ping=False), {0, 1}
            else:
                post = partial(lost_channels.loss_post, view, notice, ping=False)
                seats = await lost_channels.tell_in_public(bot, view, notice)
            for seat in sorted(seats - told):
                await _tell_player(bot, view, seat, post)
            await done()
        told = frozenset()


async def _tell_player(
    bot: BackgammonBot, view: MatchView, seat: Seat, post: Callable[[], Post]
) -> None:
    for user_id in user_ids(view, [seat]):
        try:
            await send_direct(bot, user_id, post)
        except DISCORD_TROUBLE as error:
            if not refused(error):
                raise
        await posting.note_told_directly(bot.core, view.id, seat)


async def show_challenge(bot: BackgammonBot, challenge_id: int) -> None:
    challenge = await challenges.catch_up(bot.core, challenge_id)
    if challenge and challenge.answer:
        await close_message(bot, challenge, partial(closed_post, challenge))
    elif challenge:
        message_id, wins = None, await challenges.pair_record(bot.core, challenge)
        try:
            channel = Channel(bot, challenge.guild_id, challenge.channel_id)
            message_id = await channel.send(challenge_post(challenge, wins))
        except DISCORD_TROUBLE as error:
            if not refused(error):
                raise TryLaterError(error) from error
        await challenges.note_message(bot.core, challenge_id, message_id)
