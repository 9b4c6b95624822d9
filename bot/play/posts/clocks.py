"""Deadlines, reminders and vacations, in words."""

from bot.chat import words
from bot.chat.posts import Post
from bot.engine.events import Seat
from bot.language import N_, _, duration, listed, ngettext, say
from bot.play.model.clocks import Alarm
from bot.play.model.views import MatchView
from bot.play.posts.names import addressed, escaped_names
from bot.play.vacations import DAYS_A_YEAR, Vacation
from bot.render.themes import MARKS

_REMINDERS = {
    Alarm.TURN_SPENT: N_("This turn's time is spent, and your bank is running."),
    Alarm.BANK_LOW: N_("Your bank of time is nearly spent."),
}
_AT_THE_DEADLINE = N_(
    "If it is unfinished {when}, the leader wins unless they stall. Before this turn: {used}."
)


def call(view: MatchView, pinged: Seat | None = None, reminder: Alarm | None = None) -> str:
    """The line above the board."""
    seat = view.match.state.decider
    mover, other = (
        addressed(view, one, ping=one == pinged, short=True) for one in (seat, 1 - seat)
    )
    if view.is_computer(seat):
        return _("{name} has yet to play.", name=mover)
    if view.claimable:
        return _("{other}, {name} is out of time.", other=other, name=mover)
    if reminder:
        return _("{name}, a reminder: your turn.", name=mover)
    return _("{name}, your turn.", name=mover)


def deadline(view: MatchView, reminder: Alarm | None = None) -> str:
    if view.timing.channel_lost and not view.claimable:
        return _("This match has lost its channel, so no clock runs. `/resume` takes it on.")
    if (due := due_by(view)) is None:
        return ""
    if view.claimable:
        return _(
            "⏳ Time ran out {when}. Until the win is claimed, {name} may still move.",
            when=words.when(due),
            name=escaped_names(view)[view.match.state.decider],
        )
    # Translators: {when} reads like "in 2 hours".
    until = _("⏳ Time runs out {when}", when=words.when(due))
    return words.lines(say(_REMINDERS[reminder]) if reminder else "", until, _banks(view))


def _banks(view: MatchView) -> str:
    """Show the banks as they stood when this turn began."""
    if view.timing.clock is None:
        return ""
    first, second = (
        f"{mark} {duration(bank, 'short')}"
        for mark, bank in zip(MARKS, view.timing.clock.banks, strict=True)
    )
    # Translators: Each player's reserve of time.
    return _("Banks: {first} · {second}", first=first, second=second)


def due_by(view: MatchView) -> float | None:
    """The end of the clock, or of the round if that comes first."""
    occasion = view.terms.occasion
    times = view.deadline, occasion.deadline if occasion else None
    return min(filter(None, times), default=None)


def round_deadline(view: MatchView) -> str:
    """Name the deadline for a match that a deadline can cut short."""
    occasion, clock = view.terms.occasion, view.timing.clock
    if not (occasion and occasion.deadline and clock):
        return ""
    when, used = words.when(occasion.deadline), time_used(view, clock.used)
    return say(_AT_THE_DEADLINE, when=when, used=used)


def time_used(view: MatchView, used: tuple[float, float]) -> str:
    times = zip(escaped_names(view), used, strict=True)
    return listed(f"{name} {duration(time, 'short')}" for name, time in times)


def reminder_post(view: MatchView, reminder: Alarm) -> Post:
    opponent = escaped_names(view)[1 - view.match.state.decider]
    return Post(
        words.lines(
            _("A reminder from your match with **{name}**.", name=opponent),
            deadline(view, reminder),
            _("[Go to the board]({link})", link=view.board_link),
        )
    )


def vacation_post(vacation: Vacation) -> Post:
    state, overdue = _("You are not on vacation."), ""
    if vacation.until:
        state = _(
            "Your clocks are stopped until {moment}. Live clocks and the deadlines of tournament "
            "rounds go on. `/vacation days:0` ends it.",
            moment=words.when(vacation.until, "f"),
        )
    if late := vacation.overdue[:20]:
        overdue = ngettext(
            "⚠️ Your time is already out in match {matches}. Move there, or it can be claimed.",
            "⚠️ Your time is already out in matches {matches}. Move there, or they can be claimed.",
            len(late),
            matches=late,
        )
    left = _(
        "You have {left} of this year's {most} days left.",
        left=vacation.days_left,
        most=DAYS_A_YEAR,
    )
    return Post(words.lines(state, overdue, left))
