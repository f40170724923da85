"""Where the reader cannot know, the preview asks, and one choice puts it right."""

import pytest

from play.classroom.classes.removal import remove_pupils
from tests.classroom.lists.test_enrolling import names_in
from tests.helpers.cast import make_class, signed_in
from tests.helpers.class_lists import LISTS, SAMPLES, ListPage

pytestmark = pytest.mark.django_db
FOUR = ["Tamsin", "Idris", "Noor", "Caleb"]
SCHOOL = """First name,Surname,Oddział,Stan
Ada,Nowak,1a,obecny
Jan,Lis,1b,obecny
Ola,Kot,1c,obecny
Piotr,Bąk,1a,wypisany
Ewa,Sowa,1b,obecny
Igor,Wilk,1c,obecny"""


def open_class(*names):
    classroom = make_class("owner", names)
    return ListPage(signed_in("owner"), classroom), classroom


def uploaded(file):
    return open_class()[0].upload(file, (LISTS / file).read_bytes())


@pytest.mark.parametrize("file", ["central-european.csv", "macintosh.csv"])
def test_guessed_accents_are_a_doubt_until_the_list_is_replaced(file):
    screen = uploaded(file).press("Read it again")
    assert (screen.doubts, len(screen.names)) == (["encoding"], 4)
    assert "CSV UTF-8" in screen.page.root.one(data_doubt="encoding").text
    assert screen.upload("oak.csv", "Łucja\nZoë".encode()).doubts == []


@pytest.mark.parametrize("content", [b"Eli\nFay", "Zoë\nFay".encode("utf-16-le")])
def test_unicode_and_plain_letters_are_no_doubt(content):
    assert open_class()[0].upload("oak.csv", content).doubts == []


def test_a_very_short_western_file_is_not_taken_for_utf_16():
    assert open_class()[0].upload("oak.csv", "José".encode("cp1252")).names == ["José"]


def test_a_refusal_names_the_encoding():
    assert "encoding" in open_class()[0].upload("oak.csv", "Zoë\nHélène".encode("mac_roman")).error


@pytest.mark.parametrize(
    ("file", "choice", "names"),
    [
        ("role-column.csv", "No, leave out", FOUR),
        ("two-classes.csv", "CP A", ["Léo V", "Léo R", "Anaïs"]),
        ("rows-under-the-headings.csv", "No, leave out", ["Nerea", "Unai", "Inés"]),
    ],
)
def test_one_choice_leaves_her_pupils(file, choice, names):
    screen = uploaded(file)
    assert screen.doubts.count("rows") == 1
    screen.press(choice).press("Read it again")
    assert (screen.names, "rows" in screen.doubts) == (names, False)
    assert f"{len(names)} pupils were added." in screen.save().page.text


@pytest.mark.parametrize(
    ("file", "choice"), [("role-column.csv", "Yes"), ("rows-under-the-headings.csv", "Yes")]
)
def test_she_can_keep_every_row(file, choice):
    screen = uploaded(file).press(choice).press("Read it again")
    assert (len(screen.names), screen.doubts) == (5, [])


def test_ticks_keep_several_values_of_several_columns_and_are_previewed_before_saving():
    screen, classroom = open_class()
    assert screen.paste(SCHOOL).doubts == ["rows", "rows"]
    screen.tick("1a").tick("1b").tick("obecny").save()
    assert (screen.names, names_in(classroom)) == (["Ada", "Jan", "Ewa"], [])
    assert screen.left_out["Not among the rows that you kept"] == ["Piotr Bąk 1a wypisany"]
    screen.save()
    assert names_in(classroom) == ["Ada", "Ewa", "Jan"]


def test_a_blank_is_a_value_too():
    screen = open_class()[0].paste("Name,Wypisany\nAda,\nJan,1.10.2026\nOla,")
    assert screen.tick("Left blank").press("Read it again").names == ["Ada", "Ola"]


@pytest.mark.parametrize(
    "title",
    ["office-export.txt", "legal and preferred names", "a French export"],
)
def test_one_class_raises_no_doubt_about_rows(title):
    assert "rows" not in open_class()[0].paste(SAMPLES[title][0]).doubts


