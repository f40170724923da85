"""Names, who is away, turns, and moving or deleting pupils."""

from datetime import UTC, datetime, timedelta

import pytest

from play.classroom.learners import learner_of
from play.classroom.models import Classroom, Pupil, PupilTurn, RecordedAnswer, Summary
from tests.helpers.cast import at, make_class, play_a_turn

INVISIBLE = ["\u200b", "\u3164", "\u2800 \u200d", "\u0301"]


def ticked(page):
    return [int(box["value"]) for box in page.having(name="pupil") if "checked" in box]


def test_accents_do_not_send_a_name_to_the_end(db):
    names = ["abi", "Émile", "Eve", "Lucy", "Łukasz", "Luna", "Øyvind", "Priya", "Zoë"]
    assert [pupil.name for pupil in make_class("owner", names[::-1]).register()] == names


@pytest.mark.parametrize("name", [*INVISIBLE, "a" * 41, "a" + "\u0301\u0316" * 25_000])
def test_a_name_that_cannot_be_shown_is_refused(owner, oak, pupils, name):
    for path in ("/teacher/", at(oak, "rename/"), at(oak, f"pupils/{pupils[0].pk}/")):
        assert owner.submit(path, name=name).status == 422
    assert (Classroom.objects.get().name, oak.register()[0].name) == ("Oak", "Amara")


def test_two_pupils_with_one_name_get_a_warning(owner, oak, pupils):
    assert "More than one pupil" not in owner.get(at(oak)).text
    assert "the same name" in owner.submit(at(oak, f"pupils/{pupils[1].pk}/"), name="AMARA").text
    assert "More than one pupil is called Amara" in owner.get(at(oak)).text


def test_a_second_class_with_one_name_is_asked_about(owner):
    assert "already have a class called Oak" in owner.submit("/teacher/", name="oak").text
    assert Classroom.objects.count() == 1
    form = owner.page.hidden_fields | {"name": "oak", "again": "yes"}
    for _ in range(2):
        owner.post("/teacher/", form)
    assert Classroom.objects.count() == 2
    assert "More than one class is called Oak" in owner.get("/teacher/").text


def test_renaming_a_class_to_anothers_name_gets_a_warning(owner, oak, next_door):
    assert "same name" not in owner.submit(at(next_door, "rename/"), name="Elm").text
    assert "same name" in owner.submit(at(next_door, "rename/"), name="Oak").text


def test_away_lasts_for_the_teachers_day(owner, oak, pupils):
    oak.teacher.time_zone = "Pacific/Kiritimati"
    oak.teacher.save()
    assert "Away today" in owner.submit(at(oak, "away/"), pupil=pupils[1].pk).text
    assert Pupil.objects.get(away_on=oak.teacher.today()) == pupils[1]
    assert ticked(owner.get(at(oak, "away/"))) == [pupils[1].pk]
    oak.pupils.update(away_on=oak.teacher.today() - timedelta(days=1))
    assert ticked(owner.get(at(oak, "away/"))) == []
    assert "Away today" not in owner.get(at(oak)).text


def test_away_in_an_older_tab_changes_only_what_was_ticked_there(owner, oak, pupils):
    owner.submit(at(oak, "away/"), pupil=pupils[0].pk)
    older = owner.get(at(oak, "away/")).hidden_fields
    owner.submit(at(oak, "away/"), pupil=[pupils[0].pk, pupils[1].pk])
    owner.post(at(oak, "away/"), older | {"pupil": pupils[2].pk})
    assert [pupil.is_away for pupil in oak.register()] == [False, True, True, False]


def test_a_turn_shows_how_it_went(owner, oak, pupils, tablet):
    play_a_turn(tablet, pupils[0]).answers.update(asked="10-3=?", parts="3+7")
    page = owner.get(at(oak, f"pupils/{pupils[0].pk}/"))
    assert "2 answers: 1 right first time, 1 needed help." in page.text
    assert page.text.count("10 − 3 = ?") == 1
    RecordedAnswer.objects.update(asked="")  # as version 1.0 stored them
    assert "3 + 7 = 10" in owner.get(owner.path).text


def test_deleting_a_turn_asks_and_takes_only_that_turn(owner, oak, pupils, tablet):
    trial = play_a_turn(tablet, pupils[0])
    kept = play_a_turn(tablet, pupils[0])
    assert learner_of(pupils[0]).mastery.knowledge
    assert "Delete this turn?" in owner.get(at(oak, f"turns/{trial.pk}/delete/")).text
    assert PupilTurn.objects.count() == 2
    assert owner.submit(at(oak, f"turns/{trial.pk}/delete/")).numbers("data-turn") == [kept.pk]
    assert (
        RecordedAnswer.objects.count(),
        Summary.objects.exclude(data__isnull=True).filter(pupil=pupils[0]).count(),
    ) == (2, 0)


