import re
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from play.classroom.lists.reading import ReadingScreen
from play.classroom.roster import read_names
from play.classroom.roster.class_list import Hints, Omission, read_class_list
from play.classroom.roster.columns import Doubt
from play.classroom.roster.people import Use
from tests.helpers.class_lists import SAMPLES

RESAVED = [
    lambda text: text,
    lambda text: "\ufeff" + text.replace("\r\n", "\n").replace("\n", "\r\n"),
    lambda text: text.replace("\r\n", "\n").replace("\n", "\r"),
    lambda text: "\n\n" + text.replace("\n", "\n\n") + "\n \n",
    lambda text: text.replace("é", "e\u0301").replace(" ", "\xa0"),
]


def read(text, **hints):
    return read_class_list(text, Hints(**hints))


def after_one_tap_at_most(text):
    """The list as it is first read, and as each button in its doubts would leave it."""
    first = read(text)
    screen = ReadingScreen(first)
    keys = {entry.key for entry in screen.asked}
    taps = [{"dropped": keys}, {"brought": keys}] if keys else []
    taps += [{"uses": [*map(Use, uses.split(","))]} for uses, _ in screen.picks]
    taps += [{"order": screen.switch_to}] if screen.switch_to else []
    return [first, *(read(text, shape=first.shape, **tap) for tap in taps)]


@pytest.mark.parametrize("title", SAMPLES)
def test_each_shape_of_list_is_right_or_one_tap_from_it_however_it_was_saved(title):
    text, names = SAMPLES[title]
    assert names in [each.names for each in after_one_tap_at_most(text) if not each.is_undecided]
    assert [read_names(resave(text)) for resave in RESAVED] == [read_names(text)] * len(RESAVED)


@pytest.mark.parametrize(
    "title",
    [
        *("first-line.txt", "job-word.txt", "blocks.txt", "name-is-a-word.txt", "dash-numbers.txt"),
        *("surname-is-a-word.csv", "arabic-commas.txt", "spreadsheet-with-title.txt"),
        *("row-per-contact.txt", "surnames that look like headings and titles"),
    ],
)
def test_a_plain_list_or_a_clear_table_asks_nothing(title):
    text, names = SAMPLES[title]
    found = read(text)
    assert (found.names, found.is_undecided, found.layout.doubts) == (names, False, set())


@pytest.mark.parametrize("title", SAMPLES)
def test_every_line_is_a_pupil_or_is_left_out_with_a_reason(title):
    text, _ = SAMPLES[title]
    entries = read(text).entries
    accounted_for = " ".join(str(entry.line) for entry in entries)
    assert set(re.findall(r"\w+", text)) - set(re.findall(r"\w+", accounted_for)) <= {"and"}
    assert len({entry.key for entry in entries}) == len(entries)


def test_each_kind_of_line_has_its_own_reason():
    text = """Oak Class
    ID,First name,Surname,Role,Status
    1,Amara,Okafor,student,active
    1,Amara,Okafor,student,active
    2,Helen,Price,teacher,active
    3,Omar,Reyes,student,left
    4,Test,Student,student,active
    5,,,student,active"""
    assert [entry.reason for entry in read(text).entries] == [
        *(Omission.TITLE, Omission.HEADING, None, Omission.REPEAT),
        *[Omission.ASKED] * 4,
    ]


@pytest.mark.parametrize(
    ("text", "doubts"),
    [
        ("Amara\nBen", set()),
        ("Forename,Surname\nAmara,Okafor", set()),
        ("Okafor\tAmara\nHughes\tBen", {Doubt.ORDER}),
        ("Okafor\tAmara\tGrace\nHughes\tBen\tTom", {Doubt.ORDER, Doubt.COLUMNS}),
        ("Name,Name (helper),Age\nAmara,Eli\nBen,Fay", {Doubt.COLUMNS}),
        ("1\tAmara\t3\tChloé\n2\tBen\t4\tDev", {Doubt.SIDE_BY_SIDE}),
        ("Amara, Ben", {Doubt.ONE_PAIR}),
    ],
)
def test_a_guess_is_known_to_be_one(text, doubts):
    assert read(text).layout.doubts == doubts


@pytest.mark.parametrize(
    "text",
    ["Amara\tOkafor\nEli\tStone", "Amara, Okafor\t2B\nEli, Stone\t2B", "Okafor, Amara\nStone, Eli"],
)
def test_the_pupils_in_the_class_show_the_order(text):
    assert [entry.person.first for entry in read(text, pupils=["Amara O"]).pupils] == [
        "Amara",
        "Eli",
    ]


