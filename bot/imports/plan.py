"""What importing a sheet would change. Nothing here is stored."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import product
from typing import NamedTuple

from bot.core.clock import DAY
from bot.core.people import Person
from bot.engine.rules import Variant
from bot.formats.sheets.refusals import CellRefusal, SheetError
from bot.formats.sheets.sheet import Cell, RowFault, Sheet, SheetRating, SheetResult, Who, name_key
from bot.imports import placing
from bot.imports.past import Entry, Past
from bot.ratings.positions import A_SECOND
from bot.tournaments.model import League

_FORMER = ""


@dataclass(frozen=True, slots=True)
class Proposal:
    file: str
    sheet: Sheet
    members: Mapping[str, Person]
    """By key, those whom Discord knows in this server."""
    league: League | None = None
    variant: Variant = Variant.BACKGAMMON


class Change(NamedTuple):
    name: str
    before: float | None
    after: float | None


@dataclass(slots=True)
class ImportPlan:
    variant: Variant
    ratings: list[SheetRating] = field(default_factory=list)
    results: list[tuple[SheetResult, int]] = field(default_factory=list)
    """Each with its count among those of its day that are alike."""
    known: int = 0
    """The rows that are there already."""
    shared: set[int] = field(default_factory=set)
    """The keys of those among them that an earlier import brought."""
    moved_on: list[tuple[str, float, float]] = field(default_factory=list)
    """Each rating that is skipped though its player has another by now: name, that one, theirs."""
    members: dict[str, Person] = field(default_factory=dict)
    """By key, whom each of the sheet's names stands for."""
    names: dict[str, tuple[str, Person | None]] = field(default_factory=dict)
    """By key, those to store: as the sheet has it, and who that is."""
    linked: int = 0
    """The names of earlier imports that stop waiting."""
    strangers: int = 0
    """The IDs that were not found among the members."""
    outdated: int = 0
    """The results that are older than an imported rating of one of their players."""
    changes: list[Change] = field(default_factory=list)
    faults: list[RowFault] = field(default_factory=list)

    @property
    def waiting(self) -> list[str]:
        return [label for label, person in self.names.values() if person is None]

    @property
    def empty(self) -> bool:
        return not (self.ratings or self.results or self.linked)


def is_latest(at: float, now: float) -> bool:
    """A result of today with no time comes after all others, and so does one from ahead of UTC."""
    return at >= int(now) or at == now // DAY * DAY + DAY / 2


def _people(proposal: Proposal, past: Past) -> dict[str, tuple[str, Person | None]]:
    """A director's link goes first, then a name that stands beside an ID, and then a username."""
    named = dict.fromkeys(proposal.sheet.people())
    found: dict[str, tuple[str, Person | None]] = {}

    def linked(key: str) -> Person | None:
        if not ((known := past.names.get(key)) and known.user_id):
            return None
        member = proposal.members.get(key)
        return (
            member
            if member and member.user_id == known.user_id
            else Person(known.user_id, known.name)
        )

    # Of a name's spellings, one in capitals is used last.
    for who in sorted(named, key=lambda one: one.name.isupper()):
        person = linked(who.key) or proposal.members.get(who.key)
        # A spreadsheet keeps 15 digits of a number.
        if not person and who.user_id and (who.name[15:].strip("0") or len(who.name) < 17):
            person = Person(who.user_id, who.also or who.name)
        found.setdefault(who.key, (who.name, person))
    beside: dict[str, dict[str, Who]] = {}
    for who in named:
        if who.also:
            beside.setdefault(name_key(who.also), {})[who.key] = who
    # Among ratings, a row that has only this name is a namesake's.
    taken = {one.player.key for one in proposal.sheet.ratings}
    for key, some in beside.items():
        who, *namesakes = some.values()
        if not (namesakes or key in taken or linked(key)) and (person := found[who.key][1]):
            found[key] = who.also, person
    return found


def make(proposal: Proposal, past: Past, now: float) -> ImportPlan:
    """Work out what an import would do. Slow: call it in a thread."""
    plan, people = ImportPlan(proposal.variant), _people(proposal, past)

    @cache
    def matched(who: Who) -> Who:
        person = people.get(who.key, ("", None))[1]
        return Who(person.name, person.user_id) if person else Who(who.name)

    def relinked(one: Entry, *, stored: bool) -> Entry:
        def of(who: Who) -> Who:
            return who if stored and who.user_id else matched(who)

        if isinstance(one, SheetRating):
            return replace(one, player=of(one.player))
        return SheetResult(one.at, of(one.winner), of(one.loser), one.length, row_id=one.row_id)

    earlier = [(position, relinked(one, stored=True)) for position, one in past.entries]
    entries = [one for _, one in earlier]
    _plan_results(plan, proposal.sheet, entries, past.former, matched)

    def position(at: float) -> float:
        return float("inf") if is_latest(at, now) else (int(at) + 1) * A_SECOND - 1

    added = [(position(one.at), relinked(one, stored=False)) for one, _ in plan.results]
    merged = [one for _, one in sorted([*earlier, *added], key=lambda pair: pair[0])]
    _plan_ratings(plan, proposal, past, merged, matched)
    merged += [relinked(one, stored=False) for one in plan.ratings]
    plan.outdated = _outdated(merged, {id(one) for _, one in added})
    plan.changes = changes(past, merged)
    plan.members = {key: person for key, (_, person) in people.items() if person}
    _plan_names(plan, proposal, past, people)
    return plan


