"""A leaderboard's page."""

from bot.competition.ratings import ESTABLISHED_OPPONENTS
from bot.services.leaderboard import Page
from bot.storage.records import Standing
from bot.ui import words
from bot.ui.posts import Post, embed, page_buttons


def leaderboard_post(page: Page, asker: str) -> Post:
    if not page.places:
        return Post("Nobody has finished a rated match here yet. Start one with `/challenge`.")
    lines = [_line(*place) for place in page.places]
    own = _line(*page.own) if page.own else f"{words.plain(asker)} has no place here yet."
    lines += ["", "**Your place**", own]
    footer = f"Page {page.number} of {page.pages} · {words.count(page.size, 'player')}"
    if any(standing.provisional for _, standing in [*page.places, *filter(None, [page.own])]):
        footer += f" · provisional until {ESTABLISHED_OPPONENTS} opponents are met"
    rows = [page_buttons("leaderboard", (), page.number, page.pages)]
    return Post(embed=embed("Leaderboard", "\n".join(lines), footer), rows=rows)


def _line(place: int, standing: Standing) -> str:
    return (
        f"`{place:>2}.` **{words.plain(standing.name)}** · {round(standing.score)} · "
        f"{standing.wins} W {standing.losses} L{' · *provisional*' * standing.provisional}"
    )
