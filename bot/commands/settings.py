"""Reading the host's settings for a command."""

from pathlib import Path

import click
from dotenv.parser import parse_stream
from pydantic import ValidationError
from pydantic_settings import SettingsError

from bot.settings import Settings


def read_settings() -> Settings:
    """Exits with one line if a setting is bad. The line never quotes a value."""
    try:
        _require_readable(Path(".env"))
        return Settings()
    except ValidationError as error:
        faults = (
            f"{str(fault['loc'][0]).upper() + ': ' if fault['loc'] else ''}"
            f"{fault['msg'].removeprefix('Value error, ')}"
            for fault in error.errors()
        )
        raise click.ClickException(f"Bad setting. {'; '.join(faults)}.") from None
    except OSError as error:
        raise click.ClickException(f"Cannot read .env: {error.strerror}.") from None
    except (SettingsError, UnicodeError):
        raise click.ClickException("Cannot read .env: save it as UTF-8 text.") from None


def _require_readable(file: Path) -> None:
    """A broken line would be skipped, and its setting silently get the default."""
    if file.is_file():
        with file.open(encoding="utf-8-sig") as lines:
            for parsed in parse_stream(lines):
                if parsed.error:
                    text = parsed.original.string
                    number = parsed.original.line + text[: -len(text.lstrip())].count("\n")
                    raise click.ClickException(
                        f"Cannot read line {number} of .env: write it as NAME=value, "
                        "with any quotes closed."
                    )


def read_token(settings: Settings) -> str:
    return checked_token(
        settings.discord_token.get_secret_value() if settings.discord_token else ""
    )


def checked_token(token: str) -> str:
    if not (token := token.strip()):
        raise click.ClickException(
            "DISCORD_TOKEN is not set. Run `backgammon setup`, or put it in .env."
        )
    if not (token.isascii() and token.isprintable()):
        raise click.ClickException("DISCORD_TOKEN holds characters that no token has.")
    return token
