"""The answers about imports, recorded matches and the names that wait."""

import io
from collections.abc import Sequence
from zipfile import ZIP_DEFLATED, ZipFile

from bot.chat import words
from bot.chat.posts import Button, Post, Style, Upload, embed
from bot.core.people import Person
from bot.engine.rules import Variant
from bot.formats.sheets.sheet import Cell, RowFault
from bot.formats.sheets.writer import write_ratings, write_results
from bot.imports.importing import Described, Recorded
from bot.imports.model import Import, SheetName
from bot.imports.past import Past
from bot.imports.plan import ImportPlan, Proposal
from bot.imports.posts.members import MOST_USERNAMES
from bot.language import N_, Marked, Nn_, _, day, decimal, listed, ngettext, pgettext, say
from bot.play.words.players import player_name
from bot.play.words.terms import unusual

SHOWN = 10
_FAULTS_IN_FILE = 1000
_LONGEST_NAME = 32

_RATINGS = Nn_("{count} rating", "{count} ratings")
_RESULTS = Nn_("{count} result", "{count} results")
_HOW_TO_LINK = N_("Link a name with `/director link`, or let its member use `/claim`.")


def _counted(sentence: Marked, count: int, **values: object) -> str:
    return say(sentence, count=count, **values) if count else ""


def _short(name: str) -> str:
    return words.plain(name if len(name) <= _LONGEST_NAME else f"{name[:_LONGEST_NAME]}…")


def _some(texts: Sequence[str], count: int) -> str:
    # Translators: Ends a list of names.
    more = _counted(Nn_("{count} more", "{count} more"), max(0, count - SHOWN))
    return listed(filter(None, [*map(_short, texts[:SHOWN]), more]))


def faults_post(faults: Sequence[RowFault]) -> Post:
    heading = ngettext(
        "That file has {count} fault, so nothing is imported. Mend it, and send the file again.",
        "That file has {count} faults, so nothing is imported. Mend them, and send the file again.",
        len(faults),
    )
    ordered = sorted(faults, key=lambda fault: fault.cell)[:_FAULTS_IN_FILE]
    sentences = [fault.sentence() for fault in ordered]
    page = embed(None, "\n".join(words.plain(one[:190]) for one in sentences[:SHOWN]))
    listing = Upload("faults.txt", "\n".join(sentences).encode("utf-8-sig"))
    return Post(heading, page, uploads=[listing] if sentences[SHOWN:] else [])


def preview_post(proposal: Proposal, plan: ImportPlan, unasked: int, ticket: str | None) -> Post:
    known = Nn_("{count} row is here already.", "{count} rows are here already.")
    summary = words.lines(*_additions(proposal, plan), _counted(known, plan.known))
    text = words.paragraphs(
        summary,
        _changes(plan),
        _waiting(plan),
        words.lines(*(f"⚠️ {note}" for note in _notes(proposal, plan, unasked) if note)),
    )
    file = words.bold(proposal.file)
    if ticket is None:
        return Post(_("Importing {file} would change nothing.", file=file), embed(None, text))
    buttons = [
        Button(_("Confirm"), "import", (ticket,), Style.success),
        Button(_("Cancel"), "no-import", (ticket,)),
    ]
    heading = _("This is what importing {file} would change. Nothing is stored yet.", file=file)
    return Post(heading, embed("".join(unusual(plan.variant)) or None, text), rows=[buttons])


def _additions(proposal: Proposal, plan: ImportPlan) -> list[str]:
    ratings = sum(one.rating is not None for one in plan.ratings)
    said = [_counted(Nn_("It sets {count} rating.", "It sets {count} ratings."), ratings)]
    if plan.results:
        added = Nn_(
            "It adds {count} result, of {first}.",
            "It adds {count} results, from {first} to {last}.",
        )
        first, last = (day(plan.results[end][0].at) for end in (0, -1))
        said.append(_counted(added, len(plan.results), first=first, last=last))
    if proposal.league:
        placed = Nn_(
            "It places {count} player for the next season of {league}.",
            "It places {count} players for the next season of {league}.",
        )
        count = sum(bool(one.division) for one in plan.ratings)
        said.append(_counted(placed, count, league=words.bold(proposal.league.name)))
    linked = Nn_("It links {count} name that waited.", "It links {count} names that waited.")
    return [*said, _counted(linked, plan.linked)]


