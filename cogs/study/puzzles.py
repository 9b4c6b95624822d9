"""Practising on one's own mistakes."""

from discord import Interaction, app_commands

from bot.engine.events import Event, Kind
from bot.errors import RefusedError
from bot.services.play import preferences
from bot.services.study import mistakes, reports
from bot.services.study.reports import Analysis
from bot.ui.buttons import PuzzleKey, button
from bot.ui.client import BackgammonBot, Cog
from bot.ui.play.taps import read_taps
from bot.ui.reply import Reply
from bot.ui.study.puzzles import Puzzle


class Puzzles(Cog):
    async def _puzzle(
        self, interaction: Interaction, analysis: Analysis | int, index: int
    ) -> Puzzle:
        if isinstance(analysis, int):
            analysis = await reports.by_id(self.core, analysis)
        liked = await preferences.of(self.core, interaction.user.id)
        return Puzzle(analysis, index, liked, Reply.to(interaction).may_attach)

    async def _ask(self, interaction: Interaction, last: tuple[int, int] | None) -> None:
        if why_off := self.core.analyst.why_off:
            raise RefusedError(why_off)
        picked = await reports.own_mistake(self.core, interaction.user.id, last)
        await Reply.to(interaction).show((await self._puzzle(interaction, *picked)).question())

    async def _judge(self, interaction: Interaction, puzzle: Puzzle, answer: Event) -> None:
        asker = interaction.guild_id, interaction.user.id
        mistake = await mistakes.with_figures(self.core, *asker, puzzle.mistake)
        judged = await mistakes.answered(self.core, *asker, mistake, answer)
        await Reply.to(interaction).update(puzzle.solution(mistake, judged))

    @app_commands.command()
    async def puzzle(self, interaction: Interaction) -> None:
        """Try one of your own past mistakes again."""
        await self._ask(interaction, None)

    @button("puzzle")
    async def another(self, interaction: Interaction, report_id: PuzzleKey, index: int) -> None:
        await self._ask(interaction, (report_id, index))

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


async def setup(bot: BackgammonBot) -> None:
    await bot.add_cog(Puzzles(bot))
