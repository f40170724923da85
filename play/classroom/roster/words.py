"""The headings, telling words and code page that each language brings, from `languages/`."""

import re
import tomllib
from functools import cache
from pathlib import Path
from typing import NamedTuple

from play.base.names import without_accents

_LONGEST_READ = 160  # a longer cell is neither a name nor a heading
_FILES = sorted((Path(__file__).parent / "languages").glob("*.toml"))
LANGUAGES = {file.stem: tomllib.loads(file.read_text(encoding="utf-8")) for file in _FILES}


class Heading(NamedTuple):
    kind: str = ""  # a key under [headings]
    is_own: bool = False  # it says that it is the pupil's


def plain(cell: str) -> str:
    """Lower-case words without accents or marks, with a space between each."""
    start = cell[:_LONGEST_READ]
    letters = start if start.isascii() else without_accents(start)
    return " ".join(re.findall(r"[^\W_]+", letters.casefold()))


def heading_of(cell: str) -> Heading:
    """What a whole cell says as a heading. It may have a note, or a translation, beside it."""
    shorter = re.split(r"[(\[]| / ", cell[:_LONGEST_READ])[0].rpartition(" - ")[2]
    return _headings().get(_key(cell)) or _headings().get(_key(shorter)) or Heading()


def is_also_a_surname(cell: str) -> bool:
    return _key(cell) in _ALSO_SURNAMES


def _key(cell: str) -> str:
    return plain(cell).replace(" ", "").replace("\N{ARABIC TATWEEL}", "")


@cache
def _headings() -> dict[str, Heading]:
    bare, own = {}, {}
    for language in LANGUAGES.values():
        for kind, headings in language["headings"].items():
            for heading in headings.split(","):
                bare[_key(heading)] = Heading(kind, is_own=kind == "pupil")
                for wording in language["own"].split(","):
                    own[_key(wording.format(heading))] = Heading(kind, is_own=True)
    return own | bare


def _any_word(kind: str) -> str:
    words = (word for each in LANGUAGES.values() for word in each["words"][kind].split(","))
    return rf"\b(?:{'|'.join(map(plain, words))})\b"


_ALSO_SURNAMES = {_key(w) for each in LANGUAGES.values() for w in each["also_surnames"].split(",")}
_ANDS = (word.strip() for each in LANGUAGES.values() for word in each["and"].split(","))
AND = re.compile(f"(?:^| )(?:{'|'.join(_ANDS)}) ")
# These search `plain` text.
OPENING, TITLE, CLASS, GROUP, OTHERS = (
    re.compile(_any_word(kind)) for kind in ("openings", "titles", "classes", "groups", "others")
)
