"""Why one play or cube action is better than another.

The sentences name no player, so they suit a hint as well as a report on someone else's match.
"""

from collections.abc import Callable

from bot.analysis.advice import Chances, CubeEquities, Figures
from bot.analysis.reasons import VISIBLE, Gains, Merit, gammons_count, has_back_blot, reasons
from bot.engine.events import Kind
from bot.engine.game import State
from bot.engine.plays import Play
from bot.engine.spelling import in_own_words
from bot.language import N_, Marked, Nn_, _, decimal, percent, say

_MERITS: dict[Merit, Marked] = {
    # Translators: "It" is the better play, and {against} the other's figure.
    Merit.HITS: N_("It hits on the {count}-point."),
    Merit.HITS_MORE: Nn_(
        "It hits {count} checker, against {against}.",
        "It hits {count} checkers, against {against}.",
    ),
    Merit.HITS_FURTHER: Nn_(
        "Its hitting costs the opponent {count} pip, against {against}.",
        "Its hitting costs the opponent {count} pips, against {against}.",
    ),
    Merit.PRIME: Nn_(
        "It has the longer prime: {count} point in a row, against {against}.",
        "It has the longer prime: {count} points in a row, against {against}.",
    ),
    Merit.MAKES: N_("It makes the {count}-point."),
    Merit.ANCHORS: N_("It makes an anchor on the {count}-point."),
    Merit.KEEPS: N_("It keeps the {count}-point."),
    Merit.KEEPS_ANCHOR: N_("It keeps the anchor on the {count}-point."),
    Merit.SAFE: N_("It leaves no shot, against {against} in 36."),
    Merit.SAFER: N_("It leaves fewer shots: {count} in 36, against {against}."),
    Merit.FEWER_BLOTS: N_("It leaves fewer blots in range: {count}, against {against}."),
    Merit.RACES: Nn_(
        "It ends all contact, {count} pip ahead in the race.",
        "It ends all contact, {count} pips ahead in the race.",
    ),
    Merit.STAYS: Nn_(
        "It keeps contact, instead of racing from {count} pip behind.",
        "It keeps contact, instead of racing from {count} pips behind.",
    ),
    Merit.ESCAPES: N_("It leaves fewer back checkers to bring out: {count}, against {against}."),
    Merit.IN_PLAY: N_(
        "It buries fewer checkers on the 1-point and 2-point: {count}, against {against}."
    ),
    Merit.BEARS_OFF: Nn_(
        "It bears off {count} checker, against {against}.",
        "It bears off {count} checkers, against {against}.",
    ),
    Merit.COMES_HOME: N_("It has more checkers home: {count}, against {against}."),
}
_BACK_CHECKERS_ASIDE: dict[Merit, Marked] = {
    Merit.SAFE: N_("Back checkers aside, it leaves no shot, against {against} in 36."),
    Merit.SAFER: N_(
        "Back checkers aside, it leaves fewer shots: {count} in 36, against {against}."
    ),
    Merit.FEWER_BLOTS: N_(
        "Back checkers aside, it leaves fewer blots in range: {count}, against {against}."
    ),
}
_DIFFERENCES = (
    N_("Wins: {best} against {other} ({gain})"),
    N_("Gammons won: {best} against {other} ({gain})"),
    N_("Gammons lost: {best} against {other} ({gain})"),
    N_("Backgammons won: {best} against {other} ({gain})"),
    N_("Backgammons lost: {best} against {other} ({gain})"),
)
_EQUITIES = (
    N_("Equity: no double {no_double} · double and take {take} · double and drop {drop}"),
    N_(
        "Equity for the taker: no double {no_double} · double and take {take} · "
        "double and drop {drop}"
    ),
)


def compare_plays(
    state: State, best: Play, other: Play, figures: Figures | None, code: Callable[[str], str] = str
) -> list[str]:
    """Lines on why `best` is better, or none. `code` sets a play off from the text."""
    forms = _MERITS
    if has_back_blot(best) or has_back_blot(other):
        forms = _MERITS | _BACK_CHECKERS_ASIDE
    lines = [
        "• " + say(forms[merit], count=count, against=against)
        for merit, count, against in reasons(state, best, other, figures)
    ]
    lines += _differences(state, figures) if figures else []
    plays = {"best": code(in_own_words(best)), "other": code(in_own_words(other))}
    why = _("Why {best} is better than {other}:", **plays)
    return [why, *lines] if lines else []


