"""Voting on the browser's board."""

from aiohttp import web

from bot.core.addresses import VOTE, match_path
from bot.errors import RefusedError
from bot.language import _, say
from bot.members.model import Player
from bot.members.pages.sign_in import player_within_limit, require_player
from bot.play import lookup
from bot.play.model.views import MatchView
from bot.play.pages.addresses import match_at, path_of
from bot.play.pages.boards import Json
from bot.play.words import results, story, turns
from bot.play.words.players import names_of
from bot.study.pages.questions import as_json, question, question_page, read_answer
from bot.teams import voting
from bot.teams.refusals import TeamRefusal
from bot.teams.words import own_vote, told_tally
from bot.web.site import Site, keyed


class VotePages:
    def __init__(self, site: Site) -> None:
        self._site, self._core = site, site.core
        path = keyed(match_path) + VOTE
        site.get(path, self.page)
        site.get(path + "/now", self.now)
        site.post(path + "/{version:[0-9]{1,9}}", self.vote)

    async def _match(self, request: web.Request) -> MatchView:
        view = (await match_at(self._site, request)).view
        if not view.terms.team:
            raise web.HTTPNotFound
        return view

    async def _question(self, view: MatchView, player: Player | None) -> Json:
        teams, names = await voting.teams_of(self._core, view), names_of(view)
        voter = teams.teammate(player.user_id) if player and player.user_id else None
        state, path = view.match.state, path_of(self._site, view) + VOTE
        why_not, text = voting.why_no_vote(view, voter), turns.standing(view, names)
        if view.match.over:
            text = results.outcome(view, names)
        elif not player:
            text = _("You are watching. To play here, type /web in Discord and open the link.")
        elif not voter:
            text = say(TeamRefusal.JOIN_FIRST.value)
        elif own := teams.turn.vote_of(player.id):
            text = own_vote(own.event)
        elif not why_not:
            text = " ".join([text, _("What would you do?")])
        tally = "" if view.match.over else told_tally(teams.last_votes)
        news = story.tell(view.facts.story.news(state.decider), names)[-2:]
        asked = question(
            state,
            _("Your vote"),
            text,
            answer_at=None if why_not else f"{path}/{view.match.version}",
            verdict="\n".join(filter(None, [tally, *news])),
            bottom=voter.seat if voter else 0,
        )
        # Two teams keep the question's own names, which are their colours and fit a phone.
        return asked | {"followAt": f"{path}/now"} | ({"names": names} if view.terms.level else {})

    async def page(self, request: web.Request) -> web.Response:
        view, player = await self._match(request), player_within_limit(self._site, request)
        if view.match.over:
            return self._site.redirect(path_of(self._site, view))
        return question_page(self._site, request, await self._question(view, player))

    @as_json
    async def now(self, request: web.Request) -> Json:
        view, player = await self._match(request), player_within_limit(self._site, request)
        return await self._question(view, player)

    @as_json
    async def vote(self, request: web.Request) -> Json:
        player, view = require_player(self._site, request), await self._match(request)
        assert player.user_id
        if int(request.match_info["version"]) != view.match.version or view.match.over:
            raise RefusedError(TeamRefusal.TURN_CLOSED)
        event = read_answer(view.match.state, await request.read())
        await voting.vote(self._core, view.id, view.match.version, player.user_id, event)
        return await self._question(await lookup.view(self._core, view.id), player)
