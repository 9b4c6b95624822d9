"""How a message names and addresses the players of a match."""

from collections.abc import Iterable
from unicodedata import east_asian_width

from bot.chat.words import mention, plain, strong
from bot.core.addresses import in_discord
from bot.language import _, say
from bot.play.model.views import MatchView, SeedRolls
from bot.play.words.players import names_of
from bot.render.themes import COLOURS

_BOTH_NAMES = 18


def escaped_names(view: MatchView) -> tuple[str, str]:
    first, second = names_of(view)
    return plain(first), plain(second)


def short_names(view: MatchView) -> tuple[str, str]:
    """Shorten the names, so that both fit one line of a phone."""
    if view.terms.team and not view.terms.level:
        return say(COLOURS[0]), say(COLOURS[1])
    whole = (names_of(view)[0], _("Computer")) if view.terms.level else names_of(view)
    first, second = (
        plain(_cut(name, _BOTH_NAMES - min(_width(other), _BOTH_NAMES // 2)))
        for name, other in (whole, whole[::-1])
    )
    return first, second


def _width(text: str) -> int:
    return sum(1 + (east_asian_width(letter) in "WF") for letter in text)


def _cut(name: str, room: int) -> str:
    if _width(name) <= room:
        return name
    while _width(name) > room - 2:
        name = name[:-1]
    return f"{name.rstrip()}…"


def addressed(view: MatchView, seat: int, *, ping: bool, short: bool = False) -> str:
    """How a message addresses a player."""
    users = user_ids(view, [seat])
    name = (short_names if short else escaped_names)(view)[seat]
    return mention(users[0]) if ping and users else strong(name)


def user_ids(view: MatchView, seats: Iterable[int]) -> list[int]:
    """List those who can be pinged: neither the computer, a team nor an erased player."""
    if view.terms.team:
        return []
    people = (view.players[seat] for seat in seats if not view.is_computer(seat))
    return [player.user_id for player in people if player.user_id]


def seed_link(view: MatchView, rolls_of_seed: SeedRolls) -> str:
    return in_discord(view.guild_id, rolls_of_seed.channel_id, rolls_of_seed.message_id)
