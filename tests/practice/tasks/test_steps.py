from itertools import pairwise

import pytest

from play.learning.evidence import Level
from play.learning.facts import Pair, Step, Way
from play.practice.forms import LINK_TASKS, link_to
from play.practice.tasks.plans import Plan, Task, Ways
from play.practice.tasks.sums import deal
from tests.helpers.children import answer, finish_box, question_on


@pytest.mark.parametrize("ways", Ways)
@pytest.mark.parametrize("step", list(Step)[1:])
def test_a_step_deals_its_own_facts_each_to_a_tile_of_its_own(step, ways):
    plan = Plan(Task.STEP, step=step, ways=ways)
    boxes = [deal(plan, str(seed)) for seed in range(60)]
    for sums in boxes:
        assert 4 <= len({asked.answer for asked in sums}) == len(sums) <= 11
        assert {asked.way for asked in sums} == set(ways.allowed)
        assert all(one.pair != other.pair for one, other in pairwise(sums[:-2]))
    met = {asked for sums in boxes for asked in sums}
    assert {asked.pair for asked in met} == set(step.pairs)
    assert {asked.shown < asked.other for asked in met} == {True, False}


def test_counting_goes_from_one_die_to_frames_to_two_dice(tablet):
    page, drawn = tablet.begin("task=step&step=counting"), []
    while question := question_on(page):
        faces = [int(face) for face in page.values("data-face")]
        assert (sum(faces) or len(page.all("dot-0"))) == question.answer
        drawn.append(len(faces))
        page = answer(tablet)
    assert drawn == [1, 1, 1, 0, 0, 0, 0, 2, 2, 2]
    assert page.scores == [0]


def test_a_link_that_names_no_step_is_within_five(tablet):
    tablet.begin("task=step")
    assert max(asked.total for asked in finish_box(tablet)) == 5


def test_at_show_me_a_sum_that_fits_on_dice_is_asked_with_dice(tablet):
    for facts, faces in (("3-4", ["3", "4"]), ("3-7", []), ("0-4", [])):
        tablet.begin(f"task=facts&facts={facts}&ways=add&level=show")
        while question_on(tablet.page).way is not Way.TOTAL:
            answer(tablet)
        assert sorted(tablet.page.values("data-face")) == faces


def test_adding_never_takes_away_and_taking_away_never_adds():
    assert (Ways.ADD.allowed, Ways.TAKE.allowed) == ((Way.TOTAL, Way.PART), (Way.TAKE,))


def test_a_step_is_played_from_its_link_and_a_child_never_sees_its_name(tablet):
    start = tablet.get("/practice/?task=step&step=across-ten&ways=take")
    page = tablet.begin("task=step&step=across-ten&ways=take")
    assert {tile["type"] for tile in page.all(name="tile")} == {"radio"}
    assert question_on(tablet.get()) == question_on(page)
    assert {asked.way for asked in finish_box(tablet)} == {Way.TAKE}
    assert (tablet.page.scores, tablet.page.open_tiles) == ([0], [])
    assert "across ten" not in (start.text + page.text + tablet.page.text).lower()


def test_a_link_puts_chosen_facts_on_the_whiteboard(tablet):
    facts = (Pair(3, 4), Pair(6, 8), Pair(2, 13))
    tablet.submit(link_to(Plan(Task.FACTS, facts=facts, on_whiteboard=True)))
    assert {asked.pair for asked in finish_box(tablet)} == set(facts)


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ("task=mine", "no task called “mine” here"),
        ("task=step&step=nine", "no step called “nine”"),
        ("task=step&ways=times", "add, take or both"),
        ("task=facts", "List 1 to 12 facts"),
        ("task=facts&facts=11-12", "List 1 to 12 facts"),
        ("task=facts&facts=3-4,,", "List 1 to 12 facts"),
    ],
)
def test_a_bad_link_says_what_is_wrong(tablet, query, message):
    page = tablet.get(f"/practice/?{query}")
    assert page.status == 400
    assert message in page.one("error", id=True).text


def test_choose_again_remembers_the_choices(tablet):
    chosen = {"task": "step", "step": "doubles", "ways": "take", "level": "own"}
    share = tablet.get("/practice/share/?task=step&step=doubles&ways=take&level=own&aloud=on")
    [link] = [a["href"] for a in share.all(tag="a") if a.text == "Choose again"]
    ticked = {field["name"]: field.get("value") for field in tablet.get(link).all(checked=True)}
    assert chosen.items() <= ticked.items()
    assert "aloud" in ticked


@pytest.mark.parametrize(
    "settings",
    [
        {"task": Task.STEP},
        {"task": Task.MAKE, "size": 21},
        {"task": Task.GAME, "size": 9, "step": Step.DOUBLES},
        {"task": Task.FACTS, "facts": (Pair(4, 3),)},
    ],
)
def test_a_plan_needs_its_own_settings_and_no_others(settings):
    with pytest.raises(ValueError, match="no such task"):
        Plan(**settings)


def test_a_stored_plan_ignores_the_columns_that_its_task_does_not_use():
    assert Plan.stored("mine", 10, "own", "doubles", "take") == Plan(Task.MINE, level=Level.OWN)


def test_the_sum_just_made_is_not_shown_beside_the_same_fact(tablet):
    tablet.begin("task=facts&facts=3-4")
    assert not answer(tablet).all("echo")
    tablet.begin("task=facts&facts=3-4,1-8")
    first = question_on(tablet.page)
    assert str(first).replace("?", str(first.answer)) in answer(tablet).one("echo").text


def test_every_task_has_a_label_of_its_own_and_my_box_has_no_link():
    assert len({task.label for task in Task}) == len(Task)
    assert Task.MINE not in LINK_TASKS
