"""People's names as they are kept and compared. Needs no Django."""

import re
import unicodedata

# Invisible marks that pasted text brings along. Joiners stay: some scripts and emoji need them.
_INVISIBLE = dict.fromkeys(
    [0xAD, 0x200B, 0x200E, 0x200F, 0x2060, 0xFEFF, *range(0x202A, 0x202F), *range(0x2066, 0x206A)]
)
_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff]")


def tidy(name: str) -> str:
    visible = _CONTROL.sub(" ", name.translate(_INVISIBLE))
    return " ".join(unicodedata.normalize("NFC", visible).split())


def same_name_key(name: str) -> str:
    """Equal for names that would look the same to the people at the table."""
    return unicodedata.normalize("NFKC", tidy(name)).casefold().replace("’", "'")
