"""One outbox for matches, tournaments and leagues, and no sentence in a match's terms."""

import json
from collections.abc import Iterator, Sequence
from typing import Any

import sqlalchemy as sa
from alembic import op

from bot.core.database.columns import part_of_key, required

revision = "0005"
down_revision = "0004"

_FACTS = "story", "newcomers", "hints", "offered_in_game", "rating_changes", "time_used"
_BOARD = "taps", "ping", "ping_at", "seed_channel_id"
_UNRATED = {
    "single-game": "a single game for points never is",
    "untimed": "an untimed match never is",
    "computer": "a match against the computer never is",
}
_ADD_OUTBOX = sa.text(
    "INSERT INTO outboxes (owner, subject, guild_id, outbox, board, given_up) "
    "VALUES (:owner, :subject, :guild_id, :outbox, :board, :given_up)"
)
_ADD_JOB = sa.text(
    "INSERT INTO jobs (kind, subject, guild_id, due, failures) "
    "VALUES (:kind, :subject, :guild_id, :due, 0)"
)
_DUES = sa.text("SELECT subject, due FROM jobs WHERE kind = :kind")
_Row = dict[str, Any]


def upgrade() -> None:
    op.create_table(
        "outboxes",
        part_of_key("owner", sa.Text),
        part_of_key("subject", sa.Integer),
        sa.Column("guild_id", sa.BigInteger),
        required("outbox", sa.Text),
        sa.Column("board", sa.Text),
        required("given_up", sa.Boolean),
        sa.Index("outboxes_by_guild", "guild_id", "given_up"),
    )
    op.execute("ALTER TABLE matches RENAME COLUMN screen TO facts")
    columns = "guild_id, terms, snapshot, facts, timing, seed_message_id, touched_at"
    for rows in _batches("matches", columns):
        changed, outboxes, jobs = zip(*map(_split, rows), strict=True)
        update = "UPDATE matches SET terms = :terms, facts = :facts, timing = :timing"
        _run(sa.text(f"{update} WHERE id = :id"), changed)
        _run(_ADD_OUTBOX, outboxes)
        _run(_ADD_JOB, [job for some in jobs for job in some])
    for rows in _batches("challenges", "terms"):
        changed = tuple({"id": row.id, "terms": json.dumps(_terms(row))} for row in rows)
        _run(sa.text("UPDATE challenges SET terms = :terms WHERE id = :id"), changed)
    # A message that is left on an answered challenge would be taken for one still to be closed.
    op.execute("UPDATE challenges SET message_id = NULL WHERE answer IS NOT NULL")
    for kind in ("tournament", "league"):
        _move_notices(kind)


def _batches(table: str, columns: str) -> Iterator[Sequence[sa.Row[Any]]]:
    query = sa.text(f"SELECT id, {columns} FROM {table} WHERE id > :last ORDER BY id LIMIT 1000")
    last = 0
    while rows := op.get_bind().execute(query, {"last": last}).all():
        yield rows
        last = rows[-1].id


def _run(statement: sa.TextClause, rows: Sequence[_Row]) -> None:
    if rows:
        op.get_bind().execute(statement, list(rows))


def _terms(row: sa.Row[Any]) -> _Row:
    terms: _Row = json.loads(row.terms)
    if sentence := terms.get("unrated_because"):
        known = (kind for kind, text in _UNRATED.items() if text == sentence)
        terms["unrated_because"] = next(known, "daily-limit")
    return terms


def _split(row: sa.Row[Any]) -> tuple[_Row, _Row, list[_Row]]:
    """A match's new columns, its outbox and its new jobs."""
    screen, timing, match = map(json.loads, (row.facts, row.timing, row.snapshot))
    terms, over, offer = _terms(row), match.get("over"), match.get("offer")
    lost = timing["channel_lost"] = timing.pop("stranded", False)
    notices = [{**ruling, "notice": "ruling"} for ruling in screen.get("rulings_owed", ())]
    if screen.get("refusal_owed"):
        closed = {"message_id": None, "offered_by": 0, "by": "refuse"}
        notices.append({**closed, "notice": "offer-closed"})
    notices += [{**final, "notice": "final"} for final in screen.get("finals_owed", ())]
    if screen.get("offer_owed") and offer:
        notices.append({"offer": offer, "notice": "offer-made"})
    redraw = screen.get("board_owed", False)
    # The player is yet to be shown this turn, so its time starts when they are.
    if redraw and not timing.get("alarm") and (timing.get("clock") or {}).get("since") is not None:
        timing["clock"]["since"], timing["unshown"] = None, True
    owes = notices or redraw or (row.seed_message_id is None and not over)
    due = (screen.get("redraw_at") or row.touched_at) if owes else None
    due = due or (None if over else screen.get("ping_at"))
    outbox = {"message_id": screen.get("message_id"), "redraw": redraw, "notices": notices}
    board = {name: screen[name] for name in _BOARD if name in screen}
    board |= {"seen_at": timing.pop("acted_at", (0, 0)), "told_of_loss": lost}
    facts = {name: screen[name] for name in _FACTS if name in screen}

    subject = {"subject": row.id, "guild_id": row.guild_id}
    jobs = [{**subject, "kind": "post-match", "due": due}] if due else []
    if terms.get("level") and not over:
        jobs.append({**subject, "kind": "computer", "due": row.touched_at})
    documents = {"terms": terms, "facts": facts, "timing": timing}
    given_up = lost and not over
    return (
        {"id": row.id} | {name: json.dumps(document) for name, document in documents.items()},
        {
            **subject,
            "owner": "post-match",
            "outbox": json.dumps(outbox | {"due": due, "given_up": given_up}),
            "board": json.dumps(board),
            "given_up": given_up,
        },
        jobs,
    )


def _move_notices(kind: str) -> None:
    table, owner = f"{kind}s", f"post-{kind}"
    op.add_column(table, required("channel_id", sa.BigInteger, server_default="0"))
    op.execute(f"UPDATE jobs SET kind = '{owner}' WHERE kind = '{kind}-notices'")
    # Only its job told that the message was out of date.
    dues = {job.subject: job.due for job in op.get_bind().execute(_DUES, {"kind": owner})}
    for rows in _batches(table, "guild_id, notices"):
        for row in rows:
            old = json.loads(row.notices)
            news = [{**one, "notice": "news"} for one in old.get("owed", ())]
            owed = {"notices": news, "redraw": row.id in dues, "due": dues.get(row.id)}
            outbox = json.dumps({"message_id": old.get("message_id"), **owed})
            subject = {"owner": owner, "subject": row.id, "guild_id": row.guild_id}
            _run(_ADD_OUTBOX, [subject | {"outbox": outbox, "board": None, "given_up": False}])
            update = sa.text(f"UPDATE {table} SET channel_id = :channel WHERE id = :id")
            _run(update, [{"id": row.id, "channel": old["channel_id"]}])
    op.execute(f"ALTER TABLE {table} DROP COLUMN notices")
