"""Deadlines, reminders and vacations, in words."""

from bot.competition.clocks import Alarm
from bot.engine.events import Seat
from bot.services.vacations import DAYS_A_YEAR, Vacation
from bot.storage.records import Session
from bot.ui import words
from bot.ui.posts import Post

_REMINDERS = {
    Alarm.TURN_SPENT: "this turn's time is spent, and your bank is running",
    Alarm.BANK_LOW: "your bank of time is nearly spent",
}


def call(session: Session, pinged: Seat | None = None, reminder: Alarm | None = None) -> str:
    """The line above the board."""
    seat = session.match.state.decider
    mover, other = (words.call(session, one, ping=one == pinged) for one in (seat, 1 - seat))
    if session.is_computer(seat):
        return f"{mover} can't think just now, as its engine is not running. It will try again."
    if session.claimable:
        return f"{other}, {mover} is out of time. Until you claim the win, they may still move."
    return f"{mover}, a reminder: {_REMINDERS[reminder]}." if reminder else f"{mover}, your turn."


def deadline(session: Session) -> str:
    """A line to add to the board, if there is a clock."""
    if session.timing.stranded:
        return "\nI can't post in this channel, so no clock runs. `/resume` takes the match on."
    if (due := due_by(session)) is None:
        return ""
    if session.claimable:
        return f"\n⏳ Time ran out {words.when(due)}."
    return f"\n⏳ Until {words.moment(due)}"


def due_by(session: Session) -> float | None:
    """The end of the clock, or of the round if that comes first."""
    occasion = session.terms.occasion
    times = session.deadline, occasion.deadline if occasion else None
    return min(filter(None, times), default=None)


def round_deadline(session: Session) -> str:
    """A line to add, for a match that a deadline can cut short."""
    occasion, clock = session.terms.occasion, session.timing.clock
    if not (occasion and occasion.deadline and clock):
        return ""
    return (
        f"\nIf it is unfinished {words.when(occasion.deadline)}, whoever has used more time loses. "
        f"Before this turn: {time_used(session, clock.used)}."
    )


def time_used(session: Session, used: tuple[float, float]) -> str:
    times = zip(words.names(session), map(words.clock_time, used), strict=True)
    return ", ".join(f"{name} {time}" for name, time in times)


def reminder_post(session: Session, reminder: Alarm) -> Post:
    opponent = words.names(session)[1 - session.match.state.decider]
    return Post(
        f"A reminder from your match with **{opponent}**: {_REMINDERS[reminder]}."
        f"{deadline(session)}\n[Go to the board]({words.board_link(session)})"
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
