from datetime import UTC, datetime
from urllib.parse import parse_qs, urlsplit

import pytest

from play.classroom.models import Teacher
from play.classroom.progress.learning import learning_of, weak_facts
from play.practice.learning.evidence import Kind
from play.practice.learning.facts import Asked, Pair, Step
from play.practice.tasks.plans import Plan, Task, Ways
from tests.helpers.cast import at
from tests.helpers.history import FIRST, GUESS, HELPED, SUPPORTED, bond, each, give, names_in, texts

TENS, FIVES, TWOS = Step.BONDS_TO_10.pairs, Step.WITHIN_5.pairs, Step.TWO_MORE.pairs


@pytest.fixture
def progress(owner, oak):
    return lambda: owner.get(at(oak, "progress/"))


def row(page, name="Amara"):
    return page.one(data_pupil=name)


def twice(pupil, answers, **options):
    for days_ago in (2, 1):
        give(pupil, *answers, days_ago=days_ago, **options)


def set_task(pupil, plan):
    type(pupil).objects.filter(pk=pupil.pk).update(**plan.columns)


def test_before_anyone_plays_it_claims_nothing(progress):
    page = progress()
    assert page.values("data-pupil") == ["Amara", "Benedict", "Chloé", "Devendra"]
    assert set(page.values("data-knows")) == {"0"}
    assert set(page.values("data-trend")) == {"unknown"}
    assert not page.all(id="tomorrow")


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


def test_each_week_shows_what_was_known_by_its_end(progress, oak, pupils):
    for days_ago, pairs in ((28, TENS[:2]), (21, TENS), (7, TENS)):
        give(pupils[0], *each(pairs, FIRST), days_ago=days_ago)
    give(pupils[0], (bond(5, 5), HELPED))
    give(pupils[1], (bond(5, 5), FIRST))
    page = progress()
    assert row(page).one(tag="svg")["aria-label"].endswith(": 0, 2, 2, 6, 5.")
    assert row(page, "Benedict").one(tag="svg")["aria-label"].endswith(": 0, 0, 0, 0, 0.")


def test_what_was_known_before_the_term_still_counts(oak, pupils):
    give(pupils[0], *each(TENS, HELPED), days_ago=401)
    give(pupils[0], (bond(*TENS[0]), HELPED), days_ago=400)
    for days_ago in (400, 399):
        give(pupils[0], *each(TENS, FIRST), days_ago=days_ago)
    give(pupils[0], (bond(*TENS[1]), GUESS), days_ago=398)
    (learning,) = learning_of(oak, pupils[:1])
    assert list(learning.known_by_week.values()) == [5] * 14
    assert (learning.answers, (oak.teacher.today() - learning.last_played).days) == (19, 398)


