"""Answering the server's daily puzzle."""

from collections.abc import Callable

from discord import Interaction

from bot.chat.buttons import DailyKey, button
from bot.chat.client import Cog
from bot.chat.posts import Post
from bot.chat.reply import Reply
from bot.engine.events import Event, Kind
from bot.members import preferences
from bot.play.posts.taps import read_taps
from bot.puzzles import daily_answers
from bot.puzzles.model import DailyPuzzle
from bot.puzzles.posts.daily import DailyQuestion, entry_post


class Daily(Cog):
    async def _question(self, interaction: Interaction, puzzle: DailyPuzzle) -> DailyQuestion:
        liked = await preferences.of(self.core, interaction.user.id)
        return DailyQuestion(puzzle, liked, Reply.to(interaction).may_attach)

    async def _show(self, interaction: Interaction, post: Post) -> None:
        """The question and the solution are everyone's, and stay as they are."""
        reply = Reply.to(interaction)
        await (reply.update(post) if reply.clicked_privately else reply.private(post))

    async def _answer(
        self, interaction: Interaction, puzzle_id: int, read: Callable[[DailyQuestion], Event]
    ) -> None:
        asked = self.core, puzzle_id, interaction.user.id
        entry = await daily_answers.entry(*asked)
        if not (entry.closed or entry.action):
            event = read(await self._question(interaction, entry.puzzle))
            entry = await daily_answers.answer(*asked, event)
        await self._show(interaction, entry_post(entry))

    @button("daily")
    async def open(self, interaction: Interaction, puzzle_id: DailyKey) -> None:
        await self.more(interaction, puzzle_id, 0, "")

    @button("daily-tap", "daily-undo")
    async def tap(self, interaction: Interaction, puzzle_id: DailyKey, taps: str) -> None:
        await self.more(interaction, puzzle_id, 0, taps)

    @button("daily-more")
    async def more(
        self, interaction: Interaction, puzzle_id: DailyKey, page: int, taps: str
    ) -> None:
        entry = await daily_answers.entry(self.core, puzzle_id, interaction.user.id)
        if entry.closed or entry.action:
            await self._show(interaction, entry_post(entry))
        else:
            question = await self._question(interaction, entry.puzzle)
            await self._show(interaction, question.question(read_taps(taps), page))

    @button("daily-confirm")
    async def confirm(self, interaction: Interaction, puzzle_id: DailyKey, taps: str) -> None:
        await self._answer(interaction, puzzle_id, lambda asked: asked.play(read_taps(taps)))

    @button("daily-cube")
    async def cube(self, interaction: Interaction, puzzle_id: DailyKey, kind: Kind) -> None:
        await self._answer(interaction, puzzle_id, lambda asked: asked.cube_action(kind))
