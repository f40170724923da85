"""Recognise the headings that school systems, forms and spreadsheets put over names."""

import re
from enum import Enum, auto

from play.classroom.roster.cells import CLASS, PUPIL, RELATIVE, STAFF, any_of, plain


class Role(Enum):
    PREFERRED = auto()
    FIRST = auto()
    SURNAME = auto()
    WHOLE = auto()
    SURNAME_THEN_FIRST = auto()
    OTHER = auto()


def _words(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"\b{any_of(pattern)}\b")


_NAME = any_of("names? namen nombres? noms? enw(?:au)? nome naam ainm")
_FIRST = _words(
    r"""(?:first|given|christian|1st|fore|f)\s?names? prenoms? vornamen? nombre\sde\spila
    primer\snombre enw(?:au)?\s(?:cyntaf|bedydd|blaen) voornaam imie"""
)
_SURNAME = _words(
    r"""(?:last|family|sur|second|l)\s?names? last\sinitial
    apellidos? nachnamen? familiennamen? zuname
    nom\s(?:de\sfamille|de\snaissance|d\susage) cyfenw(?:au)? enw\s(?:olaf|teulu(?:ol)?)
    achternaam cognome nazwisko sloinne"""
)
_PREFERRED = _words(
    r"""(?:preferred|pref|chosen|usual|known|familiar)\s?(?:first|given|fore)?\s?names?
    known\s?as nick\s?names? goes\s?by go\sby (?:be|is)\scalled name\sused ^preferred$
    preferred\s(?:first|given) (?:first\s|fore)?name\spreferred
    nombre\s(?:preferido|usual) apodo  prenom\s(?:usuel|d\susage|prefere) surnom
    rufname spitzname  enw\s(?:dewisol|a\sffefrir) hoff\senw llysenw roepnaam"""
)
_ANY_NAME = _words(rf"(?:full|display|sortable)?{_NAME}")
_BARE = {"first": Role.FIRST, "given": Role.FIRST, "last": Role.SURNAME, "family": Role.SURNAME}
_BARE_PAIRS = {"last first": Role.SURNAME_THEN_FIRST, "first last": Role.WHOLE}
_FILLER = _words(rf"{PUPIL} legal required optional s a o in innen and \d+")
_ABOUT_A_PUPIL = _words(PUPIL)
_SOMEONE_ELSE = _words(
    rf"""{RELATIVE} {STAFF} contact(?:s|o)? kontakt cyswllt emergency doctor gp sibling adult kin
    grown\sups? relationship respondent signed collected ^your(?!.*\b{PUPIL})"""
)
_THING = any_of(
    rf"""{CLASS} school course section group form year house team user file login account site
    org subject assignment activity event street table middle maiden former previous other
    centro colegio usuario curso grupo ecole utilisateur schule ysgol defnyddiwr"""
)
_NOT_THEIR_NAME = _words(
    rf"""{_THING}\s(?:s\s)?(?:sur|last\s)?{_NAME}
    {_NAME}\s(?:of|del?|du|der|d|yr?)?\s?(?:the|la|l)?\s?{_THING}
    segundo deuxieme zweiter canol phonetic pronunciation initials"""
)
_TRAIT = any_of(
    r"""dob date\sof\sbirth birthday age gender sex notes? score house eal sen
    sexo edad  sexe  geschlecht geburtsdatum  rhyw"""
)
_OTHER = re.compile(
    any_of(
        rf"""{CLASS} {_TRAIT} id no nr num number upn uln e?\s?mail(?:\saddress)? year group reg
        form grade section status role username timestamp  curso grupo  rhif blwyddyn"""
    )
)
_PUPIL_RUN_ON = re.compile(
    r"\b(pupil|student|child|legal|preferred)s?(?=first|last|sur|fore|full|name)"
)
_WORD_BREAK = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=[a-zA-Z])(?=\d)")
_IN_BRACKETS = re.compile(r"[(\[].*")


def heading_words(cell: str) -> str:
    """`plain`, with givenName and STUDENTNAME taken apart."""
    return _PUPIL_RUN_ON.sub(r"\1 ", plain(_WORD_BREAK.sub(" ", cell[:200])))


def role_of(cell: str) -> Role | None:
    words, before_brackets = heading_words(cell), heading_words(_IN_BRACKETS.sub("", cell))
    if is_about_someone_else(cell) or _NOT_THEIR_NAME.search(before_brackets):
        return Role.OTHER
    role = _role_in(before_brackets)
    if role in (None, Role.WHOLE):  # as in "Name (last, first)"
        inside = _role_in(words.removeprefix(before_brackets).strip())
        is_about_the_name = role is not None and inside is not Role.OTHER
        return inside if is_about_the_name and inside else role
    return role


def is_about_someone_else(cell: str) -> bool:
    before_brackets = heading_words(_IN_BRACKETS.sub("", cell))
    words = before_brackets if _ABOUT_A_PUPIL.search(before_brackets) else heading_words(cell)
    return bool(_SOMEONE_ELSE.search(words))


def is_about_a_pupil(cell: str) -> bool:
    return bool(_ABOUT_A_PUPIL.search(heading_words(cell)))


def is_a_trait(cell: str) -> bool:
    """A heading or a value that pupils of one class differ in."""
    return bool(re.fullmatch(f"{_TRAIT}|male|female|boy|girl|{RELATIVE}", plain(cell)))


def says_name(cell: str) -> bool:
    """Child, Last and Given are headings too, but they are also surnames."""
    words = heading_words(cell)
    return any(pattern.search(words) for pattern in (_ANY_NAME, _FIRST, _SURNAME, _PREFERRED))


def name_columns(row: list[str], is_top_row: bool = False) -> dict[Role, int]:
    """Where the names are, if this row is a heading; otherwise nothing."""
    roles = {index: role for index, cell in enumerate(row) if (role := role_of(cell))}
    named = {role: index for index, role in reversed(roles.items())}
    named.pop(Role.OTHER, None)
    is_plainly_a_heading = len(roles) == sum(map(bool, row)) > 1 or any(
        says_name(row[index]) for index in named.values()
    )
    return named if is_plainly_a_heading or is_top_row else {}


def _role_in(words: str) -> Role | None:
    if _PREFERRED.search(words):
        return Role.PREFERRED
    first, surname = _FIRST.search(words), _SURNAME.search(words)
    if one := first or surname:
        # Beside the other, a bare word for "name" is the other half: "Nom et prénom".
        rest = words[: one.start()] + " " * len(one[0]) + words[one.end() :]
        other = surname if first and surname else re.search(rf"\b(?:{_NAME}|first|last)\b", rest)
        if not other or (other[0] == "name" and words.startswith("name ") and "vor" not in words):
            return Role.FIRST if first else Role.SURNAME
        surname_is_first = other.start() < one.start() if first else one.start() < other.start()
        return Role.SURNAME_THEN_FIRST if surname_is_first else Role.WHOLE
    bare = " ".join(_FILLER.sub("", _ANY_NAME.sub("", words)).split())
    if role := _BARE.get(bare) or _BARE_PAIRS.get(bare):
        return role
    is_numbered = any(map(str.isdigit, words))  # "Pupil 1" is a name in a trial class
    if _ANY_NAME.search(words) or (not bare and not is_numbered and _ABOUT_A_PUPIL.search(words)):
        return Role.WHOLE
    return Role.OTHER if _OTHER.fullmatch(bare) else None
