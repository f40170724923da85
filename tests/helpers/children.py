"""Simulated pupils, and what a child does at a box of sums."""

from datetime import date, timedelta
from random import Random

from play.practice.learning.evidence import Outcome
from play.practice.learning.facts import PAIRS, Asked
from play.practice.learning.knowledge import Seen, knowledge_of
from play.practice.learning.picker import pick

MONDAY = date(2026, 1, 5)


def question_on(page):
    codes = page.values("data-question")
    return Asked.read(codes[0]) if codes else None


def answer(tablet, rightly=True):
    right = question_on(tablet.page).answer
    wrong = [tile for tile in tablet.page.open_tiles if tile != right]
    if rightly:
        return tablet.press("shut", [right])
    return tablet.press("shut", wrong[:1]) if wrong else tablet.press("help")


def finish_box(tablet, slips=()):
    """Answer every question, slipping first at those whose places are given. Returns them."""
    asked = []
    while question := question_on(tablet.page):
        if len(asked) in slips:
            answer(tablet, rightly=False)
        asked.append(question)
        answer(tablet)
    return asked


class SimulatedPupil:
    """A known fact is right 95% of the time, and an unknown one 35%. Meeting one may teach it."""

    def __init__(self, seed, knows_up_to, learns=0.15, forgets=0.0, right=(0.35, 0.95)):
        self.random, self.learns, self.forgets, self.right = Random(seed), learns, forgets, right
        self.knows = {pair for pair in PAIRS if pair.total <= knows_up_to}
        self.seed, self.seen, self.boxes = seed, [], 0

    @property
    def knowledge(self):
        return knowledge_of(self.seen)

    def play_box(self, boxes_a_day=2):
        """The box's sums, each with its outcome."""
        day = MONDAY + timedelta(days=self.boxes // boxes_a_day)
        sums = pick(self.knowledge, f"{self.seed} {self.boxes}")
        played = [(asked, self._try(asked, len(sums) - n)) for n, asked in enumerate(sums)]
        self.seen += [Seen(asked.pair, outcome, day) for asked, outcome in played]
        self.knows = {pair for pair in sorted(self.knows) if self.random.random() >= self.forgets}
        self.boxes += 1
        return played

    def _try(self, asked, open_tiles):
        chance = max(self.right[asked.pair in self.knows], 1 / open_tiles)
        if self.random.random() < self.learns:
            self.knows.add(asked.pair)
        if self.random.random() >= chance:
            return Outcome.HELPED
        return Outcome.FIRST_TIME if open_tiles > 2 else Outcome.GUESS
