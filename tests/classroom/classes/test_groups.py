from play.classroom.models import Pupil
from tests.helpers.cast import at, double_click


def groups(classroom):
    return [pupil.group for pupil in classroom.register()]


def make(owner, oak, name, *pupils):
    return owner.submit(at(oak, "group/"), name=name, pupil=[pupil.pk for pupil in pupils])


def test_a_group_is_made_renamed_and_emptied(owner, oak, pupils):
    amara, benedict, chloe, _ = (pupil.pk for pupil in pupils)
    double_click(owner, at(oak, "group/"), name="Red & <b>", pupil=[amara, benedict])
    [address] = [href for href in owner.page.values("href") if "/group/?" in href]
    change = {"name": "Blue", "pupil": [benedict, chloe], "was": [amara, benedict]}
    for _ in range(2):
        owner.post(address, change)
        assert groups(oak) == ["", "Blue", "Blue", ""]
    owner.post(at(oak, "group/?group=Blue"), {"empty": "yes"})
    assert groups(oak) == [""] * 4


def test_an_older_tab_does_not_take_back_a_pupil_who_has_moved(owner, oak, pupils):
    make(owner, oak, "Red", *pupils[:2])
    make(owner, oak, "Blue", pupils[1])
    make(owner, oak, "red", pupils[2])
    shown = [pupil.pk for pupil in pupils[:2]]
    owner.post(at(oak, "group/?group=Red"), {"name": "Rose", "pupil": shown, "was": shown})
    assert groups(oak) == ["Rose", "Blue", "Rose", ""]


def test_a_refusal_changes_nothing(owner, oak, pupils):
    make(owner, oak, "Red", pupils[0])
    make(owner, oak, "Blue", pupils[1])
    rename = {"name": "BLUE", "pupil": pupils[0].pk}
    assert "Another group has" in owner.post(at(oak, "group/?group=Red"), rename).text
    assert make(owner, oak, "Green").status == make(owner, oak, " ", pupils[2]).status == 422
    assert groups(oak) == ["Red", "Blue", "", ""]


def test_one_tap_sets_a_groups_task(owner, oak, pupils):
    form = make(owner, oak, "Red", *pupils[:2]).one("named-group")
    for button in reversed(form.all(name="task")):
        task = button["value"]
        page = owner.post(form["action"], {"task": task})
        assert [pupil.task for pupil in oak.register()] == [task, task, "", ""]
        assert page.one(**{"aria-pressed": "true"}).text == button.text


def test_an_old_tab_sets_the_task_of_whoever_is_in_the_group_now(owner, oak, pupils):
    address = make(owner, oak, "Red", *pupils[:2]).one("named-group")["action"]
    older = owner.get(address).hidden_fields
    ids = [pupil.pk for pupil in pupils]
    owner.post(at(oak, "group/?group=Red"), {"name": "Red", "pupil": ids[1:3], "was": ids[:2]})
    owner.post(address, older | {"task": "game"})
    assert [pupil.task for pupil in oak.register()] == ["", "game", "game", ""]
    owner.post(at(oak, "group/?group=Red"), {"empty": "yes"})
    assert "no task was set" in owner.post(address, older | {"task": "mine"}).text


def test_a_column_of_the_class_list_fills_the_groups(owner, oak, pupils):
    make(owner, oak, "Red", pupils[1])
    pasted = f"Name,Table\nAmara,red\nBenedict,\nChloé,2 Blue\nEve,{'x' * 50}\n"
    chosen = {"list": pasted, "column-0": "whole", "column-1": "group"}
    guessed = owner.post(at(oak, "list/"), {"list": pasted})
    page = owner.post(at(oak, "list/"), guessed.hidden_fields | chosen)
    assert "3 go in groups" in page.text
    names = {"name": ["Amara", "Benedict", "Chloé", "Eve"]}
    owner.post(at(oak, "list/save/"), page.hidden_fields | chosen | names)
    assert groups(oak) == ["Red", "Red", "2 Blue", "", "x" * 40]


def test_a_pupil_who_moves_leaves_the_group_and_keeps_the_card(owner, oak, pupils, next_door):
    oak.pupils.filter(pk=pupils[0].pk).update(group="Red", home_code="A" * 24, note="Well done")
    owner.post(at(oak, "pupils/move/"), {"pupil": pupils[0].pk, "to": next_door.pk})
    moved = Pupil.objects.filter(classroom=next_door).values_list("group", "home_code", "note")
    assert moved.get() == ("", "A" * 24, "Well done")
