"""The private link that signs a browser in."""

from dataclasses import replace
from datetime import timedelta

import discord

from bot.chat.client import person
from bot.chat.posts import Link, Post
from bot.chat.readers import core_of
from bot.chat.reply import Reply
from bot.core.addresses import sign_in_path
from bot.errors import Refusal, RefusedError
from bot.language import N_, _
from bot.members import preferences, sign_ins


class WebRefusal(Refusal):
    NO_PAGES = N_("Whoever runs this bot has not switched on the board in the browser.")


async def send_link(interaction: discord.Interaction, then: str = "") -> None:
    """Give the asker their link, which leads on to the path `then`."""
    core = core_of(interaction.client)
    if not core.site:
        raise RefusedError(WebRefusal.NO_PAGES)
    user, named = interaction.user, person(interaction.user)
    if named.name != user.name:  # Anyone can take another's display name.
        named = replace(named, name=f"{named.name} (@{user.name})")
    link = core.site + sign_in_path(await sign_ins.new_link(core, named), then)
    if interaction.guild_id:
        await preferences.remember(core, user.id, server=interaction.guild_id)
    text = _(
        "This link signs you in to play in the browser. It lasts {link}, and the browser then "
        "remembers you for {browser}. Give it to nobody: they could play as you.",
        link=timedelta(seconds=sign_ins.LINK_LASTS),
        browser=timedelta(seconds=sign_ins.BROWSER_LASTS),
    )
    await Reply.to(interaction).private(Post(f"{text}\n{link}", rows=[[Link(_("Sign in"), link)]]))
