"""Why a command or a click is turned away before it reaches any feature."""

from bot.errors import Refusal
from bot.language import N_, Nn_


class ChatRefusal(Refusal):
    BOT_LACKS_PERMISSION = Nn_(
        "I lack the permission {permissions} in this channel. "
        "Ask an admin to allow it, or use another channel.",
        "I lack the permissions {permissions} in this channel. "
        "Ask an admin to allow them, or use another channel.",
    )
    MANAGERS_ONLY = N_("That is for members with the **Manage Server** permission.")
    DIRECTORS_ONLY = N_(
        "That is for directors, and for members with the **Manage Server** permission."
    )
    SERVERS_ONLY = N_("That works only in a server.")
    UNKNOWN_BUTTON = N_("I don't know that button. `/board` shows the present board.")
    FOREIGN_BUTTON = N_("What that button was for is no longer stored here, or is not yours.")
    UPLOADS_LIMITED = N_("Discord has limited uploads in this server, so I can't send that file.")
    BUSY = N_(
        "I have too much to do just now, so nothing was changed. Please try again in a moment."
    )
    CLOSING = N_("I am shutting down, so nothing was changed. Please try again when I am back.")

    UNKNOWN_LANGUAGE = N_("I don't speak that language. I speak {languages}.")
    TOO_MANY_UPLOADS = Nn_(
        "You can upload {count} file an hour. Try again {again}.",
        "You can upload {count} files an hour. Try again {again}.",
    )
