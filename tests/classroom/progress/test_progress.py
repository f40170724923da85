import csv
from datetime import UTC, datetime, timedelta
from urllib.parse import parse_qs, urlsplit

import pytest

from play.classroom.models import Teacher
from play.learning.evidence import Fact, Kind
from play.learning.facts import Step
from play.practice.tasks.plans import Plan, Task, Ways
from tests.helpers.cast import at
from tests.helpers.children import finish_box
from tests.helpers.history import FIRST, GUESS, HELPED, SUPPORTED, bond, each, give, names_in, texts

TENS, FIVES, TWOS = Step.BONDS_TO_10.pairs, Step.WITHIN_5.pairs, Step.TWO_MORE.pairs


@pytest.fixture
def progress(owner, oak):
    return lambda: owner.get(at(oak, "progress/"))


@pytest.fixture
def own_page(owner, oak):
    return lambda pupil: owner.get(at(oak, f"pupils/{pupil.pk}/"))


def press(owner, form):
    fields = {}
    for field in form.all(type="hidden"):
        fields.setdefault(field["name"], []).append(field.get("value") or "")
    return owner.post(form["action"], fields)


def row(page, name="Amara"):
    return page.one(data_pupil=name)


def twice(pupil, answers, **options):
    for days_ago in (2, 1):
        give(pupil, *answers, days_ago=days_ago, **options)


def set_task(pupil, plan):
    type(pupil).objects.filter(pk=pupil.pk).update(**plan.columns)


def test_before_anyone_plays_progress_claims_nothing(progress):
    page = progress()
    assert page.values("data-pupil") == ["Amara", "Benedict", "Chloé", "Devendra"]
    assert set(page.values("data-knows")) == {"0"}
    assert set(page.values("data-trend")) == {"unknown"}
    assert set(page.values("data-standing")) == {"unknown"}
    assert not page.all(id="groups")


@pytest.mark.parametrize(
    ("days", "knows"),
    [
        ([[FIRST], [FIRST]], 1),
        ([[FIRST, FIRST]], 0),
        ([[HELPED], [FIRST], [GUESS], [FIRST]], 1),
        ([[FIRST], [FIRST], [GUESS]], 1),
        ([[HELPED, FIRST], [FIRST]], 0),
        ([[FIRST], [FIRST], [HELPED]], 0),
        ([[FIRST], [SUPPORTED]], 0),
    ],
)
def test_a_fact_is_known_after_two_right_days(progress, pupils, days, knows):
    for days_ago, outcomes in enumerate(reversed(days)):
        give(pupils[0], *((bond(3, 7), outcome) for outcome in outcomes), days_ago=days_ago)
    assert row(progress())["data-knows"] == str(knows)


def test_only_number_bonds_are_facts(progress, pupils):
    kinds = (Kind.BOND, Kind.SUM, Kind.TAKE, Kind.PAIR, Kind.COPY, Kind.SCORE)
    twice(
        pupils[0], [(bond(*pair, kind=kind), FIRST) for pair, kind in zip(TENS, kinds, strict=True)]
    )
    assert row(progress())["data-knows"] == "4"


@pytest.mark.parametrize(("zone", "knows"), [("UTC", 0), ("Pacific/Auckland", 1)])
def test_a_day_is_the_teachers_own(progress, pupils, zone, knows):
    Teacher.objects.update(time_zone=zone)
    for moment in ((10, 59, 59, 999), (11, 0)):  # either side of midnight in Auckland
        give(pupils[0], (bond(3, 7), FIRST), at=datetime(2026, 1, 11, *moment, tzinfo=UTC))
    assert row(progress())["data-knows"] == str(knows)


def test_the_grid_has_each_pupil_by_each_step_and_its_curriculum(owner, oak, pupils):
    twice(pupils[0], each(TENS, FIRST) + each(FIVES[:2], FIRST) + each(TWOS[:2], HELPED))
    page = owner.get(at(oak, "steps/"))
    _, amara, *others = page.one("steps-grid").all(tag="tr")
    states = [cell["class"] for cell in amara.all(tag="td")]
    assert states == ["not-met", "progress", "not-met", "passed", "needs-help", *["not-met"] * 8]
    assert len(others) == 3
    assert "within 20. Common Core K.OA.A.4" in page.all("curriculum")[3].text


def test_a_childs_own_page_has_their_steps_and_facts(own_page, pupils):
    twice(pupils[0], each(TENS[1:], FIRST) + each(FIVES[:2], FIRST) + each(TWOS[:2], HELPED))
    steps = own_page(pupils[0]).all(data_step=True)
    assert [(step["data-step"], step["data-state"]) for step in steps] == [
        ("within-5", "progress"),
        ("bonds-to-10", "passed"),
        ("two-more", "needs-help"),
    ]
    assert [fact.text for fact in steps[2].all("fact")] == ["2 + 4 !", "2 + 5 !"]


