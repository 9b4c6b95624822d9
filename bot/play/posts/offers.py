"""Offers to resign a game."""

from bot.chat.posts import Button, Post, Style
from bot.engine.events import Kind
from bot.engine.match import Offer
from bot.language import _
from bot.play.model.notices import OfferClosed
from bot.play.model.views import MatchView
from bot.play.posts.names import addressed, escaped_names, user_ids
from bot.play.words import terms, turns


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
