"""Codes that people read aloud and type, in Crockford's base 32."""

import secrets
import unicodedata

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
DICE_CODE_LENGTH = 8
_LOOKALIKES = str.maketrans("OIL", "011")
_GROUP = 4


def new_code(length: int = DICE_CODE_LENGTH) -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(length))


def read_code(typed: str, length: int = DICE_CODE_LENGTH) -> str:
    """The code that `typed` means, whatever its case, spaces, dashes and lookalike letters."""
    letters = unicodedata.normalize("NFKC", typed).upper().translate(_LOOKALIKES)
    code = letters.translate({ord(c): None for c in set(letters) if _is_spacing(c)})
    if len(code) != length or not set(code) <= set(ALPHABET):
        raise ValueError(f"A code has {length} letters and numbers, and no U.")
    return code


def spell_code(code: str) -> str:
    return "-".join(code[start : start + _GROUP] for start in range(0, len(code), _GROUP))


def _is_spacing(letter: str) -> bool:
    is_dash_or_invisible = unicodedata.category(letter) in ("Pd", "Cf")
    return letter.isspace() or letter == "\N{MINUS SIGN}" or is_dash_or_invisible
