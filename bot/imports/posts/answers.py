"""The answers about imports, recorded matches and the names that wait."""

import io
from collections.abc import Sequence
from zipfile import ZIP_DEFLATED, ZipFile

from bot.chat import words
from bot.chat.posts import Button, Post, Style, Upload, embed
from bot.core.people import Person
from bot.engine.rules import Variant
from bot.formats.sheets.writer import write_csv, write_ratings, write_results
from bot.imports.importing import Described, Recorded
from bot.imports.model import Import, SheetName
from bot.imports.past import Past
from bot.imports.plan import Change, ImportPlan
from bot.language import N_, Marked, Nn_, _, day, decimal, listed, ngettext, pgettext, say
from bot.play.words.players import player_name
from bot.play.words.terms import unusual

SHOWN = 10
_LONGEST_NAME = 32

_RATINGS = Nn_("{count} rating", "{count} ratings")
_RESULTS = Nn_("{count} result", "{count} results")
_HOW_TO_LINK = N_("Link a name with `/director link`, or let its member use `/claim`.")


def counted(sentence: Marked, count: int, **values: object) -> str:
    return say(sentence, count=count, **values) if count else ""


def short(name: str) -> str:
    return words.plain(name if len(name) <= _LONGEST_NAME else f"{name[:_LONGEST_NAME]}…")


def some(texts: Sequence[str], count: int) -> str:
    # Translators: Ends a list of names.
    more = counted(Nn_("{count} more", "{count} more"), max(0, count - SHOWN))
    return listed(filter(None, [*map(short, texts[:SHOWN]), more]))


def _change(name: str, before: float | None, after: float | None) -> str:
    if before is None:
        return _("{player}: **{rating}** (new)", player=name, rating=decimal(after or 0))
    return f"{name}: {decimal(before)} → **{'–' if after is None else decimal(after)}**"


def rating_changes(changes: Sequence[Change]) -> str:
    more = Nn_("… and {count} more rating changes.", "… and {count} more ratings change.")
    return words.lines(
        *(_change(short(name), old, new) for name, old, new in changes[:SHOWN]),
        counted(more, len(changes[SHOWN:])),
    )


def names_waiting(plan: ImportPlan) -> str:
    return _waiting_names(plan.waiting, len(plan.waiting))


def _waiting_names(names: Sequence[str], count: int) -> str:
    sentence = Nn_(
        "{count} name matches no member, so its rows wait: {names}.",
        "{count} names match no member, so their rows wait: {names}.",
    )
    said = counted(sentence, count, names=some(names, count))
    return said and f"{said}\n{say(_HOW_TO_LINK)}"


def _undo_button(done: Import) -> list[list[Button]]:
    return [[Button(pgettext("an import", "Undo"), "ask-undo-import", (done.id,))]]


def imported_post(done: Import, plan: ImportPlan) -> Post:
    said = _("Imported. See the ratings with `/leaderboard`.")
    text = words.paragraphs(f"{said}\n{words.plain(described((done, None)))}", names_waiting(plan))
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
    counts = [counted(_RATINGS, one.ratings), counted(_RESULTS, one.results)]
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


def undo_question(entry: Described, rows: int, changes: Sequence[Change]) -> Post:
    question = ngettext(
        "Take this back? {count} row goes. Any that another import had too will stay.",
        "Take this back? {count} rows go. Any that another import had too will stay.",
        rows,
    )
    buttons = [
        Button(_("Cancel"), "keep-import"),
        Button(_("Confirm"), "undo-import", (entry[0].id,), Style.danger),
    ]
    told = rating_changes(changes) or _("Ratings are unchanged.")
    listing = [Upload("changes.csv", write_csv(Change._fields, changes))] if changes[SHOWN:] else []
    return Post(
        words.lines(words.plain(described(entry)), question, told), rows=[buttons], uploads=listing
    )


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