def _differences(state: State, figures: Figures) -> list[str]:
    """What the better play gains. What it pays for that is told as the price."""
    best, made, gains = figures.best, figures.made, Gains.of(state, figures)
    rows = (
        (gains.wins, best.win, made.win),
        (gains.gammons, best.win_gammon, made.win_gammon),
        (gains.saves_gammons, best.lose_gammon, made.lose_gammon),
        (gains.backgammons, best.win_backgammon, made.win_backgammon),
        (gains.saves_backgammons, best.lose_backgammon, made.lose_backgammon),
    )
    lines = [
        say(
            form,
            best=percent(round(ours, 3), 1),
            other=percent(round(theirs, 3), 1),
            gain=decimal(100 * (round(ours, 3) - round(theirs, 3)), 1, signed=True),
        )
        for form, (gained, ours, theirs) in zip(_DIFFERENCES, rows, strict=True)
        if gained
    ]
    if lines and made.win - best.win >= VISIBLE:
        lines.append(
            _(
                "That is worth more than the wins that it gives up ({best} against {other}).",
                best=percent(round(best.win, 3), 1),
                other=percent(round(made.win, 3), 1),
            )
        )
    return lines


def chances(state: State, found: Chances) -> str:
    """Tell the chances of the player who must act, with the gammons that can count."""
    seat, times = state.decider, 2 if state.doubled else 1
    # Translators: A noun: the chance of winning.
    parts = [_("wins {share}", share=percent(found.win, 1))]
    if found.win_gammon >= VISIBLE and gammons_count(state, seat, times):
        parts.append(_("gammons won {share}", share=percent(found.win_gammon, 1)))
    if found.lose_gammon >= VISIBLE and gammons_count(state, 1 - seat, times):
        parts.append(_("gammons lost {share}", share=percent(found.lose_gammon, 1)))
    return " · ".join(parts)


def describe_cube(state: State, found: Chances, equities: CubeEquities | None) -> list[str]:
    """Lines on what the player who must act should do, all from that player's side."""
    odds = _("Chances: {chances}", chances=chances(state, found))
    if not state.rules.has_cube:
        return [_("Roll: there is nothing to decide yet."), odds]
    if equities is None:
        return [_("Roll: there is no double to make here."), odds]
    side = -1 if state.doubled else 1
    worth = say(
        _EQUITIES[state.doubled],
        no_double=decimal(side * equities.no_double, 3, signed=True),
        take=decimal(side * equities.take, 3, signed=True),
        drop=decimal(side * equities.drop, 3, signed=True),
    )
    action = _answer(equities) if state.doubled else _double(state, equities)
    lines = [action, odds, worth]
    if equities.beaver is not None and (state.doubled or equities.answer is Kind.BEAVER):
        beaver = decimal(side * equities.beaver, 3, signed=True)
        lines.append(_("After a double and a beaver: {equity}", equity=beaver))
    return [*lines, *_take_point(state, found, equities)]


def _answer(equities: CubeEquities) -> str:
    if equities.answer is Kind.TAKE:
        return _("Take: playing on for twice the stake is better than giving up.")
    if equities.answer is Kind.DROP:
        return _("Drop: playing on for twice the stake costs more than giving up.")
    return _("Beaver: with the cube in hand, the higher the stake the better.")


def _double(state: State, equities: CubeEquities) -> str:
    if state.wins_match(state.turn, state.cube.value):
        return _("No double: this game already wins the match, so there is nothing to gain.")
    if equities.action is Kind.DOUBLE and equities.answer is Kind.DROP:
        return _("Double: the opponent should drop, and playing on is worth no more than that.")
    if equities.action is Kind.DOUBLE and equities.answer is Kind.BEAVER:
        return _("Double: it makes gammons count, though the opponent should beaver.")
    if equities.answer is Kind.BEAVER:
        return _("No double: the opponent would beaver.")
    if equities.action is Kind.DOUBLE:
        return _("Double: raising the stake pays, though the opponent should take.")
    if equities.too_good:
        return _("Too good to double: playing on is worth more than the opponent's drop.")
    return _("No double: the opponent would take, and holding on is worth more than that.")


def _take_point(state: State, found: Chances, equities: CubeEquities) -> list[str]:
    """Tell the take point, with a word where the answer is not the one that it would give."""
    if state.wins_match(state.turn, state.cube.value):
        return []
    taker = found if state.doubled else found.turned()
    lines = [
        say(
            N_("Take point at this score: {needed} wins, and the taker has {wins}.")
            if state.rules.length
            else N_("Take point: {needed} wins, and the taker has {wins}."),
            needed=percent(equities.take_point, 1),
            wins=percent(taker.win, 1),
        )
    ]
    spare, drops = taker.win - equities.take_point, equities.answer is Kind.DROP
    if drops and spare > 0 and taker.lose_gammon and gammons_count(state, state.turn, 2):
        lines.append(_("That leaves out the gammons lost, which make it a drop."))
    elif not drops and spare < 0 and not state.wins_match(1 - state.turn, 2 * state.cube.value):
        lines.append(_("That leaves out gammons and owning the cube, which make it a take."))
    return lines