def _plan_results(
    plan: ImportPlan,
    sheet: Sheet,
    entries: list[Entry],
    former: set[str],
    matched: Callable[[Who], Who],
) -> None:
    """Plan the results. Two players may meet twice in a day, so like results are counted."""

    def key(who: Who) -> str:
        return _FORMER if who.key in former else who.key

    known: dict[tuple[object, ...], list[int | None]] = {}
    for old in entries:
        if isinstance(old, SheetResult):
            alike = old.at // DAY, old.length, key(old.winner), key(old.loser)
            known.setdefault(alike, []).append(old.row_id)
    seen: Counter[tuple[object, ...]] = Counter()
    for one in sheet.results:
        winner, loser = matched(one.winner), matched(one.loser)
        if winner.key == loser.key:
            _fault(plan, one.cell, SheetError(CellRefusal.SAME_PLAYER))
        # An erased player has no name here, but the sheet still has it.
        sides = product((key(winner), _FORMER), (key(loser), _FORMER))
        likes = [(one.at // DAY, one.length, *pair) for pair in sides]
        seen[likes[0]] += 1
        if like := next((like for like in likes if known.get(like)), None):
            plan.shared.update(filter(None, [known[like].pop(0)]))
            plan.known += 1
        else:
            plan.results.append((one, seen[likes[0]]))


def _plan_ratings(
    plan: ImportPlan,
    proposal: Proposal,
    past: Past,
    entries: list[Entry],
    matched: Callable[[Who], Who],
) -> None:
    """Plan the ratings. One that the player has now, or that was last imported, is skipped."""
    present, league = past.ratings(entries), proposal.league
    last = {one.player.key: one for one in entries if isinstance(one, SheetRating) and one.rating}
    rows: dict[str, SheetRating] = {}
    for one in proposal.sheet.ratings:
        who = matched(one.player)
        if (first := rows.setdefault(who.key, one)) is not one:
            _listed_twice(plan, first, one)
            continue
        has = present[who.key][1] if who.key in present else None
        given = last.get(who.key)
        at_present = has is not None and one.rating in (has.value, round(has.value, 2))
        again = given and (given.rating, given.experience) == (one.rating, one.experience)
        if given and given.row_id and given.rating == one.rating and (again or at_present):
            plan.shared.add(given.row_id)
            if has and one.rating and not at_present:
                plan.moved_on.append((who.name, one.rating, has.value))
        if again or (has and at_present and one.experience in (None, has.experience)):
            one = replace(one, rating=None, experience=None)
        if not league or one.division == past.divisions.get((league.id, who.key)):
            one = replace(one, division=None)
        if one.rating or one.division:
            plan.ratings.append(one)
        else:
            plan.known += 1
    if league:
        wanted = {matched(one.player).key: one.division for one in plan.ratings if one.division}
        for key, error in placing.crowding(league, wanted).items():
            _fault(plan, rows[key].cell, error)


def _listed_twice(plan: ImportPlan, first: SheetRating, again: SheetRating) -> None:
    assert first.cell
    assert again.cell
    if replace(first, player=again.player) == again:
        plan.known += 1
    elif first.cell.tab == again.cell.tab:
        _fault(plan, again.cell, SheetError(CellRefusal.LISTED_TWICE, row=first.cell.row))
    else:
        _fault(plan, again.cell, SheetError(CellRefusal.IN_TWO_TABS, tab=first.cell.tab))


def _fault(plan: ImportPlan, cell: Cell | None, error: SheetError) -> None:
    assert cell
    plan.faults.append(RowFault(cell, error))


def _outdated(entries: list[Entry], new: set[int]) -> int:
    rated_later, count = set[str](), 0
    for one in reversed(entries):
        if isinstance(one, SheetResult):
            count += id(one) in new and not rated_later.isdisjoint((one.winner.key, one.loser.key))
        elif one.rating:
            rated_later.add(one.player.key)
    return count


def changes(past: Past, entries: list[Entry]) -> list[Change]:
    """Compare the members' ratings with those after other entries, the best first."""
    before, after = past.ratings(one for _, one in past.entries), past.ratings(entries)
    found = [
        Change(who.name, *(some[key][1].value if key in some else None for some in (before, after)))
        for key, (who, _) in (before | after).items()
        if who.user_id
    ]
    return sorted(
        (one for one in found if one.before != one.after), key=lambda one: -(one.after or 0)
    )


def _plan_names(
    plan: ImportPlan, proposal: Proposal, past: Past, people: dict[str, tuple[str, Person | None]]
) -> None:
    used = Sheet(plan.ratings, [one for one, _ in plan.results]).people()
    keys = {key for who in set(used) for key in (who.key, name_key(who.also))}
    for key, (label, person) in people.items():
        known = past.names.get(key)
        links = bool(person and known and not known.player_id)
        if links or key in keys:
            plan.names[key] = label, person
            plan.linked += links
            plan.strangers += (
                key.isdigit() and bool(person) and not known and key not in proposal.members
            )