@pytest.mark.parametrize(
    ("language", "file", "names"),
    [
        ("pl", "polish.csv", ["Łucja", "Michał", "Błażej"]),
        ("pl", "central-european.csv", ["Łucja", "Michał", "Błażej", "Stanisław"]),
        ("ar", "arabic.csv", ["ليلى", "يوسف", "مريم"]),
    ],
)
def test_a_file_in_the_teachers_code_page_is_no_doubt(language, file, names):
    screen = open_class()[0]
    screen.client.cookies["shutbox_language"] = language
    screen.upload(file, (LISTS / file).read_bytes())
    assert (screen.names, screen.doubts) == (names, [])


def test_a_line_unlike_the_others_is_named_and_decided_before_saving():
    screen, classroom = open_class()
    doubt = screen.paste("Mrs Price\nEli\nFay\nTotal").page.root.one(data_doubt="rows")
    assert [line.text for line in doubt.all(tag="bdi")] == ["Mrs Price", "Total"]
    assert (screen.save().page.status, names_in(classroom)) == (422, [])
    screen.press("No, leave out").save()
    assert names_in(classroom) == ["Eli", "Fay"]


@pytest.mark.parametrize(
    ("top", "choice", "names"),
    [
        ("Etunimi,Sukunimi,Syntynyt", "The pupils are Eli", ["Eli", "Fay"]),
        ("Hall,Gus,unknown", "That row is a pupil", ["Gus", "Cole", "Stone"]),
    ],
)
def test_a_first_row_of_another_shape_is_asked_about(top, choice, names):
    screen, classroom = open_class()
    screen.paste(f"{top}\nEli,Stone,1.2.2020\nFay,Cole,3.4.2020")
    assert top.replace(",", " ") in screen.page.root.one(data_doubt="columns").text
    assert (screen.save().page.status, names_in(classroom)) == (422, [])
    screen.press(choice).save()
    assert names_in(classroom) == sorted(names)


def test_another_classs_list_takes_nobodys_record():
    ours, theirs = (
        [start + end for start in "BDFG" for end in ends]
        for ends in (["a", "eo", "iu"], ["ryn", "lox", "wem"])
    )
    screen, _ = open_class(*ours)
    assert screen.paste("\n".join(ours[:3] + theirs)).statuses[:3] == ["Check"] * 3
    assert screen.page.root.all(name="accept") == []


@pytest.mark.parametrize(("newcomers", "status"), [(2, "Existing"), (3, "Check")])
def test_three_strangers_on_each_side_speak_against_a_match(newcomers, status):
    screen, _ = open_class("Eli", "Fay", "Gus", "Hal")
    assert (
        screen.paste("\n".join(["Eli", *["Noor", "Tamsin", "Idris"][:newcomers]])).statuses[0]
        == status
    )


LEAVER = (
    "Forename,Surname,Status\nOliver,Smith,Left\nOliver,Taylor,\nEli,Stone,\nFay,Cole,\nGus,Hall,"
)


@pytest.mark.parametrize("text", [LEAVER, "Oliver (left)\nOliver\nEli\nFay\nGus"])
def test_a_newcomer_does_not_take_a_leavers_record(text):
    screen, _ = open_class("Oliver", "Eli", "Fay", "Gus")
    assert screen.paste(text).statuses == ["Check", *["Existing"] * 3]
    assert screen.press("No, leave out").statuses == ["Check", *["Existing"] * 3]


@pytest.mark.parametrize("pupils", [["Amelia", "Amelia"], ["Amelia", "Amelia K"]])
def test_one_amelia_could_be_either_of_two(pupils):
    screen, _ = open_class(*pupils, "Eli")
    assert screen.paste("Amelia\nEli").statuses == ["Check", "Existing"]
    assert set(screen.paste("\n".join([*pupils, "Eli"])).statuses) == {"Existing"}


def test_the_same_list_again_checks_nobody():
    screen, classroom = open_class()
    screen.paste(LEAVER).press("No, leave out").save()
    assert ListPage(signed_in("owner"), classroom).paste(LEAVER).statuses == ["Existing"] * 4


def test_each_doubt_says_its_kind():
    screen = open_class()[0].paste("Eli\tGrace\tStone\nFay\tAnne\tCole")
    assert screen.doubts == ["order", "columns"]


