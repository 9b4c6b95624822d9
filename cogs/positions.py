"""What can be done with any position: asking the channel, playing from it, and looking deeper."""

from functools import partial

from discord import Interaction

from bot.analysis.levels import Level
from bot.analysis.rollout import Rollout
from bot.chat import permissions
from bot.chat.buttons import button
from bot.chat.client import Cog, place, server
from bot.chat.posts import Post
from bot.chat.readers import publicly
from bot.chat.refusals import ChatRefusal
from bot.chat.reply import Reply
from bot.engine.events import Event
from bot.errors import BackgammonError, RefusedError
from bot.language import _
from bot.members import preferences
from bot.play.posts import starting
from bot.play.posts.lost_channels import require_playable
from bot.play.posts.position_buttons import read_position
from bot.positions import playing, polls, verdicts
from bot.positions.polls import Count
from bot.positions.possible import require_possible
from bot.positions.posts.deeper import result_post, running_post
from bot.positions.posts.playing import sides_post
from bot.positions.posts.polls import PollQuestion, ballot_post, own_result_post, question_post
from bot.positions.refusals import PositionsRefusal
from bot.positions.store.tables import PollKey
from bot.study import rollouts
from bot.study.posts.questions import add_question_buttons
from bot.study.posts.waiting import ProgressMessage


class Polls(Cog):
    async def cog_load(self) -> None:
        add_question_buttons(self.bot.buttons, PollQuestion.prefix, self._question, self._answer)

    @button("ask-channel")
    async def ask(self, interaction: Interaction, code: str) -> None:
        state, reply = read_position(code), Reply.to(interaction)
        server(interaction)
        if not permissions.may_write(interaction):
            raise RefusedError(PositionsRefusal.CANNOT_WRITE)
        await require_playable(interaction)
        asker = place(interaction), interaction.user.id
        count = Count(await polls.ask(self.core, *asker, state, replying=True), False, [])
        with publicly(interaction):
            post = question_post(count, may_attach=reply.may_attach)
        count.poll.message_id = await reply.send(post)
        await polls.note_shown(self.core, count)

    async def _question(self, interaction: Interaction, poll_id: PollKey) -> PollQuestion | Post:
        user_id = interaction.user.id
        ballot = await polls.ballot(self.core, poll_id, user_id)
        poll = ballot.poll
        if poll.verdict_id and ballot.action:
            asked = poll.guild_id, user_id, poll.state, ballot.action
            return own_result_post(await verdicts.on_answer(self.core, *asked))
        if ballot.closed:
            return ballot_post(ballot)
        liked = await preferences.of(self.core, user_id)
        return PollQuestion(ballot, liked, Reply.to(interaction).may_attach)

    async def _answer(self, interaction: Interaction, asked: PollQuestion, answer: Event) -> Post:
        poll_id = asked.ballot.poll.id
        return ballot_post(await polls.answer(self.core, poll_id, interaction.user.id, answer))

    @button("poll")
    async def open(self, interaction: Interaction, poll_id: PollKey) -> None:
        found = await self._question(interaction, poll_id)
        post = found if isinstance(found, Post) else found.question()
        await Reply.to(interaction).show_privately(post)

    @button("poll-reveal")
    async def reveal(self, interaction: Interaction, poll_id: PollKey) -> None:
        await polls.reveal(self.core, poll_id, interaction.user.id)
        await Reply.to(interaction).defer()


class PlayingOn(Cog):
    async def _sides(self, interaction: Interaction, code: str, level: Level) -> Post:
        state, user_id = read_position(code), interaction.user.id
        await playing.require_playable(self.core, interaction.guild_id, user_id, state)
        liked = await preferences.of(self.core, user_id)
        return sides_post(state, level, liked, may_attach=Reply.to(interaction).may_attach)

    @button("play-from")
    async def offer(self, interaction: Interaction, code: str) -> None:
        await Reply.to(interaction).private(
            await self._sides(interaction, code, Level.INTERMEDIATE)
        )

    @button("play-level")
    async def pick_level(self, interaction: Interaction, code: str, level: Level) -> None:
        await Reply.to(interaction).show_privately(await self._sides(interaction, code, level))

    @button("play-at")
    async def play(self, interaction: Interaction, code: str, seat: int, level: Level) -> None:
        if seat > 1:
            raise RefusedError(ChatRefusal.UNKNOWN_BUTTON)
        asker = interaction.guild_id, interaction.user.id
        wish = await playing.wish_for(self.core, *asker, read_position(code), seat)
        await starting.challenge(interaction, None, wish, level)


class Deeper(Cog):
    @button("deeper")
    async def roll_out(self, interaction: Interaction, code: str) -> None:
        state, reply, user_id = read_position(code), Reply.to(interaction), interaction.user.id
        require_possible(state)
        liked, message = await preferences.of(self.core, user_id), ProgressMessage(reply)

        def tell(so_far: Rollout) -> None:
            message.tell(partial(running_post, so_far))

        try:
            found = await rollouts.deeper(self.core, interaction.guild_id, user_id, state, tell)
        except BackgammonError as error:
            await message.end(Post(error.sentence()))
        else:
            await message.end(result_post(found, liked, may_attach=reply.may_attach))

    @button("deeper-stop")
    async def stop(self, interaction: Interaction) -> None:
        reply = Reply.to(interaction)
        if self.core.analyst.stop_deeper(interaction.user.id):
            await reply.defer()
        else:
            await reply.private(_("You have no rollout under way."))
