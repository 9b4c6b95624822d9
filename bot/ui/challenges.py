"""A challenge's message."""

from bot.storage.records import Challenge, Session
from bot.ui import words
from bot.ui.posts import Button, Post, Style


def challenge_post(challenge: Challenge) -> Post:
    assert challenge.opponent_id
    subject = (challenge.id,)
    buttons = [
        Button("Accept", "accept", subject, Style.success),
        Button("Decline", "decline", subject),
        Button("Withdraw", "withdraw", subject),
    ]
    return Post(
        f"{words.mention(challenge.opponent_id)}, **{words.plain(challenge.challenger_name)}** "
        f"challenges you to a {words.terms_of(challenge.terms)}."
        f"{words.why_unrated(challenge.terms)}\n"
        f"-# The challenge lapses {words.when(challenge.lapses_at)}.",
        rows=[buttons],
        pings=[challenge.opponent_id],
    )


def closed_post(challenge: Challenge) -> Post:
    name = words.plain(challenge.challenger_name)
    fate = "has lapsed" if challenge.answer == "lapsed" else f"was {challenge.answer}"
    return Post(f"The challenge from **{name}** {fate}.")


def accepted_post(session: Session) -> Post:
    first, second = words.names(session)
    return Post(f"**{second}** accepted the challenge from **{first}**.")