def test_a_new_pupil_with_everything_right_is_not_shown_as_nothing(progress, pupils):
    give(pupils[0], *each(TENS + FIVES, FIRST))
    assert row(progress()).one("known").text == "0 + 18 on the way"


@pytest.mark.parametrize(
    ("plan", "step"),
    [
        (Plan(Task.MAKE, 10), "Make 10"),
        (Plan(Task.MINE), "How many?"),
        (Plan(Task.STEP, step=Step.DOUBLES), "Doubles and near doubles"),
    ],
)
def test_a_pupils_step_is_the_one_being_worked_on(progress, pupils, plan, step):
    set_task(pupils[0], plan)
    give(pupils[0], *each(TENS, HELPED), (bond(1, 2), HELPED))
    assert row(progress()).one("step").text == step


def test_progress_says_who_adds_but_cannot_take_away(progress, own_page, pupils):
    amara, benedict, chloe, devendra = pupils
    taking = each(TENS[:2], FIRST, Kind.TAKE) + each(TENS[2:], HELPED, Kind.TAKE)
    twice(amara, each(TENS, FIRST) + taking)
    twice(benedict, each(TENS, HELPED) + taking)
    twice(chloe, each(FIVES, FIRST) + taking)  # easy sums say nothing of harder differences
    give(devendra, *each(TENS, FIRST), *taking[2:])
    page = progress()
    assert [found["data-pupil"] for found in page.all(data_pupil=True) if found.all("sign")] == [
        "Amara"
    ]
    assert "12 of 12 right when adding, and 4 of 12" in own_page(amara).one("sign").text
    group = own_page(amara).one("group")
    assert group.one(name="ways")["value"] == "take"


def test_progress_says_who_is_right_but_slow(progress, own_page, pupils):
    amara, benedict, chloe, devendra = pupils
    twice(amara, each(TENS, FIRST), milliseconds=9000)
    twice(benedict, each(TENS, FIRST), milliseconds=2500)
    give(benedict, *each(TENS[:3], FIRST), milliseconds=90_000)
    twice(chloe, each(TENS, FIRST) + each(TWOS, HELPED), milliseconds=9000)
    twice(devendra, each(TENS, FIRST))
    assert len(progress().all("sign")) == 1
    assert "about 9 seconds" in own_page(amara).one("sign").text


def facts_in(group):
    return texts(group.one("group-facts"), "li")


def test_a_groups_facts_go_to_the_whiteboard_paper_or_their_tablets_and_back(
    owner, oak, progress, pupils, tablet
):
    amara, benedict, chloe, devendra = pupils
    twice(amara, each(TENS[3:5], HELPED) + each(TENS[:2], FIRST))
    twice(benedict, each(TENS[2:5], HELPED) + each(TENS[:1], FIRST))
    twice(chloe, each(TWOS, HELPED))
    give(devendra, *each(FIVES[1:], FIRST), (bond(*FIVES[0]), HELPED))  # one slip
    tens, twos = progress().all("group")
    assert (texts(tens, "bdi"), texts(twos, "bdi")) == (["Amara", "Benedict"], ["Chloé"])
    assert facts_in(tens) == ["7 + ? = 10", "6 + ? = 10", "8 + ? = 10"]
    assert tens.one(tag="h3").text == "A bond to 10 or 20"
    whiteboard, sheet = (link["href"] for link in tens.all(tag="a"))
    assert owner.get(sheet).one("worked-example")["data-strategy"] == "bond"
    assert parse_qs(urlsplit(sheet).query)["facts"] == ["3-7,4-6,2-8"]
    assert owner.get(whiteboard).values("data-strategy") == ["bond"]

    press(owner, tens.one(tag="form"))
    tablet.choose(amara.pk)
    assert {asked.pair for asked in finish_box(tablet)} >= set(TENS[2:5])
    assert owner.get(at(oak, f"pupils/{amara.pk}/")).status == 200
    give(amara, *each(TENS, FIRST))
    press(owner, progress().one("move").one(tag="form"))
    assert [pupil.task for pupil in oak.register()] == ["", "facts", "", ""]


def test_every_pupil_in_need_is_in_a_group_of_six_at_most(progress, oak):
    for number in range(20):
        twice(oak.pupils.create(name=f"Kid {number}", animal="fox"), each(TENS, HELPED))
    page = progress()
    assert [len(texts(group, "bdi")) for group in page.all("group")] == [6, 6, 6, 2]
    assert len(set(names_in(page, id="groups"))) == 20


