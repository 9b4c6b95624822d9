"""The preview of an import: how the sheet was read, menus to change that, and what follows."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from bot.chat import words
from bot.chat.posts import MOST_CHOICES, Button, Menu, Option, Post, Rows, Style, Upload, embed
from bot.formats.sheets.mapping import Doubt
from bot.formats.sheets.mapping import Meaning as M
from bot.formats.sheets.sheet import Column, RowFault, Sheet, Who
from bot.formats.sheets.writer import write_csv
from bot.imports.plan import ImportPlan, Proposal
from bot.imports.posts.answers import SHOWN, counted, names_waiting, rating_changes, short, some
from bot.imports.posts.members import MOST_USERNAMES
from bot.language import N_, Nn_, _, day, decimal, ngettext, say
from bot.play.words.terms import unusual

_FIRST_ROWS = 3
_FAULTS_IN_FILE = 1000
_MEANINGS = {
    # Translators: This and the next eighteen say what a column of a sheet holds.
    M.NOTHING: N_("left out"),
    M.PLAYER: N_("player’s name"),
    M.FIRST_NAME: N_("first name"),
    M.LAST_NAME: N_("last name"),
    M.ACCOUNT: N_("Discord ID or username"),
    M.RATING: N_("present rating"),
    M.EXPERIENCE: N_("experience"),
    M.DIVISION: N_("division"),
    M.DATE: N_("date of the match"),
    M.WINNER: N_("winner"),
    M.LOSER: N_("loser"),
    M.LENGTH: N_("length of the match"),
    M.SCORE: N_("score, like 7-3"),
    M.SIDE_1: N_("first player"),
    M.SIDE_2: N_("second player"),
    M.SCORE_1: N_("first player’s score"),
    M.SCORE_2: N_("second player’s score"),
    M.WINNER_ACCOUNT: N_("winner’s Discord ID or username"),
    M.LOSER_ACCOUNT: N_("loser’s Discord ID or username"),
}


@dataclass(frozen=True, slots=True)
class Reading:
    proposal: Proposal
    plan: ImportPlan | None = None
    """None until the sheet is read without doubt or fault."""
    unasked: int = 0

    @property
    def faults(self) -> list[RowFault]:
        return self.plan.faults if self.plan else self.proposal.sheet.faults

    @property
    def ready(self) -> bool:
        return self.plan is not None and not (self.plan.faults or self.plan.empty)


def preview_post(reading: Reading, ticket: str, picked: int | None = None) -> Post:
    """Show a reading. If a column is `picked`, by its place in the sheet's, offer its meanings."""
    proposal, plan, sheet = reading.proposal, reading.plan, reading.proposal.sheet
    file, uploads, text = words.bold(proposal.file), list[Upload](), ""
    if sheet.doubts:
        heading = _question(sheet.doubts[0])
    elif reading.faults:
        heading, text, uploads = _faults(reading.faults)
    elif plan is None:
        lacking = [say(_MEANINGS[one]) for one in sheet.mapping[0].lacking]
        heading = _("I can't tell which column is the {meanings}. Choose below.", meanings=lacking)
    else:
        heading = say(
            N_("Importing {file} would change nothing.")
            if plan.empty
            else N_("This is what importing {file} would change. Nothing is stored yet."),
            file=file,
        )
        text, uploads = _effects(reading, plan), [Upload("changes.csv", _changes(sheet, plan))]
    first_rows = [] if sheet.doubts else list(_first_rows(sheet, plan))
    understood = words.paragraphs(_columns(sheet), words.lines(*first_rows))
    shown = embed(_("How I read it"), understood[:2000])
    effects = embed("".join(unusual(proposal.variant)) or None, text[:3800]) if text else None
    return Post(heading, shown, _controls(reading, ticket, picked), uploads, second_embed=effects)


def _question(doubt: Doubt) -> str:
    if doubt.about is None:
        return _("Which day is {date}?", date=words.bold(doubt.example))
    return _("Which column has the {meaning}?", meaning=say(_MEANINGS[doubt.about]))


