"""A challenge's message, and the call to a live match."""

from collections.abc import Callable, Sequence
from contextlib import suppress

import discord

from bot.chat import words
from bot.chat.channels import Channel
from bot.chat.posts import Button, Post, Style
from bot.chat.readers import core_of
from bot.chat.requests import DISCORD_TROUBLE
from bot.language import N_, Marked, Nn_, _, listed, say, speaking
from bot.play.model.challenges import Answer, Challenge
from bot.play.model.terms import Terms
from bot.play.model.views import MatchView, Update
from bot.play.posts.board import occasion
from bot.play.posts.controls import open_board, sign_in
from bot.play.posts.names import addressed, escaped_names, user_ids
from bot.play.words.rivalries import record
from bot.play.words.terms import difference, pace_of, why_unrated

_TO_ONE = (
    Nn_(
        "{opponent}, {name} challenges you to a rated {count}-point match.",
        "{opponent}, {name} challenges you to a rated {count}-point match.",
    ),
    Nn_(
        "{opponent}, {name} challenges you to a friendly {count}-point match.",
        "{opponent}, {name} challenges you to a friendly {count}-point match.",
    ),
    N_("{opponent}, {name} challenges you to a friendly single game for points."),
    N_("{opponent}, {name} challenges you to a money session."),
)
_TO_ANYONE = (
    Nn_(
        "{name} challenges anyone to a rated {count}-point match.",
        "{name} challenges anyone to a rated {count}-point match.",
    ),
    Nn_(
        "{name} challenges anyone to a friendly {count}-point match.",
        "{name} challenges anyone to a friendly {count}-point match.",
    ),
    N_("{name} challenges anyone to a friendly single game for points."),
    N_("{name} challenges anyone to a money session."),
)
_TIPS = (
    N_("New to the game? Ask for a `/hint`, or switch on the tutor in `/preferences`."),
    N_("New to the game? A rated match has no hints. Challenge with `rated:false` to use `/hint`."),
)
_CLOSED = {
    Answer.ACCEPTED: N_("The challenge from {name} was accepted."),
    Answer.DECLINED: N_("The challenge from {name} was declined."),
    Answer.WITHDRAWN: N_("The challenge from {name} was withdrawn."),
    Answer.LAPSED: N_("The challenge from {name} has lapsed."),
}


def on_terms(forms: Sequence[Marked], terms: Terms, **values: object) -> str:
    """The forms: rated, friendly, unrated in a tournament if that can be; a game, a session."""
    if terms.length:
        form = forms[0 if terms.rated else 2 if terms.occasion else 1]
    else:
        form = forms[-1 if terms.rules.is_session else -2]
    said = say(form, count=terms.length, **values)
    return words.lines(said, difference(terms.variant), why_unrated(terms))


def challenge_post(challenge: Challenge, wins: tuple[int, int], *, tip: bool = False) -> Post:
    """Show a challenge with the pair's `wins`. The tip tells a newcomer how to get hints."""
    terms, opponent, subject = challenge.terms, challenge.opponent_id, (challenge.id,)
    name = words.bold(challenge.challenger_name)
    buttons = [Button(_("Accept"), "accept", subject, Style.success)]
    if opponent:
        buttons.append(Button(_("Decline"), "decline", subject))
        asking = on_terms(_TO_ONE, terms, opponent=words.mention(opponent), name=name)
    else:
        asking = on_terms(_TO_ANYONE, terms, name=name)
    # Translators: {when} is such as "in 2 hours".
    lapses = _("The challenge lapses {when}.", when=words.when(challenge.lapses_at))
    return Post(
        words.lines(
            asking,
            record((name, words.mention(opponent)), wins) if opponent else "",
            f"-# {pace_of(terms.pace, terms.length, terms.clock)} · {lapses}",
            f"-# {say(_TIPS[terms.rated])}" if tip and not terms.coached else "",
        ),
        # Translators: Takes back a challenge.
        rows=[[*buttons, Button(_("Withdraw"), "withdraw", subject)]],
        pings=[opponent] if opponent else [],
    )


def closed_post(challenge: Challenge) -> Post:
    assert challenge.answer
    return Post(say(_CLOSED[challenge.answer], name=words.bold(challenge.challenger_name)))


def accepted_post(view: MatchView, here: int | None) -> Post:
    first, second = escaped_names(view)
    said = _("**{second}** accepted the challenge from **{first}**.", first=first, second=second)
    return Post(" ".join([said, *where_played(view, here)]))


def paired_post(view: MatchView, here: int | None) -> Post:
    """Tell of an open challenge that was taken up away from its message, and ping its maker."""
    ping = not view.timing.unready and view.players[0].preferences.pings
    said = _(
        "{second} accepted the challenge from {first}.",
        first=addressed(view, 0, ping=ping),
        second=addressed(view, 1, ping=False),
    )
    return Post(
        " ".join([said, *where_played(view, here)]), pings=user_ids(view, [0] if ping else [])
    )


def where_played(view: MatchView, here: int | None) -> list[str]:
    if view.channel_id not in (None, here):
        return [_("They play in {channel}.", channel=words.channel(view.channel_id))]
    if view.channel_id is None and not view.timing.channel_lost:
        return [_("They get a thread.")]
    return []


_FINISH_BY = N_("Finish it by {moment}. Then the leader wins, unless they have clearly stalled.")


def ready_post(update: Update) -> Post:
    view = update.view
    unready = sorted(view.timing.unready)
    ping = (len(unready) == 2 and not view.terms.announced) or update.board.ping in unready
    called = listed(addressed(view, seat, ping=ping) for seat in unready)
    ready = [addressed(view, seat, ping=False) for seat in (0, 1) if seat not in unready]
    if all(view.timing.ready_at):
        ask = _("{names}, tap Ready again when you can play your live match.", names=called)
    else:
        ask = _("{names}, tap Ready when you can play your live match.", names=called)
    waits = (
        _("{name} has tapped it.", name=ready[0]) if ready else _("No clock runs until both have.")
    )
    lines = [" ".join([ask, waits])]
    if view.deadline:
        lines.append(_("⏳ Whoever is not ready {when} loses.", when=words.when(view.deadline)))
    if (part_of := view.terms.occasion) and part_of.deadline:
        rule = say(_FINISH_BY, moment=words.moment(part_of.deadline))
        lines += [occasion(view), rule]
    return Post(
        words.lines(*lines),
        rows=[
            [
                Button(_("Ready"), "ready", (view.id,), Style.success),
                *open_board(view),
                *sign_in(view),
            ]
        ],
        pings=user_ids(view, unready if ping else ()),
    )


async def close_message(
    client: discord.Client, challenge: Challenge, word: Callable[[], Post]
) -> None:
    """Edit its message. If that fails the buttons stay, and say that the challenge is over."""
    if challenge.message_id:
        with speaking(core_of(client).languages.of_server(challenge.guild_id or 0)):
            post = word()
        with suppress(*DISCORD_TROUBLE):
            channel = Channel(client, challenge.guild_id, challenge.channel_id)
            await channel.edit(challenge.message_id, post)
