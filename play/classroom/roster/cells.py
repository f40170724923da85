"""What one cell looks like: a name, a title, an adult, a date."""

import re
from collections.abc import Callable, Sequence
from typing import TypeVar

from play.base.names import without_accents
from play.classroom.roster.table import has_letters

Item = TypeVar("Item")

_LONGEST_READ = 160  # a longer cell is neither a name nor a heading


def any_of(words: str) -> str:
    """A pattern for any one of these, which may be patterns themselves."""
    return f"(?:{'|'.join(words.split())})"


# These match `plain` text. Each has English, then Spanish, French, German and Welsh.
PUPIL = any_of(
    """pupils? students? child(?:ren)?s? learners? kids? scholars?
    alumn[oa]s? alumnado estudiantes? nin[oa]s? hij[oa]s?  eleves? enfants? etudiante?s?
    s?chue?ler(?:s|in|innen)? kind(?:er|es)?  d+isgybl(?:ion)? [pb]lentyn dysgwr"""
)
STAFF = any_of(
    r"""(?:head|class|co)?\s?teachers? staff teaching\sassistants? assistants? aide hlta lsa senco
    instructor educator faculty admin(?:istrator)? principal volunteer paraprofessional
    profesora? maestr[oa] docente  enseignante? professeure? maitresse atsem
    (?:klassen)?lehrer(?:in)? lehrkraft  athro athrawes cynorthwyydd"""
)
RELATIVE = any_of(
    """parents? guardians? carers? caregivers? mother father mum mom dad
    grand(?:mother|father|parent)  madre padres? tutora? apoderado  mere pere responsable
    mutter vater eltern(?:teil)? erziehungsberechtigte[rn]?  rhiant rhieni gwarcheidwad"""
)
LEFT = any_of(
    r"""left leavers? withdrawn withdrew inactive tobedeleted deleted archived suspended dropped
    graduated transferred(?:\sout)? moved(?:\saway)? exited unenroll?ed off\sroll not\son\sroll
    former left\sschool has\sleft retirad[oa]"""
)
CLASS = any_of(r"class(?:room)? home\s?room clase classe klasse dosbarth")

_GROUP = any_of("tables? groups? teams? mesa grupo equipo groupe equipe tisch gruppe bwrdd grwp")
_GROUP_TITLE = re.compile(rf"\b{_GROUP}\b|^(?:boys|girls)\b|\w(?:tisch|gruppe)$")
_GROUP_NAME = re.compile(
    any_of(
        """reds? blues? greens? yellows? oranges? purples? pinks? circles squares triangles stars
        diamonds hexagons rectangles pentagons ovals foxes owls badgers hedgehogs squirrels rabbits
        otters robins wrens lions tigers bears pandas zebras giraffes elephants monkeys koalas
        penguins dolphins whales sharks turtles frogs ducks ducklings bees bumblebees ladybirds
        ladybugs butterflies caterpillars dragonflies dragons eagles kingfishers apples bananas
        pears cherries grapes strawberries acorns sunflowers rainbows rockets
        mornings? afternoons? (?:mon|tues|wednes|thurs|fri)day"""
    )
)
_TITLE = re.compile(
    rf"\b20\d\d\b|^y\d\b|\b(?:year|yr|page|grade|room|week|blwyddyn|seite|pagina) ?\d|\b{CLASS}\b"
    r"|\b\d(?:st|nd|rd|th) grade\b|\b(?:first|second|third) grade\b|\byear (?:one|two|three)\b"
    r"|\b(?:register|roster|report|list|reception|kindergarten|pupils|students|children|term"
    r"|school|primary|infants?|academy|elementary|confidential|leavers"
    r"|lista|listado|alumnos|colegio|primaria|liste|eleves|ecole|klassenliste|grundschule"
    r"|rhestr|cofrestr|disgyblion|ysgol)\b"
    r"|^(?:present|\d[a-z]{1,3})$"
    r"|^(?:effectif|totals?|average|mean|median|points|count|date|printed|generated|exported|absent"
    r"|number of|end of|out of|max(?:imum)? (?:points|marks?|score)|gesamt|anzahl|cyfanswm)\b"
)
_TITLE_MARKS = re.compile(r"^#|^```|: ?\d*$")
_ADULT = re.compile(
    r"(?:^|, )(?:(?:mrs?|ms|mx|dr|prof|rev|sra|srta|mme|mlle)\b\.?(?: |$|(?<=\.))"
    r"|(?:herr|frau|madame|monsieur|señora?|doña|sr\.?) \w)",
    re.IGNORECASE,
)
_NEVER_A_NAME = re.compile(
    any_of(
        f"""{PUPIL} {STAFF} {RELATIVE} {LEFT} male female boy girl yes no true false null none
        active enrolled current present miss master eal sen send fsm"""
    )
)
_ALSO_SURNAMES = re.compile("childs?|kind|kinder|pere|mere|mutter|vater")
_SUFFIX = re.compile(r"(?:[JjSs][Nn]?[Rr]|II|III|IV|2nd|3rd)\.?")
_WORD = re.compile(r"[^\W_]+")
_NOTHING = ("", "-", "–", "—", "n/a", "#n/a", "null", "none")


def plain(cell: str) -> str:
    """Lower-case words without accents or marks, with a space between each."""
    start = cell[:_LONGEST_READ]
    letters = start if start.isascii() else without_accents(start)  # twice as fast on a long list
    return " ".join(_WORD.findall(letters.casefold()))


def mostly(test: Callable[[Item], object], items: Sequence[Item]) -> bool:
    return 2 * sum(bool(test(item)) for item in items) > len(items)


def is_nothing(cell: str) -> bool:
    return cell.casefold() in _NOTHING


def is_suffix(cell: str) -> bool:
    return bool(_SUFFIX.fullmatch(cell))


def is_adult(cell: str) -> bool:
    """Such as Mrs Price. Miss is not enough, since some offices call every girl that."""
    return bool(_ADULT.search(cell))


def is_title(cell: str) -> bool:
    return bool(_TITLE_MARKS.search(cell) or _TITLE.search(_unnoted(cell))) or is_group_title(cell)


def is_group_title(cell: str) -> bool:
    """Such as Red table."""
    return bool(_GROUP_TITLE.search(_unnoted(cell)))


def could_name_a_group(cell: str) -> bool:
    """Such as Red or Foxes. Green is also a surname, so this needs other evidence."""
    return is_group_title(cell) or bool(_GROUP_NAME.fullmatch(plain(cell)))


def could_be_a_name(cell: str) -> bool:
    is_a_code = (len(cell) == 1 and cell.isascii()) or bool(re.search(r"[\d@]|^/|://", cell))
    if is_a_code or not has_letters(cell) or is_nothing(cell) or is_suffix(cell):
        return False
    words = plain(cell)
    is_a_label = _NEVER_A_NAME.fullmatch(words) and not _ALSO_SURNAMES.fullmatch(words)
    return not (is_a_label or is_title(cell) or is_adult(cell))


def is_a_way_to_get_in_touch(cell: str) -> bool:
    """A phone number, or a word such as Mum."""
    is_a_phone = re.fullmatch(r"[+(]?\d[\d ()-]{8,18}", cell) and not re.match(r"\d{4}-\d\d-", cell)
    return bool(is_a_phone or re.fullmatch(RELATIVE, plain(cell)))


def _unnoted(cell: str) -> str:
    """The brackets in "Amara (red table)" do not make it a title."""
    return plain(cell.partition(" (")[0])