def _faults(faults: Sequence[RowFault]) -> tuple[str, str, list[Upload]]:
    heading = ngettext(
        "That file has {count} fault, so nothing is imported. Mend it, or change a column.",
        "That file has {count} faults, so nothing is imported. Mend them, or change a column.",
        len(faults),
    )
    ordered = sorted(faults, key=lambda fault: fault.cell)[:_FAULTS_IN_FILE]
    sentences = [fault.sentence() for fault in ordered]
    listing = Upload("faults.txt", "\n".join(sentences).encode("utf-8-sig"))
    text = "\n".join(words.plain(one[:190]) for one in sentences[:SHOWN])
    return heading, text, [listing] if sentences[SHOWN:] else []


def _name(column: Column) -> str:
    return ": ".join(filter(None, [column.cell.tab[:30], column.cell.column]))


def _meaning(sheet: Sheet, column: Column) -> M:
    block = sheet.mapping[column.block]
    return block.meanings[column.cell.offset - block.left]


def _columns(sheet: Sheet) -> str:
    used, unused = [], []
    nothing_read = all(block.lacking for block in sheet.mapping)
    for column in sheet.columns:
        meaning = _meaning(sheet, column)
        if sheet.mapping[column.block].uses(column.cell.offset) or (
            nothing_read and meaning is not M.NOTHING
        ):
            used.append(f"{words.plain(_name(column))} → **{say(_MEANINGS[meaning])}**")
        else:
            unused.append(_name(column))
    left_out = _("Left out: {columns}.", columns=some(unused, len(unused))) if unused else ""
    return words.lines(*used[: 2 * SHOWN], left_out)


def _first_rows(sheet: Sheet, plan: ImportPlan | None) -> Iterator[str]:
    def named(who: Who) -> str:
        member = plan.members.get(who.key) if plan else None
        written = short(who.also or who.name)
        return f"{written} = {words.mention(member.user_id)}" if member else written

    for one in sheet.ratings[:_FIRST_ROWS]:
        yield f"{named(one.player)} · {'–' if one.rating is None else decimal(one.rating)}"
    for result in sorted(sheet.results, key=lambda one: one.cell or ())[:_FIRST_ROWS]:
        yield _(
            "{day}: {winner} beat {loser} in a match to {length}",
            day=day(result.at),
            winner=named(result.winner),
            loser=named(result.loser),
            length=result.length,
        )


def _effects(reading: Reading, plan: ImportPlan) -> str:
    known = Nn_("{count} row is here already.", "{count} rows are here already.")
    notes = _notes(reading.proposal, plan, reading.unasked)
    return words.paragraphs(
        words.lines(*_additions(reading.proposal, plan), counted(known, plan.known)),
        words.lines(*(f"⚠️ {note}" for note in notes if note)),
        rating_changes(plan.changes),
        names_waiting(plan),
    )


def _changes(sheet: Sheet, plan: ImportPlan) -> bytes:
    """List everything, in English like the club's other sheets."""

    def named(who: Who) -> tuple[str, str]:
        member = plan.members.get(who.key)
        return who.also or who.name, member.name if member else ""

    none = "", ""
    rows: list[Sequence[object]] = [
        *(
            ("rating", "", *named(one.player), *none, "", one.rating, one.division)
            for one in plan.ratings
        ),
        *(
            ("result", day(one.at), *named(one.winner), *named(one.loser), "", one.length)
            for one, _ in plan.results
        ),
        *(
            ("rating moves", "", "", name, *none, *(at and round(at, 2) for at in moves))
            for name, *moves in plan.changes
        ),
        *(
            ("rating stays", "", "", name, *none, was, round(now, 2))
            for name, was, now in plan.moved_on
        ),
        *(("left out", f"row {cell.row}", text) for cell, text in sheet.left_out),
    ]
    header = (
        "what",
        "when",
        "in the sheet",
        "member",
        "loser in the sheet",
        "loser",
        "before",
        "value",
        "division",
    )
    return write_csv(header, rows)


