"""A league's message, its next line-up and its announcements."""

from math import ceil

from bot.errors import RefusedError
from bot.model.tournaments import League, Member, News, Topic, Tournament
from bot.plurals import count
from bot.services.tournaments.seasons import Overview
from bot.ui import words
from bot.ui.posts import Button, Post, Style, embed, page_buttons
from bot.ui.tournaments.tables import PAGE, bold, likely_match, matches_of


def league_post(overview: Overview) -> Post:
    """The one message that stays current."""
    league, charter = overview.league, overview.league.charter
    if league.closed:
        return Post(embed=embed(words.plain(league.name), "This league is closed."))
    lines = [
        f"League of {matches_of(charter)}",
        f"{likely_match(charter)} A season lasts {words.duration(charter.season_seconds)}.",
        f"Divisions of up to {charter.division_size} play all against all. "
        f"Between two divisions, {charter.movers} go up and {charter.movers} down.",
        "",
        f"**{count(len(overview.members), 'player')}**. Newcomers play from the next season.",
    ]
    if league.season:
        lines.append(
            f"Season {league.season} is {'being played' if league.playing else 'over'}, in "
            f"{count(len(overview.divisions), 'division')}: see `/league standings`."
        )
    buttons = [
        Button("Join", "league-join", (league.id,), Style.success),
        Button("Leave", "league-leave", (league.id,)),
        Button("Next season", "league-line-up", (league.id,)),
    ]
    page = embed(words.plain(league.name), "\n".join([*lines, _next_season(league)]))
    return Post(embed=page, rows=[buttons])


def _next_season(league: League) -> str:
    when = (
        words.moment(league.next_season_at) if league.next_season_at else "when a director says so"
    )
    return f"Season {league.season + 1} starts {when}."


def division_of(overview: Overview, user_id: int, number: int | None) -> Tournament:
    """That one, or else the user's own, or else the first."""
    member, lowest = overview.league.member(user_id), len(overview.divisions)
    number = number or (member.division if member else None) or 1
    if number > lowest:
        raise RefusedError(f"This season has {count(lowest, 'division')}.")
    return overview.divisions[number - 1]


def line_up_post(overview: Overview, page: int) -> Post:
    league = overview.league
    lines = [
        f"Division {number} · {bold(member.name)}{_change(member, number)}"
        for number, members in enumerate(overview.line_up, 1)
        for member in members
    ] or ["A season needs 2 players."]
    pages = ceil(len(lines) / PAGE)
    page = min(max(page, 1), pages)
    shown = embed(
        f"{words.plain(league.name)}: season {league.season + 1}, as things stand",
        "\n".join([_next_season(league), "", *lines[(page - 1) * PAGE : page * PAGE]]),
        f"Page {page} of {pages}",
    )
    return Post(embed=shown, rows=[page_buttons("league-page", (league.id,), page, pages)])


def _change(member: Member, division: int) -> str:
    if member.placed:
        return " · placed by a director"
    if member.division is None:
        return " · new"
    if member.division == division:
        return ""
    return " · promoted" if division < member.division else " · relegated"


def league_news_post(overview: Overview, news: News) -> Post | None:
    """None if it has been overtaken."""
    league = overview.league
    name = bold(league.name)
    if league.closed:
        return None
    if news.topic is Topic.TOO_FEW:
        return Post(f"{name} has fewer than 2 players, so it waits for `/league start`.")
    if news.number != league.season:
        return None
    if news.topic is Topic.SEASON:
        return Post(
            f"{name}: season {league.season} begins, in "
            f"{count(len(overview.divisions), 'division')}. "
            "Each match gets a thread, where I call its players."
        )
    line_up = line_up_post(overview, 1)
    return Post(f"{name}: season {league.season} is over.", line_up.embed, line_up.rows)
