"""A player's preferences and a server's settings, spelled out."""

from bot.chat import words
from bot.chat.options import language_name
from bot.chat.posts import Post, embed
from bot.errors import Refusal
from bot.language import ENGLISH, _, listed, say
from bot.members.model import Preferences, ServerSettings
from bot.members.words import pace_name, variant_name


def settings_post(settings: ServerSettings, daily_puzzle: str, engine_off: Refusal | None) -> Post:
    channels = [words.channel(channel_id) for channel_id in settings.channels]
    role = words.role(settings.director_role)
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
        _("**Cups:** any member can start a small one") if settings.cups else _("**Cups:** off"),
        daily_puzzle,
        say(engine_off.value) if engine_off else "",
    )
    return Post(embed=embed(_("This server's settings"), words.lines(*lines)))


def preferences_post(preferences: Preferences) -> Post:
    digest = "off" if preferences.digest_hour is None else f"{preferences.digest_hour:02}:00"
    lines = (
        ("auto", preferences.auto, _("roll for me when I can't double, and make forced plays")),
        ("confirm", preferences.confirm, _("the Double and Drop buttons ask once more")),
        ("board", "text" if preferences.text_board else "picture", _("a picture, or Unicode text")),
        ("theme", preferences.theme, _("the picture's colours")),
        ("home", "left" if preferences.home_left else "right", _("the side of my home board")),
        ("pings", preferences.pings, _("ping me when it is my turn")),
        ("digest", digest, _("one direct message a day, in place of those pings")),
        ("timezone", preferences.timezone, _("for the digest's hour")),
        ("reminders", preferences.reminders, _("where I am told that my time runs low")),
        ("tutor", preferences.tutor, _("warn me before a blunder, in friendly matches")),
        ("language", preferences.language, _("of what only I see; by default my Discord's")),
    )
    text = "\n".join(f"`{name}`: **{_shown(name, value)}** · {what}" for name, value, what in lines)
    return Post(embed=embed(_("Your preferences"), text, _("They hold in every server.")))


def _shown(name: str, value: str | bool | None) -> str:
    if isinstance(value, bool):
        # Translators: A setting is on.
        return _("true") if value else _("false")
    if name == "language":
        return language_name(value)
    # The catalogue has it as a choice of `/preferences`.
    return say(str(value)).replace("_", r"\_")
