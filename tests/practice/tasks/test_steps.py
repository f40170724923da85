import pytest

from play.learning.evidence import Level
from play.learning.facts import Pair, Step, Way
from play.practice.forms import LINK_TASKS, link_to
from play.practice.tasks.plans import Plan, Task, Ways
from tests.helpers.children import finish_box, question_on


def test_a_link_that_names_no_step_is_within_five(tablet):
    tablet.begin("task=step")
    assert max(asked.total for asked in finish_box(tablet)) == 5


def test_adding_never_takes_away_and_taking_away_never_adds():
    assert (Ways.ADD.allowed, Ways.TAKE.allowed) == ((Way.TOTAL, Way.PART), (Way.TAKE,))


def test_a_step_is_played_from_its_link_and_a_child_never_sees_its_name(tablet):
    start = tablet.get("/practice/?task=step&step=across-ten&ways=take")
    page = tablet.begin("task=step&step=across-ten&ways=take")
    assert {tile["type"] for tile in page.all(name="tile")} == {"checkbox"}
    assert question_on(tablet.get()) == question_on(page)
    assert {asked.way for asked in finish_box(tablet)} == {Way.TAKE}
    assert (tablet.page.scores, tablet.page.open_tiles) == ([0], [])
    assert "across ten" not in (start.text + page.text + tablet.page.text).lower()


def test_a_link_puts_chosen_facts_on_the_whiteboard(tablet):
    facts = (Pair(3, 4), Pair(6, 8), Pair(2, 13))
    tablet.submit(link_to(Plan(Task.FACTS, facts=facts, on_whiteboard=True)))
    assert {asked.pair for asked in finish_box(tablet)} >= set(facts)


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


def test_every_task_has_a_label_of_its_own_and_my_box_has_no_link():
    assert len({task.label for task in Task}) == len(Task)
    assert Task.MINE not in LINK_TASKS
