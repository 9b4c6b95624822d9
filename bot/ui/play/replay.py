"""Stepping through a finished game."""

from dataclasses import dataclass

from bot.engine.events import Kind, Seat
from bot.engine.record import GameRecord
from bot.engine.story import Entry
from bot.errors import RefusedError
from bot.model.players import Preferences
from bot.plurals import count
from bot.render.animation import game_gif
from bot.render.scene import Scene
from bot.services.play.archive import Archived
from bot.ui import pictures, words
from bot.ui.play import story
from bot.ui.play.board import standing
from bot.ui.posts import Button, Post, Style, Upload, embed, illustrate


@dataclass(frozen=True)
class Replay:
    archived: Archived
    game: int
    user_id: int
    preferences: Preferences

    def __post_init__(self) -> None:
        finished = len(self.archived.finished_games)
        if not 1 <= self.game <= finished:
            raise RefusedError(f"That match has {count(finished, 'finished game')}.")

    def page(self, number: int, *, may_attach: bool) -> Post:
        view, frames = self.archived.view, self._frames()
        last = len(frames) - 1
        number = max(0, min(number, last))
        scene, entry = frames[number]
        told = story.tell([entry], words.names(view)) if entry else "The set-up."
        page = embed(
            f"Replay of game {self.game}",
            f"{standing(view, scene.state)}\n\n{told}",
            f"Match {view.id} · step {number} of {last}",
        )
        uploads = pictures.add_board(page, scene, self.preferences, may_attach=may_attach)

        def step(label: str, game: int, to: int, disabled: bool) -> Button:
            # The label goes last only to keep apart two buttons that lead to the same step.
            return Button(label, "replay", (view.id, game, to, label), disabled=disabled)

        game, games = self.game, len(self.archived.finished_games)
        rows = [
            [
                step("Start", game, 0, number == 0),
                step("Back", game, number - 1, number == 0),
                step("Next", game, number + 1, number == last),
                step("End", game, last, number == last),
            ],
            [
                step("Previous game", game - 1, 0, game == 1),
                step("Next game", game + 1, 0, game == games),
                Button("Share as GIF", "share-replay", (view.id, game), Style.primary),
            ],
        ]
        return Post(embed=page, rows=rows, uploads=uploads)

    def animation(self) -> Post:
        """Slow: call it in a thread."""
        view, frames = self.archived.view, self._frames()
        scenes = [pictures.styled(scene, self.preferences) for scene, _ in frames]
        page = embed(
            f"Replay of game {self.game}",
            standing(view, self._record.end),
            f"Match {view.id}",
        )
        gif = Upload("game.gif", game_gif(scenes), "The game, one turn after another.")
        return Post(embed=page, uploads=illustrate(page, gif))

    @property
    def _record(self) -> GameRecord:
        return self.archived.games[self.game - 1]

    def _frames(self) -> list[tuple[Scene, Entry | None]]:
        viewer: Seat = self.archived.view.seat_of(self.user_id) or 0
        moments = list(self._record.moments())
        afters = [*(state for state, _ in moments[1:]), self._record.end]
        frames: list[tuple[Scene, Entry | None]] = [(Scene(self._record.start, viewer), None)]
        for (before, event), after in zip(moments, afters, strict=False):
            if event.kind is not Kind.ROLL:
                entry = Entry.of(event, before, after)
                last = pictures.last_play(entry) if event.kind is Kind.MOVE else None
                frames.append((Scene(after, viewer, last), entry))
        return frames
