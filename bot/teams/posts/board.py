"""What the channel sees of a team match: who has joined, and then the board."""

from collections.abc import Sequence
from contextlib import suppress

from bot.chat import words
from bot.chat.channels import Channel
from bot.chat.client import BackgammonBot
from bot.chat.posts import Button, Post, Style, embed
from bot.chat.requests import DISCORD_TROUBLE
from bot.core.clock import MINUTE
from bot.core.work import Core
from bot.engine.dice import roll_name
from bot.language import _, duration, pgettext
from bot.members.model import Pace, Preferences
from bot.members.posts import pictures
from bot.play import lookup
from bot.play.model.matches import Ending
from bot.play.model.views import MatchView, Update
from bot.play.posts import board, clocks
from bot.play.posts.controls import open_board
from bot.play.posts.names import escaped_names
from bot.play.posts.presenter import PRESENTER
from bot.play.refusals import GoneError
from bot.play.words import results, terms, turns
from bot.render.scene import Scene
from bot.render.themes import MARKS
from bot.teams import voting
from bot.teams.model import Teammate, Turn, team_of
from bot.teams.voting import Teams
from bot.teams.words import told_tally

_ROOM_FOR_NAMES = 1000
"""Of an embed's 4,096 characters. The story may take 2,400."""
_MOST_PINGS = 80
"""As many mentions as fit into a message."""


def roll_call(teammates: Sequence[Teammate]) -> str:
    """Name as many as there is room for, and count the rest."""
    names = [words.plain(one.name) for one in teammates]
    while sum(len(name) + 2 for name in names) > _ROOM_FOR_NAMES:
        names.pop()
    more = len(teammates) - len(names)
    return ", ".join([*names, f"+{more}"] if more else names)


def vote_button(view: MatchView) -> Button:
    return Button(_("Vote"), "vote", (view.id,), Style.primary)


def _join_and_leave(view: MatchView) -> list[Button]:
    join = Button(_("Join"), "team-join", (view.id,), Style.success)
    return [join, Button(_("Leave"), "team-leave", (view.id,))]


def gathering_post(view: MatchView, teams: Teams) -> Post:
    names, clock, subject = escaped_names(view), view.timing.clock, (view.id,)
    if view.terms.level:
        what = _("Play together against **{computer}**.", computer=names[1])
    else:
        what = _("Two teams play each other.")
    rosters = [
        f"{MARKS[seat]} **{names[seat]}** {roll_call(team_of(teams.everyone, seat)) or '–'}"
        for seat in view.people
    ]
    if view.terms.length:
        length = _("Match to {length}", length=view.terms.length)
    else:
        length = _("Single game for points")
    pace = _("{turn} a turn", turn=duration(clock.turn)) if clock else _("No clocks")
    text = words.paragraphs(
        words.lines(
            " ".join([what, _("Each turn is put to a vote.")]),
            terms.difference(view.terms.variant),
            terms.why_unrated(view.terms),
        ),
        words.lines(*rosters),
        _("Tap **Join**, and then **Start**. Others can still join after that."),
    )
    join, leave = _join_and_leave(view)
    buttons = [
        join,
        Button(pgettext("a match or a cup", "Start"), "team-start", subject, Style.primary),
        leave,
    ]
    if not view.terms.level:
        buttons.append(Button(_("Change sides"), "team-sides", subject))
    footer = " · ".join([length, pace, results.rating_word(view)])
    return Post(embed=embed(_("Team match"), text, footer), rows=[buttons])


def _votes_so_far(view: MatchView, turn: Turn, now: float) -> str:
    if not turn.team:
        return _("Nobody is on this team. Tap **Join**.")
    voted = _("Nobody has voted yet.")
    if turn.votes:
        voted = _(
            "Voted ({voted} of {all}): {names}",
            voted=len(turn.votes),
            all=len(turn.counted),
            names=roll_call(turn.voters),
        )
    if view.deadline is None:
        return voted
    if view.deadline <= now:
        return words.lines(voted, _("⏳ The time is over, so the first vote decides."))
    return words.lines(voted, _("⏳ The vote closes {when}.", when=words.when(view.deadline)))


def _to_ping(update: Update, turn: Turn, now: float, *, reminder: bool) -> list[int]:
    """Choose whom to call. In a live match all are at the board, unless nobody votes."""
    if reminder:
        called = [one for one in turn.team if one.player.preferences.reminders != "none"]
    elif update.board.ping is None or update.view.terms.pace is Pace.LIVE:
        called = []
    else:
        away = (one for one in turn.counted if now - one.seen_at > MINUTE)
        called = [one for one in away if one.player.preferences.pings]
    return [one.player.user_id for one in called if one.player.user_id][:_MOST_PINGS]


def board_post(
    view: MatchView, teams: Teams, pings: Sequence[int], now: float, *, may_attach: bool
) -> Post:
    state = view.match.state
    seat, thinking = state.decider, view.is_computer(state.decider)
    above = embed(results.heading(view), board.score_line(view, state))
    side = 0 if thinking else seat
    scene = Scene(state, side, pictures.last_play(view.facts.story.last_play))
    uploads = pictures.add_board(above, scene, Preferences(), may_attach=may_attach)
    if thinking:
        asked = board.prompt(view, None)
    elif state.doubled:
        asked = words.lines(*turns.take_or_drop(state))
    elif state.dice:
        asked = _("🎲 **{roll}** to play. Tap **Vote**.", roll=roll_name(state.dice))
    else:
        asked = _("Roll, or double to {cube}? Tap **Vote**.", cube=state.cube.value * 2)
    below = words.paragraphs(
        board.standing(view, state),
        words.lines(
            told_tally(teams.last_votes, words.code), board.tell(view, view.facts.story.news(seat))
        ),
        words.lines(asked, "" if thinking else _votes_so_far(view, teams.turn, now)),
    )
    return Post(
        words.lines(clocks.call(view), " ".join(map(words.mention, pings))),
        above,
        [[vote_button(view), *_join_and_leave(view), *open_board(view)]],
        uploads,
        pings,
        embed(None, below, board.footer(view)),
    )


class TeamBoards:
    def __init__(self, core: Core) -> None:
        self._core = core

    async def board(self, update: Update, *, may_attach: bool, reminder: bool) -> Post:
        view, now = update.view, self._core.clock()
        teams = await voting.teams_of(self._core, view)
        if not view.match.game:
            return gathering_post(view, teams)
        pings = _to_ping(update, teams.turn, now, reminder=reminder)
        return board_post(view, teams, pings, now, may_attach=may_attach)

    async def last_tally(self, view: MatchView) -> str:
        if view.ending is not Ending.PLAYED:  # Its last vote may never have closed.
            return ""
        return told_tally((await voting.teams_of(self._core, view)).last_votes, words.code)


async def show_voters(bot: BackgammonBot, match_id: int) -> None:
    """Edit the board. If that fails, the next vote or turn puts it right."""
    core = bot.core
    with suppress(GoneError, *DISCORD_TROUBLE):
        channel_id = (await lookup.view(core, match_id)).channel_id
        async with PRESENTER.one(core).turn_in(channel_id):
            update = await lookup.current(core, match_id)
            view, outbox = update.view, update.outbox
            if not (view.playing and view.channel_id and view.message_id):
                return
            if outbox.redraw or outbox.given_up:
                return
            channel = Channel(bot, view.guild_id, view.channel_id, view.parent_id)
            teams = await voting.teams_of(core, view)
            post = board_post(view, teams, (), core.clock(), may_attach=channel.may_attach)
            await channel.edit(view.message_id, post)