def _change(name: str, before: float | None, after: float) -> str:
    if before is None:
        return _("{player}: **{rating}** (new)", player=name, rating=decimal(after))
    return f"{name}: {decimal(before)} → **{decimal(after)}**"


def _changes(plan: ImportPlan) -> str:
    more = Nn_("… and {count} more rating changes.", "… and {count} more ratings change.")
    return words.lines(
        *(_change(_short(name), old, new) for name, old, new in plan.changes[:SHOWN]),
        _counted(more, len(plan.changes[SHOWN:])),
    )


def _waiting(plan: ImportPlan) -> str:
    return _waiting_names(plan.waiting, len(plan.waiting))


def _waiting_names(names: Sequence[str], count: int) -> str:
    sentence = Nn_(
        "{count} name matches no member, so its rows wait: {names}.",
        "{count} names match no member, so their rows wait: {names}.",
    )
    said = _counted(sentence, count, names=_some(names, count))
    return said and f"{said}\n{say(_HOW_TO_LINK)}"


def _where(cell: Cell) -> str:
    if cell.tab:
        return _(
            "{tab}: row {row}, column {column}", tab=cell.tab, row=cell.row, column=cell.column
        )
    return _("row {row}, column {column}", row=cell.row, column=cell.column)


def _notes(proposal: Proposal, plan: ImportPlan, unasked: int) -> list[str]:
    sheet = proposal.sheet
    left_out = Nn_(
        "{count} row is left out, as it is a total or lacks a value: {cells}.",
        "{count} rows are left out, as they are totals or lack values. The first: {cells}.",
    )
    tabs = Nn_(
        "I found no ratings or results in {count} tab: {tabs}.",
        "I found no ratings or results in {count} tabs: {tabs}.",
    )
    strangers = Nn_(
        "I did not find {count} ID among this server's members. It counts all the same.",
        "I did not find {count} IDs among this server's members. They count all the same.",
    )
    outdated = Nn_(
        "{count} result is older than a player's imported rating, and does not move that.",
        "{count} results are older than a player's imported rating, and do not move that.",
    )
    not_asked = Nn_(
        "{count} username was not looked up: I can ask Discord for {most} at a time. "
        "After this import, send the file again.",
        "{count} usernames were not looked up: I can ask Discord for {most} at a time. "
        "After this import, send the file again.",
    )
    no_league = _(
        "The divisions are left out, as this server has no league. After `/league create`, "
        "send the file again."
    )
    cells = "; ".join(words.plain(_where(cell)) for cell in sorted(sheet.left_out)[:3])
    return [
        _counted(left_out, len(sheet.left_out), cells=cells),
        _counted(
            tabs, len(sheet.unread_tabs), tabs=_some(sheet.unread_tabs, len(sheet.unread_tabs))
        ),
        _counted(strangers, plan.strangers),
        _counted(outdated, plan.outdated),
        _counted(not_asked, unasked, most=MOST_USERNAMES),
        no_league if sheet.has_divisions and not proposal.league else "",
    ]


def _undo_button(done: Import) -> list[list[Button]]:
    return [[Button(pgettext("an import", "Undo"), "ask-undo-import", (done.id,))]]


def imported_post(done: Import, plan: ImportPlan) -> Post:
    said = _("Imported. See the ratings with `/leaderboard`.")
    text = words.paragraphs(f"{said}\n{words.plain(described((done, None)))}", _waiting(plan))
    return Post(text, rows=_undo_button(done))


