"""On simulated classes, in every task, no two outputs disagree about a child."""

import csv
from datetime import timedelta
from random import Random

import pytest
from django.utils import timezone

from play.classroom.demo.pupils import play_turn
from play.classroom.learners import learner_of
from play.learning.evidence import Level, Outcome
from play.learning.facts import Pair, Step
from play.learning.learner import Learner
from play.practice.tasks.plans import Plan, Task, Ways
from tests.helpers.cast import at
from tests.helpers.history import give, names_in, texts

PLANS = [
    Plan(Task.MINE, level=Level.AUTO),
    Plan(Task.MINE),
    Plan(Task.STEP, step=Step.COUNTING),
    Plan(Task.STEP, step=Step.TWO_MORE, ways=Ways.TAKE, level=Level.AUTO),
    Plan(Task.MAKE, 10),
    Plan(Task.MAKE, 15, Level.SHOW),
    Plan(Task.GAME, 9),
    Plan(Task.GAME, 12, Level.OWN),
    Plan(Task.FACTS, facts=(Pair(3, 4), Pair(6, 8), Pair(2, 13))),
]


def simulate(pupil, plan, random):
    """Six lessons, rising or falling. Returns the learner and each answer that counts."""
    first, last, learner, counted = (
        random.uniform(0.2, 1.3),
        random.uniform(0.2, 1.3),
        Learner(),
        [],
    )
    for lesson in range(random.choice([0, 1, 6, 6, 6])):
        chance, when = (
            first + (last - first) * lesson / 5,
            timezone.now() - timedelta(18 - 3 * lesson),
        )
        played, box = play_turn(
            plan, learner, lambda *_, p=chance: random.random() < p, when.date(), random
        )
        turn = give(pupil, *(each.answer[:2] for each in box), at=when)
        type(turn).objects.filter(pk=turn.pk).update(
            token=played.id,
            is_check=bool(played.check),
            level=played.plan.level,
            **played.plan.own_columns,
        )
        for number, (answer, asked) in enumerate(box):
            code = asked.code if asked else ""
            turn.answers.filter(number=number).update(support=answer.support, asked=code)
        if not played.check:
            counted += [each.answer for each in box if each.answer.outcome is not Outcome.GUESS]
    return learner, counted[-30:]


@pytest.mark.parametrize("plan", PLANS, ids=lambda plan: f"{plan.name}, {plan.level}")
def test_every_output_agrees_and_names_each_pupil_in_need(owner, oak, plan):
    random = Random(repr(plan))
    for number in range(4):
        oak.pupils.create(name=f"Kid {number}", animal="fox")
    oak.pupils.update(level=plan.level, **plan.own_columns)
    pupils = oak.register()
    simulated = [simulate(pupil, plan, random) for pupil in pupils]

    progress, letters = owner.get(at(oak, "progress/")), owner.get(at(oak, "parents/"))
    sheet = list(csv.DictReader(owner.client.get(at(oak, "pupils.csv")).text[1:].splitlines()))
    grouped, ready = names_in(progress, id="groups"), names_in(progress, id="ready")
    assert len(set(grouped + ready)) == len(grouped + ready)
    assert texts(owner.get("/teacher/").one("overview"), "b")[1] == str(len(grouped))

    outputs = zip(progress.all(data_pupil=True), sheet, letters.all("letter"), strict=True)
    for pupil, (learner, lately), (row, line, letter) in zip(
        pupils, simulated, outputs, strict=True
    ):
        page, standing = owner.get(at(oak, f"pupils/{pupil.pk}/")), row["data-standing"]
        assert page.values("data-standing") == [standing] == [line["Standing"]]
        assert (pupil.name in grouped, pupil.name in ready) == (
            standing == "needs-you",
            standing == "ready",
        )
        assert ("ready for something new" in letter.text) == (standing == "ready")
        helped = sum(answer.outcome is Outcome.HELPED for answer in lately)
        if len(lately) >= 8 and 3 * helped > len(lately):
            assert standing == "needs-you"
        assert (standing == "unknown") == (len(lately) < 8)

        known = [
            len(page.all("knows")),
            len([s for k in letter.all("knows") for s in k.all(tag="span")]),
        ]
        assert known == [int(row["data-knows"])] * 2 == [int(line["Facts known now"])] * 2
        to_teach = [each.text for facts in page.all("group-facts") for each in facts.all(tag="li")]
        assert to_teach == texts(letter.one("working-on"), "li")
        assert bool(to_teach) == bool(line["To teach"])
        assert to_teach or standing != "needs-you"
        assert row.one("step").one(tag="span").text == line["Step"]
        if standing == "ready" and plan.step:
            assert page.one(data_step=plan.step.value)["data-state"] == "passed"
        assert learner_of(pupil) == learner  # what dealt their boxes is what the pages read