def _controls(reading: Reading, ticket: str, picked: int | None) -> Rows:
    sheet = reading.proposal.sheet
    rows: list[Sequence[Button | Menu]] = []
    if sheet.doubts:
        readings = enumerate(sheet.doubts[0].readings[:5])
        rows.append(
            [
                Button(label[:80], "import-choose", (ticket, at), Style.primary)
                for at, (label, _block) in readings
            ]
        )
    # The last of a full menu leads on to the next columns, as picking it moves the window.
    room = MOST_CHOICES - 1
    start = (picked or 0) // room * room
    window = [*range(start, min(len(sheet.columns), start + MOST_CHOICES))]
    window += [0] if start and len(window) < MOST_CHOICES else []
    options = [
        Option(
            _name(one)[:100], at, f"{say(_MEANINGS[_meaning(sheet, one)])} · {one.example}"[:100]
        )
        for at in window
        for one in [sheet.columns[at]]
    ]
    rows.append([Menu(_("Change a column’s meaning"), "import-column", (ticket,), options, picked)])
    buttons = [Button(_("Confirm"), "import", (ticket,), Style.success)] if reading.ready else []
    buttons.append(Button(_("Cancel"), "no-import", (ticket,)))
    if picked is not None:
        meanings = [Option(say(name), meaning) for meaning, name in _MEANINGS.items()]
        chosen = _meaning(sheet, sheet.columns[picked])
        rows.append(
            [Menu(_("What does it hold?"), "import-meaning", (ticket, picked), meanings, chosen)]
        )
    block = sheet.columns[picked].block if picked else 0
    if picked is not None or sheet.mapping[block].lacking:
        label = _("It has no headings") if sheet.mapping[block].headed else _("It has headings")
        buttons.append(Button(label, "import-headings", (ticket, block)))
    return [*rows, buttons]


def _additions(proposal: Proposal, plan: ImportPlan) -> list[str]:
    ratings = sum(one.rating is not None for one in plan.ratings)
    said = [counted(Nn_("It sets {count} rating.", "It sets {count} ratings."), ratings)]
    if plan.results:
        added = Nn_(
            "It adds {count} result, of {first}.",
            "It adds {count} results, from {first} to {last}.",
        )
        first, last = (day(plan.results[end][0].at) for end in (0, -1))
        said.append(counted(added, len(plan.results), first=first, last=last))
    if proposal.league:
        placed = Nn_(
            "It places {count} player for the next season of {league}.",
            "It places {count} players for the next season of {league}.",
        )
        count = sum(bool(one.division) for one in plan.ratings)
        said.append(counted(placed, count, league=words.bold(proposal.league.name)))
    linked = Nn_("It links {count} name that waited.", "It links {count} names that waited.")
    return [*said, counted(linked, plan.linked)]


def _notes(proposal: Proposal, plan: ImportPlan, unasked: int) -> list[str]:
    sheet = proposal.sheet
    left_out = Nn_(
        "{count} row is left out, as a total, a bye or for lack of a value: {cells}.",
        "{count} rows are left out, as totals, byes or for lack of a value. The first: {cells}.",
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
    moved_on = Nn_(
        "{count} rating was imported before, and play has moved it since. It stays: {names}.",
        "{count} ratings were imported before, and play has moved them since. They stay: {names}.",
    )
    stay = [f"{name[:18]} {decimal(was)} → {decimal(now)}" for name, was, now in plan.moved_on]
    cells = "; ".join(words.plain(f"{cell.row}: {text}") for cell, text in sheet.left_out[:3])
    return [
        counted(left_out, len(sheet.left_out), cells=cells),
        counted(tabs, len(sheet.unread_tabs), tabs=some(sheet.unread_tabs, len(sheet.unread_tabs))),
        counted(moved_on, len(stay), names=some(stay, len(stay))),
        counted(strangers, plan.strangers),
        counted(outdated, plan.outdated),
        counted(not_asked, unasked, most=MOST_USERNAMES),
        no_league if sheet.has_divisions and not proposal.league else "",
    ]