def test_what_a_turn_showed_moves_with_it(owner, oak, pupils, tablet):
    turn = play_a_turn(tablet, pupils[0])
    shown = learner_of(pupils[0]).mastery.knowledge
    assert (len(shown), learner_of(pupils[1]).mastery.knowledge) == (2, {})
    page = owner.post(at(oak, f"turns/{turn.pk}/move/"), {"to": pupils[1].pk})
    assert page.numbers("data-turn") == [turn.pk]
    assert (
        learner_of(pupils[0]).mastery.knowledge,
        learner_of(pupils[1]).mastery.knowledge,
    ) == ({}, shown)


def test_several_are_deleted_after_asking(owner, oak, pupils, tablet):
    play_a_turn(tablet, pupils[0])
    leavers = [pupils[0].pk, pupils[2].pk]
    page = owner.get(at(oak, f"pupils/delete/?pupil={leavers[0]}&pupil={leavers[1]}"))
    assert "Delete 2 pupils?" in page.text
    assert [int(field["value"]) for field in page.having(name="pupil")] == leavers
    assert oak.register() == pupils
    owner.post(at(oak, "pupils/delete/"), page.hidden_fields | {"pupil": leavers})
    assert oak.register() == [pupils[1], pupils[3]]
    assert not RecordedAnswer.objects.exists()


def test_a_refusal_keeps_the_ticks(owner, oak, pupils):
    assert "Tick at least one pupil" in owner.get(at(oak, "pupils/delete/")).text
    page = owner.post(at(oak, "pupils/delete/"), {"pupil": [pupils[0].pk, 999]})
    assert (page.status, ticked(page), oak.register()) == (422, [pupils[0].pk], pupils)


def test_pupils_move_with_their_history_and_an_animal_of_their_own(
    owner, oak, next_door, pupils, tablet
):
    play_a_turn(tablet, pupils[0])
    next_door.pupils.create(name="Zed", animal=pupils[0].animal)
    movers = {"pupil": [pupils[0].pk, pupils[3].pk], "to": next_door.pk}
    assert "2 pupils have moved" in owner.post(at(oak, "pupils/move/"), movers).text
    amara, devendra, zed = next_door.register()
    assert (amara, devendra.animal) == (pupils[0], pupils[3].animal)
    assert amara.animal not in (zed.animal, devendra.animal)
    assert (oak.answers.count(), next_door.answers.count()) == (0, 2)
    assert [classroom.revision for classroom in Classroom.objects.all()] == [1, 1]
    assert "Amara" not in tablet.answer_rightly().text


def test_pupils_cannot_move_to_a_full_class_or_a_strangers(
    owner, oak, next_door, other_class, pupils
):
    for number in range(120):
        next_door.pupils.create(name=f"Pupil {number}", animal="fox")
    for to, why in ((next_door, "120 pupils at most"), (other_class, "one of your classes")):
        assert why in owner.post(at(oak, "pupils/move/"), {"pupil": pupils[0].pk, "to": to.pk}).text
    assert oak.register() == pupils


def test_a_colleague_cannot_move_pupils_out_of_the_owners_sight(colleague, oak, pupils):
    hers = oak.colleagues.get().classes.create(name="Ash")
    page = colleague.post(at(oak, "pupils/move/"), {"pupil": pupils[0].pk, "to": hers.pk})
    assert (page.status, oak.register()) == (422, pupils)


def test_turns_come_newest_first_by_the_owners_clock(colleague, oak, pupils):
    oak.teacher.time_zone = "Asia/Tokyo"
    oak.teacher.save()
    began = datetime(2025, 3, 3, 23, 30, tzinfo=UTC)
    for day in range(11):
        when = began - timedelta(days=day)
        pupils[0].turns.create(token=day, task="make", size=10, level="try", started_at=when)
    turns = colleague.get(at(oak, f"pupils/{pupils[0].pk}/")).all("past-turn")
    assert (len(turns), turns[0].one(tag="b").text) == (10, "Tue 4 Mar 2025, 08:30")


def test_a_class_is_renamed(owner, oak):
    page = owner.submit(at(oak, "rename/"), name=" Silver  Birch ")
    assert page.one(tag="h1").text == Classroom.objects.get().name == "Silver Birch"
