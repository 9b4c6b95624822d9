"""A leaderboard's page."""

from bot.chat import words
from bot.chat.posts import Post, embed, page_buttons, page_of
from bot.core.clock import DAY
from bot.language import N_, Nn_, _, decimal, duration, listed, ngettext, say
from bot.members.words import variant_name
from bot.play.words.players import wins_and_losses
from bot.play.words.terms import unusual
from bot.ratings.formula import ESTABLISHED_DECISIONS, ESTABLISHED_OPPONENTS
from bot.ratings.leaderboard import ACTIVE_DAYS, Page, Ranking
from bot.ratings.model import Standing

_TITLES = {
    Ranking.RATING: N_("Leaderboard"),
    Ranking.MONTH: N_("Leaderboard: rating gained this month"),
    Ranking.PR: N_("Leaderboard: PR in analysed rated matches"),
}
_ALL = Nn_("{count} player", "{count} players")
_ACTIVE = Nn_(
    "{count} player active in the last {time}", "{count} players active in the last {time}"
)


def leaderboard_post(page: Page, asker: str) -> Post:
    title = " · ".join([say(_TITLES[page.ranking]), *unusual(page.variant)])
    if not page.places:
        empty = _why_empty(page)
        return Post(embed=embed(title, empty)) if unusual(page.variant) else Post(empty)
    lines = [_line(page.ranking, *place) for place in page.places]
    lines += ["", _("**Your place**")]
    if page.own:
        lines.append(_line(page.ranking, *page.own))
    elif page.own_hidden:
        lines.append(_("{player} has one, but `active` hides it.", player=words.plain(asker)))
    else:
        lines.append(_("{player} has none here yet.", player=words.plain(asker)))
    footer = [
        page_of(page.number, page.pages),
        say(_ACTIVE if page.active else _ALL, count=page.size, time=duration(ACTIVE_DAYS * DAY)),
    ]
    if any(standing.provisional for _place, standing in [*page.places, *filter(None, [page.own])]):
        footer.append(_provisional_until(page.ranking))
    shown = embed(title, "\n".join(lines), " · ".join(footer))
    table = page.variant, page.ranking, int(page.active)
    rows = [page_buttons("ranking-in", table, page.number, page.pages)]
    return Post(embed=shown, rows=rows)


def _why_empty(page: Page) -> str:
    if page.inactive:
        return ngettext(
            "`active` hides {count} player, who has had no rated match in {time}.",
            "`active` hides all {count} players, as none has had a rated match in {time}.",
            page.inactive,
            time=duration(ACTIVE_DAYS * DAY),
        )
    if page.variant in page.rated_in and page.ranking is Ranking.MONTH:
        return _("No rated match has been finished this month. `by:rating` shows the ratings.")
    if page.variant in page.rated_in:
        return _("No rated match has given a PR yet. `by:rating` shows the ratings.")
    if page.rated_in:
        return _(
            "There are no ratings in {variant} yet. Choose a `variant` to see those in {others}.",
            variant=variant_name(page.variant),
            others=listed(map(variant_name, page.rated_in)),
        )
    return _("Nobody is on this leaderboard yet. Finish a rated match from `/challenge`.")


def _provisional_until(ranking: Ranking) -> str:
    if ranking is Ranking.PR:
        return ngettext(
            "provisional until {count} decision is analysed",
            "provisional until {count} decisions are analysed",
            ESTABLISHED_DECISIONS,
        )
    return ngettext(
        "provisional until {count} opponent is met",
        "provisional until {count} opponents are met",
        ESTABLISHED_OPPONENTS,
    )


def _line(ranking: Ranking, place: int, standing: Standing) -> str:
    parts = [f"`{place:>2}.` {words.bold(standing.name)}"]
    if ranking is not Ranking.PR:
        parts.append(decimal(standing.score, signed=ranking is Ranking.MONTH))
    if standing.pr is not None:
        parts.append(_("PR {pr}", pr=decimal(standing.pr, 1)))
    parts.append(wins_and_losses(standing.wins, standing.losses))
    return " · ".join([*parts, _("*provisional*")] if standing.provisional else parts)
