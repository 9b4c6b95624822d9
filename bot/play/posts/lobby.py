"""The server's matches in play, as one member may see them."""

from collections.abc import AsyncIterator

from bot.chat.posts import Button, Post, embed
from bot.core.people import Asker
from bot.core.work import Core
from bot.language import _
from bot.members import access
from bot.members.words import pace_name
from bot.play import challenges
from bot.play.model.views import MatchView
from bot.play.posts.names import escaped_names
from bot.play.words import results, terms

_PAGE_SIZE = 10
_AT_A_TIME = 25
_MOST_REQUESTS = 40
"""For one page. Discord must be asked about each thread that is archived or private."""


async def _in_play(core: Core, guild_id: int, before: int | None) -> AsyncIterator[MatchView]:
    while views := await challenges.in_play(core, guild_id, before, _AT_A_TIME):
        for view in views:
            yield view
        before = views[-1].id


async def matches_post(core: Core, asker: Asker, before: int | None) -> Post:
    member, guild_id = asker.member, asker.place.guild_id
    assert member
    assert guild_id
    shown, requests, last, more = list[str](), 0, before, False
    async for view in _in_play(core, guild_id, before):
        if not view.playing or member.surely_cannot_see(view.place):
            continue
        if more := len(shown) == _PAGE_SIZE or requests >= _MOST_REQUESTS:
            break
        last = view.id
        requests += 0 if access.may_list(asker, view.place) else 2
        if await access.may_follow(asker, view):
            shown.append(_line(view))
    buttons = [Button(_("Newest"), "matches", (0,))] if before else []
    buttons += [Button(_("Next"), "matches", (last,))] if more else []
    if shown:
        return Post(embed=embed(_("Matches in play"), "\n".join(shown)), rows=[buttons])
    if buttons:
        return Post(_("This page has no match that you can see."), rows=[buttons])
    return Post(_("No match is in play in a channel that you can see. Find one with `/seek`."))


def _line(view: MatchView) -> str:
    first, second = escaped_names(view)
    parts = (
        f"**{first}** {results.score_of(view, 0)} **{second}**",
        results.heading(view),
        *terms.unusual(view.terms.variant),
        pace_name(view.terms.pace),
        _("[Watch]({link})", link=view.link or view.board_link),
    )
    return " · ".join(parts)
