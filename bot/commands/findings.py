"""What `backgammon check` prints: a line for each thing that it has tried."""

from typing import NamedTuple

import click


class Finding(NamedTuple):
    sound: bool
    text: str

    def show(self, subject: str) -> None:
        click.echo(f"{'ok   ' if self.sound else 'FAULT'} {subject}: {self.text}")
