import pytest

from tests.helpers.cast import NAMES, at


def names_in(classroom):
    return [pupil.name for pupil in classroom.register()]


def previewed(page):
    return [field["value"] for field in page.having(tag="input", name="name")]


def test_the_preview_marks_each_name_and_saves_nothing(owner, oak):
    page = owner.post(at(oak, "list/"), {"list": "amara\nChloe\nEli\nBen"})
    assert previewed(page) == ["amara", "Chloe", "Eli", "Ben"]
    assert page.values("data-status") == ["existing", "check", "new", "check"]
    assert names_in(oak) == NAMES


def test_saving_twice_neither_duplicates_nor_loses_anyone(owner, oak, pupils):
    form = {"name": ["Amara", "Chloe", "Eli", "", "Ben"], "is-1": pupils[2].pk, "is-4": "new"}
    for _ in range(2):
        assert owner.post(at(oak, "list/save/"), form).status == 200
    assert names_in(oak) == ["Amara", "Ben", "Benedict", "Chloé", "Devendra", "Eli"]


def test_a_doubtful_match_must_be_answered(owner, oak):
    page = owner.post(at(oak, "list/save/"), {"name": ["Eli", "Amara K"]})
    assert (page.status, previewed(page), names_in(oak)) == (422, ["Eli", "Amara K"], NAMES)


def test_two_pupils_may_share_a_name_and_are_told_apart_by_animal(owner, oak):
    assert "tell them apart" in owner.post(at(oak, "list/"), {"list": "Sam\nSam"}).text
    for _ in range(2):
        owner.post(at(oak, "list/save/"), {"name": ["Sam", "Sam"]})
    assert len({pupil.animal for pupil in oak.pupils.filter(name="Sam")}) == 2
    assert oak.pupils.count() == 6


def test_animals_repeat_only_past_forty(owner, oak):
    oak.pupils.first().delete()
    owner.post(at(oak, "list/save/"), {"name": [f"Kid {n}" for n in range(37)]})
    assert len({pupil.picture for pupil in oak.pupils.all()}) == oak.pupils.count() == 40


def test_only_the_display_name_is_kept(owner, oak):
    text = "Forename,Surname,Date of Birth\nEli,Stone,01/02/2020"
    owner.post(
        at(oak, "list/save/"), {"name": previewed(owner.post(at(oak, "list/"), {"list": text}))}
    )
    assert "Eli" in names_in(oak)
    assert "Stone" not in str([*oak.pupils.values(), owner.session])


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        ("\n".join(f"Kid {n}" for n in range(121)), "120 pupils at most"),
        ("a\n" * 90_000, "120 pupils at most"),
        ("Abc," * 40_000, "120 pupils at most"),
        ("é" * 100_001, "200 kB at most"),
        ("x" * 41, "40 characters at most"),
        ("123", "No names were found"),
    ],
    ids=["pupils", "lines", "one line", "paste", "name", "nothing"],
)
def test_a_limit_is_named_and_the_text_is_kept(owner, oak, text, limit):
    page = owner.post(at(oak, "list/"), {"list": text})
    assert limit in page.text
    assert text in page.html


@pytest.mark.parametrize("names", [[f"Kid {n}" for n in range(117)], ["x" * 41]])
def test_saving_holds_the_limits_too(owner, oak, names):
    page = owner.post(at(oak, "list/save/"), {"name": names})
    assert (page.status, previewed(page), names_in(oak)) == (422, names, NAMES)


def test_a_grid_of_names_can_be_read_as_one_pupil_to_a_cell(owner, oak):
    grid = "Eli\tFay\tGus\nHal\tIvy\tJo"
    assert owner.post(at(oak, "list/"), {"list": grid}).having(name="order", value="cells")
    assert previewed(owner.post(at(oak, "list/"), {"list": grid, "order": "cells"})) == grid.split()


def test_a_note_beside_a_name_is_pointed_out(owner, oak):
    text = "Eli (SEN)\nFay - nut allergy\nGus Khan EAL\nJean-Luc\nMary Jane"
    rows = owner.post(at(oak, "list/"), {"list": text}).root.all(data_status=True)
    assert ["take out any note" in row.text for row in rows] == [True, True, True, False, False]


def test_text_edited_after_its_preview_is_previewed_again(owner, oak):
    form = owner.post(at(oak, "list/"), {"list": "Hugo"}).hidden_fields
    page = owner.post(at(oak, "list/save/"), form | {"name": "Hugo", "list": "Hugo\nBella"})
    assert (previewed(page), names_in(oak)) == (["Hugo", "Bella"], NAMES)


def test_two_names_cannot_be_one_pupil(owner, oak, pupils):
    form = {"name": ["Ben", "Benny"], "is-0": pupils[1].pk, "is-1": pupils[1].pk}
    page = owner.post(at(oak, "list/save/"), form)
    assert (page.status, len(page.root.all(aria_invalid="true")), names_in(oak)) == (422, 2, NAMES)


def test_a_pupil_of_another_class_is_no_answer_and_cannot_be_removed(owner, oak, other_class):
    zed = other_class.pupils.get().pk
    assert owner.post(at(oak, "list/save/"), {"name": "Ben", "is-0": zed}).status == 422
    owner.post(at(oak, "list/save/"), {"name": "Eli", "is-0": zed, "remove": zed, "sure": zed})
    assert (names_in(oak), names_in(other_class)) == ([*NAMES, "Eli"], ["Zed"])


def test_a_class_and_a_name_may_be_exactly_as_large_as_the_limit(owner, oak):
    owner.post(at(oak, "list/save/"), {"name": ["x" * 40, *(f"Kid {n}" for n in range(115))]})
    assert oak.pupils.count() == 120


def test_a_misspelt_name_is_asked_about(owner, oak, pupils):
    page = owner.post(at(oak, "list/"), {"list": "Davendra"})
    assert page.root.all(type="radio")[0]["value"] == str(pupils[3].pk)


@pytest.mark.parametrize("name", ["\u200b", "\u200d", "\u3164", "\u2800 \u0301"])
def test_a_name_with_nothing_visible_is_refused(owner, oak, name):
    page = owner.post(at(oak, "list/save/"), {"name": ["Eli", name]})
    assert (page.status, names_in(oak)) == (422, NAMES)
    assert "can be seen" in page.root.all(data_status=True)[1].text