def described(entry: Described) -> str:
    """Plain text, not yet escaped."""
    one, pair = entry
    shared = {"number": one.id, "day": day(one.made_at)}
    if pair:
        winner, loser = map(player_name, pair)
        return _(
            "Import {number}, {day}: {winner} beat {loser}", winner=winner, loser=loser, **shared
        )
    counts = [_counted(_RATINGS, one.ratings), _counted(_RESULTS, one.results)]
    # Translators: What an import held, if no ratings or results.
    rows = listed(filter(None, counts)) or _("names only")
    return _("Import {number}, {day}: {file} ({rows})", file=one.file, rows=rows, **shared)


def imports_post(latest: Sequence[Described], waiting: Sequence[SheetName], count: int) -> Post:
    if not latest:
        return Post(_("Nothing is imported or recorded here. Begin with `/director import`."))
    text = words.paragraphs(
        words.lines(*(words.plain(described(one)) for one in latest)),
        _waiting_names([one.label for one in waiting], count),
    )
    return Post(embed=embed(_("The latest imports"), text))


def undo_question(entry: Described) -> Post:
    question = _("Take this back? The ratings will be worked out again without it.")
    buttons = [
        Button(_("Cancel"), "keep-import"),
        Button(_("Confirm"), "undo-import", (entry[0].id,), Style.danger),
    ]
    return Post(words.lines(words.plain(described(entry)), question), rows=[buttons])


def recorded_post(
    recorded: Recorded, pair: Sequence[Person], length: int, at: float, variant: Variant
) -> Post:
    done, changes, outdated = recorded
    winner, loser = (words.bold(one.name) for one in pair)
    said = ngettext(
        "{winner} beat {loser} in a {count}-point match on a real board, on {day}.",
        "{winner} beat {loser} in a {count}-point match on a real board, on {day}.",
        length,
        winner=winner,
        loser=loser,
        day=words.when(at, "D"),
    )
    moved = (
        _change(words.plain(one.name), *change) for one, change in zip(pair, changes, strict=True)
    )
    note = _("It is older than a player's imported rating, so it counts only before that.")
    return Post(
        words.lines(" · ".join([said, *unusual(variant)]), *moved, note if outdated else ""),
        rows=_undo_button(done),
    )


def linked_post(name: SheetName, member: Person | None, rows: int) -> Post:
    label = words.bold(name.label)
    if member is None:
        return Post(_("{name} is no longer linked to a member, so its rows wait.", name=label))
    return Post(
        ngettext(
            "{name} is now {member}, in {count} imported row.",
            "{name} is now {member}, in {count} imported rows.",
            rows,
            name=label,
            member=words.mention(member.user_id),
        )
    )


def claim_post(name: SheetName, user_id: int) -> Post:
    text = _(
        "{member} says that they are {name} in the club's records. A director can confirm that.",
        member=words.mention(user_id),
        name=words.bold(name.label),
    )
    buttons = [
        Button(_("Confirm"), "confirm-claim", (name.id, user_id), Style.success),
        Button(_("Refuse"), "refuse-claim", (user_id,)),
    ]
    return Post(text, rows=[buttons])


def export_post(past: Past) -> Post:
    """Write the club's sheets. Slow for a long history: call it in a thread."""
    ratings, results = past.export()
    files = {}
    for kind, parts in {
        "ratings": [*write_ratings(ratings)],
        "results": [*write_results(results)],
    }.items():
        for number, part in enumerate(parts, 1):
            files[f"{kind}-{number}.csv" if parts[1:] else f"{kind}.csv"] = part
    if not files:
        return Post(_("This server has no ratings or rated results yet."))
    if len(files) > 2:  # Together they could be more than Discord takes.
        with ZipFile(packed := io.BytesIO(), "w", ZIP_DEFLATED) as archive:
            for name, data in files.items():
                archive.writestr(name, data)
        files = {"club.zip": packed.getvalue()}
    text = _("The ratings and the rated results, as `/director import` reads them. Times are UTC.")
    return Post(text, uploads=[Upload(*one) for one in files.items()])
