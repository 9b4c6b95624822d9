"""Practising on one's own mistakes."""

from discord import Interaction, app_commands

from bot.analysis.advice import Severity
from bot.analysis.topics import Topic
from bot.chat.buttons import PuzzleKey, button
from bot.chat.client import Cog
from bot.chat.posts import Post
from bot.chat.reply import Reply
from bot.engine.events import Event, Kind
from bot.engine.rules import Variant
from bot.errors import RefusedError
from bot.members import preferences
from bot.play.posts.taps import read_taps
from bot.puzzles import puzzles
from bot.puzzles.posts.puzzles import Puzzle, none_due_post
from bot.study import mistakes, reports


class Puzzles(Cog):
    async def _puzzle(self, interaction: Interaction, report_id: int, index: int) -> Puzzle:
        analysis = await reports.by_id(self.core, report_id)
        liked = await preferences.of(self.core, interaction.user.id)
        return Puzzle(analysis, index, liked, Reply.to(interaction).may_attach)

    async def _next(
        self,
        interaction: Interaction,
        topic: Topic | None = None,
        variant: Variant | None = None,
        *,
        early: bool = False,
        after: int | None = None,
    ) -> Post:
        if why_off := self.core.analyst.why_off:
            raise RefusedError(why_off)
        asker = interaction.guild_id, interaction.user.id
        if after:
            picked = await puzzles.another(self.core, *asker, after)
        else:
            picked = await puzzles.pick(self.core, *asker, topic, variant, early=early)
        if not isinstance(picked, tuple):
            return none_due_post(picked, topic, variant, early=early)
        return (await self._puzzle(interaction, *picked)).question()

    async def _judge(self, interaction: Interaction, puzzle: Puzzle, answer: Event) -> None:
        asker = interaction.guild_id, interaction.user.id
        mistake = await mistakes.with_figures(self.core, *asker, puzzle.mistake)
        judged = await mistakes.answered(self.core, *asker, mistake, answer)
        which, right = (puzzle.analysis.id, puzzle.index), not Severity.of(judged.loss)
        scheduled = await puzzles.note_answer(self.core, interaction.user.id, *which, right=right)
        await Reply.to(interaction).update(puzzle.solution(mistake, judged, scheduled))

    @app_commands.command()
    async def puzzle(self, interaction: Interaction) -> None:
        """Try one of your own past mistakes again."""
        await Reply.to(interaction).private(await self._next(interaction))

    @button("puzzle")
    async def another(self, interaction: Interaction, report_id: PuzzleKey, index: int) -> None:
        await Reply.to(interaction).update(await self._next(interaction, after=report_id))

    @button("puzzle-topic")
    async def another_of(self, interaction: Interaction, topic: Topic) -> None:
        await Reply.to(interaction).update(await self._next(interaction, topic))

    @button("progress-puzzle")
    async def first_of(self, interaction: Interaction, topic: Topic) -> None:
        await Reply.to(interaction).private(await self._next(interaction, topic))

    @button("progress-puzzle-in")
    async def first_in(self, interaction: Interaction, topic: Topic, variant: Variant) -> None:
        await Reply.to(interaction).private(await self._next(interaction, topic, variant))

    @button("puzzle-early-in")
    async def early_in(self, interaction: Interaction, topic: Topic, variant: Variant) -> None:
        await Reply.to(interaction).update(
            await self._next(interaction, topic, variant, early=True)
        )

    @button("puzzle-early")
    async def early(self, interaction: Interaction) -> None:
        await Reply.to(interaction).update(await self._next(interaction, early=True))

    @button("puzzle-early-topic")
    async def early_of(self, interaction: Interaction, topic: Topic) -> None:
        await Reply.to(interaction).update(await self._next(interaction, topic, early=True))

    @button("puzzle-tap", "puzzle-undo")
    async def tap(
        self, interaction: Interaction, report_id: PuzzleKey, index: int, taps: str
    ) -> None:
        await self.more(interaction, report_id, index, 0, taps)

    @button("puzzle-more")
    async def more(
        self, interaction: Interaction, report_id: PuzzleKey, index: int, page: int, taps: str
    ) -> None:
        puzzle = await self._puzzle(interaction, report_id, index)
        await Reply.to(interaction).update(puzzle.question(read_taps(taps), page))

    @button("puzzle-confirm")
    async def confirm(
        self, interaction: Interaction, report_id: PuzzleKey, index: int, taps: str
    ) -> None:
        puzzle = await self._puzzle(interaction, report_id, index)
        await self._judge(interaction, puzzle, puzzle.play(read_taps(taps)))

    @button("puzzle-cube")
    async def cube(
        self, interaction: Interaction, report_id: PuzzleKey, index: int, kind: Kind
    ) -> None:
        puzzle = await self._puzzle(interaction, report_id, index)
        await self._judge(interaction, puzzle, puzzle.cube_action(kind))
