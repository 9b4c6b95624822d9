"""Shorthand for the columns of tables and migrations."""

from typing import Any

import sqlalchemy as sa


def key() -> sa.Column[int]:
    return sa.Column("id", sa.Integer, primary_key=True)


def required(name: str, *kind: Any, **options: Any) -> sa.Column[Any]:
    return sa.Column(name, *kind, nullable=False, **options)


def part_of_key(name: str, *kind: Any) -> sa.Column[Any]:
    return sa.Column(name, *kind, primary_key=True, autoincrement=False)


def only_where(condition: str) -> dict[str, Any]:
    """Give the options that make an index partial."""
    return {"sqlite_where": sa.text(condition), "postgresql_where": sa.text(condition)}
