"""A tournament's announcements."""

from collections.abc import Sequence

from bot.competition.draws import Format, Seed
from bot.model.tournaments import News, Stage, Topic, Tournament
from bot.plurals import count
from bot.services.tournaments.fixtures import link, title
from bot.ui import words
from bot.ui.posts import Post
from bot.ui.tournaments.tables import bold

_MOST_NAMED = 8

_RULINGS = {
    Topic.CORRECTED: "the standings now follow the ruling on match {}.",
    Topic.REPLAYED: "match {} was voided, so it is played again.",
    Topic.STANDS: "the ruling on match {} comes too late to change the bracket, which stands.",
}


def linked(tournament: Tournament, text: str) -> str:
    return f"{text} [Standings](<{link(tournament)}>)"


def news_post(tournament: Tournament, news: News) -> Post | None:
    """None if it has been overtaken."""
    name = bold(tournament.name)
    if news.topic is Topic.END:
        return _end_post(tournament) if tournament.stage is Stage.FINISHED else None
    if news.topic is Topic.ROUND:
        current = tournament.stage is Stage.RUNNING and tournament.draw.round == news.number
        return Post(linked(tournament, _round(tournament))) if current else None
    if news.topic is Topic.TOO_FEW:
        return Post(f"{name} is cancelled: it had fewer than 2 players at its start.")
    if news.topic is Topic.DEADLINE:
        return Post(
            f"{bold(title(tournament, news.number))}: the deadline has passed. In each unfinished "
            "match, whoever had used more time or had not turned up has lost."
        )
    return Post(linked(tournament, f"{name}: {_RULINGS[news.topic].format(news.number)}"))


def _round(tournament: Tournament) -> str:
    draw = tournament.draw
    pairings = draw.in_round(draw.round)
    matches = count(sum(not one.bye for one in pairings), "match", "matches")
    byes = [one.winner for one in pairings if one.bye and one.winner]
    absent = [seed for one in draw.in_round(draw.round - 1) for seed in sorted(one.absent)]
    text = (
        f"{bold(title(tournament, draw.round))}: {matches}, to finish by "
        f"{words.moment(tournament.timetable.deadline)}. "
        "Each gets a thread, where I call its players."
    )
    if byes:
        text += f" A bye goes to {_named(tournament, byes)}."
    if absent and draw.format is Format.SWISS:
        text += f" Withdrawn for not turning up: {_named(tournament, absent)}."
    return text


def _named(tournament: Tournament, seeds: Sequence[Seed]) -> str:
    if len(seeds) > _MOST_NAMED:
        return f"{len(seeds)} players"
    return ", ".join(bold(tournament.entry(seed).name) for seed in seeds)


def _end_post(tournament: Tournament) -> Post:
    champion, draw, name = tournament.champion, tournament.draw, bold(tournament.name)
    if champion is None:
        return Post(f"{name} is cancelled, as nobody remains in it.")
    pings = [champion.user_id] if champion.user_id else []
    text = " ".join(["🏆", bold(champion.name), f"wins {name}!", *map(words.mention, pings)])
    if draw.format is Format.SWISS and draw.round < draw.rounds and draw.size - len(draw.gone) > 1:
        text += " It ended early, as no round was left without a rematch or a second bye."
    return Post(linked(tournament, text), pings=pings)
