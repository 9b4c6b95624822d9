"""A server's settings, spelled out."""

from bot.chat import words
from bot.chat.languages import language_name
from bot.chat.posts import Post, embed
from bot.errors import Refusal
from bot.language import ENGLISH, _, listed, say
from bot.members.model.servers import ServerSettings
from bot.members.words import pace_name, variant_name


def settings_post(settings: ServerSettings, daily_puzzle: str, engine_off: Refusal | None) -> Post:
    channels = [f"<#{channel_id}>" for channel_id in settings.channels]
    role = f"<@&{settings.director_role}>"
    lines = (
        _("**Channels to play in:** {channels}", channels=listed(channels))
        if channels
        else _("**Channels to play in:** any"),
        _("**Threads:** always")
        if settings.threads
        else _("**Threads:** when asked for, or when a channel has a match"),
        _("**Usual game:** {variant}", variant=variant_name(settings.variant)),
        _("**Usual length:** {length}", length=settings.length),
        _("**Usual pace:** {pace}", pace=pace_name(settings.pace)),
        _("**Time zone:** {zone}", zone=settings.time_zone.replace("_", " ")),
        _("**Language:** {language}", language=language_name(settings.language or ENGLISH)),
        _("**Analysis:** of every finished match between people")
        if settings.auto_analysis
        else _("**Analysis:** when asked for"),
        _("**Directors:** {role}, and whoever can manage the server", role=role)
        if settings.director_role
        else _("**Directors:** whoever can manage the server"),
        daily_puzzle,
        say(engine_off.value) if engine_off else "",
    )
    return Post(embed=embed(_("This server's settings"), words.lines(*lines)))
