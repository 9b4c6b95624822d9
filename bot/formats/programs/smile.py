"""Smile, the binary JSON inside a `.bgf`. Numbers with a point are passed over: we need none.

Neither library reads it rightly. gvformat fails on some short strings, and newsmile has the two
flags of the header the wrong way round, so it fails on the shared names that Java writes.
"""

import io
from typing import Any

_WORDS = {0x20: "", 0x21: None, 0x22: False, 0x23: True}
_FRACTION_BYTES = {0x28: 5, 0x29: 10}
# By the top three bits of a token, the length of its shortest string.
_SHORTEST = {2: 1, 3: 33, 4: 2, 5: 34}
_MOST_SHARED = 1024
_LIST, _LIST_END, _RECORD, _RECORD_END, _TEXT_END = range(0xF8, 0xFD)


def read_smile(data: bytes) -> Any:
    """Decode it. Damage raises an error of any type."""
    if not data.startswith(b":)\n"):
        raise ValueError("not Smile")
    reader = _Reader(io.BytesIO(data[4:]))
    return reader.value(reader.byte())


def _signed(zigzag: int) -> int:
    return zigzag >> 1 ^ -(zigzag & 1)


class _Reader:
    def __init__(self, stream: io.BytesIO) -> None:
        self._stream = stream
        self._names: list[str] = []
        self._texts: list[str] = []

    def byte(self) -> int:
        return self._stream.read(1)[0]

    def value(self, token: int) -> Any:
        if token == _RECORD:
            return {
                self._name(one): self.value(self.byte()) for one in iter(self.byte, _RECORD_END)
            }
        if token == _LIST:
            return [self.value(one) for one in iter(self.byte, _LIST_END)]
        if token in _WORDS:
            return _WORDS[token]
        if token in _FRACTION_BYTES:
            self._stream.read(_FRACTION_BYTES[token])
            return None
        if token in (0x24, 0x25):
            number = 0
            while (part := self.byte()) < 0x80:
                number = number << 7 | part
            return _signed(number << 6 | part & 0x3F)
        if token >> 5 == 6:
            return _signed(token & 0x1F)
        if token >> 5 in _SHORTEST:
            return _share(self._texts, self._stream.read(_SHORTEST[token >> 5] + (token & 0x1F)))
        if token in (0xE0, 0xE4):
            return bytes(iter(self.byte, _TEXT_END)).decode()
        if 0 < token < 0x20:
            return self._texts[token - 1]
        if token >> 2 == 0xEC >> 2:
            return self._texts[(token & 3) << 8 | self.byte()]
        raise ValueError(token)

    def _name(self, token: int) -> str:
        if token >= 0x80:
            return _share(
                self._names, self._stream.read((token & 0x3F) + (2 if token >= 0xC0 else 1))
            )
        if token >= 0x40:
            return self._names[token - 0x40]
        if token >> 2 == 0x30 >> 2:
            return self._names[(token & 3) << 8 | self.byte()]
        raise ValueError(token)


def _share(known: list[str], text: bytes) -> str:
    if len(known) == _MOST_SHARED:
        known.clear()
    known.append(text.decode())
    return known[-1]
