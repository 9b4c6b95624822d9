"""Where the pages are, below the site's own address, and where a message is in Discord."""

SIGN_IN = "/sign-in"
LESSON = "/lesson"
POSITION = "/position"
REPORT, VOTE = "/report", "/vote"
"""After the path of a match."""


def match_path(match_id: int, key: str) -> str:
    return f"/match/{match_id}/{key}"


def sign_in_path(token: str, then: str = "") -> str:
    """Put the token in a fragment, which no log or preview sees. `then` is a page's path."""
    return f"{SIGN_IN}{then}#{token}"


def position_path(whole_id: str) -> str:
    return f"{POSITION}/{whole_id}"


def tournament_path(tournament_id: int, key: str) -> str:
    return f"/tournament/{tournament_id}/{key}"


def league_path(league_id: int, key: str) -> str:
    return f"/league/{league_id}/{key}"


def club_path(guild_id: int) -> str:
    return f"/club/{guild_id}"


def player_path(guild_id: int, player_id: int) -> str:
    return f"{club_path(guild_id)}/player/{player_id}"


def in_discord(guild_id: int | None, channel_id: int | None, message_id: int | None = None) -> str:
    channel = f"https://discord.com/channels/{guild_id or '@me'}/{channel_id}"
    return f"{channel}/{message_id}" if message_id else channel
