import json
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from play.classroom.roster import read_list, read_names
from tests.known_dice import DATA

LISTS = DATA / "class-lists"
EXPECTED = json.loads((LISTS / "expected.json").read_text(encoding="utf-8"))
RESAVED = [
    lambda text: text,
    lambda text: "\ufeff" + text.replace("\r\n", "\n").replace("\n", "\r\n"),
    lambda text: text.replace("\r\n", "\n").replace("\n", "\r"),
    lambda text: "\n\n" + text.replace("\n", "\n\n") + "\n \n",
    lambda text: text.replace("é", "e\u0301").replace(" ", "\xa0"),
]


@pytest.mark.parametrize("file", EXPECTED)
@pytest.mark.parametrize("resave", RESAVED)
def test_each_shape_of_list_gives_its_names(file, resave):
    assert read_names(resave((LISTS / file).read_bytes().decode())) == EXPECTED[file]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("• Amara\n• Ben", ["Amara", "Ben"]),
        ("1) Amara Okafor\n2) Ben Hughes", ["Amara Okafor", "Ben Hughes"]),
        ("Oak Class 2026/27\nAmara\nBen\nTotal: 2", ["Amara", "Ben"]),
        ("Amara, Ben and Dev", ["Amara", "Ben", "Dev"]),
        ("Amara, Ben, Dev,\nEli, Fay", ["Amara", "Ben", "Dev", "Eli", "Fay"]),
        ("Okafor, Amara; Hughes, Ben", ["Amara", "Ben"]),
        ("Okafor, Amara\nDev\nHughes, Ben", ["Amara", "Dev", "Ben"]),
        ("Okafor, Amara\tOak\nHughes, Ben\tElm", ["Amara", "Ben"]),
        ("Amara\tOKAFOR\nBen\tHUGHES", ["Amara", "Ben"]),
        ("101\tOkafor\tAmara\tF\t2B\n102\tHughes\tBen\tM\t2B", ["Amara", "Ben"]),
        ('Pupil name,Class\n"Okafor, Amara",2B\n"Hughes, Ben",2B', ["Amara", "Ben"]),
        ("Name\tKnown as\nBenjamin Hughes\tBen\nAmara\t", ["Ben", "Amara"]),
        ("Surname   Forename\nOkafor    Amara\nHughes    Ben", ["Amara", "Ben"]),
        ("| First | Last |\n|---|---|\n| Amara | Okafor |", ["Amara"]),
        (
            "sep=;\nForename;Parent name\nAmara;Ngozi\nForename;Parent name\nBen;Al",
            ["Amara", "Ben"],
        ),
        ("Amara <a@example.org>; Ben <b@example.org>; Dev", ["Amara", "Ben", "Dev"]),
        ('"Amara\nBen\nDev', ["Amara", "Ben", "Dev"]),
        ("Hughes, Ben\nChild, Amy\nLast, Christian", ["Ben", "Amy", "Christian"]),
        ("Christian\nBen", ["Christian", "Ben"]),
        ("Pupil 1\nPupil 2", ["Pupil 1", "Pupil 2"]),
        ("Hall, Ben\nHalls, Ben\nKhan, Ben", ["Ben Hall", "Ben Halls", "Ben K"]),
        ("O'Neil, Ben\nOwen, Ben", ["Ben O'N", "Ben Ow"]),
        ("Hall, Ben\nHall, Ben", ["Ben", "Ben"]),
        (" \n1.\n,,,", []),
    ],
)
def test_other_lists_of_the_same_kinds(text, names):
    assert read_names(text) == names


def test_a_guessed_order_says_so_and_can_be_switched():
    text = "Amara, Okafor\nBen, Hughes"
    assert read_list(text).order_is_a_guess
    assert read_list(text, other_order=True).names == ["Amara", "Ben"]
    assert not read_list("Forename,Surname\nAmara,Okafor").order_is_a_guess


def test_one_pair_is_two_pupils_unless_switched():
    assert read_list("Okafor, Amara")[:2] == (["Okafor", "Amara"], True)
    assert read_list("Okafor, Amara", other_order=True).names == ["Amara"]


PIECES = [*'\n\t,;|" 1.#-', "Name", "Surname", "Known as", "Child", "Amy", "BEN", "and", "Class"]


@settings(max_examples=1500)
@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=2), max_size=20), st.booleans())
def test_any_text_gives_tidy_names(pieces, other_order):
    for name in read_list("".join(pieces), other_order).names:
        assert name == " ".join(name.split()) != ""


def test_reading_needs_no_django():
    program = "import sys, play.classroom.roster; sys.exit('django' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", program]).returncode == 0
