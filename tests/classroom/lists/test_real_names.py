"""Thousands of real names, in every position of every layout. No child is lost."""

from importlib import import_module
from random import Random

import pytest

from play.base.names import tidy
from play.classroom.lists.reader import read_file
from play.classroom.lists.reading import ReadingScreen
from play.classroom.roster.class_list import Hints, read_class_list

# Faker has no Welsh names of its own, so these join its British ones.
WELSH = "Aled Angharad Bethan Carys Dafydd Eira Ffion Gethin Gwen Huw Llŷr Mali Nia Rhys Siân Tŵm"
LOCALES = {  # with the headings for a first name and a surname
    "en_GB": ("Enw cyntaf", "Cyfenw"),
    "en_US": ("First name", "Last name"),
    "es_ES": ("Nombre", "Apellidos"),
    "es_MX": ("Nombre", "Apellido"),
    "fr_FR": ("Prénom", "Nom"),
    "pl_PL": ("Imię", "Nazwisko"),
    "ar_AA": ("الاسم", "اسم العائلة"),
}
# The top of the list, and each pupil's part of it.
CLEAR = [
    ("", "{first}\n"),
    ("", "{n}- {first} {last}\n"),
    ("", "{first}\n{gap}"),
    ("", "{first}, "),
    ("{First},{Last}\n", "{first},{last}\n"),
    ("Oak 2026\n\nID;{Last};{First}\n", "{n};{last};{first}\n"),
    ("Pupil\tDOB\n", "{last}, {first}\t1/{n}/2020\n"),
]
UNCLEAR = [
    ("", "{last}, {first}\n"),
    ("", "{first}\t{last}\t1/{n}/2020\n"),
    ("", "{first}\t{gap}"),
    ("Mrs Price\n", "{first} {last}\n"),
    ("Sukunimi|Etunimi|Ikä\n", "{last}|{first}|6\n"),
]


def classes(locale):
    """Every first name that Faker has, each with a surname, six to a class."""
    names, random = import_module(f"faker.providers.person.{locale}").Provider, Random(locale)
    firsts = sorted({*names.first_names, *(WELSH.split() if locale == "en_GB" else ())})
    lasts = sorted(getattr(names, "male_last_names", names.last_names))
    for each in (firsts, lasts):
        random.shuffle(each)
    pupils = [(tidy(first), tidy(lasts[i % len(lasts)])) for i, first in enumerate(firsts)]
    return [(pupils * 2)[start : start + 6] for start in range(0, len(pupils), 6)]


def written(locale, layout, pupils):
    (top, part), (first, last) = layout, LOCALES[locale]
    return top.format(First=first, Last=last) + "".join(
        part.format(first=first, last=last, n=n, gap="\n" * (n % 3 == 0))
        for n, (first, last) in enumerate(pupils, start=1)
    )


@pytest.mark.slow
@pytest.mark.parametrize("locale", LOCALES)
def test_every_child_is_in_the_preview_or_is_named_in_a_doubt(locale):
    lost, asked = [], []
    for turn, pupils in enumerate(classes(locale)):
        for place, layout in enumerate(CLEAR + UNCLEAR):
            moved = (turn + place) % 6
            text = written(locale, layout, pupils[moved:] + pupils[:moved])
            found = read_class_list(text, Hints())
            screen = ReadingScreen(found)
            shown = [*found.names, *(entry.text for entry in screen.asked)]
            if screen.doubts:
                shown += [*screen.unused_names, *(words for _, words in screen.doubts)]
            lost += [(first, text) for first, _ in pupils if first not in "|".join(shown)]
            asked += [text] * (layout in CLEAR and bool(screen.asked or screen.doubts))
    assert (lost, asked) == ([], [])


@pytest.mark.parametrize(
    ("locale", "code_page"), [("pl_PL", "cp1250"), ("ar_AA", "cp1256"), ("fr_FR", "cp1252")]
)
def test_a_file_in_unicode_or_the_teachers_code_page_is_read_letter_for_letter(locale, code_page):
    for pupils in classes(locale)[:60]:
        text = written(locale, CLEAR[4], pupils)
        for encoding in (code_page, "utf-8"):
            [sheet] = read_file("oak.csv", text.encode(encoding), locale[:2])
            assert (sheet.text, sheet.is_a_guess) == (text, False)
