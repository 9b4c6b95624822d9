"""What two players' record is, and what a result adds to it."""

from collections.abc import Sequence

from bot.language import _, decimal, ngettext
from bot.play.model.matches import PublicMatch
from bot.play.words.terms import score


def record(names: Sequence[str], wins: tuple[int, int]) -> str:
    """Say who leads. Empty if they have never met."""
    most, fewest = max(wins), min(wins)
    if most == fewest:
        # Translators: Two players have beaten each other equally often.
        return _("Head to head, it is {score}.", score=score(most, fewest)) if most else ""
    leader = names[wins.index(most)]
    return _("{name} leads {score} head to head.", name=leader, score=score(most, fewest))


def of_result(view: PublicMatch, names: Sequence[str]) -> str:
    """Tell the pair's record and one piece of news at most, in one line."""
    if not (rivalry := view.facts.rivalry) or view.winner is None:
        return ""
    name, news = names[view.winner], ""
    if rivalry.climbed_to:
        news = _("{name} climbs to place {place}.", name=name, place=rivalry.climbed_to)
    elif rivalry.streak:
        news = ngettext(
            "{name} has won {count} in a row.",
            "{name} has won {count} in a row.",
            rivalry.streak,
            name=name,
        )
    elif rivalry.best_rating:
        best = decimal(rivalry.best_rating)
        news = _("{rating} is a new best for {name}.", name=name, rating=best)
    return " ".join(filter(None, [record(names, rivalry.wins), news]))
