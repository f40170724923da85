"""Alphabetical order as a register has it, the same on every database and system."""

from play.web.names import without_accents

# Letters that Unicode does not treat as a plain letter with an accent.
_FILED_UNDER = str.maketrans(
    {
        **{"æ": "ae", "ð": "d", "đ": "d", "ħ": "h", "ı": "i", "ł": "l", "ŋ": "n", "ø": "o"},
        **{"œ": "oe", "ŧ": "t", "þ": "th", "ɓ": "b", "ɗ": "d", "ə": "e", "ɛ": "e", "ƙ": "k"},
        **{"ɔ": "o", "ƴ": "y"},
        **dict.fromkeys("'‘’ʻʼ"),
    }
)


def alphabetical(name: str) -> tuple[str, str]:
    """A sort key. Accents only settle ties, so that Łukasz comes between Lucy and Luna."""
    return without_accents(name.casefold()).translate(_FILED_UNDER), name.casefold()
