"""The `backgammon` command."""

from importlib import import_module

import click

_COMMANDS = (
    *("setup", "run", "service", "demo", "check"),
    *("backup", "restore", "rebuild", "copy", "convert", "analyse"),
)


class _Commands(click.Group):
    """Imports a command only when it is asked for: `convert` has no need of Discord."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        command: click.Command = getattr(import_module(f"bot.commands.{cmd_name}"), cmd_name)
        return command


@click.group(cls=_Commands)
@click.version_option(package_name="discord-backgammon")
def main() -> None:
    """Backgammon for Discord."""
