"""Records as the JSON text of one column."""

from collections.abc import Hashable
from dataclasses import is_dataclass
from functools import cache, lru_cache
from typing import Any, TypeVar

from pydantic import TypeAdapter

T = TypeVar("T")
_SHORT = 2000


@cache
def _adapter(kind: type) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def to_json(record: object) -> str:
    kind: type = type(record)
    return _adapter(kind).dump_json(record).decode()


def from_json(kind: type[T], text: str) -> T:
    key: type = kind
    record: T = (
        _read_once(key, text) if _shareable(key) and len(text) < _SHORT else _read(key, text)
    )
    return record


def _read(kind: type, text: str) -> Any:
    return _adapter(kind).validate_json(text)


# A turn reads its match several times, and most players have the same preferences.
_read_once = lru_cache(maxsize=256)(_read)


@cache
def _shareable(kind: type) -> bool:
    """Tell whether it is frozen. Of the dataclasses that we store, only those can be hashed."""
    return is_dataclass(kind) and issubclass(kind, Hashable)
