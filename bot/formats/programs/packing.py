"""The limit on what a packed file may unpack to, which gvformat does not have."""

import gzip
import io
import zlib

from bot.formats.mat.match_file import MatchFileError
from bot.formats.refusals import FileRefusal

MOST_INFLATED = 20 * 2**20


def inflated(packed: bytes) -> bytes:
    """Unpack it within the limit. What is neither gzip nor zlib is not packed."""
    data = packed
    if packed.startswith(b"\x1f\x8b"):
        data = gzip.GzipFile(fileobj=io.BytesIO(packed)).read(MOST_INFLATED + 1)
    elif packed[:1] and packed[0] & 15 == zlib.DEFLATED and not int.from_bytes(packed[:2]) % 31:
        data = zlib.decompressobj().decompress(packed, MOST_INFLATED + 1)
    if len(data) > MOST_INFLATED:
        raise MatchFileError(FileRefusal.INFLATES, megabytes=MOST_INFLATED // 2**20)
    return data
