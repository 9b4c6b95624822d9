"""A server's settings, spelled out."""

from bot.model.servers import ServerSettings
from bot.ui.posts import Post, embed


def settings_post(settings: ServerSettings) -> Post:
    channels = ", ".join(f"<#{channel_id}>" for channel_id in settings.channels)
    role = f"<@&{settings.director_role}>, and " if settings.director_role else ""
    threads = "always" if settings.threads else "when asked for, or when a channel has a match"
    lines = (
        f"**Channels to play in:** {channels or 'any'}",
        f"**Threads:** {threads}",
        f"**Usual length:** {settings.length}",
        f"**Usual pace:** {settings.pace}",
        f"**Directors:** {role}whoever can manage the server",
    )
    return Post(embed=embed("This server's settings", "\n".join(lines)))
