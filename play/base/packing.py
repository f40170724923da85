"""A codec for long lists, which would crowd the session as plain JSON."""

import bz2
import json
from base64 import b85decode, b85encode

from play.base.sessions import Codec, Json, Value

_LONGEST_PLAIN = 400


class PackedCodec(Codec[Value]):
    """A long value is stored as its version, and its usual JSON compressed in `packed`.

    On rows of figures, bzip2 is about a fifth smaller than zlib.
    """

    def encode(self, value: Value) -> Json:
        plain = super().encode(value)
        text = json.dumps(plain, separators=(",", ":")).encode()
        if len(text) <= _LONGEST_PLAIN:
            return plain
        return {"version": self.version, "packed": b85encode(bz2.compress(text, 1)).decode()}

    def decode(self, data: object) -> Value | None:
        if isinstance(data, dict) and "packed" in data:
            try:
                data = json.loads(bz2.decompress(b85decode(data["packed"]))) | data
            except (ValueError, TypeError, OSError):
                return None
        return super().decode(data)


def now_packed(old: Json) -> Json:
    """The upgrade for a version that differs from the last only in being packed."""
    return old
