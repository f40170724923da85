"""A child's own box, which the household keeps."""

from datetime import timedelta

import pytest
from django.utils import timezone

from play.household.joining import join
from play.household.models import ChildsBox, Household, Member
from play.practice.my_box.children import learner_of
from tests.helpers.cast import make_class
from tests.helpers.children import answer, finish_box, question_on
from tests.helpers.known_dice import ORDINARY
from tests.helpers.players import Tablet


@pytest.fixture
def phone(db):
    return Tablet()


def add(device, name="Kit"):
    device.submit("/my-box/", name=name)
    return ChildsBox.objects.latest("pk")


def open_box(device, name="Kit"):
    page = device.get("/my-box/")
    [form] = [form for form in page.all("child") if form.one(tag="button").text.startswith(name)]
    device.post(form["action"])
    device.board = device.path
    return device.page


def learner(box):
    box.refresh_from_db()
    return learner_of(box)


def second_device():
    second = Tablet()
    add(second, "Somebody else")
    join(Household.objects.latest("pk"), Household.objects.earliest("pk"))
    return second


def test_a_child_is_added_picks_an_animal_and_is_one_of_the_people(phone):
    assert "/my-box/" in [link["href"] for link in phone.get("/").one("doors").all(tag="a")]
    phone.start(players=2, player=["Ana", "Kit"])
    box = add(phone, " kit ")
    assert "Pick your animal, Kit." in phone.page.text
    page = phone.post(f"/my-box/{box.pk}/", {"animal": "owl"})
    assert (page.one("child").text, Member.objects.count()) == ("Kit 🦉", 2)
    assert "seat-1" in page.one("child").classes


def test_adding_twice_makes_one_child_and_keeps_their_box(phone):
    box = add(phone)
    open_box(phone)
    answer(phone)
    assert add(phone) == box
    assert learner(box).boxes == 1


@pytest.mark.parametrize("name", ["", "\u200b", "K" * 31, "Player 2"])
def test_a_name_that_will_not_do_is_refused(phone, name):
    assert phone.submit("/my-box/", name=name).status == 422
    assert not Member.objects.exists()


def test_there_is_room_for_twelve(phone):
    statuses = [phone.post("/my-box/", {"name": f"Kit {n}"}).status for n in range(13)]
    assert statuses == [200] * 12 + [422]


def test_the_first_box_is_a_check_and_the_next_is_dealt_from_what_it_found(phone):
    box = add(phone)
    assert open_box(phone).values("data-check")
    for _ in range(4):  # holds How many? and Within 5
        answer(phone)
    while phone.page.primary == "shut":
        answer(phone, rightly=False)
    assert phone.page.values("data-marbles")
    assert not phone.press("another-box").values("data-check")
    assert "help" in phone.page.actions
    page = phone.get(f"/my-box/{box.pk}/")
    assert [step.text for step in page.one("known").all(tag="li")] == ["How many?", "Within 5"]
    assert page.values("data-step") == ["one-more"]
    assert "Roll a die. Say the number that is one more" in page.text


def test_a_half_played_box_goes_on_tomorrow_on_another_device(phone, monkeypatch):
    box = add(phone)
    open_box(phone)
    while phone.page.primary == "shut":
        answer(phone, rightly=False)
    phone.press("another-box")
    left = answer(phone)
    tablet, tomorrow = second_device(), timezone.now() + timedelta(days=1)
    monkeypatch.setattr("play.practice.store.time.time", tomorrow.timestamp)
    monkeypatch.setattr("play.household.days.now", lambda: tomorrow)
    phone.get()
    assert phone.path == "/my-box/"
    page = open_box(tablet)
    assert (page.open_tiles, question_on(page)) == (left.open_tiles, question_on(left))
    finish_box(tablet)
    assert (learner(box).days, learner(box).boxes) == (2, 2)


def test_an_answer_counts_once_and_for_the_child_on_screen(phone):
    kit, bo = add(phone), add(phone, "Bo")
    form = open_box(phone)
    kits_board, tile = phone.board, [question_on(form).answer]
    open_box(phone, "Bo")
    phone.board = kits_board
    assert [phone.press("shut", tile, on=form).status for _ in range(2)] == [200, 409]
    assert len(learner(kit).unfinished_check[1].marks) == 1
    assert learner(bo).boxes == 0


