"""The shots that each side has, for `/odds`."""

from bot.chat.posts import Post, embed
from bot.engine.odds import odds
from bot.engine.position import BAR, Position
from bot.errors import RefusedError
from bot.language import N_, _, percent, say
from bot.play.model.views import Update
from bot.play.posts.controls import draft_of
from bot.play.posts.help import glossary_button
from bot.play.posts.names import escaped_names
from bot.study.refusals import StudyRefusal


def odds_post(update: Update, user_id: int) -> Post:
    view = update.view
    if view.terms.serious:
        raise RefusedError(StudyRefusal.NO_ODDS)
    state, names = view.match.state, escaped_names(view)
    seat = view.seat_of(user_id)
    seat = state.decider if seat is None else seat
    draft = draft_of(view, update.board.taps)
    tapped = draft is not None and bool(draft.steps) and seat == state.turn
    position: Position = draft.shown if draft and tapped else state.side(seat)
    numbering = (
        N_("Points are numbered from {player}'s side, with the steps tapped so far.")
        if tapped
        else N_("Points are numbered from {player}'s side.")
    )
    parts = (
        say(numbering, player=names[seat]),
        _roll_of(names[1 - seat], position.turned(), turned=True),
        _roll_of(names[seat], position, turned=False),
    )
    footer = _("Blocked points and entering from the bar are allowed for.")
    return Post(
        embed=embed(_("Odds of the next roll"), "\n\n".join(parts), footer),
        rows=[[glossary_button()]],
    )


def _roll_of(player: str, position: Position, *, turned: bool) -> str:
    found = odds(position)
    lines = [
        _(
            "Hits the blot on the {point}-point: {share}",
            point=BAR - point if turned else point,
            share=_share(rolls),
        )
        for point, rolls in found.hits.items()
        if rolls
    ] or [_("No roll hits a blot.")]
    if len(lines) > 1:
        lines.append(_("Hits at least one: {share}", share=_share(found.any_hit)))
    if position.bar:
        lines.append(_("Enters from the bar: {share}", share=_share(found.enter_one)))
    if position.bar > 1:
        share = _share(found.enter_all)
        # Translators: {checkers} is how many are on the bar.
        lines.append(_("Enters all {checkers}: {share}", checkers=position.bar, share=share))
    return "\n".join([_("**When {player} rolls**", player=player), *lines])


def _share(rolls: int) -> str:
    return _("**{rolls}** of 36 ({percent})", rolls=rolls, percent=percent(rolls / 36))
