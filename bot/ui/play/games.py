"""A player's open matches, and the ways to them."""

from collections.abc import Sequence

from bot.model.matches import MatchView
from bot.plurals import count
from bot.ui import words
from bot.ui.play import clocks
from bot.ui.posts import Post, embed, page_buttons

_PAGE_SIZE = 10


def games_post(sessions: Sequence[MatchView], user_id: int, page: int) -> Post:
    if not sessions:
        return Post("You have no open matches. Start one with `/challenge`.")
    pages = -(-len(sessions) // _PAGE_SIZE)
    page = max(1, min(page, pages))
    lines = [_line(view, user_id) for view in sessions[(page - 1) * _PAGE_SIZE :][:_PAGE_SIZE]]
    footer = f"Page {page} of {pages} · {count(len(sessions), 'match', 'matches')}"
    rows = [page_buttons("games", (), page, pages)]
    return Post(embed=embed("Your matches", "\n".join(lines), footer), rows=rows)


def next_post(view: MatchView, user_id: int) -> Post:
    return Post(f"Another match waits for you.\n{_line(view, user_id)}")


def stranded_post(view: MatchView) -> Post:
    first, second = words.names(view)
    return Post(
        f"I can no longer post in the channel of match {view.id}, **{first}** v **{second}**, "
        "so its clocks are stopped. Either of you can go on with `/resume`, in another channel of "
        "that server."
    )


def resumed_post(view: MatchView) -> Post:
    first, second = words.names(view)
    where = f"in <#{view.channel_id}>" if view.channel_id else "in a thread"
    return Post(f"Match {view.id}, **{first}** v **{second}**, goes on {where}.")


def _line(view: MatchView, user_id: int) -> str:
    seat, score = view.seat_of(user_id) or 0, view.match.score
    if view.timing.stranded:
        state = "lost its channel: use `/resume`"
    elif not view.playing:
        state = "not yet begun"
    elif view.claimable:
        late = view.match.state.decider == seat
        state = "**your turn, and your time is out**" if late else "**you can claim the win**"
    else:
        state = "**your turn**" if view.match.state.decider == seat else "their turn"
        state += f", time runs out {words.when(due)}" if (due := clocks.due_by(view)) else ""
    return (
        f"[Match {view.id}]({words.board_link(view)}) "
        f"v **{words.names(view)[1 - seat]}** · "
        f"{words.score(score[seat], score[1 - seat])} · {state}"
    )
