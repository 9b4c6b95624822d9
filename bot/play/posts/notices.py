"""The notices of offers to resign, and of a director's acts."""

from bot.chat import words
from bot.chat.posts import Button, Post, Style
from bot.engine.events import Kind
from bot.engine.match import Offer
from bot.language import N_, _, duration, say
from bot.play.model.notices import Act, OfferClosed, Ruling
from bot.play.model.views import MatchView
from bot.play.posts.names import addressed, escaped_names, user_ids
from bot.play.words import terms, turns

_ACTS = {
    Act.VOID: N_("{director} voided the match. It has no result, and counts for no rating."),
    Act.AWARD: N_("{director} awarded the match to **{name}**."),
    Act.CORRECT: N_("{director} corrected the result: **{name}** is the winner."),
    Act.ADD_TIME: N_("{director} added {time} to the bank of **{name}**."),
}


def offer_post(view: MatchView, offer: Offer, *, ping: bool) -> Post:
    """A message of its own, so that the board and its buttons stay as they are."""
    state, subject = view.match.state, (view.id, view.match.version, offer.seat)
    offered = _(
        "{opponent}, **{name}** offers to resign: {worth}.",
        opponent=addressed(view, 1 - offer.seat, ping=ping),
        name=escaped_names(view)[offer.seat],
        worth=terms.worth_in(state, offer.win),
    )
    lapses = _("The offer lapses with the next action on the board.")
    buttons = [
        Button(_("Accept"), "accept-offer", subject, Style.success),
        Button(_("Refuse"), "refuse-offer", subject),
    ]
    return Post(
        f"{offered} {turns.more_to_win(state, offer)}\n-# {lapses}",
        rows=[buttons],
        pings=user_ids(view, [1 - offer.seat] if ping else []),
    )


def closed_offer_post(view: MatchView, closed: OfferClosed) -> Post:
    names = escaped_names(view)
    if closed.by is Kind.REFUSE:
        name = names[1 - closed.offered_by]
        return Post(_("**{name}** refused the offer to resign. The game goes on.", name=name))
    return Post(_("The offer from **{name}** to resign has lapsed.", name=names[closed.offered_by]))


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
