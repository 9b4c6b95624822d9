"""Deadlines, reminders and vacations, in words."""

from bot.competition.clocks import Alarm
from bot.engine.events import Seat
from bot.model.matches import MatchView
from bot.services.play.vacations import DAYS_A_YEAR, Vacation
from bot.ui import words
from bot.ui.posts import Post

_REMINDERS = {
    Alarm.TURN_SPENT: "this turn's time is spent, and your bank is running",
    Alarm.BANK_LOW: "your bank of time is nearly spent",
}


def call(view: MatchView, pinged: Seat | None = None, reminder: Alarm | None = None) -> str:
    """The line above the board."""
    seat = view.match.state.decider
    mover, other = (words.call(view, one, ping=one == pinged) for one in (seat, 1 - seat))
    if view.is_computer(seat):
        return f"{mover} can't think just now, as its engine is not running. It will try again."
    if view.claimable:
        return f"{other}, {mover} is out of time. Until you claim the win, they may still move."
    return f"{mover}, a reminder: {_REMINDERS[reminder]}." if reminder else f"{mover}, your turn."


def deadline(view: MatchView) -> str:
    """A line to add to the board, if there is a clock."""
    if view.timing.stranded:
        return "\nI can't post in this channel, so no clock runs. `/resume` takes the match on."
    if (due := due_by(view)) is None:
        return ""
    if view.claimable:
        return f"\n⏳ Time ran out {words.when(due)}."
    return f"\n⏳ Until {words.moment(due)}"


def due_by(view: MatchView) -> float | None:
    """The end of the clock, or of the round if that comes first."""
    occasion = view.terms.occasion
    times = view.deadline, occasion.deadline if occasion else None
    return min(filter(None, times), default=None)


def round_deadline(view: MatchView) -> str:
    """A line to add, for a match that a deadline can cut short."""
    occasion, clock = view.terms.occasion, view.timing.clock
    if not (occasion and occasion.deadline and clock):
        return ""
    return (
        f"\nIf it is unfinished {words.when(occasion.deadline)}, whoever has used more time loses. "
        f"Before this turn: {time_used(view, clock.used)}."
    )


def time_used(view: MatchView, used: tuple[float, float]) -> str:
    times = zip(words.names(view), map(words.clock_time, used), strict=True)
    return ", ".join(f"{name} {time}" for name, time in times)


def reminder_post(view: MatchView, reminder: Alarm) -> Post:
    opponent = words.names(view)[1 - view.match.state.decider]
    return Post(
        f"A reminder from your match with **{opponent}**: {_REMINDERS[reminder]}."
        f"{deadline(view)}\n[Go to the board]({words.board_link(view)})"
    )


def vacation_post(vacation: Vacation) -> Post:
    state = (
        f"Your clocks are stopped until {words.when(vacation.until, 'f')}. "
        "Live clocks and the deadlines of tournament rounds go on. `/vacation days:0` ends it."
        if vacation.until
        else "You are not on vacation."
    )
    if vacation.overdue:
        listed = ", ".join(map(str, vacation.overdue[:20]))
        state += (
            f"\n⚠️ Your time is already out in match {listed}. Move there, or it can be claimed."
        )
    return Post(f"{state}\nYou have {vacation.days_left} of this year's {DAYS_A_YEAR} days left.")
