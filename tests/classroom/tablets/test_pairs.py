"""Two to a tablet."""

import pytest

from play.classroom.models import RecordedAnswer
from tests.helpers.cast import at
from tests.helpers.children import answer, question_on


@pytest.fixture
def pair(tablet, pupils):
    def begin():
        return tablet.submit(f"/join/pair/?pupil={pupils[0].pk}&pupil={pupils[1].pk}")

    return begin


def whose(page):
    [name] = page.values("data-player")
    return name


def play_both_boxes(tablet):
    asked = []
    while question_on(tablet.page) or tablet.page.primary == "carry-on":
        if question := question_on(tablet.page):
            asked.append((whose(tablet.page), question.code))
            answer(tablet)
        else:
            tablet.press("carry-on")
    return asked


def test_two_taps_on_animals_lead_to_yes(tablet, pupils):
    def follow(words):
        return tablet.get(next(a["href"] for a in tablet.page.all(tag="a") if words in a.text))

    tablet.get("/join/")
    for words in ("Two of us", "Chloé", "Chloé"):  # the same animal twice is not a pair
        assert follow(words).all("name-cards")
    assert [name.text for name in follow("Amara").all(tag="bdi")] == ["Chloé", "Amara"]
    assert tablet.page.one(tag="button").text == "Yes"


def test_they_take_turns_on_boxes_of_their_own_and_each_answer_is_its_own_childs(
    oak, tablet, pupils, pair
):
    oak.pupils.filter(pk=pupils[1].pk).update(task="make", size=5)
    pair()
    asked = play_both_boxes(tablet)
    assert [name for name, _ in asked[:4]] == ["Amara", "Benedict"] * 2
    stored = RecordedAnswer.objects.order_by("pk").values_list("turn__pupil__name", "asked")
    assert list(stored) == asked
    assert [turn.answers.count() for one in pupils[:2] for turn in one.turns.all()] == [11, 6]


def test_a_slip_keeps_the_go_and_a_late_tap_never_answers_for_the_partner(tablet, pair):
    pair()
    amaras = answer(tablet, rightly=False)
    assert whose(amaras) == "Amara"
    benedicts = answer(tablet)
    assert benedicts.one(id="board")["data-rest"] == "long"
    assert benedicts.all("changing-hands")
    late = tablet.press("shut", [question_on(benedicts).answer], on=amaras)
    assert (late.status, whose(late), RecordedAnswer.objects.count()) == (409, "Benedict", 1)


def test_an_answer_is_timed_from_their_own_go(tablet, pair, wait):
    pair()
    for minutes in (3, 1, 2):
        wait(minutes)
        answer(tablet)
    times = RecordedAnswer.objects.order_by("pk").values_list("milliseconds", flat=True)
    assert [round(time / 60_000) for time in times] == [3, 1, 2]


@pytest.mark.parametrize(("seat", "stays"), [(0, "Benedict"), (1, "Amara")])
def test_either_of_a_pair_can_leave(tablet, pair, seat, stays):
    pair()
    answer(tablet)
    assert f"next-pupil:{seat}" in tablet.press("ask-next-pupil").actions
    page = tablet.press(f"next-pupil:{seat}")
    assert (page.one(tag="h1").one(tag="bdi").text, page.values("data-player")) == (stays, [])
    answer(tablet)
    assert RecordedAnswer.objects.latest("pk").turn.pupil.name == stays


def test_a_pair_then_has_another_box_each(tablet, pair, pupils):
    pair()
    play_both_boxes(tablet)
    assert question_on(tablet.press(tablet.page.primary))
    assert [pupil.turns.count() for pupil in pupils] == [2, 2, 0, 0]


@pytest.mark.parametrize(("language", "is_a_new_page"), [("", False), ("ar", True)])
def test_the_whole_page_follows_the_language_of_whoever_has_the_go(
    oak, tablet, pair, pupils, language, is_a_new_page
):
    oak.pupils.filter(pk=pupils[1].pk).update(language=language)
    pair()
    page = tablet.answer_rightly(htmx=True)
    assert ("HX-Redirect" in page.headers) == is_a_new_page
    if is_a_new_page:
        page = tablet.get(page.headers["HX-Redirect"])
        assert (set(page.values("lang")), len(page.all("changing-hands"))) == ({"ar"}, 1)


def test_in_the_game_the_go_passes_after_each_roll(owner, oak, tablet, pair):
    owner.post(at(oak), {"task": "game"})
    pair()
    assert [whose(tablet.move()) for _ in range(4)] == ["Amara", "Benedict", "Benedict", "Amara"]
