"""The divisions in an imported sheet. They are for a league's next season, like `/league place`."""

from collections import Counter
from collections.abc import Iterable, Sequence

from bot.core.work import UnitOfWork
from bot.formats.sheets.refusals import CellRefusal, SheetError
from bot.imports.model import SheetName, SheetRow
from bot.tournaments import seasons
from bot.tournaments.leagues import MOST_MEMBERS
from bot.tournaments.model import League, Member
from bot.tournaments.rules.divisions import LARGEST
from bot.tournaments.store import leagues


def crowding(league: League, wanted: dict[str, int]) -> dict[str, SheetError]:
    """Find those for whom there is no room. A key is a user's ID, or a name that waits."""
    others = [one for one in league.members if str(one.user_id) not in wanted]
    sizes, found = Counter(one.placed for one in others), {}
    for key, division in wanted.items():
        sizes[division] += 1
        if sizes[division] == LARGEST + 1:
            found[key] = SheetError(CellRefusal.DIVISION_FULL, most=LARGEST)
        elif sizes.total() == MOST_MEMBERS + 1:
            found[key] = SheetError(CellRefusal.LEAGUE_FULL, most=MOST_MEMBERS)
    return found


async def _open(work: UnitOfWork, rows: Iterable[SheetRow]) -> list[League]:
    keys = sorted({row.league_id for row in rows if row.league_id})
    found = [await leagues.by_id(work.tx, key, lock=True) for key in keys]
    return [league for league in found if league and not league.closed]


async def place(work: UnitOfWork, rows: Sequence[SheetRow], names: dict[int, SheetName]) -> None:
    """Notes in each row what it takes to undo that. Nobody is put where it has since got full."""
    for league in await _open(work, rows):
        for row in rows:
            who = names[row.first_id]
            if row.league_id != league.id or not (who.player_id and who.user_id and row.division):
                continue
            member = league.member(who.user_id)
            alike = sum(one.placed == row.division for one in league.members if one is not member)
            if alike >= LARGEST or (not member and len(league.members) >= MOST_MEMBERS):
                continue
            row.placed_id, row.placed_before = who.player_id, member.placed or 0 if member else None
            if not member:
                league.members.append(member := Member(who.player_id, who.user_id, who.name))
            member.placed = row.division
        await seasons.save(work, league)


async def take_back(work: UnitOfWork, rows: Sequence[SheetRow]) -> None:
    """Take back an import's divisions, unless a season or a director has changed them since."""
    for league in await _open(work, (row for row in rows if row.placed_id)):
        members = {one.player_id: one for one in league.members}
        for row in rows:
            member = members.get(row.placed_id or 0)
            if row.league_id == league.id and member and member.placed == row.division:
                member.placed = row.placed_before or None
                if row.placed_before is None and member.division is None:
                    league.members.remove(member)
        await seasons.save(work, league)
    for row in rows:
        row.placed_id = row.placed_before = None
