"""Simulated pupils, and what a child does at a box of sums."""

from datetime import date, timedelta
from random import Random

from play.classroom.demo.pupils import play_turn
from play.learning.answering import closures_of
from play.learning.evidence import Level
from play.learning.facts import Asked, Counting, Dots, Step
from play.learning.learner import Learner
from play.practice.tasks.plans import Plan, Task

MONDAY = date(2026, 1, 5)
MY_BOX = Plan(Task.MINE, level=Level.AUTO)


def question_on(page):
    codes = page.values("data-question")
    if codes and codes[0].startswith("#"):
        return Counting(Dots.FRAME, int(codes[0][1:]))
    return Asked.read(codes[0]) if codes else None


def right_tiles(asked, open_tiles):
    """The fewest tiles that make the answer."""
    if asked.answer in open_tiles:
        return [asked.answer]
    return list(min(closures_of(frozenset(open_tiles), asked.answer), key=len))


def answer(tablet, rightly=True, htmx=False):
    asked, tiles = question_on(tablet.page), tablet.page.open_tiles
    if rightly:
        return tablet.press("shut", right_tiles(asked, tiles), htmx=htmx)
    wrong = [tile for tile in tiles if tile != asked.answer]
    return tablet.press("shut" if wrong else "help", wrong[:1], htmx=htmx)


def finish_box(tablet, slips=()):
    """Answer every question, slipping first at those whose places are given. Returns them."""
    asked = []
    while question := question_on(tablet.page):
        is_slip, is_check = len(asked) in slips, tablet.page.all(data_check=True)
        if is_slip:
            answer(tablet, rightly=False, htmx=True)
        if not (is_slip and is_check):  # a check moves on after a slip
            answer(tablet, htmx=True)
        asked.append(question)
    tablet.reload()
    return asked


class SimulatedPupil:
    """Plays My box at Automatic, through the real dealer and turn. No real child is behind it.

    `right` holds the chances of a right first try: at a fact that they do not know, at one that
    they can count, and at one that they know.
    """

    def __init__(self, seed, knows, right=(0.2, 0.9, 0.95), learns=0.0):
        self.random, self.right, self.learns = Random(seed), right, learns
        self.knows = {fact for step in Step for fact in step.facts if knows(fact)}
        self.learner, self.boxes = Learner(), []

    def play(self, boxes=1, a_day=2, plan=MY_BOX):
        for _ in range(boxes):
            day = MONDAY + timedelta(days=len(self.boxes) // a_day)
            self.boxes.append(play_turn(plan, self.learner, self._is_right, day, self.random)[1])
        return self

    def sums(self, first=1, last=None):
        return [played.asked for box in self.boxes[first - 1 : last] for played in box]

    def _is_right(self, asked, level):
        guessing, counting, knowing = self.right
        chance = counting if level is Level.SHOW else guessing
        if asked and asked.about in self.knows:
            chance = knowing
        elif asked and self.random.random() < self.learns:
            self.knows.add(asked.about)
        return self.random.random() < chance
