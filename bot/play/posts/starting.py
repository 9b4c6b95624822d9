"""Starting a match or posting a challenge, in answer to a command or a button."""

import discord

from bot.analysis.levels import Level
from bot.chat.client import person, place
from bot.chat.readers import core_of, publicly
from bot.chat.reply import Reply
from bot.errors import RefusedError
from bot.play import challenges
from bot.play.challenges import Wish
from bot.play.model.challenges import Challenge
from bot.play.model.views import MatchView, Update
from bot.play.posts.challenges import accepted_post, challenge_post, paired_post
from bot.play.posts.lost_channels import require_playable
from bot.play.posts.presenter import PRESENTER
from bot.play.refusals import ChallengeRefusal


async def challenge(
    interaction: discord.Interaction,
    opponent: discord.abc.User | None,
    wish: Wish,
    level: Level | None = None,
) -> None:
    """Challenge a member or anyone. With a level, or the bot as the opponent, play the computer."""
    core, own = core_of(interaction.client), interaction.client.user
    assert own
    computer = opponent.id == own.id if opponent else bool(level)
    if opponent and opponent.bot and not computer:
        raise RefusedError(ChallengeRefusal.OTHER_BOT)
    if level and not computer:
        raise RefusedError(ChallengeRefusal.LEVEL_FOR_PERSON)
    await require_playable(interaction)
    asker = place(interaction), person(interaction.user)
    made: Challenge | Update
    if computer:
        strength = level or Level.INTERMEDIATE
        made = await challenges.play_computer(core, *asker, own.id, strength, wish)
    else:
        made = await challenges.make(core, *asker, opponent.id if opponent else None, wish)
    await show(interaction, made)


async def seek(interaction: discord.Interaction, wish: Wish) -> None:
    """Accept an open challenge on the same terms, or else post one."""
    if interaction.guild_id is None:
        raise RefusedError(ChallengeRefusal.SERVERS_ONLY)
    await require_playable(interaction)
    core, here, reply = core_of(interaction.client), place(interaction), Reply.to(interaction)
    made = await challenges.seek(core, here, person(interaction.user), wish)
    if isinstance(made, Update):
        await PRESENTER.one(core).begin(
            reply, made, lambda view: reply.send(paired_post(view, here.channel_id))
        )
    else:
        await show(interaction, made)


async def show(interaction: discord.Interaction, made: Challenge | Update) -> None:
    core, reply = core_of(interaction.client), Reply.to(interaction)

    async def announce(view: MatchView) -> None:
        if view.channel_id != interaction.channel_id:
            await reply.send(accepted_post(view, interaction.channel_id))

    if isinstance(made, Update):
        await PRESENTER.one(core).begin(reply, made, announce)
        return
    tip = not core.analyst.why_off and await challenges.is_newcomer(core, made.challenger_id)
    wins = await challenges.pair_record(core, made)
    with publicly(interaction):
        sent = await reply.send(challenge_post(made, wins, tip=tip))
    await challenges.note_message(core, made.id, sent)
