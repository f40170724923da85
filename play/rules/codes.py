"""Codes that people read aloud and type, in Crockford's base 32."""

import secrets
import unicodedata

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
DICE_CODE_LENGTH = 8
_LOOKALIKES = str.maketrans("OIL", "011")
_GROUP = 4
_LONGEST_TYPED = 200


def new_code(length: int = DICE_CODE_LENGTH) -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(length))


def read_code(typed: str, length: int = DICE_CODE_LENGTH) -> str:
    """The code that `typed` means, whatever its case, spaces, dashes and lookalike letters."""
    # Normalising takes time with the square of a run of accents, and so long a text is no code.
    typed = typed.strip()
    letters = unicodedata.normalize("NFKC", typed) if len(typed) <= _LONGEST_TYPED else ""
    letters = "".join(str(unicodedata.decimal(c, c)) for c in letters)  # such as Arabic's digits
    letters = letters.upper().translate(_LOOKALIKES)
    code = letters.translate({ord(c): None for c in set(letters) if _is_spacing(c)})
    if len(code) != length or not set(code) <= set(ALPHABET):
        raise ValueError(f"A code has {length} letters and numbers, and no U.")
    return code


def spell_code(code: str) -> str:
    return "-".join(code[start : start + _GROUP] for start in range(0, len(code), _GROUP))


def _is_spacing(letter: str) -> bool:
    is_dash_or_invisible = unicodedata.category(letter) in ("Pd", "Cf")
    return letter.isspace() or letter == "\N{MINUS SIGN}" or is_dash_or_invisible