def test_trouble_in_the_game_is_named_and_practised_as_pairs(progress, oak, pupils):
    set_task(pupils[0], Plan(Task.GAME, 9))
    made = [(bond(2, 5, kind=Kind.PAIR), FIRST)] * 4
    give(pupils[0], *made, *[(Fact(Kind.TOTAL, (), 8), HELPED)] * 4, task="game")
    page = progress()
    assert (row(page)["data-standing"], row(page).one("step").text) == (
        "needs-you",
        "The game, 9 tiles",
    )
    assert facts_in(page.one("group")) == ["6 + 2", "7 + 1"]
    assert page.one(name="facts")["value"] == "2-6,1-7"


def test_old_troubles_make_no_group(progress, pupils):
    give(pupils[0], *each(FIVES, HELPED), days_ago=30)
    give(pupils[0], *each(TENS * 4, FIRST))
    assert not progress().all("group")


def test_one_tap_moves_on_those_who_are_ready(owner, oak, progress, pupils):
    amara, benedict, chloe, devendra = pupils
    set_task(devendra, Plan(Task.MINE))
    for pupil in (amara, benedict, devendra):
        twice(pupil, each(TENS, FIRST))
    give(chloe, *each(TENS[:2], HELPED), *each(TENS, FIRST))  # and then their mirrors
    move = progress().one("move")
    assert texts(move, "bdi") == ["Amara", "Benedict"]
    page = press(owner, move.one(tag="form"))
    assert owner.path == at(oak, "progress/")
    assert [pupil.plan.step for pupil in oak.register()] == [Step.TWO_MORE] * 2 + [None] * 2
    assert not page.all("move")


@pytest.mark.parametrize(("ways", "next_steps"), [(Ways.ADD, ["within-10"]), (Ways.TAKE, [])])
def test_moving_on_skips_what_is_done_and_keeps_to_its_ways(progress, pupils, ways, next_steps):
    set_task(pupils[0], Plan(Task.STEP, step=Step.BONDS_TO_10, ways=ways))
    give(pupils[0], *each(TENS + TWOS, FIRST))
    page = progress()
    assert [field["value"] for field in page.all(name="step")] == next_steps
    assert {field["value"] for field in page.all(name="ways")} <= {"add"}


def test_a_sheet_of_weak_facts_follows_the_one_ranking(owner, oak, pupils):
    amara, benedict, *_ = pupils
    give(amara, (bond(1, 2), SUPPORTED), (bond(3, 7), HELPED), (bond(4, 6), HELPED))
    give(benedict, (bond(4, 6), HELPED), (bond(1, 1), FIRST))
    for query, facts in (("", "4-6,3-7,1-2"), (f"?pupil={amara.pk}", "3-7,4-6,1-2")):
        response = owner.client.get(at(oak, f"weak-facts/{query}"))
        assert parse_qs(urlsplit(response.url).query)["facts"] == [facts]


def test_the_list_of_classes_and_its_spreadsheet_compare_with_a_chosen_day(owner, oak, pupils):
    for days_ago, pairs in ((30, TENS[:2]), (29, TENS), (1, TENS * 2)):
        give(pupils[0], *each(pairs, FIRST), days_ago=days_ago)
    twice(pupils[1], each(TWOS, HELPED))
    since = f"?since={oak.teacher.today() - timedelta(days=10)}"
    line = owner.get(f"/teacher/{since}").one("overview")
    assert texts(line, "b") == ["2 of 4", "1", "0.5", "1.5"]
    for path in (at(oak, "pupils.csv"), "/teacher/pupils.csv"):
        _, amara, *_ = csv.reader(owner.client.get(path + since).text.splitlines())
        assert [amara[n] for n in (0, 3, 5, 7, 8)] == ["Amara", "ready", "Yes", "2", "6"]
    assert "That is not a day" in owner.get("/teacher/?since=soon").text
    assert owner.get("/teacher/pupils.csv?since=soon").status == 400


def test_a_new_class_starts_on_my_box_or_unticked_on_make_10(owner, oak):
    assert owner.get("/teacher/").one(name="my_box", checked=True)
    owner.post("/teacher/", {"name": "Ash", "my_box": "on"})
    owner.post("/teacher/", {"name": "Elm"})
    plans = [(one.plan.name, one.level) for one in oak.teacher.classes.exclude(name="Oak")]
    assert plans == [("My box", "auto"), ("Make 10", "try")]


@pytest.mark.parametrize("page", ["weak-facts/", "parents/", "answers.csv"])
def test_another_classs_pupil_cannot_be_asked_for(owner, oak, other_class, page):
    assert owner.get(at(oak, f"{page}?pupil={other_class.pupils.get().pk}")).status == 404
