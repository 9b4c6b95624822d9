"""Records as the JSON text of one column."""

from functools import cache
from typing import Any, TypeVar

from pydantic import TypeAdapter

T = TypeVar("T")


@cache
def _adapter(kind: type) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def to_json(record: object) -> str:
    kind: type = type(record)
    return _adapter(kind).dump_json(record).decode()


def from_json(kind: type[T], text: str) -> T:
    key: type = kind
    record: T = _adapter(key).validate_json(text)
    return record
