"""Asking for a team match, in answer to a command or a button."""

import discord

from bot.analysis.levels import Level
from bot.chat import words
from bot.chat.client import person, place
from bot.chat.posts import Post
from bot.chat.readers import core_of
from bot.chat.reply import Reply
from bot.errors import RefusedError
from bot.language import _
from bot.play.challenges import Wish
from bot.play.model.views import MatchView
from bot.play.posts.challenges import where_played
from bot.play.posts.lost_channels import require_playable
from bot.play.posts.presenter import PRESENTER
from bot.teams import joining
from bot.teams.refusals import TeamRefusal


async def ask_for_teams(
    interaction: discord.Interaction,
    opponent: discord.abc.User | None,
    wish: Wish,
    level: Level | None,
) -> None:
    """Open a team match. With a level, or the bot as the opponent, it is against the computer."""
    core, own, reply = core_of(interaction.client), interaction.client.user, Reply.to(interaction)
    assert own
    if opponent and opponent.id != own.id:
        raise RefusedError(TeamRefusal.NO_OPPONENT)
    level = level or (Level.INTERMEDIATE if opponent else None)
    await require_playable(interaction)
    founder = person(interaction.user)

    async def announce(view: MatchView) -> None:
        if view.channel_id != interaction.channel_id:
            said = _(
                "{name} asks for a team match, which anyone can join.",
                name=words.bold(founder.name),
            )
            await reply.send(Post(" ".join([said, *where_played(view, interaction.channel_id)])))

    made = await joining.found(core, place(interaction), founder, own.id, level, wish)
    await PRESENTER.one(core).begin(reply, made, announce)
