"""A league's message, its next line-up and its announcements."""

from math import ceil

from bot.chat import words
from bot.chat.posts import Button, Post, Style, embed, page_buttons, page_of
from bot.chat.words import bold
from bot.core.addresses import league_path
from bot.errors import RefusedError
from bot.language import Nn_, _, duration, ngettext, say
from bot.play.words.terms import pace_of
from bot.tournaments.model import League, Member, News, NewsTopic, Tournament
from bot.tournaments.posts.tables import PAGE, likely_match, live_page
from bot.tournaments.refusals import LeagueRefusal
from bot.tournaments.seasons import Overview
from bot.tournaments.words import league_terms, local_time, who_moves

_SEASON_IN_PLAY = Nn_(
    "Season {season} is being played, in {count} division: see `/league standings`.",
    "Season {season} is being played, in {count} divisions: see `/league standings`.",
)
_SEASON_OVER = Nn_(
    "Season {season} is over, in {count} division: see `/league standings`.",
    "Season {season} is over, in {count} divisions: see `/league standings`.",
)


def league_post(overview: Overview, site: str | None) -> Post:
    """The one message that stays current."""
    league, conditions = overview.league, overview.league.conditions
    if league.closed:
        return Post(embed=embed(words.plain(league.name), _("This league is closed.")))
    season = _("A season lasts {time}.", time=duration(conditions.season_seconds))
    lines = [
        league_terms(conditions),
        pace_of(conditions.pace, conditions.length),
        f"{likely_match(conditions)} {season}",
        _("Divisions of up to {size} play all against all.", size=conditions.division_size),
        who_moves(overview),
        "",
        ngettext(
            "**{count} player**. Newcomers play from the next season.",
            "**{count} players**. Newcomers play from the next season.",
            len(overview.members),
        ),
    ]
    if league.season:
        state = _SEASON_IN_PLAY if league.playing else _SEASON_OVER
        lines.append(say(state, season=league.season, count=len(overview.divisions)))
    buttons = [
        Button(_("Join"), "league-join", (league.id,), Style.success),
        Button(_("Leave"), "league-leave", (league.id,)),
        Button(_("Next season"), "league-line-up", (league.id,)),
    ]
    page = embed(words.plain(league.name), "\n".join([*lines, _next_season(league)]))
    return Post(embed=page, rows=[[*buttons, *live_page(site, league_path(league.id, league.key))]])


def _next_season(league: League) -> str:
    season = league.season + 1
    if not league.next_season_at:
        return _("Season {season} starts when a director says so.", season=season)
    return _(
        "Season {season} starts {when}: that is {local}.",
        season=season,
        when=words.moment(league.next_season_at),
        local=local_time(league.next_season_at, league.conditions.zone),
    )


def division_of(overview: Overview, user_id: int, number: int | None) -> Tournament:
    """Find that one, or else the user's own, or else the first."""
    member, lowest = overview.league.member(user_id), len(overview.divisions)
    number = number or (member.division if member else None) or 1
    if number > lowest:
        raise RefusedError(LeagueRefusal.NO_SUCH_DIVISION, count=lowest)
    return overview.divisions[number - 1]


def line_up_post(overview: Overview, page: int) -> Post:
    league = overview.league
    lines = [
        _line(member, number)
        for number, members in enumerate(overview.line_up, 1)
        for member in members
    ] or [_("A season needs 2 players.")]
    pages = ceil(len(lines) / PAGE)
    page = min(max(page, 1), pages)
    shown = embed(
        _(
            "{league}: season {season}, as things stand",
            league=words.plain(league.name),
            season=league.season + 1,
        ),
        "\n".join([_next_season(league), "", *lines[(page - 1) * PAGE : page * PAGE]]),
        page_of(page, pages),
    )
    return Post(embed=shown, rows=[page_buttons("league-page", (league.id,), page, pages)])


def _line(member: Member, division: int) -> str:
    parts = [_("Division {division}", division=division), bold(member.name)]
    if member.placed:
        parts.append(_("placed by a director"))
    elif member.division is None:
        # Translators: Of a player in a league, like "promoted".
        parts.append(_("new"))
    elif member.division != division:
        parts.append(_("promoted") if division < member.division else _("relegated"))
    return " · ".join(parts)


def league_news_post(overview: Overview, news: News) -> Post | None:
    """Tell a league's news. None if it has been overtaken."""
    league = overview.league
    name = bold(league.name)
    if league.closed:
        return None
    if news.topic is NewsTopic.TOO_FEW:
        return Post(
            _("{league} has fewer than 2 players, so it waits for `/league start`.", league=name)
        )
    if news.number != league.season:
        return None
    if news.topic is NewsTopic.SEASON:
        return Post(
            ngettext(
                "{league}: season {season} begins, in {count} division. Each match gets a thread.",
                "{league}: season {season} begins, in {count} divisions. Each match gets a thread.",
                len(overview.divisions),
                league=name,
                season=league.season,
            )
        )
    line_up = line_up_post(overview, 1)
    text = _("{league}: season {season} is over.", league=name, season=league.season)
    return Post(text, line_up.embed, line_up.rows)