def test_the_teacher_overrules_the_evidence():
    assert read("Amara\tOkafor\nEli\tStone", pupils=["Amara"], order="first").names == [
        "Okafor",
        "Stone",
    ]


def test_a_pupil_keeps_the_letters_that_the_class_knows_them_by():
    text = "Forename,Surname\nBen,Hughes\nDev,Patel\nEli,Stone\nIsla,Patel"
    known = ["Ben Hu", "Dev", "Eli", "Isla T"]
    assert read(text, pupils=known).names == ["Ben Hu", "Dev", "Eli", "Isla P"]


def read_list(text, other_order=False):
    return read_class_list(text, Hints(order="other" if other_order else ""))


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("١. ليلى\n٢- يوسف\n3 - مريم", ["ليلى", "يوسف", "مريم"]),
        ("م؛الاسم\n١؛ليلى\n٢؛يوسف", ["ليلى", "يوسف"]),
        ("Forename,Surname\n,Okafor\nBen,Hall", ["Ben"]),
        ("Pupils\nOak\n2026\nAutumn\nFirst,Last\nBen,Hall", ["Ben"]),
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
        ("101\tPatel\tIsla", ["Isla"]),
        ("Patel, Isla, F", ["Isla"]),
        ("Forename,Surname\nBen.,Hall\nBen,Tate.", ["Ben H", "Ben T"]),
        ("Ben H.\nA.J.", ["Ben H.", "A.J."]),
    ],
)
def test_other_lists_of_the_same_kinds(text, names):
    assert read_names(text) == names


def test_a_guessed_order_says_so_and_can_be_switched():
    text = "Amara, Okafor\nBen, Hughes"
    assert Doubt.ORDER in read_list(text).layout.doubts
    assert list(read_list(text, other_order=True).names) == ["Amara", "Ben"]
    assert not read_list("Forename,Surname\nAmara,Okafor").layout.doubts


def test_one_pair_is_two_pupils_unless_switched():
    assert read_names("Okafor, Amara") == ["Okafor", "Amara"]
    assert Doubt.ONE_PAIR in read_list("Okafor, Amara").layout.doubts
    assert list(read_list("Okafor, Amara", other_order=True).names) == ["Amara"]


PIECES = [*'\n\t,;|" 1.#-', "Name", "Surname", "Known as", "Child", "Amy", "BEN", "and", "Class"]
PIECES += ["Jr.", "Red table", "Mrs ", "Parent", "left", "a@b.c", ": ", "  ", "Ben Hall"]


@pytest.mark.slow
@settings(max_examples=1500)
@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=2), max_size=20), st.booleans())
def test_any_text_gives_tidy_names(pieces, other_order):
    for name in read_list("".join(pieces), other_order).names:
        assert name == " ".join(name.split()) != ""


def test_reading_needs_no_django():
    program = "import sys, play.classroom.roster; sys.exit('django' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", program]).returncode == 0


@pytest.mark.parametrize(
    "text",
    [
        "Ana, Eva, Luis y Marta",
        "Ana, Eva, Luis et Marta",
        "Ana, Eva, Luis i Marta",
        "Ana, Eva, Luis, a Marta",
        "Ana، Eva، Luis و Marta",
        "a) Ana\nb) Eva\nc) Luis\nd) Marta",
        "1/ Ana\n2/ Eva\n3/ Luis\n4/ Marta",
    ],
)
def test_joining_words_and_numbering_are_not_part_of_a_name(text):
    assert read_names(text) == ["Ana", "Eva", "Luis", "Marta"]


def test_a_surname_may_hold_a_joining_word():
    assert read_names("Ana Ruiz y Soto\nEva Puig i Mas") == ["Ana Ruiz y Soto", "Eva Puig i Mas"]


@pytest.mark.parametrize(("above", "asked"), [("Oak\nHill School", 0), ("Cy", 1), ("Cy\nBo Li", 2)])
def test_any_name_above_a_table_is_asked_about(above, asked):
    class_list = read(f"{above}\nFirst name,Surname\nEd,Lee\nDi,Fox", class_name="Oak")
    assert (class_list.names, len(class_list.those(Omission.ASKED))) == (["Ed", "Di"], asked)


def test_a_class_is_one_class_whatever_its_capitals():
    text = "Name,Class\nAmy,Oak\nBo,oak\nCy,OAK\nDi,Elm"
    assert read(text, class_name="Oak").names == ["Amy", "Bo", "Cy"]
