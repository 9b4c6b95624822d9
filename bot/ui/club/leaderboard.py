"""A leaderboard's page."""

from bot.competition.ratings import ESTABLISHED_DECISIONS, ESTABLISHED_OPPONENTS
from bot.model.results import Standing
from bot.plurals import count
from bot.services.club.leaderboard import ACTIVE_DAYS, Page, Ranking
from bot.ui import words
from bot.ui.posts import Post, embed, page_buttons

_TITLES = {
    Ranking.RATING: "Leaderboard",
    Ranking.MONTH: "Leaderboard: rating gained this month",
    Ranking.PR: "Leaderboard: PR in analysed rated matches",
}


def leaderboard_post(page: Page, asker: str) -> Post:
    if not page.places:
        return Post("Nobody is on this leaderboard yet. Finish a rated match from `/challenge`.")
    lines = [_line(page.ranking, *place) for place in page.places]
    own = _line(page.ranking, *page.own) if page.own else f"{words.plain(asker)} has none here yet."
    lines += ["", "**Your place**", own]
    footer = f"Page {page.number} of {page.pages} · {count(page.size, 'player')}"
    footer += f" active in the last {ACTIVE_DAYS} days" * page.active
    if any(standing.provisional for _, standing in [*page.places, *filter(None, [page.own])]):
        footer += " · provisional until " + (
            f"{ESTABLISHED_DECISIONS} decisions are analysed"
            if page.ranking is Ranking.PR
            else f"{ESTABLISHED_OPPONENTS} opponents are met"
        )
    rows = [page_buttons("ranking", (page.ranking, int(page.active)), page.number, page.pages)]
    return Post(embed=embed(_TITLES[page.ranking], "\n".join(lines), footer), rows=rows)


def _line(ranking: Ranking, place: int, standing: Standing) -> str:
    parts = (
        f"`{place:>2}.` **{words.plain(standing.name)}**",
        {
            Ranking.RATING: f"{round(standing.score)}",
            Ranking.MONTH: f"{round(standing.score):+}",
        }.get(ranking),
        None if standing.pr is None else f"PR {standing.pr:.1f}",
        f"{standing.wins} W {standing.losses} L",
        "*provisional*" * standing.provisional,
    )
    return " · ".join(filter(None, parts))
