"""Rows of earlier releases take today's form, so that nothing is repaired when it is read."""

import hmac
import json
from collections.abc import Iterator
from typing import Any

import sqlalchemy as sa
from alembic import op

from bot.core.people import tidy
from bot.engine import Position
from bot.language import folded

revision = "0019"
down_revision = "0018"

_CHANCES = "win", "win_gammon", "win_backgammon", "lose_gammon", "lose_backgammon"
_EQUITIES = "no_double", "take", "drop", "beaver", "take_point"
_FILE_REPORTS = """
INSERT INTO jobs (kind, subject, due, failures)
SELECT DISTINCT 'file-reports', players.id, 0, 0
FROM reports JOIN matches ON matches.id = reports.match_id
JOIN players ON players.id IN (matches.player0, matches.player1)
WHERE NOT EXISTS (
    SELECT 1 FROM performances WHERE report_id = reports.id AND player_id = players.id
)
"""


def upgrade() -> None:
    for row in _rows("matches", "seed, page_key, terms, ended_at"):
        terms = json.loads(row.terms)
        if terms.get("ahead") is None:  # The players of an open match never agreed to it.
            terms["ahead"] = row.ended_at is not None
        if occasion := terms.get("occasion"):
            occasion["title"] = tidy(occasion["title"])
        key = row.page_key or hmac.digest(row.seed.encode(), b"address", "sha256")[:12].hex()
        _update("matches", row.id, terms=terms, page_key=key)
    for row in _rows("challenges", "terms"):
        terms = json.loads(row.terms)
        _update("challenges", row.id, terms=terms | {"ahead": terms.get("ahead") is not False})
    for row in _rows("leagues", "name"):
        _update("leagues", row.id, name=tidy(row.name))
    for row in _rows("tournaments", "name, draw, timetable"):
        name, draw = tidy(row.name), _draw(json.loads(row.draw), json.loads(row.timetable))
        _update("tournaments", row.id, name=name, folded_name=folded(name), draw=draw)
    for row in _rows(
        "reports", "report, (SELECT snapshot FROM matches WHERE id = match_id) AS won"
    ):
        winner = json.loads(row.won or "{}").get("winner")
        _update("reports", row.id, report=_report(json.loads(row.report), winner))
    for row in _rows("daily_puzzles", "mistake"):
        _update("daily_puzzles", row.id, mistake=_mistake(json.loads(row.mistake)))
    op.execute(_FILE_REPORTS)


def _rows(table: str, columns: str) -> Iterator[Any]:
    page = sa.text(f"SELECT id, {columns} FROM {table} WHERE id > :after ORDER BY id LIMIT 200")
    after = 0
    while rows := op.get_bind().execute(page, {"after": after}).all():
        yield from rows
        after = rows[-1].id


def _update(table: str, key: int, **values: str | dict[str, Any]) -> None:
    texts = {
        name: one if isinstance(one, str) else json.dumps(one, separators=(",", ":"))
        for name, one in values.items()
    }
    changes = ", ".join(f"{name} = :{name}" for name in values)
    update = sa.text(f"UPDATE {table} SET {changes} WHERE id = :id")
    op.get_bind().execute(update, texts | {"id": key})


def _draw(draw: dict[str, Any], timetable: dict[str, Any]) -> dict[str, Any]:
    """A knockout went by whole rounds. Each of its open matches keeps the time of its round."""
    rolling = draw.pop("rolling", False)
    if draw["format"] == "knockout" and not rolling:
        times = (timetable[name] for name in ("round_began_at", "round_seconds", "deadline"))
        period = dict(zip(("began_at", "seconds", "deadline"), times, strict=True))
        for pairing in draw["pairings"]:
            pairing["period"] = None if pairing["done"] else period
    return draw | {"in_turn": rolling and draw["format"] == "round-robin"}


def _report(old: dict[str, Any], winner: int | None) -> dict[str, Any]:
    del old["format"]
    if winner is not None and old["chances"][-1:] != [1 - winner]:  # It was given up.
        old["chances"].append(1.0 - winner)
    by_topic = [
        {topic: {"lost": lost, "decisions": count} for topic, (lost, count) in own.items()}
        for own in old.get("by_topic", ({}, {}))
    ]
    return old | {"by_topic": by_topic, "mistakes": list(map(_mistake, old["mistakes"]))}


def _mistake(old: dict[str, Any]) -> dict[str, Any]:
    state = {name: old[name] for name in ("rules", "turn", "dice", "doubled", "score", "crawford")}
    state["position"] = {"points": Position.from_id(old["position"]).points}
    state["cube"] = dict(zip(("value", "owner"), old["cube"], strict=True))
    new = {"game": old["game"], "state": state, "loss": old["loss"]}
    new |= {name: old[name] | {"seat": old["seat"]} for name in ("made", "best")}
    if old.get("figures"):
        best, made, equities = old["figures"]
        new["figures"] = {
            "best": dict(zip(_CHANCES, best, strict=True)),
            "made": dict(zip(_CHANCES, made, strict=True)),
            "equities": equities and dict(zip(_EQUITIES, equities, strict=False)),
        }
    return new
