"""A leaderboard's page."""

from collections.abc import Sequence

from bot.chat import words
from bot.chat.posts import Button, Link, Post, embed, page_buttons, page_of
from bot.core.clock import DAY
from bot.language import Nn_, _, decimal, duration, listed, ngettext, say
from bot.members.words import variant_name
from bot.play.words.players import wins_and_losses
from bot.play.words.terms import unusual
from bot.ratings.formula import ESTABLISHED_DECISIONS, ESTABLISHED_OPPONENTS
from bot.ratings.leaderboard import ACTIVE_DAYS, Page, Ranking
from bot.ratings.model import Standing
from bot.ratings.words import TITLES, movement, movement_legend

_ALL = Nn_("{count} player", "{count} players")
_ACTIVE = Nn_(
    "{count} player active in the last {time}", "{count} players active in the last {time}"
)


def leaderboard_post(page: Page, asker: str, club: Sequence[Button | Link]) -> Post:
    """Show a page, with the ways to the `club`'s page if there is one."""
    title = " · ".join([say(TITLES[page.ranking]), *unusual(page.variant)])
    if not page.places:
        empty = _why_empty(page)
        if unusual(page.variant):
            return Post(embed=embed(title, empty), rows=[club])
        return Post(empty, rows=[club])
    lines = [line(page, *place) for place in page.places]
    lines += ["", _("**Your place**")]
    if page.own:
        lines.append(line(page, *page.own))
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
    shown = embed(
        title, "\n".join(lines), " · ".join(filter(None, [*footer, movement_legend(page)]))
    )
    table = page.variant, page.ranking, int(page.active)
    rows = [page_buttons("ranking-in", table, page.number, page.pages), club]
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


def line(page: Page, place: int, standing: Standing) -> str:
    ranking, parts = page.ranking, [f"`{place:>2}.` {words.bold(standing.name)}"]
    if ranking is not Ranking.PR:
        parts.append(decimal(standing.score, signed=ranking is Ranking.MONTH))
    if standing.pr is not None:
        parts.append(_("PR {pr}", pr=decimal(standing.pr, 1)))
    parts.append(wins_and_losses(standing.wins, standing.losses))
    parts += [_("*provisional*") if standing.provisional else "", movement(page, standing)]
    return " · ".join(filter(None, parts))
