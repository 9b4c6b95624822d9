"""Reading the host's settings for a command."""

import click
from pydantic import ValidationError
from pydantic_settings import SettingsError

from bot.settings import Settings


def read_settings() -> Settings:
    """Exits with one line if a setting is bad. The line never quotes a value."""
    try:
        return Settings()
    except ValidationError as error:
        faults = (
            f"{str(fault['loc'][0]).upper() + ': ' if fault['loc'] else ''}"
            f"{fault['msg'].removeprefix('Value error, ')}"
            for fault in error.errors()
        )
        raise click.ClickException(f"Bad setting. {'; '.join(faults)}.") from None
    except (SettingsError, UnicodeError):
        raise click.ClickException("Cannot read .env: save it as UTF-8 text.") from None