def test_a_heading_that_puts_the_surname_first_is_believed():
    screen = uploaded("surname-first-in-one-cell.csv")
    assert (screen.names, screen.columns[0], screen.doubts) == (FOUR, "surname-first", [])


def test_she_can_say_that_the_surname_comes_first():
    screen = open_class()[0]
    screen.paste("Hall Ben\nvan Dam Ben\nLE ROY Anne Marie\nIvy")
    screen.use_columns("Surname, then first name").press("Use these columns")
    assert (screen.names, screen.doubts) == (["Ben H", "Ben v", "Anne Marie", "Ivy"], ["order"])


@pytest.mark.parametrize("rows", ["Oliver,Singh\nOliver,", "Oliver,\nOliver,Singh"])
def test_two_rows_that_could_be_one_pupil_are_both_asked_about(rows):
    screen, classroom = open_class("Oliver", "Eli", "Fay", "Gus")
    oliver = classroom.pupils.get(name="Oliver")
    screen.paste(f"Forename,Surname\nEli,Stone\nFay,Cole\nGus,Hall\n{rows}")
    assert screen.statuses == ["Existing"] * 3 + ["Check"] * 2
    assert (screen.save().page.status, screen.page.root.all(name="accept")) == (422, [])
    screen.answer("Oliver S", "Same as Oliver").save()
    assert classroom.pupils.get(name="Oliver S") == oliver
    assert names_in(classroom)[3:] == ["Oliver", "Oliver S"]


@pytest.mark.parametrize(
    ("pupil", "other", "statuses"),
    [
        ("Sam", "Sam", ["Check", "Check"]),
        ("Sam T", "Sam", ["Check", "Check"]),
        ("Zoë", "Zoe", ["Check", "Check"]),
        ("Sam T", "Sam K", ["Existing", "New"]),
        ("Sam", "Samira", ["Existing", "New"]),
        ("Kid 1", "Kid 12", ["Existing", "New"]),
    ],
)
def test_only_a_real_rival_makes_a_question(pupil, other, statuses):
    assert open_class(pupil)[0].paste(f"{pupil}\n{other}").statuses == statuses


def test_thirty_obvious_checks_are_accepted_at_once():
    firsts = [start + end for start in ("Ad", "Bel", "Cor", "Dan", "El") for end in "aeiouy"]
    screen, classroom = open_class(*firsts, "Isla T")
    ids = set(classroom.pupils.values_list("pk"))
    screen.paste("\n".join([*(f"{first} Stone" for first in firsts), "Isla P"]))
    assert screen.press("Accept the obvious").statuses == ["Renamed"] * 30 + ["Check"]
    screen.answer("Isla P", "Same as Isla T").save()
    assert set(classroom.pupils.values_list("pk")) == ids
    assert names_in(classroom)[:30] == [f"{first} Stone" for first in firsts]


def test_an_old_preview_does_not_bring_back_a_deleted_pupil():
    screen, classroom = open_class("Eli", "Fay")
    screen.paste("Eli\nFay\nGus")
    classroom.pupils.filter(name="Fay").delete()
    assert screen.save().statuses == ["Existing", "Left out", "New"]
    assert "deleted" in screen.error
    screen.save()
    assert names_in(classroom) == ["Eli", "Gus"]


def test_only_a_new_preview_adds_a_deleted_pupil_again():
    screen, classroom = open_class()
    screen.paste("Eli\nFay").save()
    classroom.pupils.filter(name="Fay").delete()
    assert (screen.send_again().statuses, names_in(classroom)) == (
        ["Existing", "Left out"],
        ["Eli"],
    )
    del screen.row("Fay").one(name="leave_out")["checked"]
    screen.save()
    assert names_in(classroom) == ["Eli", "Fay"]


def test_an_old_preview_skips_a_pupil_deleted_elsewhere():
    screen, classroom = open_class("Eli")
    screen.paste("Eli\nFay")
    elsewhere = signed_in("owner")
    ListPage(elsewhere, classroom).paste("Eli\nFay").save()
    remove_pupils(classroom.pupils.filter(name="Fay"))
    assert (screen.save().statuses, names_in(classroom)) == (["Existing", "Left out"], ["Eli"])
    ListPage(elsewhere, classroom).paste("Eli\nFay").save()
    assert names_in(classroom) == ["Eli", "Fay"]
