"""Votes, in words that both screens share."""

from collections.abc import Callable, Sequence

from bot.engine.events import Event, Kind
from bot.engine.plays import notation
from bot.engine.spelling import in_own_words
from bot.language import _, ngettext, say
from bot.study.questions import CHOICES
from bot.teams.model import Vote, tally

_CHOICES_TOLD = 3
Mark = Callable[[str], str]
"""Sets a play off from the text around it."""


def choice(event: Event, mark: Mark = str) -> str:
    if event.kind is Kind.MOVE:
        return mark(in_own_words(notation(event.steps)))
    return say(CHOICES[event.kind])


def told_tally(votes: Sequence[Vote], mark: Mark = str) -> str:
    """Tell a closed turn's votes in one line, the winning choice first. Empty without votes."""
    groups = tally(votes)
    counts = [(choice(one[0].event, mark), len(one)) for one in groups[:_CHOICES_TOLD]]
    if others := sum(map(len, groups[_CHOICES_TOLD:])):
        counts.append((_("something else"), others))
    parts = [
        # Translators: {choice} is a play, or such as "Double".
        ngettext("{choice} ({count} vote)", "{choice} ({count} votes)", count, choice=chosen)
        for chosen, count in counts
    ]
    return _("Last vote: {tally}", tally=" · ".join(parts)) if parts else ""


def own_vote(event: Event, mark: Mark = str) -> str:
    return _(
        "Your vote: {choice}. You can change it until the turn is played.",
        choice=choice(event, mark),
    )


def closing_vote(event: Event, mark: Mark = str) -> str:
    return _("Your vote: {choice}. It closed the turn.", choice=choice(event, mark))
