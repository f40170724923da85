"""What follows from a child's boxes, taken one by one: their mastery, step and shelf."""

from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from play.learning.evidence import AutomaticSupport, Fact, Kind, Level, Outcome
from play.learning.facts import STEPS, NumberFact, Step, Way, step_of
from play.learning.knowledge import Goal, Mastery, Recent, is_nearly_all, is_over_a_third
from play.learning.placing import ENOUGH_TO_TELL, Placement, is_shaky

_RIGHT, _HELPED, _GUESS = Outcome.FIRST_TIME, Outcome.HELPED, Outcome.GUESS


class Marked(NamedTuple):
    """A first answer, as a class keeps it."""

    fact: Fact
    outcome: Outcome
    support: Level = Level.TRY
    milliseconds: int | None = None
    dealt: NumberFact | None = None  # where `fact` is only trouble with its total


class PlayedBox(NamedTuple):
    day: date  # by the teacher's clock
    answers: list[Marked]
    ways: tuple[Way, ...] = tuple(Way)  # that its task asks
    is_my_box: bool = False
    is_game: bool = False
    is_automatic: bool = False
    is_from_home: bool = False


class Meeting(NamedTuple):
    """What the dealer remembers of one fact."""

    in_box: int = 0  # how many boxes they had played by then
    was_missed: bool = False  # when it last counted
    rights_owed: int = 0  # unaided, since a miss: one could be luck


@dataclass
class Learner:
    mastery: Mastery = field(default_factory=Mastery)
    meetings: dict[NumberFact, Meeting] = field(default_factory=dict)
    boxes: int = 0
    days: int = 0
    last_day: date | None = None
    support: AutomaticSupport = field(default_factory=AutomaticSupport)
    placing: Placement = field(default_factory=Placement)
    furthest: Step = Step.COUNTING  # once placing is over
    gaps: set[Step] = field(default_factory=set)  # earlier steps that turned out to be shaky
    # It only ever grows: None for each day of play, and each step when it was first passed.
    shelf: list[Step | None] = field(default_factory=list)
    last_day_won: date | None = None

    @property
    def reach(self) -> Step:
        """The first step that has been neither passed nor skipped, leaving aside any gaps."""
        return self.furthest if self.placing.is_over else self.placing.step

    @property
    def step(self) -> Step:
        """The step that My box is working on."""
        return min((*self.gaps, self.reach), key=STEPS.index)

    def has_just_missed(self, fact: NumberFact) -> bool:
        return fact in self.meetings and self.meetings[fact].was_missed

    def place_afresh(self, start: Step) -> None:
        self.placing, self.furthest, self.gaps, self.meetings = Placement(start), start, set(), {}

    def play(self, box: PlayedBox) -> None:
        """Take in one box. A box from home adds no mastery, since someone may have helped."""
        self.boxes += 1
        self.days += box.day != self.last_day
        self.last_day = box.day
        worst: dict[NumberFact, Marked] = {}
        for answer in box.answers:
            fact, outcome, support, _, dealt = answer
            if box.is_automatic:
                self.support = self.support.after(outcome)
            if not box.is_from_home:
                was_given_things = support is Level.SHOW and fact.kind is not Kind.COUNT
                self.mastery.see(
                    Recent(fact, outcome, box.day, box.is_automatic and was_given_things)
                )
            if about := fact.about or dealt:
                self._meet(about, outcome)
                is_open = about not in worst or worst[about].outcome is Outcome.SUPPORTED
                if outcome is _HELPED or (outcome is not _GUESS and is_open):
                    worst[about] = answer

        outcomes = [answer.outcome for answer in box.answers if answer.outcome is not _GUESS]
        slips = outcomes.count(_HELPED)
        if slips < len(box.answers) and box.day != self.last_day_won:
            self.shelf.append(None)
            self.last_day_won = box.day
        # The game's pairs are only ever successes, so they say nothing of a game that went badly.
        if not (box.is_game and is_over_a_third(slips, len(outcomes))):
            self._review_steps(worst, box)
            self._place(worst, box, slips)

    def _meet(self, about: NumberFact, outcome: Outcome) -> None:
        _, was_missed, owed = self.meetings.get(about) or Meeting()
        if outcome is not _GUESS:
            was_missed = outcome is _HELPED
            owed = ENOUGH_TO_TELL if was_missed else max(0, owed - (outcome is _RIGHT))
        self.meetings[about] = Meeting(self.boxes, was_missed, owed)

    def _review_steps(self, answers: dict[NumberFact, Marked], box: PlayedBox) -> None:
        missed = {step_of(fact) for fact, answer in answers.items() if answer.outcome is _HELPED}
        for step in sorted(set(map(step_of, answers)), key=STEPS.index):
            is_behind = STEPS.index(step) < STEPS.index(self.furthest) and step not in self.gaps
            if is_behind and step in missed and self.placing.is_over and self._is_shaky(step):
                self.gaps.add(step)
            elif is_behind and step in self.shelf:
                continue
            elif self._has_passed(step, box.ways):
                self.gaps.discard(step)
                self.furthest = max(self.furthest, step.following or step, key=STEPS.index)
                if step not in self.shelf:
                    self.shelf.append(step)

    def _has_passed(self, step: Step, ways: tuple[Way, ...]) -> bool:
        """Whether the step is passed, on answers given since the pupil was last placed."""
        met = len(self.meetings.keys() & step.facts)
        return is_nearly_all(met, len(step.facts)) and self.mastery.has_passed(
            Goal(step.facts, ways)
        )

    def _is_shaky(self, step: Step) -> bool:
        met = [self.meetings[fact] for fact in step.facts if fact in self.meetings]
        return is_shaky(sum(meeting.rights_owed > 0 for meeting in met), len(met))

    def _place(self, answers: dict[NumberFact, Marked], box: PlayedBox, slips: int) -> None:
        placing = self.placing
        if placing.is_over:
            return
        placing.latest |= {
            about: answer.outcome
            for about, answer in answers.items()
            if answer.outcome is not Outcome.SUPPORTED or about not in placing.latest
        }
        if box.is_my_box:
            placing.boxes += 1
            placing.slips = slips
        if placing.is_over:
            self.furthest, placing.latest = placing.step, {}
