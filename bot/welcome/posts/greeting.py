"""The message with which the bot arrives in a server."""

from functools import partial

import discord

from bot.chat import permissions, words
from bot.chat.channels import Channel
from bot.chat.client import BackgammonBot
from bot.chat.options import offered_languages
from bot.chat.outbox import delivering
from bot.chat.posts import Button, Post, embed, in_rows
from bot.core.clock import DAY
from bot.engine.game import State
from bot.engine.rules import Rules
from bot.language import _, language_for, ngettext, own_name, spoken
from bot.members import servers
from bot.members.model import Preferences
from bot.members.posts import pictures
from bot.play.posts.venues import channels_to_play_in
from bot.render.scene import Scene
from bot.welcome import greeting
from bot.welcome.posts.panels import ways_in

_NAMED = "attach_files", "create_public_threads", "send_messages_in_threads"


def listen(bot: BackgammonBot) -> None:
    async def arrived(guild: discord.Guild) -> None:
        since = guild.me and guild.me.joined_at
        if since and bot.core.clock() - since.timestamp() < DAY:
            await greeting.order(bot.core, guild.id)

    # A server that added the bot while it was down only becomes available.
    for event in ("on_guild_join", "on_guild_available"):
        bot.add_listener(arrived, event)


async def greet(bot: BackgammonBot, guild_id: int) -> None:
    guild, settings = bot.get_guild(guild_id), await servers.settings(bot.core, guild_id)
    if guild is None or settings.welcomed:
        return
    done = partial(servers.configure, bot.core, guild_id, None, None, {"welcomed": True})

    async def give_up() -> None:
        await done()

    # Without Embed Links it can still say that this is missing.
    for channel in channels_to_play_in(guild, settings, needed=("view_channel", "send_messages"))[
        :1
    ]:
        async with delivering(bot.core, greeting.WELCOME_JOB, guild_id, give_up):
            post = welcome_post(guild, channel.permissions_for(guild.me))
            await Channel(bot, guild_id, channel.id).send(post)
            await done()


def welcome_post(guild: discord.Guild, allowed: discord.Permissions) -> Post:
    hello = _("Backgammon is here! Tap **Quick game** to play a friend, or type `/play` any time.")
    if missing := permissions.lacking(allowed, "embed_links", *_NAMED):
        lacks = ngettext(
            "For admins: I lack the permission {permissions} here.",
            "For admins: I lack the permissions {permissions} here.",
            len(missing),
            permissions=missing,
        )
        hello = words.lines(hello, f"-# {lacks}")
    locale = guild.preferred_locale.value
    if (theirs := language_for(locale)) and theirs != spoken():
        language = Button(f"🌐 {own_name(theirs)}", "speak", (locale,))
    else:
        language = Button("🌐 " + _("Language"), "languages")
    rows = [*ways_in(in_server=True), [language]]
    if not (allowed.embed_links and allowed.attach_files):
        return Post(hello, rows=rows)
    page, scene = embed(None, ""), Scene(State.set_up(Rules(1)), 0)
    uploads = pictures.add_board(page, scene, Preferences(), may_attach=True)
    return Post(hello, page, rows, uploads)


def languages_post() -> Post:
    buttons = [Button(name, "speak", (locale,)) for locale, name in offered_languages().items()]
    return Post(_("Which language should I speak in this server?"), rows=in_rows(buttons, 3))