def half_term(pupil, first, last, ending=0, **options):
    """18 lessons of 12 answers, from `first` of them right to `last`."""
    for lesson in range(18):
        right = round(first + (last - first) * lesson / 17)
        outcomes = [FIRST] * right + [HELPED] * (12 - right)
        answers = [(bond(*TENS[(n + lesson) % 6]), outcome) for n, outcome in enumerate(outcomes)]
        give(pupil, *answers, days_ago=ending + (17 - lesson) * 7 // 3, **options)


def test_the_trend_and_what_it_rests_on(progress, pupils):
    for pupil, (first, last) in zip(pupils, [(6, 11), (11, 6), (9, 9)], strict=False):
        half_term(pupil, first, last)
    half_term(pupils[3], 6, 12, ending=28)
    page = progress()
    assert page.values("data-trend") == ["improving", "slipping", "steady", "unknown"]
    assert texts(row(page, "Chloé").one("trend"), "small") == ["81 of 108 right, then 81 of 108"]
    assert row(page, "Devendra").one("trend").text == "Too little recent evidence"
    watch = page.one(id="to-watch")
    reasons = dict(zip(texts(watch, "dt"), watch.all(tag="dd"), strict=True))
    assert texts(reasons["Slipping"], "bdi") == ["Benedict"]
    assert texts(reasons["No turn lately"], "bdi") == ["Devendra"]


def test_answers_at_show_me_make_no_trend(progress, pupils):
    half_term(pupils[0], 6, 12, level="show")
    assert row(progress())["data-trend"] == "unknown"


def test_pupils_against_steps(progress, pupils):
    twice(pupils[0], each(TENS[1:], FIRST) + each(FIVES[:2], FIRST) + each(TWOS[:2], HELPED))
    cells = progress().one(id="steps").one(tag="tbody").all(tag="tr")[0].all(tag="td")
    assert [cell.text for cell in cells[:4]] == [
        "Learning knows 2 of 12",
        "Not met",
        "✓ Knows it 5 of 6",
        "! Needs help with 2 of 2",
    ]


@pytest.mark.parametrize(
    ("plan", "step"),
    [
        (Plan(Task.MAKE, 10), "Bonds to 10"),
        (Plan(Task.MINE), "Within 5"),
        (Plan(Task.STEP, step=Step.DOUBLES), "Doubles and near doubles"),
    ],
)
def test_their_step_is_the_one_that_they_are_working_on(progress, pupils, plan, step):
    set_task(pupils[0], plan)
    give(pupils[0], *each(TENS, HELPED), (bond(1, 2), HELPED))
    assert row(progress()).one("step").text == step


def test_it_says_who_adds_but_cannot_take_away(progress, pupils):
    amara, benedict, chloe, devendra = pupils
    taking = each(TENS[:2], FIRST, Kind.TAKE) + each(TENS[2:], HELPED, Kind.TAKE)
    twice(amara, each(TENS, FIRST) + taking)
    twice(benedict, each(TENS, HELPED) + taking)
    twice(chloe, each(FIVES, FIRST) + taking)  # easy sums say nothing of harder differences
    give(devendra, *each(TENS, FIRST), *taking)
    page = progress()
    assert [found["data-pupil"] for found in page.all(data_pupil=True) if found.all("sign")] == [
        "Amara"
    ]
    assert "adding 12 of 12 right, taking away 4 of 12" in row(page).one("sign").text
    (group,) = (group for group in page.all("group") if texts(group, "h3") == ["Taking away"])
    assert texts(group, "bdi") == ["Amara"]
    assert all("ways=take" in link["href"] for link in group.all(tag="a"))


@pytest.mark.parametrize(
    ("adding", "taking", "signs"),
    [((39, 52), (9, 28), 1), ((7, 8), (4, 8), 0), ((60, 60), (45, 60), 0)],
)
def test_the_gap_must_be_wide_and_more_than_chance(progress, pupils, adding, taking, signs):
    for kind, (right, asked) in ((Kind.SUM, adding), (Kind.TAKE, taking)):
        fact = bond(3, 7, kind=kind)
        give(pupils[0], *[(fact, FIRST)] * right, *[(fact, HELPED)] * (asked - right))
    assert len(progress().all("sign")) == signs


def test_it_says_who_is_right_but_slow(progress, pupils):
    amara, benedict, chloe, devendra = pupils
    twice(amara, each(TENS, FIRST), milliseconds=9000)
    twice(benedict, each(TENS, FIRST), milliseconds=2500)
    give(benedict, *each(TENS[:3], FIRST), milliseconds=90_000)
    twice(chloe, each(TENS, FIRST) + each(TWOS, HELPED), milliseconds=9000)
    twice(devendra, each(TENS, FIRST))
    (sign,) = progress().all("sign")
    assert "about 9 seconds each, on the last 12 right answers" in sign.text


def test_a_group_shares_its_facts_and_can_put_them_on_the_whiteboard_or_paper(
    owner, progress, pupils
):
    amara, benedict, chloe, devendra = pupils
    give(amara, *each(TENS[3:5], HELPED), *each(TENS[:2], FIRST))
    give(benedict, *each(TENS[2:5], HELPED))
    give(chloe, *each(TWOS[:2], HELPED))
    give(devendra, *each(FIVES[1:], FIRST), (bond(*FIVES[0]), HELPED))  # one slip
    tens, twos = progress().all("group")
    assert (texts(tens, "bdi"), texts(twos, "bdi")) == (["Amara", "Benedict"], ["Chloé"])
    assert texts(tens, "b") == ["3 + 7 = 10", "4 + 6 = 10", "2 + 8 = 10"]
    whiteboard, sheet = (link["href"] for link in tens.all(tag="a"))
    assert owner.get(sheet).status == 200
    assert parse_qs(urlsplit(sheet).query)["facts"] == ["3-7,4-6,2-8"]
    (question,) = owner.submit(whiteboard).values("data-question")
    assert Asked.read(question).pair in TENS[2:5]


def test_one_fact_missed_twice_running_is_worth_teaching(progress, pupils):
    twice(pupils[0], [*each(TENS[:5], FIRST), (bond(5, 5), HELPED)])
    assert texts(progress().one("group"), "b") == ["5 + 5 = 10"]


def test_there_are_three_small_groups_at_most_and_nobody_is_dropped(progress, oak):
    for number in range(20):
        pupil = oak.pupils.create(name=f"Kid {number}", animal="fox")
        give(pupil, *each(TENS, HELPED))
    page = progress()
    assert [len(texts(group, "bdi")) for group in page.all("group")] == [6, 6, 6]
    named = {*names_in(page, id="groups"), *names_in(page, id="to-watch")}
    assert len({name for name in named if name.startswith("Kid")}) == 20


def test_two_who_are_lost_come_before_five_who_have_met_something_new(progress, oak, pupils):
    for pupil in pupils[:2]:
        give(pupil, *each(FIVES[:8], HELPED), *each(FIVES[8:], FIRST))
    for number in range(5):
        pupil = oak.pupils.create(name=f"Kid {number}", animal="fox")
        twice(pupil, each(FIVES, FIRST) + each(TWOS, HELPED))
    assert texts(progress().one(id="groups"), "h3") == ["Within 5", "Two more"]


def test_old_troubles_make_no_group(progress, pupils):
    give(pupils[0], *each(TWOS, HELPED), days_ago=30)
    give(pupils[0], *each(TENS, FIRST))
    assert not progress().all("group")


def test_one_tap_moves_on_those_who_are_ready(owner, oak, progress, pupils):
    amara, benedict, chloe, devendra = pupils
    set_task(devendra, Plan(Task.MINE))
    for pupil in (amara, benedict, devendra):
        give(pupil, *each(TENS, FIRST))
    give(chloe, *each(TENS[:4], FIRST))
    form = progress().one("move")
    assert texts(form, "bdi") == ["Amara", "Benedict"]
    fields = {}
    for field in form.all(type="hidden"):
        fields.setdefault(field["name"], []).append(field["value"])
    page = owner.post(form["action"], fields)
    assert owner.path == at(oak, "progress/")
    assert [pupil.plan.step for pupil in oak.register()] == [Step.TWO_MORE] * 2 + [None] * 2
    assert not page.all("move")


def test_moving_on_skips_what_is_done_and_keeps_to_adding(progress, pupils):
    set_task(pupils[0], Plan(Task.STEP, step=Step.BONDS_TO_10, ways=Ways.ADD))
    give(pupils[0], *each(TENS + TWOS, FIRST))
    form = progress().one("move")
    assert (form.one(name="step")["value"], form.one(name="ways")["value"]) == ("within-10", "add")


def test_weak_facts_come_weakest_first_and_lead_to_a_sheet(owner, oak, pupils):
    amara, benedict, *_ = pupils
    twice(amara, [(bond(1, 1), FIRST), (bond(4, 6), HELPED)])
    give(amara, (bond(1, 2), FIRST), (bond(3, 7), HELPED))
    give(benedict, (bond(4, 6), HELPED))
    assert weak_facts(oak, [amara, benedict]) == [Pair(4, 6), Pair(3, 7), Pair(1, 2)]
    response = owner.client.get(at(oak, f"weak-facts/?pupil={amara.pk}"))
    assert parse_qs(urlsplit(response.url).query)["facts"] == ["3-7,4-6,1-2"]


@pytest.mark.parametrize("page", ["weak-facts/", "parents/", "answers.csv"])
def test_another_classs_pupil_cannot_be_asked_for(owner, oak, other_class, page):
    assert owner.get(at(oak, f"{page}?pupil={other_class.pupils.get().pk}")).status == 404
