"""A player's open matches, and the ways to them."""

from collections.abc import Sequence

from bot.plurals import count
from bot.storage.records import Session
from bot.ui import clocks, words
from bot.ui.posts import Post, embed, page_buttons

_PAGE_SIZE = 10


def games_post(sessions: Sequence[Session], user_id: int, page: int) -> Post:
    if not sessions:
        return Post("You have no open matches. Start one with `/challenge`.")
    pages = -(-len(sessions) // _PAGE_SIZE)
    page = max(1, min(page, pages))
    lines = [
        _line(session, user_id) for session in sessions[(page - 1) * _PAGE_SIZE :][:_PAGE_SIZE]
    ]
    footer = f"Page {page} of {pages} · {count(len(sessions), 'match', 'matches')}"
    rows = [page_buttons("games", (), page, pages)]
    return Post(embed=embed("Your matches", "\n".join(lines), footer), rows=rows)


def next_post(session: Session, user_id: int) -> Post:
    return Post(f"Another match waits for you.\n{_line(session, user_id)}")


def stranded_post(session: Session) -> Post:
    first, second = words.names(session)
    return Post(
        f"I can no longer post in the channel of match {session.id}, **{first}** v **{second}**, "
        "so its clocks are stopped. Either of you can go on with `/resume`, in another channel of "
        "that server."
    )


def resumed_post(session: Session) -> Post:
    first, second = words.names(session)
    where = f"in <#{session.channel_id}>" if session.channel_id else "in a thread"
    return Post(f"Match {session.id}, **{first}** v **{second}**, goes on {where}.")


def _line(session: Session, user_id: int) -> str:
    seat, score = session.seat_of(user_id) or 0, session.match.score
    if session.timing.stranded:
        state = "lost its channel: use `/resume`"
    elif not session.playing:
        state = "not yet begun"
    elif session.claimable:
        late = session.match.state.decider == seat
        state = "**your turn, and your time is out**" if late else "**you can claim the win**"
    else:
        state = "**your turn**" if session.match.state.decider == seat else "their turn"
        state += f", time runs out {words.when(due)}" if (due := clocks.due_by(session)) else ""
    return (
        f"[Match {session.id}]({words.board_link(session)}) "
        f"v **{words.names(session)[1 - seat]}** · "
        f"{words.score(score[seat], score[1 - seat])} · {state}"
    )
