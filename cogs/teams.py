"""The buttons of team matches."""

from discord import Interaction

from bot.analysis.levels import Level
from bot.chat.buttons import button
from bot.chat.client import asker, person
from bot.chat.posts import Button, Post, Style
from bot.chat.reply import Reply
from bot.chat.words import code
from bot.core.addresses import VOTE, match_path
from bot.engine.events import Event
from bot.errors import RefusedError
from bot.language import _, say
from bot.members import access
from bot.members.posts.sign_in import send_link
from bot.play import lookup, rematches
from bot.play.model.views import MatchView
from bot.play.posts.names import escaped_names
from bot.play.posts.presenter import MatchCog
from bot.play.refusals import MatchRefusal
from bot.play.store.tables import MatchKey
from bot.study.posts.questions import add_question_buttons
from bot.teams import joining, scores, voting, words
from bot.teams.posts.ballot import Ballot
from bot.teams.posts.board import vote_button
from bot.teams.posts.scores import scores_post
from bot.teams.posts.starting import ask_for_teams
from bot.teams.refusals import TeamRefusal


class Joining(MatchCog):
    async def _require_here(self, interaction: Interaction, match_id: int) -> None:
        """Refuse a button that was left behind in the match's former channel."""
        view = await lookup.view(self.core, match_id)
        if view.channel_id != interaction.channel_id:
            raise RefusedError(TeamRefusal.ELSEWHERE)

    @button("team-join")
    async def join(self, interaction: Interaction, match_id: MatchKey) -> None:
        await self._require_here(interaction, match_id)
        reply = Reply.to(interaction)
        async with self.presenter.turn_in(interaction.channel_id):
            seat, update = await joining.join(self.core, match_id, person(interaction.user))
            if update:
                await self.presenter.answer(reply, update)
                return
        view = await lookup.view(self.core, match_id)
        said = _("You have joined **{team}**.", team=escaped_names(view)[seat])
        await reply.private(
            Post(_("You have joined.") if view.terms.level else said, rows=[[vote_button(view)]])
        )

    @button("team-leave")
    async def leave(self, interaction: Interaction, match_id: MatchKey) -> None:
        await self._require_here(interaction, match_id)
        reply = Reply.to(interaction)
        left, update = await joining.leave(self.core, match_id, interaction.user.id)
        if update and not update.view.match.over:
            async with self.presenter.turn_in(interaction.channel_id):
                await self.presenter.answer(reply, await lookup.current(self.core, match_id))
        over = (await lookup.view(self.core, match_id)).match.over
        end = Button(_("End it for everyone"), "team-end", (match_id,), Style.danger)
        rows = [[end]] if left.founder and not over else []
        await reply.private(Post(_("You have left the team."), rows=rows))

    @button("team-end")
    async def call_off(self, interaction: Interaction, match_id: MatchKey) -> None:
        await joining.call_off(self.core, match_id, interaction.user.id)
        await Reply.to(interaction).show_privately(Post(_("Done.")))

    @button("team-sides")
    async def change_sides(self, interaction: Interaction, match_id: MatchKey) -> None:
        await self._require_here(interaction, match_id)
        action = joining.change_sides(self.core, match_id, interaction.user.id)
        await self.presenter.act(Reply.to(interaction), action)

    @button("team-start")
    async def start(self, interaction: Interaction, match_id: MatchKey) -> None:
        await self._require_here(interaction, match_id)
        action = joining.start(self.core, match_id, interaction.user.id)
        await self.presenter.act(Reply.to(interaction), action)

    @button("team-again")
    async def again(self, interaction: Interaction, match_id: MatchKey) -> None:
        terms = (await lookup.view(self.core, match_id)).terms
        level = Level(terms.level) if terms.level else None
        await ask_for_teams(interaction, None, rematches.wish_for(terms), level)


class Voting(MatchCog):
    async def cog_load(self) -> None:
        add_question_buttons(self.bot.buttons, Ballot.prefix, self._bring_up, self._cast)

    async def _ballot(self, interaction: Interaction, view: MatchView, note: str = "") -> Ballot:
        teams = await voting.teams_of(self.core, view)
        voter = teams.teammate(interaction.user.id)
        if why := voting.why_no_vote(view, voter):
            raise RefusedError(why)
        assert voter
        if own := teams.turn.vote_of(voter.player.id):
            note = note or words.own_vote(own.event, code)
        return Ballot(view, voter, Reply.to(interaction).may_attach, note)

    async def _bring_up(
        self, interaction: Interaction, match_id: MatchKey, version: int
    ) -> Ballot | Post:
        view = await lookup.view(self.core, match_id)
        if version == view.match.version:
            return await self._ballot(interaction, view)
        return await self._next_turn(interaction, view, say(TeamRefusal.TURN_CLOSED.value))

    async def _next_turn(self, interaction: Interaction, view: MatchView, note: str) -> Post:
        """Put the present turn to the member, or else only give them the note."""
        try:
            return (await self._ballot(interaction, view, note)).question()
        except RefusedError:
            return Post(note, rows=[] if view.match.over else [[vote_button(view)]])

    async def _cast(self, interaction: Interaction, ballot: Ballot, event: Event) -> Post:
        view, voter = ballot.view, person(interaction.user)
        if not await voting.vote(
            self.core, view.id, view.match.version, voter.user_id, event, voter.name
        ):
            return Post(words.own_vote(event, code), rows=[[vote_button(view)]])
        now = await lookup.view(self.core, view.id)
        return await self._next_turn(interaction, now, words.closing_vote(event, code))

    @button("vote")
    async def vote(self, interaction: Interaction, match_id: MatchKey) -> None:
        ballot = await self._ballot(interaction, await lookup.view(self.core, match_id))
        await Reply.to(interaction).show_privately(ballot.question())

    @button("vote-browser")
    async def in_browser(self, interaction: Interaction, match_id: MatchKey) -> None:
        view = await lookup.view(self.core, match_id)
        if not (await voting.teams_of(self.core, view)).teammate(interaction.user.id):
            raise RefusedError(TeamRefusal.JOIN_FIRST)
        await send_link(interaction, match_path(view.id, view.key) + VOTE)

    @button("team-scores")
    async def turn_page(self, interaction: Interaction, match_id: MatchKey, page: int) -> None:
        view = await lookup.view(self.core, match_id)
        found = await scores.of_match(self.core, match_id)
        if not (found and await access.may_see(asker(interaction), view.place)):
            raise RefusedError(MatchRefusal.UNKNOWN, match=match_id)
        await Reply.to(interaction).show_privately(scores_post(view, found, page or 1))
