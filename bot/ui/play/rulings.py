"""The notice of a director's act."""

from bot.model.matches import Act, MatchView, Ruling
from bot.ui import words
from bot.ui.posts import Post


def ruling_post(view: MatchView, ruling: Ruling, *, ping: bool = True) -> Post:
    name = f"**{words.names(view)[ruling.seat or 0]}**"
    done = {
        Act.VOID: "voided the match. It has no result, and counts for no rating",
        Act.AWARD: f"awarded the match to {name}",
        Act.CORRECT: f"corrected the result: {name} is the winner. The ratings are put right",
        Act.ADD_TIME: f"added {words.duration(ruling.seconds)} to the bank of {name}",
    }[ruling.act]
    players = " v ".join(words.call(view, seat, ping=ping) for seat in (0, 1))
    reason = f"\nReason: {words.plain(ruling.reason)}" if ruling.reason else ""
    return Post(
        f"⚖️ Match {view.id}, {players}: {words.mention(ruling.director_id)} {done}.{reason}",
        pings=words.user_ids(view, (0, 1) if ping else ()),
    )
