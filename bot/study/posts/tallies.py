"""Wording the answers that were given to a question."""

from bot.chat import words
from bot.engine.events import Event, Kind
from bot.engine.spelling import in_own_words
from bot.study.words.reports import action_name


def answer_name(action: str) -> str:
    if action in list(Kind):
        return action_name(Event(Kind(action)))
    return words.code(in_own_words(action))


def tally_line(action: str, count: int, *, right: bool) -> str:
    return f"{'✅' if right else '❌'} {answer_name(action)} · 👤 {count}"
