"""The lesson."""

from dataclasses import replace

from discord import Interaction

from bot.chat.buttons import button
from bot.chat.client import Cog
from bot.chat.posts import Post
from bot.chat.refusals import ChatRefusal
from bot.chat.reply import Reply
from bot.core.addresses import LESSON
from bot.engine.events import Event
from bot.errors import RefusedError
from bot.language import _, say
from bot.members import preferences
from bot.members.posts.sign_in import send_link
from bot.study.lesson import STEPS
from bot.study.posts.lesson import Lesson, finished_post
from bot.study.posts.questions import add_question_buttons


class Teaching(Cog):
    async def cog_load(self) -> None:
        add_question_buttons(self.bot.buttons, Lesson.prefix, self._step, self._judge)

    async def _step(self, interaction: Interaction, number: int) -> Lesson:
        if number >= len(STEPS):
            raise RefusedError(ChatRefusal.UNKNOWN_BUTTON)
        liked = await preferences.of(self.core, interaction.user.id)
        return Lesson(number, liked, Reply.to(interaction).may_attach, bool(self.core.site))

    async def _judge(self, interaction: Interaction, lesson: Lesson, answer: Event) -> Post:
        step, following = STEPS[lesson.number], lesson.number + 1
        if not step.is_right(answer):
            return replace(lesson, verdict=f"❌ {say(step.why_wrong)}").question()
        await preferences.remember(
            self.core, interaction.user.id, lesson_step=following % len(STEPS)
        )
        if following < len(STEPS):
            return replace(lesson, number=following, verdict=_("✅ Right.")).question()
        in_server = interaction.guild_id is not None
        return finished_post(in_server=in_server, computer=not self.core.analyst.why_off)

    @button("lesson")
    async def go_on(self, interaction: Interaction) -> None:
        number = (await preferences.of(self.core, interaction.user.id)).lesson_step
        await Reply.to(interaction).private((await self._step(interaction, number)).question())

    @button("lesson-browser")
    async def in_browser(self, interaction: Interaction) -> None:
        await send_link(interaction, LESSON)
