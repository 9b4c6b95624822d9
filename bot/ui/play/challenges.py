"""A challenge's message."""

from contextlib import suppress

import discord

from bot.model.challenges import Challenge
from bot.model.matches import MatchView
from bot.ui import words
from bot.ui.channels import Channel
from bot.ui.play.board import occasion
from bot.ui.posts import Button, Post, Style
from bot.ui.reply import DISCORD_TROUBLE


def challenge_post(challenge: Challenge) -> Post:
    terms, opponent, subject = challenge.terms, challenge.opponent_id, (challenge.id,)
    name = f"**{words.plain(challenge.challenger_name)}**"
    buttons = [Button("Accept", "accept", subject, Style.success)]
    if opponent:
        buttons.append(Button("Decline", "decline", subject))
    asking = (
        f"{words.mention(opponent)}, {name} challenges you"
        if opponent
        else f"{name} challenges anyone"
    )
    return Post(
        f"{asking} to a {words.terms_of(terms)}.{words.why_unrated(terms)}\n"
        f"-# {words.pace_of(terms.pace, terms.length)}. "
        f"The challenge lapses {words.when(challenge.lapses_at)}.",
        rows=[[*buttons, Button("Withdraw", "withdraw", subject)]],
        pings=[opponent] if opponent else [],
    )


def closed_post(challenge: Challenge) -> Post:
    name = words.plain(challenge.challenger_name)
    fate = "has lapsed" if challenge.answer == "lapsed" else f"was {challenge.answer}"
    return Post(f"The challenge from **{name}** {fate}.")


def accepted_post(view: MatchView, here: int | None) -> Post:
    first, second = words.names(view)
    where = ""
    if view.channel_id != here:
        where = f" They play in <#{view.channel_id}>." if view.channel_id else " They get a thread."
    return Post(f"**{second}** accepted the challenge from **{first}**.{where}")


def ready_post(view: MatchView) -> Post:
    unready = sorted(view.timing.unready)
    ping = len(unready) == 2 or view.screen.ping in unready
    called = " and ".join(words.call(view, seat, ping=ping) for seat in unready)
    again = " again" * all(view.timing.ready_at)
    text = (
        f"{called}, tap Ready{again} when you can play your live "
        f"{words.match_name(view.terms)}. No clock runs until both have."
    )
    if (part_of := view.terms.occasion) and part_of.deadline:
        text += (
            f"\n{occasion(view)}\nFinish it by {words.moment(part_of.deadline)}. Then whoever "
            "has used more time loses, and keeping a ready opponent waiting counts."
        )
    return Post(
        text,
        rows=[[Button("Ready", "ready", (view.id,), Style.success)]],
        pings=words.user_ids(view, unready if ping else ()),
    )


async def close_message(client: discord.Client, challenge: Challenge, post: Post) -> None:
    """If that fails the buttons stay, and say that the challenge is over."""
    if challenge.message_id:
        with suppress(*DISCORD_TROUBLE):
            await Channel(client, challenge.channel_id).edit(challenge.message_id, post)
