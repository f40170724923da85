"""A name in a list reaches the record of the child whom the teacher means, and no other."""

from itertools import product

import pytest

from play.base import locking
from play.base.locking import holds_lock
from play.classroom.lists import matches, preview, views
from tests.classroom.lists.test_enrolling import names_in
from tests.helpers.cast import NAMES, make_class, signed_in
from tests.helpers.class_lists import ListPage

pytestmark = pytest.mark.django_db
HEADINGS = "Surname,Forename\n"


def open_class(*names):
    classroom = make_class("owner", names)
    ids = dict(classroom.pupils.values_list("name", "pk"))
    return ListPage(signed_in("owner"), classroom), classroom, ids


def register(classroom):
    return dict(classroom.pupils.values_list("name", "pk"))


@pytest.mark.parametrize("text", [HEADINGS + "Patel,Isla", "Patel, Isla", "Patel\tIsla"])
@pytest.mark.parametrize("others", [[], NAMES])
@pytest.mark.parametrize(("answer", "added"), [("Same as Isla", 0), ("A new pupil", 1)])
def test_a_second_pupil_of_one_name_can_be_added(text, others, answer, added):
    screen, classroom, ids = open_class("Isla", *others)
    assert screen.paste(text).statuses == ["Check"]
    assert screen.save().page.status == 422
    screen.answer("Isla P", answer).save()
    assert classroom.pupils.count() == len(ids) + added
    assert register(classroom)["Isla" if added else "Isla P"] == ids["Isla"]


def test_a_newcomer_need_not_inherit_a_leavers_record():
    screen, classroom, _ = open_class("Oliver S", "Oliver T", "Eli")
    screen.paste(HEADINGS + "Singh,Oliver\nTate,Oliver\nStone,Eli")
    assert screen.statuses == ["Existing"] * 3
    screen.answer("Oliver S", "A new pupil").save()
    assert "More than one pupil is called Oliver S." in screen.page.text
    screen.send_again()
    assert names_in(classroom) == ["Eli", "Oliver S", "Oliver S", "Oliver T"]


def test_the_leaver_can_go_as_their_namesake_comes():
    screen, classroom, ids = open_class("Oliver S", "Eli")
    screen.paste("Oliver S\nEli").answer("Oliver S", "A new pupil").tick("Remove Oliver S")
    screen.save().press("Yes, remove").send_again()
    assert names_in(classroom) == ["Eli", "Oliver S"]
    assert register(classroom)["Oliver S"] != ids["Oliver S"]


@pytest.mark.parametrize("name", ["Millie", "amelia", "Amélia"])
def test_editing_an_existing_name_renames(name):
    screen, classroom, ids = open_class("Amelia")
    screen.paste("Amelia").edit("Amelia", name).save()
    assert register(classroom) == {name: ids["Amelia"]}
    assert "1 pupil was renamed." in screen.page.text


def test_an_edit_is_still_a_rename_after_a_refusal():
    screen, classroom, ids = open_class("Amelia", "Benedict")
    screen.paste("Amelia\nBen").edit("Amelia", "Millie").save()
    assert screen.statuses == ["Renamed", "Check"]
    screen.answer("Ben", "Same as Benedict").save()
    assert register(classroom) == {"Millie": ids["Amelia"], "Ben": ids["Benedict"]}


def test_a_list_in_capitals_renames_nobody():
    screen, classroom, ids = open_class("Amelia", "Chloé")
    screen.paste("AMELIA\nCHLOE").answer("CHLOE", "Same as Chloé").save()
    assert register(classroom) == ids
    assert "Nobody was added. 2 were in the class already." in screen.page.text


def test_an_old_preview_does_not_undo_a_rename():
    screen, classroom, _ = open_class("Amelia")
    screen.paste("Amelia\nEli")
    classroom.pupils.update(name="Millie")
    screen.save()
    assert names_in(classroom) == ["Eli", "Millie"]


def test_any_new_name_can_be_any_unmatched_pupil():
    screen, classroom, ids = open_class("Millie", "Eli", "Fay")
    assert screen.paste("Amelia\nEli").statuses == ["New", "Existing"]
    screen.answer("Amelia", "Same as Millie").save()
    assert register(classroom) == {"Amelia": ids["Millie"], "Eli": ids["Eli"], "Fay": ids["Fay"]}


