"""A player's profile."""

from collections.abc import Sequence
from datetime import UTC, datetime

from bot.analysis.rating import Errors
from bot.chat import words
from bot.chat.posts import Post, Upload, embed, illustrate
from bot.language import N_, Nn_, _, day, decimal, listed, ngettext, say
from bot.members.words import variant_name
from bot.play.model.views import MatchView
from bot.play.posts.names import escaped_names
from bot.play.words import terms
from bot.play.words.players import player_name, pr_in_matches, wins_and_losses
from bot.play.words.results import outcome_for, rating_word
from bot.play.words.terms import unusual
from bot.ratings.formula import Rating
from bot.ratings.model import PlayerResult, Standing, Title
from bot.ratings.profiles import Profile, record_of
from bot.render.graph import line_graph

_MOST_TITLES = 8

_RATING = N_("Rating: **{rating}** · place {place} · best {best}")
_PROVISIONAL_RATING = N_("Rating: **{rating}** (provisional) · place {place} · best {best}")
_WINNING_STREAK = Nn_("Streak: {count} win", "Streak: {count} wins")
_LOSING_STREAK = Nn_("Streak: {count} loss", "Streak: {count} losses")


def profile_post(profile: Profile, titles: Sequence[Title], name: str, may_attach: bool) -> Post:
    """Show a profile. Slow, as it draws a graph: call it in a thread."""
    results, course = profile.results, profile.course
    best = max((result.rating_after for result in course), default=0)
    rating = [_rating(*profile.place, best=best)] if profile.place else []
    others = [variant_name(other) for other in profile.others]
    also = [_("Also plays: {variants}. Choose with `variant`.", variants=others)] if others else []
    if not results:
        # Walkovers can win a title, and a rating can be imported.
        none = _("{player} has not finished a match here yet.", player=words.bold(name))
        if others:
            none = _("{player} has finished no match of this game here.", player=words.bold(name))
        return Post("\n".join([none, *rating, *also, *_titles(titles)]))
    rated, streak = [result for result in results if result.counts], profile.streak
    lines = [
        words.bold(name),
        *rating,
        # Translators: Each is a record of wins and losses.
        _("Rated: {rated} · all matches: {all}", rated=_record(rated), all=_record(results)),
        ngettext(
            "Gammons: {gammons} in {count} game won",
            "Gammons: {gammons} in {count} games won",
            sum(result.games_won for result in results),
            gammons=sum(result.gammons for result in results),
        ),
        say(_WINNING_STREAK if streak[0].won else _LOSING_STREAK, count=len(streak)),
    ]
    if analysed := [Errors(one.equity_lost, one.decisions) for one in results if one.decisions]:
        lines.append(pr_in_matches(sum(analysed, Errors()), len(analysed)))
    if profile.against_asker is not None:
        lines.append(
            _("Head to head, against you: {record}", record=_record(profile.against_asker))
        )
    lines += [*also, *_titles(titles), "", _("**Recent matches**")]
    lines += [_recent(*one) for one in profile.recent]
    page = embed(" · ".join([_("Profile"), *unusual(profile.variant)]), "\n".join(lines))
    return Post(
        embed=page, uploads=illustrate(page, _graph(course)) if rated and may_attach else []
    )


def line_to_share(place: int, standing: Standing, link: str | None) -> Post:
    said = _(
        "{name} is in place {place} of our backgammon leaderboard, rated {rating}.",
        name=words.plain(standing.name),
        place=place,
        rating=decimal(standing.score),
    )
    return Post(words.lines(said, link or "", "-# " + _("Copy this, and paste it anywhere.")))


def _rating(place: int, standing: Standing, best: float) -> str:
    sentence = _PROVISIONAL_RATING if standing.provisional else _RATING
    return say(sentence, rating=decimal(standing.score), place=place, best=decimal(best))


def _recent(result: PlayerResult, view: MatchView | str) -> str:
    change = round(result.rating_after) - round(result.rating_before)
    if isinstance(view, str):
        outcome = N_("Won v {opponent}") if result.won else N_("Lost v {opponent}")
        said = say(outcome, opponent=words.plain(player_name(view)))
        return " · ".join([said, decimal(change, signed=True), words.when(result.at, "d")])
    parts = (
        outcome_for(view, result.seat, escaped_names(view)[1 - result.seat]),
        decimal(change, signed=True) if result.counts else rating_word(view),
        words.when(result.at, "d"),
        _("match {match}", match=result.match_id),
    )
    return " · ".join(parts)


def _titles(titles: Sequence[Title]) -> list[str]:
    shown = [
        f"{words.plain(terms.title(one.occasion))} ({datetime.fromtimestamp(one.at, UTC).year})"
        for one in titles[:_MOST_TITLES]
    ]
    if more := len(titles[_MOST_TITLES:]):
        shown.append(ngettext("{count} more", "{count} more", more))
    return [_("🏆 Titles: {titles}", titles=listed(shown))] if titles else []


def _record(results: Sequence[PlayerResult]) -> str:
    return wins_and_losses(*record_of(results))


def _graph(rated: Sequence[PlayerResult]) -> Upload:
    values = [] if rated[0].sets_rating else [rated[0].rating_before]
    values += [result.rating_after for result in rated]
    days = day(rated[0].at), day(rated[-1].at)
    described = _(
        "The rating after each match, from {first} to {last}.",
        first=decimal(values[0]),
        last=decimal(values[-1]),
    )
    return Upload(
        "rating.png", line_graph(values, baseline=Rating().value, x_labels=days), described
    )
