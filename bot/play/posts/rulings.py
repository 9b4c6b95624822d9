"""The notice of a director's act."""

from bot.chat import words
from bot.chat.posts import Post
from bot.language import N_, _, duration, say
from bot.play.model.notices import Act, Ruling
from bot.play.model.views import MatchView
from bot.play.posts.names import addressed, escaped_names, user_ids

_ACTS = {
    Act.VOID: N_("{director} voided the match. It has no result, and counts for no rating."),
    Act.AWARD: N_("{director} awarded the match to **{name}**."),
    Act.CORRECT: N_("{director} corrected the result: **{name}** is the winner."),
    Act.ADD_TIME: N_("{director} added {time} to the bank of **{name}**."),
}


def ruling_post(view: MatchView, ruling: Ruling, *, ping: bool = True) -> Post:
    first, second = (addressed(view, seat, ping=ping) for seat in (0, 1))
    done = say(
        _ACTS[ruling.act],
        director=words.mention(ruling.director_id),
        name=escaped_names(view)[ruling.seat or 0],
        time=duration(ruling.seconds),
    )
    rated = ruling.act is Act.CORRECT and view.facts.rating_changes
    return Post(
        words.lines(
            _("⚖️ Match {match}, {first} v {second}", match=view.id, first=first, second=second),
            done,
            _("The ratings are put right.") if rated else "",
            _("Reason: {reason}", reason=words.plain(ruling.reason)) if ruling.reason else "",
        ),
        pings=user_ids(view, (0, 1) if ping else ()),
    )
