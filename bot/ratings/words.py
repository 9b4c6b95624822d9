"""What both screens say of a leaderboard."""

from bot.language import N_, _
from bot.ratings.leaderboard import Page, Ranking
from bot.ratings.model import Standing

TITLES = {
    Ranking.RATING: N_("Leaderboard"),
    Ranking.MONTH: N_("Leaderboard: rating gained this month"),
    Ranking.PR: N_("Leaderboard: PR in analysed rated matches"),
}


def movement(page: Page, standing: Standing) -> str:
    """Mark the places gained or lost. Empty if there are none."""
    climb = page.climbs.get(standing.player_id, 0)
    if climb is None:
        # Translators: A player was not on the leaderboard a week ago.
        return _("new")
    return f"▲{climb}" if climb > 0 else f"▼{-climb}" if climb else ""


def movement_legend(page: Page) -> str:
    return _("▲▼ places in the last week") if any(page.climbs.values()) else ""
