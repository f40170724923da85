"""Simulated pupils, whose true chance of a right answer is known, over six weeks of lessons."""

from collections import Counter, defaultdict
from collections.abc import Callable
from datetime import date, timedelta
from math import exp, log
from random import Random
from typing import NamedTuple

from play.classroom.demo.pupils import play_turn
from play.classroom.progress.trend import Direction, Tries, question_of, trend_of
from play.learning.evidence import Level, Outcome
from play.learning.facts import Step, Way, step_of
from play.learning.learner import Learner
from play.practice.tasks.plans import Plan, Task, Ways

DAYS_AGO = [39 - 7 * week - day for week in range(6) for day in (0, 2, 4)]
RISE, FALL = (0.5, 0.95), (0.95, 0.5)
# On the log-odds scale: how much one pupil's facts differ, and their days.
FACTS_DIFFER, DAYS_DIFFER = 0.5, 0.2


class Lessons(NamedTuple):
    plan: Callable[[int], Plan]  # for each of the 18
    attendance: float = 0.93
    boxes: int = 1
    gets_harder: bool = False  # later steps, taking away and On my own are all much harder


def make(target, level=Level.TRY):
    return Plan(Task.MAKE, target, level)


def step(name, ways=Ways.BOTH):
    return Plan(Task.STEP, step=name, ways=ways)


def in_turn(*plans):
    return lambda lesson: plans[lesson % len(plans)]


def one_after_another(*plans):
    return lambda lesson: plans[lesson * len(plans) // len(DAYS_AGO)]


GAME, MINE = Plan(Task.GAME, 9), Plan(Task.MINE)
CLASSES = {
    "Make 10": Lessons(in_turn(make(10))),
    "Make 5 to Make 10 in turn": Lessons(in_turn(*map(make, range(5, 11))), boxes=2),
    "A step, two boxes a lesson": Lessons(in_turn(step(Step.BONDS_TO_10)), boxes=2),
    "The game, three boxes a lesson": Lessons(in_turn(GAME), boxes=3),
    "Make 10 and the game": Lessons(in_turn(make(10), make(10), GAME)),
    "Make 10, away one lesson in four": Lessons(in_turn(make(10)), attendance=0.75),
    "Make 10, two boxes in half the lessons": Lessons(in_turn(make(10)), attendance=0.5, boxes=2),
}
# These give too few answers to the same facts to find 90%. The benchmark says how many it finds.
THIN_EVIDENCE = {
    "My box, three boxes a lesson": Lessons(in_turn(MINE), boxes=3),
    "My box, one box a lesson": Lessons(in_turn(MINE)),
    "Make 10, one lesson in three": Lessons(in_turn(make(10)), attendance=1 / 3),
}
HARDER_WORK = {
    name: Lessons(plan, gets_harder=True)
    for name, plan in {
        "Make 5, 10, then 20": one_after_another(make(5), make(10), make(20)),
        "Adding, then taking away": one_after_another(
            step(Step.BONDS_TO_10, Ways.ADD), step(Step.BONDS_TO_10, Ways.TAKE)
        ),
        "I’ll try, then On my own": one_after_another(make(10), make(10, Level.OWN)),
        "The game, then Make 10": one_after_another(GAME, make(10)),
        "My box, into harder steps": in_turn(MINE),
    }.items()
}


def trends(lessons, chances, pupils, seed=1):
    """`chances` is the first lesson's and the last's. None is steady, between 50% and 95%."""
    random = Random(f"{seed} {chances}")
    found = Counter()
    for _ in range(pupils):
        own = chances or [random.uniform(0.5, 0.95)] * 2
        found[trend_of(_half_term(lessons, *own, random)).direction] += 1
    return found


def flagged(found):
    return found[Direction.IMPROVING] + found[Direction.SLIPPING]


def _half_term(lessons, first, last, random):
    questions, learner = defaultdict(Tries), Learner()
    ease = defaultdict(lambda: random.gauss(0, FACTS_DIFFER))
    for lesson, days_ago in enumerate(DAYS_AGO):
        if random.random() > lessons.attendance:
            continue
        plan, chance = lessons.plan(lesson), first + (last - first) * lesson / (len(DAYS_AGO) - 1)
        today = log(chance / (1 - chance)) + random.gauss(0, DAYS_DIFFER)

        def gets_right(asked, level, today=today, plan=plan):
            odds = today + (ease[asked.about] if asked else 0)
            odds -= _hardness(asked, plan) if lessons.gets_harder else 0
            return random.random() < 1 / (1 + exp(-odds))

        for _ in range(lessons.boxes):
            day = date(2026, 3, 1) - timedelta(days_ago)
            for (fact, outcome, *_), _ in play_turn(plan, learner, gets_right, day, random):
                if outcome is not Outcome.GUESS:
                    is_right = outcome is Outcome.FIRST_TIME
                    questions[question_of(fact, plan.level, plan.task)].add(is_right, days_ago)
    return questions


def _hardness(asked, plan):
    if not asked:
        return -1
    steps = list(Step).index(step_of(asked.about))
    return 0.35 * steps + (asked.way is Way.TAKE) + (plan.level is Level.OWN) - 1