def test_finish_leads_to_the_names_and_the_check_goes_on_later(phone):
    box = add(phone)
    open_box(phone)
    answer(phone)
    phone.press("next-pupil")
    assert phone.path == "/my-box/"
    open_box(phone)
    answer(phone)
    assert len(learner(box).unfinished_check[1].marks) == 2


@pytest.mark.parametrize("page", ["", "open/", "play/"])
def test_another_household_sees_and_changes_nothing(phone, page):
    box, stranger = add(phone), Tablet()
    open_box(phone)
    add(stranger, "Bo")
    before = phone.kept
    reply = stranger.post(f"/my-box/{box.pk}/{page}", {"delete": 1, "is_sure": 1})
    assert ("Kit" in reply.text, phone.kept) == (False, before)


def test_a_class_tablet_offers_none_of_it(phone):
    box = add(phone)
    phone.join(make_class("teacher", ["Ada"]).join_code)
    for path in ("/", "/practice/"):
        assert "/my-box/" not in phone.get(path).values("href")
    for path in ("/my-box/", f"/my-box/{box.pk}/", f"/my-box/{box.pk}/play/"):
        assert "Kit" not in phone.get(path).text
        assert phone.path == "/join/"
    phone.post("/my-box/", {"name": "Bo"})
    assert ChildsBox.objects.count() == 1


def test_renaming_keeps_the_box_and_cannot_take_anothers_name(phone):
    phone.start(players=2, player=["Ana", "Kit"])
    address = f"/my-box/{add(phone).pk}/"
    assert phone.post(address, {"name": "ana"}).status == 422
    phone.post(address, {"name": "Kitty"})
    assert ChildsBox.objects.get().person.name == "Kitty"
    assert [field["value"] for field in phone.get("/new/").having(name="player")][:2] == [
        "Ana",
        "Kitty",
    ]


def test_a_renamed_child_keeps_their_games_and_wins_those_that_were_under_way(phone):
    phone.board = "/"
    for moves in (99, 3, 3):  # finished, waiting and on the box
        phone.start(players=2, player=["Ana", "Kit"], code=ORDINARY)
        for _ in range(moves):
            if phone.page.primary != "new-dice":
                phone.move()
    phone.post(f"/my-box/{add(phone).pk}/", {"name": "Sam"})
    assert "Kit" not in phone.get("/games/").text + phone.get("/").text
    while phone.page.primary != "new-dice":
        phone.move()
    scorebook = phone.get("/family/")
    assert (scorebook.numbers("data-wins"), "Kit" in scorebook.text) == ([2, 2], False)


def test_deleting_asks_first(phone):
    address = f"/my-box/{add(phone).pk}/"
    assert "goes for good" in phone.post(address, {"delete": 1}).text
    assert "goes for good" in phone.post("/new/", {"forget": "Kit", "players": 1}).text
    assert ChildsBox.objects.exists()
    assert "Kit" not in phone.post(address, {"delete": 1, "is_sure": 1}).text
    assert not Member.objects.exists()


@pytest.mark.parametrize(
    ("played", "names"),
    [((1, 1), ["Kit", "Kit 2"]), ((1, 0), ["Kit"]), ((0, 1), ["Kit"]), ((0, 0), ["Kit"])],
)
def test_joining_two_households_loses_no_box_that_was_played(db, played, names):
    for device, has_played in zip((Tablet(), Tablet()), played, strict=True):
        add(device)
        open_box(device)
        if has_played:
            answer(device)
    join(Household.objects.latest("pk"), Household.objects.earliest("pk"))
    assert sorted(box.person.name for box in ChildsBox.objects.all()) == names
    assert sum(learner_of(box).boxes for box in ChildsBox.objects.all()) == sum(played)


def test_a_step_is_played_from_the_practice_page_at_once(phone):
    buttons = phone.get("/practice/").one("steps-now").all(tag="button")
    assert len(buttons) == 13
    assert question_on(phone.post(buttons[3]["formaction"])).about.total == 10


def test_an_error_page_leads_back_to_the_names(phone):
    assert phone.get("/my-box/1/nothing/").one("primary")["href"] == "/my-box/"
