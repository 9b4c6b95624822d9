"""Answering the server's daily puzzle."""

from discord import Interaction

from bot.chat.buttons import button
from bot.chat.client import Cog
from bot.chat.posts import Post
from bot.chat.reply import Reply
from bot.engine.events import Event
from bot.members import preferences
from bot.puzzles import daily_answers
from bot.puzzles.posts.daily import DailyQuestion, entry_post
from bot.puzzles.store.tables import DailyKey
from bot.study.posts.questions import add_question_buttons


class Daily(Cog):
    async def cog_load(self) -> None:
        add_question_buttons(self.bot.buttons, DailyQuestion.prefix, self._question, self._answer)

    async def _question(
        self, interaction: Interaction, puzzle_id: DailyKey
    ) -> DailyQuestion | Post:
        attempt = await daily_answers.entry(self.core, puzzle_id, interaction.user.id)
        if attempt.closed or attempt.action:
            return entry_post(attempt)
        liked = await preferences.of(self.core, interaction.user.id)
        return DailyQuestion(attempt.puzzle, liked, Reply.to(interaction).may_attach)

    async def _answer(self, interaction: Interaction, asked: DailyQuestion, answer: Event) -> Post:
        user_id = interaction.user.id
        return entry_post(await daily_answers.answer(self.core, asked.puzzle.id, user_id, answer))

    @button("daily")
    async def open(self, interaction: Interaction, puzzle_id: DailyKey) -> None:
        found = await self._question(interaction, puzzle_id)
        await Reply.to(interaction).show_privately(
            found if isinstance(found, Post) else found.question()
        )
