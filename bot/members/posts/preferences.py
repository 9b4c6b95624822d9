"""A player's preferences, spelled out."""

from bot.chat.languages import language_name
from bot.chat.posts import Post, embed
from bot.language import _, say
from bot.members.model.players import Preferences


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