@pytest.mark.parametrize("name", ["Benny", "Ben"])
def test_a_name_can_be_someone_other_than_was_suggested(name):
    screen, classroom, ids = open_class("Ben", "Ozzy")
    screen.paste(name).answer(name, "Someone else").save()
    screen.answer(name, "Same as Ozzy").save()
    assert (classroom.pupils.get(pk=ids["Ozzy"]).name, classroom.pupils.count()) == (name, 2)


@pytest.mark.parametrize("between", ["\t", ", "])
def test_the_class_remembers_the_order_for_the_next_paste(between):
    screen, classroom, _ = open_class()
    firsts = ["".join(parts) for parts in product(["Ad", "Bel", "Cor", "Dan", "El"], "aeiouy")]
    text = "\n".join(f"{first}{between}Mc{first[::-1].title()}" for first in firsts)
    screen.paste(text).press("Switch the order").save()
    screen = ListPage(signed_in("owner"), classroom).paste(f"{text}\nZed{between}Young")
    assert (screen.names, screen.statuses) == ([*firsts, "Zed"], ["Existing"] * 30 + ["New"])


def test_the_same_child_takes_the_name_that_was_previewed():
    screen, classroom, ids = open_class("Isla")
    screen.paste(HEADINGS + "Tate,Isla\nPatel,Isla").answer("Isla T", "Same as Isla").save()
    assert names_in(classroom) == ["Isla P", "Isla T"]
    assert register(classroom)["Isla T"] == ids["Isla"]


def test_a_missing_pupil_is_removed_only_after_asking():
    screen, classroom, _ = open_class("Eli", "Fay", "Gus")
    screen.paste("Eli\nHal").tick("Remove Fay").save()
    assert screen.page.root.one("leavers").one(tag="bdi").text == "Fay"
    screen.press("No, go back").save().tick("Remove Gus").press("Yes, remove")
    assert names_in(classroom) == ["Eli", "Fay", "Gus"]
    screen.press("Yes, remove")
    assert names_in(classroom) == ["Eli", "Hal"]
    assert "1 pupil was added. 2 pupils were removed." in screen.page.text


def test_a_pupil_who_is_in_the_list_is_never_removed():
    screen, classroom, ids = open_class("Millie")
    screen.paste("Amelia").tick("Remove Millie").answer("Amelia", "Same as Millie").save()
    assert register(classroom) == {"Amelia": ids["Millie"]}


def test_a_full_class_has_room_once_a_leaver_is_removed():
    screen, classroom, _ = open_class(*(f"Kid {n}" for n in range(120)))
    assert "120 pupils at most" in screen.paste("Zed").save().error
    screen.tick("Remove Kid 0").save().press("Yes, remove")
    assert (classroom.pupils.count(), names_in(classroom)[-1]) == (120, "Zed")


@pytest.mark.slow
@pytest.mark.parametrize("pattern", ["Kid {}x", "Zz{}"])
def test_the_page_stays_small_and_any_match_is_still_in_reach(pattern):
    screen, _, _ = open_class(*(f"Kid {n}" for n in range(120)))
    screen.paste("\n".join(map(pattern.format, range(120))))
    assert len(screen.page.html) < 250_000
    name = screen.names[0]
    screen.answer(name, "Someone else").press("Read it again").answer(name, "Same as Kid 119")
    assert screen.press("Read it again").statuses[0] == "Renamed"


def test_names_are_matched_outside_the_lock(monkeypatch):
    screen, classroom, _ = open_class("Eli")
    requests, was_locked = [], []
    posted, match = views._Page.posted, matches.match
    monkeypatch.setattr(views._Page, "posted", lambda r, c: requests.append(r) or posted(r, c))
    monkeypatch.setattr(
        preview,
        "match",
        lambda *given: was_locked.append(holds_lock(requests[-1])) or match(*given),
    )
    screen.paste("Eli\nFay").save()
    assert (set(was_locked), names_in(classroom)) == ({False}, ["Eli", "Fay"])


def test_a_pupil_added_between_matching_and_saving_is_not_added_again(monkeypatch):
    screen, classroom, _ = open_class()
    lock = locking.lock_session

    def lose_a_race(request):
        classroom.pupils.create(name="Eli", animal="fox")
        lock(request)

    monkeypatch.setattr(views, "lock_session", lose_a_race)
    assert screen.paste("Eli\nFay").save().statuses == ["Existing", "New"]
    assert names_in(classroom) == ["Eli"]
