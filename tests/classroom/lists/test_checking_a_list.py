"""The table, the lines left out, and the classes in a list."""

import pytest

from tests.classroom.lists.test_enrolling import names_in
from tests.helpers.cast import make_class, signed_in
from tests.helpers.class_lists import SAMPLES, ListPage

UNCLEAR = "Eli\tGrace\tStone\nFay\tAnne\tCole"
TWO_CLASSES = "Forename,Surname,Class\nEli,Stone,Ash\nFay,Cole,Elm\nEli,Marsh,Elm"


@pytest.fixture
def empty(db):
    return make_class("owner", [])


@pytest.fixture
def screen(empty):
    return ListPage(signed_in("owner"), empty)


def test_a_plain_list_has_no_table_no_doubt_and_one_big_button(screen, empty):
    root = screen.paste("Eli\nFay").page.root
    [main] = root.all(tag="main")
    assert [main.all(tag=tag) for tag in ("table", "select", "details")] == [[], [], []]
    assert (root.all("notice"), root.one("primary").text) == ([], "Save pupils")
    assert "2 pupils were added." in screen.save().page.text
    assert names_in(empty) == ["Eli", "Fay"]


def test_the_guess_is_filled_in_over_the_first_rows(screen):
    screen.paste(SAMPLES["office-export.txt"][0])
    assert screen.columns == ["ignore", "first", "surname", "preferred", "ignore"]
    first_row = screen.page.root.one(tag="tbody").all(tag="tr")[0].all(tag="td")
    assert [cell.text for cell in first_row] == ["101", "Amara", "Okafor", "", "01/02/2020"]


def test_her_choice_of_columns_survives_reading_again(screen):
    assert screen.paste(UNCLEAR).page.root.all(id="doubts")
    screen.use_columns("First name", "Ignore", "Surname").press("Use these columns")
    assert (screen.names, screen.page.root.all(id="doubts")) == (["Eli", "Fay"], [])
    screen.paste(UNCLEAR + "\nEli\tTom\tMarsh").press("Read it again")
    assert screen.names == ["Eli S", "Fay", "Eli M"]
    assert screen.columns == ["first", "ignore", "surname"]


def test_her_choice_does_not_apply_to_a_list_of_another_shape(screen):
    screen.paste(UNCLEAR).use_columns("First name", "Ignore", "Ignore").press("Use these columns")
    assert screen.paste("No\tSurname\tForename\n1\tHall\tGus").names == ["Gus"]


def test_saving_with_other_columns_shows_their_names_first(screen, empty):
    screen.paste(UNCLEAR).use_columns("First name", "Ignore", "Surname").save()
    assert (screen.names, names_in(empty)) == (["Eli", "Fay"], [])
    screen.save()
    assert names_in(empty) == ["Eli", "Fay"]


def test_ignoring_every_column_leaves_the_table_to_choose_from(screen):
    screen.paste(UNCLEAR).use_columns(*["Ignore"] * 3).press("Use these columns")
    assert "Choose the columns" in screen.error
    screen.use_columns("Whole name", "Whole name", "Ignore").press("Use these columns")
    assert screen.names == ["Eli", "Fay", "Grace", "Anne"]


def test_the_order_switches_both_ways_and_stays_switched(screen):
    screen.paste("Eli, Stone\nFay, Cole").press("Switch the order").press("Read it again")
    assert screen.names == ["Eli", "Fay"]
    assert screen.press("Switch the order").names == ["Stone", "Cole"]


def test_reading_every_cell_can_be_undone(screen):
    assert len(screen.paste(UNCLEAR).press("Each name is a different pupil").names) == 6
    assert len(screen.press("Read one pupil from each line").names) == 2


def test_lines_that_are_left_out_say_why(screen):
    screen.paste("Oak Class\nName\nMrs Price\nEli\n123\nFay (left)").press("No, leave out")
    assert screen.left_out == {
        "Not a pupil": ["Mrs Price", "Fay (left)"],
        "No name found": ["123"],
        "A title or a note": ["Oak Class"],
        "Headings": ["Name"],
    }


def test_one_tick_brings_a_line_back_or_leaves_it_out(screen, empty):
    screen.paste(SAMPLES["with-staff-and-leavers.txt"][0]).edit("Ben", "Benji")
    screen.press("No, leave out").tick("u4 tobedeleted").tick("Leave Dev out").save()
    assert names_in(empty) == ["Amara", "Benji", "Chloé", "Omar"]


def test_ticks_and_edits_survive_reading_again(screen):
    screen.paste("Mrs Price\nEli\nFay").press("Yes, keep").tick("Leave Eli out").edit("Fay", "Faye")
    screen.press("Read it again").paste("Gus\nMrs Price\nEli\nFay")
    assert screen.names == ["Gus", "Mrs Price", "Eli", "Faye"]
    assert (screen.statuses, screen.left_out) == (["New", "New", "Left out", "New"], {})


@pytest.mark.parametrize("text", [TWO_CLASSES, "Ash Class\nEli\nElm Class\nFay\nEli"])
def test_she_picks_one_of_several_classes(screen, empty, text):
    if screen.paste(text).page.root.all(name="drop", tag="button"):
        screen.press("No, leave out")
    screen.press("Elm").press("Read it again")
    assert (screen.names, len(screen.left_out["In another class"])) == (["Fay", "Eli"], 1)
    assert len(screen.press("All of them").names) == 3
    screen.press("Ash").save()
    assert names_in(empty) == ["Eli"]


def test_the_class_with_this_ones_name_is_picked_for_her(screen):
    assert screen.paste(TWO_CLASSES.replace("Ash", "Oak Class")).names == ["Eli"]


def test_a_whole_school_asks_which_class(screen):
    screen.paste("Name,Reg\n" + "\n".join(f"Kid {n},{n % 7}B" for n in range(210)))
    assert (screen.error, screen.names) == (
        "That list has several classes in it. Choose yours.",
        [],
    )
    assert screen.press("3B (30)").names == [f"Kid {n}" for n in range(3, 210, 7)]


def test_markup_in_a_list_stays_text(screen):
    screen.paste("Name,Class,<i>x</i>\n<i>Eli</i>,<i>A</i>,\nFay,B,\nMrs <i>P</i>,B,")
    assert (screen.names[0], screen.page.root.all(tag="i")) == ("<i>Eli</i>", [])
