"""Offers to resign a game."""

from bot.engine.events import Win
from bot.engine.match import Offer
from bot.model.matches import MatchView
from bot.ui import words
from bot.ui.posts import Button, Post, Style


def offer_post(view: MatchView, offer: Offer) -> Post:
    """A message of its own, so that the board and its buttons stay as they are."""
    names, cube = words.names(view), view.match.state.cube.value
    asked = words.call(view, 1 - offer.seat, ping=True)
    subject = view.id, view.match.version, offer.seat
    buttons = [
        Button("Accept", "accept-offer", subject, Style.success),
        Button("Refuse", "refuse-offer", subject),
    ]
    return Post(
        f"{asked}, **{names[offer.seat]}** offers to resign: {words.worth(offer.win, cube)}. "
        f"{_more_to_win(view, offer)}\n-# The offer lapses with the next action on the board.",
        rows=[buttons],
        pings=words.user_ids(view, [1 - offer.seat]),
    )


def refused_post(view: MatchView, offered_by: int) -> Post:
    names = words.names(view)
    return Post(f"**{names[1 - offered_by]}** refused the offer to resign. The game goes on.")


def _more_to_win(view: MatchView, offer: Offer) -> str:
    state = view.match.state
    if state.wins_match(1 - offer.seat, offer.win * state.cube.value):
        return "That wins you the match, so no more could be won."
    most = state.worst_loss(offer.seat)
    if offer.win < most:
        bigger = " or a ".join(win.name.lower() for win in Win if offer.win < win <= most)
        points = most * state.cube.value
        return f"You could still win more: a {bigger}, up to {points} points at this cube."
    return "No bigger win is possible at this cube."
