"""The shots that each side has, for `/odds`."""

from bot.engine.odds import Odds, odds
from bot.engine.position import BAR, Position
from bot.errors import RefusedError
from bot.model.matches import MatchView
from bot.ui import words
from bot.ui.play.controls import draft_of
from bot.ui.posts import Post, embed


def odds_post(view: MatchView, user_id: int) -> Post:
    if view.terms.serious:
        raise RefusedError(
            "`/odds` is off in rated and tournament matches. It works with `rated:false`."
        )
    state, names = view.match.state, words.names(view)
    seat = view.seat_of(user_id)
    seat = state.decider if seat is None else seat
    draft = draft_of(view)
    tapped = draft is not None and bool(draft.steps) and seat == state.turn
    position: Position = draft.shown if draft and tapped else state.side(seat)
    page = embed(
        "Odds of the next roll",
        f"Points are numbered from {names[seat]}'s side"
        f"{', with the steps tapped so far' * tapped}.\n\n"
        f"**When {names[1 - seat]} rolls**\n{_lines(position.turned(), turned=True)}\n\n"
        f"**When {names[seat]} rolls**\n{_lines(position, turned=False)}",
        "Blocked points and entering from the bar are allowed for.",
    )
    return Post(embed=page)


def _lines(position: Position, *, turned: bool) -> str:
    found: Odds = odds(position)
    lines = [
        f"Hits the blot on the {BAR - point if turned else point}-point: {_share(rolls)}"
        for point, rolls in found.hits.items()
    ] or ["There is no blot to hit."]
    if len(found.hits) > 1:
        lines.append(f"Hits at least one: {_share(found.any_hit)}")
    if position.bar:
        lines.append(f"Enters from the bar: {_share(found.enter_one)}")
    if position.bar > 1:
        lines.append(f"Enters all {position.bar}: {_share(found.enter_all)}")
    return "\n".join(lines)


def _share(rolls: int) -> str:
    return f"**{rolls}** of 36 ({rolls / 36:.0%})"
