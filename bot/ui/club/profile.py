"""A player's profile."""

from collections.abc import Sequence
from datetime import UTC, datetime

from bot.analysis.rating import band
from bot.competition.ratings import Rating
from bot.model.results import PlayerResult
from bot.plurals import count
from bot.render.graph import line_graph
from bot.services.club.profiles import Profile, record_of
from bot.services.club.standings import pr_of
from bot.ui import words
from bot.ui.posts import Post, Upload, embed, illustrate

_MOST_TITLES = 8


def profile_post(profile: Profile, titles: Sequence[str], name: str, may_attach: bool) -> Post:
    """Slow, as it draws a graph: call it in a thread."""
    results = profile.results
    if not results:
        # Walkovers can win a title.
        lines = [f"**{words.plain(name)}** has not finished a match here yet.", *_titles(titles)]
        return Post("\n".join(lines))
    rated = [result for result in results if result.counts]
    streak = profile.streak
    lines = [f"**{words.plain(name)}**"]
    if profile.place:
        place, standing = profile.place
        best = max(result.rating_after for result in rated)
        lines.append(
            f"Rating: **{round(standing.score)}**{' (provisional)' * standing.provisional} · "
            f"place {place} · best {round(best)}"
        )
    games, gammons = (sum(r.games_won for r in results), sum(r.gammons for r in results))
    lines += [
        f"Rated: {_record(rated)} · all matches: {_record(results)}",
        f"Gammons: {gammons} in {count(games, 'game')} won",
        "Streak: "
        + (count(len(streak), "win") if streak[0].won else count(len(streak), "loss", "losses")),
    ]
    if (pr := pr_of(results)) is not None:
        analysed = count(
            sum(bool(r.decisions) for r in results), "analysed match", "analysed matches"
        )
        lines.append(f"PR: **{pr:.1f}** ({band(pr)}) in {analysed}")
    if profile.against_asker is not None:
        lines.append(f"Head to head, against you: {_record(profile.against_asker)}")
    lines += [*_titles(titles), "", "**Recent matches**"]
    for result, opponent, score in profile.recent:
        change = round(result.rating_after) - round(result.rating_before)
        lines.append(
            f"{'Won' if result.won else 'Lost'} {words.score(*score)} v {words.plain(opponent)} · "
            f"{f'{change:+}' if result.counts else 'friendly'} · {words.when(result.at, 'd')} · "
            f"match {result.match_id}"
        )
    page = embed("Profile", "\n".join(lines))
    return Post(embed=page, uploads=illustrate(page, _graph(rated)) if rated and may_attach else [])


def _titles(titles: Sequence[str]) -> list[str]:
    more = len(titles[_MOST_TITLES:])
    shown = ", ".join(map(words.plain, titles[:_MOST_TITLES]))
    return [f"🏆 Titles: {shown}" + f", and {more} more" * bool(more)] if titles else []


def _record(results: Sequence[PlayerResult]) -> str:
    return "{} W {} L".format(*record_of(results))


def _graph(rated: Sequence[PlayerResult]) -> Upload:
    values = [rated[0].rating_before, *(result.rating_after for result in rated)]
    first, last = (f"{datetime.fromtimestamp(r.at, UTC):%d %b %Y}" for r in (rated[0], rated[-1]))
    picture = line_graph(values, baseline=Rating().value, x_labels=(first, last))
    described = f"The rating after each match, from {round(values[0])} to {round(values[-1])}."
    return Upload("rating.png", picture, described)
