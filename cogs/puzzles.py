"""Practising on one's own mistakes, and answering the server's daily puzzle."""

from discord import Interaction, app_commands

from bot.analysis.advice import Severity
from bot.analysis.topics import Topic
from bot.chat.buttons import button
from bot.chat.client import Cog
from bot.chat.posts import Post
from bot.chat.reply import Reply
from bot.engine.events import Event
from bot.engine.rules import Variant
from bot.errors import RefusedError
from bot.members import preferences
from bot.puzzles import daily_answers, puzzles
from bot.puzzles.posts.daily import DailyQuestion, entry_post
from bot.puzzles.posts.puzzles import Puzzle, none_due_post
from bot.puzzles.store.tables import DailyKey
from bot.study import mistakes, questions, reports
from bot.study.posts.questions import add_question_buttons
from bot.study.store.tables import OwnReportKey


class Puzzles(Cog):
    async def cog_load(self) -> None:
        add_question_buttons(self.bot.buttons, Puzzle.prefix, self._puzzle, self._judge)

    async def _puzzle(
        self, interaction: Interaction, report_id: OwnReportKey, index: int
    ) -> Puzzle:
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

    async def _judge(self, interaction: Interaction, puzzle: Puzzle, answer: Event) -> Post:
        asker = interaction.guild_id, interaction.user.id
        mistake = await mistakes.with_figures(self.core, *asker, puzzle.mistake)
        judged = await questions.judge(self.core, *asker, mistake, answer)
        which, right = (puzzle.analysis.id, puzzle.index), not Severity.of(judged.loss)
        scheduled = await puzzles.note_answer(self.core, interaction.user.id, *which, right=right)
        return puzzle.solution(mistake, judged, scheduled)

    @app_commands.command()
    async def puzzle(self, interaction: Interaction) -> None:
        """Try one of your own past mistakes again."""
        await Reply.to(interaction).private(await self._next(interaction))

    @button("puzzle")
    async def another(self, interaction: Interaction, report_id: OwnReportKey, index: int) -> None:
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
