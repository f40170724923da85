"""People's names as they are kept, compared and put in order. Needs no Django."""

import re
import unicodedata
from typing import Literal

from play.rules.marks import gettext_noop

NOTHING_VISIBLE = gettext_noop("A name needs something in it that can be seen.")

# Invisible marks that pasted text brings along. Joiners stay: some scripts and emoji need them.
_STRAY_MARKS = re.compile("[\xad\u200b\u200e\u200f\u2060\ufeff\u202a-\u202e\u2066-\u2069]")
_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff]")
# Joiners, selectors, fillers and the blank braille cell. Unicode files some of these as letters.
_DRAWS_NOTHING = re.compile(
    "[\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200c\u200d\u2061-\u206f\u2800\u3164"
    "\ufe00-\ufe0f\uffa0\ufff0-\ufffc\U0001d159\U000e0000-\U000e0fff]"
)
# Normalising takes time with the square of a run of accents. It joins at most four characters
# into one, so longer text than this is too long for a name either way.
_LONGEST_NORMALISED = 200

# Letters that Unicode does not treat as a plain letter with an accent.
_FILED_UNDER = str.maketrans(
    {
        **{"æ": "ae", "ð": "d", "đ": "d", "ħ": "h", "ı": "i", "ł": "l", "ŋ": "n", "ø": "o"},
        **{"œ": "oe", "ŧ": "t", "þ": "th", "ɓ": "b", "ɗ": "d", "ə": "e", "ɛ": "e", "ƙ": "k"},
        **{"ɔ": "o", "ƴ": "y"},
        **dict.fromkeys("'‘’ʻʼ"),
    }
)


def tidy(name: str) -> str:
    words = _CONTROL.sub(" ", _STRAY_MARKS.sub("", name)).split()
    return _normalise("NFC", " ".join(words))


def is_visible(name: str) -> bool:
    """Whether anything would be drawn. Accents with no letter to sit on do not count."""
    characters = set(_DRAWS_NOTHING.sub("", name))
    return any(_is_drawn(unicodedata.category(character)) for character in characters)


def same_name_key(name: str) -> str:
    """Return a key that is equal for names that look the same to the people at the table."""
    return _normalise("NFKC", tidy(_DRAWS_NOTHING.sub("", name))).casefold().replace("’", "'")


def without_accents(name: str) -> str:
    return "".join(c for c in _normalise("NFKD", name) if not unicodedata.combining(c))


def _normalise(form: Literal["NFC", "NFKC", "NFKD"], text: str) -> str:
    return unicodedata.normalize(form, text) if len(text) <= _LONGEST_NORMALISED else text


def _is_drawn(category: str) -> bool:
    # An unassigned character is most likely an emoji that is newer than this Python.
    return category[0] in "LNPS" or category == "Cn"


def alphabetical(name: str) -> tuple[str, str]:
    """A sort key. Accents only settle ties, so that Łukasz comes between Lucy and Luna."""
    return without_accents(name.casefold()).translate(_FILED_UNDER), name.casefold()
