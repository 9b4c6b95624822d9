"""The lesson's headings."""

from bot.language import _, say
from bot.study.lesson import STEPS


def heading(number: int) -> str:
    title = say(STEPS[number].title)
    return _("{title} · step {step} of {steps}", title=title, step=number + 1, steps=len(STEPS))
