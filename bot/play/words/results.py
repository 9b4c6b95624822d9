"""How a match stands or ended, and whether it is rated. Each screen escapes the names."""

from collections.abc import Callable

from bot.engine.events import Seat
from bot.language import N_, Nn_, _, ngettext, say
from bot.members.words import pace_name
from bot.play.model.matches import Ending, Ground, PublicMatch
from bot.play.words import terms

# For a match, and for a single game. With no score: the winner of these may well be behind.
_OFF_THE_BOARD = {
    Ending.RESIGNED: (
        N_("{winner} wins the match: {loser} resigned."),
        N_("{winner} wins the game: {loser} resigned."),
    ),
    Ending.TIME: (
        N_("{winner} wins the match: {loser} lost on time."),
        N_("{winner} wins the game: {loser} lost on time."),
    ),
    Ending.AWARDED: (
        N_("{winner} wins the match, by a ruling."),
        N_("{winner} wins the game, by a ruling."),
    ),
    Ending.VOID: (
        N_("The match was voided, and has no result."),
        N_("The game was voided, and has no result."),
    ),
    Ending.ABANDONED: (
        N_("The match was left unplayed, and has no result."),
        N_("The game was left unplayed, and has no result."),
    ),
}

_SESSION_ENDS: dict[Ending | None, str] = {
    Ending.PLAYED: N_("{name} stopped the session."),
    Ending.RESIGNED: N_("{name} left the session."),
    Ending.TIME: N_("{name} ran out of time, which ends the session."),
}

_GROUNDS = {
    Ground.LEAD: N_(
        "{winner} wins the match: leading {score} at the deadline, "
        "they had the better chance of winning it."
    ),
    Ground.STALLED: N_(
        "{winner} wins the match, though behind {score} at the deadline: {loser} had stalled, "
        "using over three times as much time, and over half of all that there was."
    ),
    Ground.QUICKER: N_(
        "{winner} wins the match: it stood {score} at the deadline, and {loser} had used more time."
    ),
    Ground.SEED: N_(
        "{winner} wins the match as the better seed: "
        "the score and the time used were level at the deadline."
    ),
    Ground.NO_SHOW: N_("{winner} wins the match: {loser} was not ready in time."),
}

# Lost and won.
_IN_A_RECORD = {
    Ending.RESIGNED: (N_("Lost v {opponent}, by resigning"), N_("Won v {opponent}, who resigned")),
    Ending.TIME: (N_("Lost v {opponent}, on time"), N_("Won v {opponent}, on time")),
    Ending.AWARDED: (N_("Lost v {opponent}, by a ruling"), N_("Won v {opponent}, by a ruling")),
}
_NO_SHOW_IN_A_RECORD = N_("Lost v {opponent}, by default"), N_("Won v {opponent}, by default")
_CUT_IN_A_RECORD = N_("Lost v {opponent}, at a deadline"), N_("Won v {opponent}, at a deadline")
_MATCH_IN_A_RECORD = N_("Lost {score} v {opponent}"), N_("Won {score} v {opponent}")
_GAME_IN_A_RECORD = (
    Nn_("Lost {count} point v {opponent}", "Lost {count} points v {opponent}"),
    Nn_("Won {count} point v {opponent}", "Won {count} points v {opponent}"),
)


def outcome(view: PublicMatch, names: tuple[str, str], strong: Callable[[str], str] = str) -> str:
    """Tell the outcome of a match that is over."""
    if view.terms.rules.is_session and view.ending is not Ending.VOID:
        return " ".join([_session_end(view, names), _session(view, names, strong)])
    seat = view.winner or 0
    players = {"winner": strong(names[seat]), "loser": names[1 - seat]}
    if view.ending is Ending.TIME and view.facts.ground:
        return say(_GROUNDS[view.facts.ground], score=score_of(view, seat), **players)
    if view.ending is Ending.ABANDONED and view.facts.ground:
        return _("Neither player was ready in time, so the match has no result.")
    if view.ending in _OFF_THE_BOARD:
        return say(_OFF_THE_BOARD[view.ending][view.terms.rules.is_single_game], **players)
    if view.terms.length:
        return _("{winner} wins the match {score}.", score=score_of(view, seat), **players)
    return ngettext(
        "{winner} wins the game, and {count} point.",
        "{winner} wins the game, and {count} points.",
        view.shown_score[seat],
        **players,
    )


def _session_end(view: PublicMatch, names: tuple[str, str]) -> str:
    if (ender := view.facts.ended_by) is not None:
        return say(_SESSION_ENDS[view.ending], name=names[ender])
    if view.ending is Ending.PLAYED:
        return _("The session has reached its limit of {most} games.", most=len(view.match.results))
    return _("The session is over.")


def _session(view: PublicMatch, names: tuple[str, str], strong: Callable[[str], str]) -> str:
    first, second = view.shown_score
    seat = int(second > first)
    if first == second:
        return _("It ends level, at {score}.", score=score_of(view, seat))
    return _("{winner} wins it {score}.", winner=strong(names[seat]), score=score_of(view, seat))


def outcome_for(view: PublicMatch, seat: Seat, opponent: str) -> str:
    """Tell the outcome of a match with a winner, as a line in one player's record."""
    won = view.winner == seat
    if view.ending is Ending.TIME and view.facts.ground:
        forms = _NO_SHOW_IN_A_RECORD if view.facts.ground is Ground.NO_SHOW else _CUT_IN_A_RECORD
        return say(forms[won], opponent=opponent)
    if view.ending in _IN_A_RECORD:
        return say(_IN_A_RECORD[view.ending][won], opponent=opponent)
    if view.terms.length:
        return say(_MATCH_IN_A_RECORD[won], score=score_of(view, seat), opponent=opponent)
    return say(_GAME_IN_A_RECORD[won], count=max(view.shown_score), opponent=opponent)


def score_of(view: PublicMatch, seat: Seat) -> str:
    """Write the score, that seat's points first."""
    score = view.shown_score
    return terms.score(score[seat], score[1 - seat])


def heading(view: PublicMatch) -> str:
    if view.terms.rules.is_session:
        game = view.match.game
        return _("Session over") if view.match.over else _("Game {number}", number=game)
    if view.match.over:
        return _("Match over") if view.terms.length else _("Game over")
    if not view.terms.length:
        return _("Single game for points")
    return _("Game {game} · match to {length}", game=view.match.game, length=view.terms.length)


def counts(view: PublicMatch) -> bool:
    """Whether it moves the ratings, or will."""
    return bool(view.facts.rating_changes) if view.match.over else view.terms.rated


def rating_word(view: PublicMatch) -> str:
    """A friendly allows hints. What is unrated was played in earnest, but moves no rating."""
    if counts(view):
        return _("rated")
    return _("unrated") if view.terms.serious else _("friendly")


def particulars(view: PublicMatch) -> list[str]:
    return [*terms.unusual(view.terms.variant), rating_word(view), pace_name(view.terms.pace)]


def ratings(
    view: PublicMatch, names: tuple[str, str], strong: Callable[[str], str] = str
) -> list[str]:
    """What a finished match did to them."""
    if changes := view.facts.rating_changes:
        return [
            f"{name}: {before} → {strong(str(after))} ({after - before:+})"
            for name, change in zip(names, changes, strict=True)
            for before, after in [map(round, change)]
        ]
    if view.terms.rated and view.winner is not None:
        if not view.match.game:
            return [_("It is unrated, as it ended before the opening roll.")]
        if not view.touched_by(1 - view.winner):
            return [_("It is unrated, as {name} took no part in it.", name=names[1 - view.winner])]
    return [_("Ratings are unchanged.")]
