"""Each child is met in their own language, on a tablet and on paper."""

import pytest

from tests.helpers.cast import at, play_a_turn
from tests.helpers.children import answer, finish_box


@pytest.fixture
def welsh(owner, oak, pupils):
    """A Welsh-medium class, in which Amara speaks Arabic and Benedict Polish."""
    owner.post(at(oak), {"task": "make", "target": 10, "lang": "cy"})
    for pupil, language in zip(pupils, ("ar", "pl"), strict=False):
        owner.post(at(oak, f"pupils/{pupil.pk}/"), {"name": pupil.name, "language": language})


def spoken(page):
    return page.values("lang")[0]


def test_a_tablet_changes_language_as_each_child_begins(welsh, tablet, pupils):
    for pupil, language in zip(pupils, ("ar", "pl", "cy"), strict=False):
        assert spoken(tablet.get("/join/")) == "cy"
        assert spoken(tablet.get(f"/join/pupils/{pupil.pk}/")) == language
        assert spoken(tablet.choose(pupil.pk)) == language
        assert spoken(tablet.answer_wrongly()) == language


def test_a_pairs_language_changes_with_each_go(welsh, tablet, pupils):
    first = tablet.submit(f"/join/pair/?pupil={pupils[0].pk}&pupil={pupils[1].pk}")
    pages = [first, answer(tablet), answer(tablet, rightly=False), answer(tablet)]
    assert list(map(spoken, pages)) == ["ar", "pl", "pl", "ar"]


def test_with_no_language_set_the_tablets_own_is_used(oak, tablet, pupils):
    oak.pupils.filter(pk=pupils[0].pk).update(language="pl")
    tablet.get("/language/fr/")
    first = tablet.submit(f"/join/pair/?pupil={pupils[0].pk}&pupil={pupils[1].pk}")
    assert [spoken(first), spoken(answer(tablet))] == ["pl", "fr"]


@pytest.mark.parametrize(
    ("path", "sheet"), [("parents/", "letter"), ("certificates/", "certificate")]
)
def test_one_press_prints_each_childs_page_in_their_language(
    welsh, owner, oak, tablet, pupils, path, sheet
):
    for pupil in pupils:
        tablet.choose(pupil.pk)
        finish_box(tablet)
    page = owner.get(at(oak, path))
    sheets = page.all(sheet)
    assert [each["lang"] for each in sheets] == ["ar", "pl", "cy", "cy"]
    assert (spoken(page), sheets[0]["dir"]) == ("en-GB", "rtl")
    assert [
        each.text
        for each in sheets
        if {"the", "You"} & set(each.text.replace("Shut the Box", "").split())
    ] == []


def test_a_home_card_is_in_the_childs_language(welsh, owner, oak, tablet, settings):
    settings.PUBLIC_URL = "https://box.example"
    cards = owner.post(at(oak, "home-cards/")).one(tag="main")
    assert [each["lang"] for each in cards.all(lang=True)] == ["ar", "pl", "cy", "cy"]
    assert spoken(tablet.get(f"/home/{oak.register()[1].home_code}/")) == "pl"


def test_a_post_that_names_no_language_changes_none(welsh, owner, oak, pupils):
    owner.post(at(oak), {"task": "game", "tiles": 9})
    owner.post(at(oak, f"pupils/{pupils[0].pk}/"), {"name": "Amara B"})
    oak.refresh_from_db()
    assert [pupil.speaks for pupil in oak.register()] == ["ar", "pl", "cy", "cy"]


@pytest.mark.parametrize("sheet", ["report.csv", "answers.csv", "pupils.csv"])
def test_a_spreadsheet_is_the_same_in_every_language(owner, oak, tablet, pupils, sheet):
    play_a_turn(tablet, pupils[0])
    in_english = owner.get(at(oak, sheet)).html
    owner.get("/language/fr/")
    assert owner.get(at(oak, sheet)).html == in_english
