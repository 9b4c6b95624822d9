"""Stepping through a finished game."""

from dataclasses import dataclass, replace

from bot.chat import words
from bot.chat.posts import Button, Post, Style, Upload, embed, illustrate
from bot.engine.events import Kind, Seat
from bot.engine.game import State
from bot.engine.record import GameRecord
from bot.engine.story import Entry
from bot.errors import RefusedError
from bot.language import _
from bot.members.model import Preferences
from bot.members.posts import pictures
from bot.play.archive import Archived
from bot.play.posts.board import score_line, standing, tell
from bot.play.posts.names import escaped_names
from bot.play.posts.position_buttons import position_buttons
from bot.play.refusals import MatchRefusal
from bot.play.words import results
from bot.render.animation import game_gif
from bot.render.scene import Scene


@dataclass(frozen=True)
class Replay:
    archived: Archived
    game: int
    user_id: int
    preferences: Preferences
    engine_on: bool

    def __post_init__(self) -> None:
        finished = len(self.archived.finished_games)
        if not 1 <= self.game <= finished:
            raise RefusedError(MatchRefusal.FEWER_GAMES, count=finished)

    def page(self, number: int, *, may_attach: bool) -> Post:
        view, frames = self.archived.view, self._frames()
        last = len(frames) - 1
        number = min(number, last)
        scene, entry = frames[number]
        above = embed(_("Replay of game {game}", game=self.game), score_line(view, scene.state))
        uploads = pictures.add_board(above, scene, self.preferences, may_attach=may_attach)
        told = tell(view, [entry]) if entry else _("The set-up.")
        ending = self._ending() if number == last else ""
        below = embed(
            None,
            words.paragraphs(standing(view, scene.state), words.lines(told, ending)),
            _("Match {match} · step {step} of {last}", match=view.id, step=number, last=last),
        )
        game, games = self.game, len(self.archived.finished_games)
        steps = [
            # Translators: A button that goes to the first position.
            (_("Start"), game, 0, number == 0),
            (_("Back"), game, max(0, number - 1), number == 0),
            (_("Next"), game, number + 1, number == last),
            # Translators: A button that goes to the last position.
            (_("End"), game, last, number == last),
            (_("Previous game"), game - 1, 0, game == 1),
            (_("Next game"), game + 1, 0, game == games),
        ]
        buttons = [
            # The index only keeps apart two buttons that lead to the same step.
            Button(label, "replay", (view.id, to_game, to_step, index), disabled=disabled)
            for index, (label, to_game, to_step, disabled) in enumerate(steps)
        ]
        share = Button(_("Share as GIF"), "share-replay", (view.id, game), Style.primary)
        rows = [buttons[:4], [*buttons[4:], share]]
        if self.engine_on and (decided_in := self._decided_in(number)):
            rows.append(position_buttons(decided_in))
        return Post(embed=above, rows=rows, uploads=uploads, second_embed=below)

    def animation(self) -> Post:
        """Draw a game as a GIF. Slow: call it in a thread."""
        view, frames = self.archived.view, self._frames()
        scenes = [pictures.styled(scene, self.preferences) for scene, _entry in frames]
        page = embed(
            _("Replay of game {game}", game=self.game),
            words.lines(score_line(view, self._record.end), self._ending()),
            _("Match {match}", match=view.id),
        )
        gif = Upload("game.gif", game_gif(scenes), _("The game, one turn after another."))
        return Post(embed=page, uploads=illustrate(page, gif))

    @property
    def _record(self) -> GameRecord:
        return self.archived.games[self.game - 1]

    def _decided_in(self, number: int) -> State | None:
        """Give the position in which a step was decided. The set-up has the first step's."""
        befores = [state for state, event in self._record.moments() if event.kind is not Kind.ROLL]
        return befores[max(number - 1, 0)] if befores else None

    def _ending(self) -> str:
        """The match's, if this is its last game."""
        view = self.archived.view
        ends_match = view.match.over and self.game == len(self.archived.games)
        return results.outcome(view, escaped_names(view)) if ends_match else ""

    def _frames(self) -> list[tuple[Scene, Entry | None]]:
        viewer: Seat = self.archived.view.seat_of(self.user_id) or 0
        moments = list(self._record.moments())
        afters = [*(state for state, _event in moments[1:]), self._record.end]
        frames: list[tuple[Scene, Entry | None]] = [(Scene(self._record.start, viewer), None)]
        for (before, event), after in zip(moments, afters, strict=False):
            if event.kind is not Kind.ROLL:
                entry = self._record.entry(event, before, after)
                last = pictures.last_play(entry) if event.kind is Kind.MOVE else None
                frames.append((Scene(after, viewer, last), entry))
        if not self._record.end.result:  # The match ended off the board.
            frames[-1] = replace(frames[-1][0], stopped=True), frames[-1][1]
        return frames
