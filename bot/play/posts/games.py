"""A player's open matches, and the ways to them."""

import logging
from collections.abc import Sequence

import discord

from bot.chat import words
from bot.chat.channels import send_direct
from bot.chat.client import BackgammonBot
from bot.chat.posts import Button, Link, Post, Style, embed, in_rows, page_buttons, page_of
from bot.chat.requests import DISCORD_TROUBLE, direct_messages_closed, refused
from bot.core.paging import nearest_page
from bot.core.runner import TryLaterError
from bot.errors import RefusedError
from bot.language import _, ngettext
from bot.members import preferences
from bot.members.refusals import MemberRefusal
from bot.play import digests, games
from bot.play.model.views import MatchView
from bot.play.posts import clocks
from bot.play.posts.names import escaped_names
from bot.play.words import results, terms

_PAGE_SIZE = 10
log = logging.getLogger(__name__)


def games_post(views: Sequence[MatchView], user_id: int, page: int) -> Post:
    if not views:
        return Post(_("You have no open matches. Start one with `/play`."))
    page, pages = nearest_page(page, len(views), _PAGE_SIZE)
    shown = views[(page - 1) * _PAGE_SIZE :][:_PAGE_SIZE]
    lines = [line_of(view, user_id) for view in shown]
    count = ngettext("{count} match", "{count} matches", len(views))
    listing = embed(_("Your matches"), "\n".join(lines), f"{page_of(page, pages)} · {count}")
    return Post(
        embed=listing, rows=[*_openers(shown, user_id), page_buttons("games", (), page, pages)]
    )


def next_post(view: MatchView, user_id: int) -> Post:
    text = words.lines(_("Another match waits for you."), line_of(view, user_id))
    return Post(text, rows=[next_buttons(view)])


def next_buttons(view: MatchView | None) -> list[Button | Link]:
    """One that leads to the match, if there is one. Before it begins it has no private board."""
    if view is None:
        return []
    if not view.playing:
        return [Link(_("Next match"), view.board_link)]
    return [Button(_("Next match"), "own-next", (view.id,))]


def digest_post(waiting: Sequence[MatchView], user_id: int) -> Post:
    title = ngettext("{count} match waits for you", "{count} matches wait for you", len(waiting))
    lines = [line_of(view, user_id) for view in waiting[:_PAGE_SIZE]]
    more = _("`/games` lists the rest.") if waiting[_PAGE_SIZE:] else ""
    listing = embed(None, words.lines(*lines, more))
    return Post(title, listing, _openers(waiting[:_PAGE_SIZE], user_id))


def _openers(views: Sequence[MatchView], user_id: int) -> list[list[Button]]:
    """Make a button for each board that waits for the player."""
    buttons = [
        Button(_("Match {match}", match=view.id), "own-open", (view.id,), Style.primary)
        for view in views
        if view.playing
        and (view.waits_for(user_id) or view.seat_of(user_id) == view.match.state.decider)
    ]
    return in_rows(buttons, 3)


def resumed_post(view: MatchView) -> Post:
    first, second = escaped_names(view)
    match = {"match": view.id, "first": first, "second": second}
    if view.channel_id:
        return Post(
            _(
                "Match {match}, **{first}** v **{second}**, goes on in {channel}.",
                channel=words.channel(view.channel_id),
                **match,
            )
        )
    return Post(_("Match {match}, **{first}** v **{second}**, waits for a thread.", **match))


def line_of(view: MatchView, user_id: int) -> str:
    seat = view.seat_of(user_id) or 0
    match = _(
        "[Match {match}]({link}) v **{name}**",
        match=view.id,
        link=view.board_link,
        name=escaped_names(view)[1 - seat],
    )
    return " · ".join(
        [
            match,
            results.score_of(view, seat),
            *terms.unusual(view.terms.variant),
            *_state(view, seat),
        ]
    )


def _state(view: MatchView, seat: int) -> list[str]:
    mine = view.match.state.decider == seat
    if view.timing.channel_lost:
        return [_("lost its channel: use `/resume`")]
    if not view.playing:
        return [_("**waits for you to be ready**") if seat in view.awaited else _("not yet begun")]
    if view.claimable:
        return [
            _("**your turn, and your time is out**") if mine else _("**you can claim the win**")
        ]
    told = [_("**your turn**")] if mine else []
    if (offer := view.match.offer) and offer.seat != seat:
        told.append(_("**they offer to resign**"))
    told = told or [_("their turn")]
    due = clocks.due_by(view)
    return [*told, _("time runs out {when}", when=words.when(due))] if due else told


async def send_digest(bot: BackgammonBot, player_id: int) -> None:
    if (user_id := await digests.reader(bot.core, player_id)) is None:
        return
    if waiting := [view for view in await games.of(bot.core, user_id) if view.waits_for(user_id)]:
        try:
            await send_direct(bot, user_id, lambda: digest_post(waiting, user_id))
        except DISCORD_TROUBLE as error:
            if not refused(error):
                raise TryLaterError(error) from error
            if direct_messages_closed(error):  # Pings come back, or they would hear of no turn.
                await preferences.change(bot.core, user_id, digest_hour=None)
            else:
                log.warning("Discord refused today's digest of player %s: %s", player_id, error)
    await digests.note_sent(bot.core, user_id)


async def require_reachable(client: discord.Client, user_id: int) -> None:
    hello = _("Your daily digest will come here, on days when a match waits for you.")
    try:
        await send_direct(client, user_id, lambda: Post(hello))
    except DISCORD_TROUBLE as error:
        if refused(error):
            raise RefusedError(MemberRefusal.DIRECT_MESSAGES_CLOSED) from error
        raise
