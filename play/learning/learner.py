"""A child's summary: all that follows from their answers, brought up to date by each one."""

from dataclasses import dataclass, field
from datetime import date
from statistics import mode
from typing import NamedTuple

from play.learning.check import BETWEEN_CHECKS, TIME_TO_FINISH, Check, FinishedCheck
from play.learning.evidence import AutomaticSupport, Fact, Kind, Level, Outcome
from play.learning.facts import STEPS, NumberFact, Step, Way, step_of
from play.learning.knowledge import (
    LATELY_SPAN,
    Goal,
    Mastery,
    Recent,
    StepState,
    is_nearly_all,
    is_over_a_third,
)
from play.learning.signs import cannot_take_away

_RIGHT, _HELPED, _GUESS = Outcome.FIRST_TIME, Outcome.HELPED, Outcome.GUESS
_ENOUGH_TO_TELL = 2  # facts of a step, or answers to a fact: one could be luck, or a slip
_BOXES_AT_ONCE = 3  # that one child may have open, on different devices


class Marked(NamedTuple):
    """A first answer, as a class keeps it."""

    fact: Fact
    outcome: Outcome
    support: Level = Level.TRY
    milliseconds: int | None = None
    dealt: NumberFact | None = None  # where `fact` is only trouble with its total


class PlayedBox(NamedTuple):
    """The box that an answer was given in."""

    id: str
    ways: tuple[Way, ...] = tuple(Way)  # that its task asks
    is_my_box: bool = False
    is_game: bool = False
    is_automatic: bool = False
    is_check: bool = False
    is_from_home: bool = False  # on a class's home card, where someone may have helped


class Meeting(NamedTuple):
    """What the dealer remembers of one fact."""

    in_box: int = 0  # how many boxes they had played by then
    was_missed: bool = False  # when it last counted
    rights_owed: int = 0  # unaided, since a miss: one could be luck


class AtHome(NamedTuple):
    answers: int = 0
    right: int = 0  # with no help from the box
    last_played: date | None = None


@dataclass
class Learner:
    mastery: Mastery = field(default_factory=Mastery)
    meetings: dict[NumberFact, Meeting] = field(default_factory=dict)
    boxes: int = 0
    latest_boxes: tuple[str, ...] = ()
    days: int = 0
    last_day: date | None = None
    at_home: AtHome = field(default_factory=AtHome)
    support: AutomaticSupport = field(default_factory=AutomaticSupport)
    checks: list[FinishedCheck] = field(default_factory=list)
    unfinished_check: tuple[date, Check] | None = None  # with the day of its latest answer
    furthest: Step = Step.COUNTING  # the first step that has been neither passed nor held
    gaps: tuple[Step, ...] = ()  # earlier steps that turned out to be shaky
    # It only ever grows: None for each day of play, and each step when it was first passed.
    shelf: list[Step | None] = field(default_factory=list)
    last_day_won: date | None = None

    @property
    def step(self) -> Step:
        """The step that My box is working on."""
        return min((*self.gaps, self.furthest), key=STEPS.index)

    def has_just_missed(self, fact: NumberFact) -> bool:
        return fact in self.meetings and self.meetings[fact].was_missed

    def state_of(self, step: Step, ways: tuple[Way, ...] = tuple(Way)) -> StepState:
        """How a step stands. One that a check held stays so until it is passed or turns shaky."""
        state = self.mastery.state_of(Goal(step.facts, ways))
        is_held = self.checks and step in self.checks[-1].held and step not in self.gaps
        return StepState.HELD if is_held and state is not StepState.PASSED else state

    def is_due_a_check(self, today: date) -> bool:
        is_under_way = bool(self.next_check(today).marks)
        return is_under_way or not self.checks or today - self.checks[-1].day >= BETWEEN_CHECKS

    def next_check(self, today: date) -> Check:
        """The check to go on with, or a new one."""
        day, check = self.unfinished_check or (today, Check())
        return check if today - day < TIME_TO_FINISH else Check()

    def start_at(self, step: Step, gaps: tuple[Step, ...] = ()) -> None:
        """Work from this step. Each step must be met again before it is passed."""
        self.furthest, self.gaps, self.meetings = step, gaps, {}

    def see(self, answer: Marked, box: PlayedBox, day: date) -> None:
        """Take in one answer. Give them oldest first."""
        self._count(answer.outcome, box, day)
        if box.is_check:
            self._see_in_check(answer, day)
            return
        fact, outcome, support, milliseconds, dealt = answer
        if box.is_automatic:
            self.support = self.support.after(outcome)
        if about := fact.about or dealt:
            self._meet(about, outcome)
        if box.is_from_home:
            answers, right, _ = self.at_home
            if outcome is not _GUESS:
                self.at_home = AtHome(answers + 1, right + (outcome is not _HELPED), day)
            return
        was_given_things = box.is_automatic and support is Level.SHOW and fact.kind != Kind.COUNT
        self.mastery.see(Recent(fact, outcome, day, was_given_things, milliseconds))
        if about and outcome is not _GUESS:
            self._review(step_of(about), outcome, box)

    def _count(self, outcome: Outcome, box: PlayedBox, day: date) -> None:
        if box.id not in self.latest_boxes:
            self.boxes += 1
            self.latest_boxes = (*self.latest_boxes, box.id)[-_BOXES_AT_ONCE:]
        self.days += day != self.last_day
        self.last_day = day
        if (outcome is not _HELPED or box.is_check) and day != self.last_day_won:
            self.shelf.append(None)
            self.last_day_won = day

    def _see_in_check(self, answer: Marked, day: date) -> None:
        self.mastery.see_in_check(answer.fact, answer.outcome, day)
        check, about = self.next_check(day), answer.fact.about
        # An answer is out of place if the start of its check was deleted, or played elsewhere.
        if not about or step_of(about) is not check.step:
            return
        check = check.after(answer.outcome is _RIGHT)
        self.unfinished_check = (day, check) if check.step else None
        if not check.step:
            self._forget_misses_in(held := check.held, before=day - LATELY_SPAN)
            self.checks.append(FinishedCheck(day, held))
            after_held = (held[-1].following or held[-1]) if held else STEPS[0]
            below = STEPS[: STEPS.index(after_held)]
            self.start_at(after_held, tuple(step for step in below if step not in held))

    def _forget_misses_in(self, held: tuple[Step, ...], before: date) -> None:
        """Take old misses out of "lately". Two right answers do not outweigh recent ones.

        Trouble with a total has no fact, so it goes if a held step makes that total.
        """
        if cannot_take_away(self.mastery):  # a step can be held by adding alone
            return
        facts = {fact for step in held for fact in step.facts}
        totals = {fact.total for fact in facts}
        self.mastery.recent = [
            each
            for each in self.mastery.recent
            if each.outcome is _RIGHT
            or each.day >= before
            or not (each.fact.about in facts if each.fact.about else each.fact.total in totals)
        ]

    def _meet(self, about: NumberFact, outcome: Outcome) -> None:
        _, was_missed, owed = self.meetings.get(about) or Meeting()
        if outcome is not _GUESS:
            was_missed = outcome is _HELPED
            owed = _ENOUGH_TO_TELL if was_missed else max(0, owed - (outcome is _RIGHT))
        self.meetings[about] = Meeting(self.boxes, was_missed, owed)

    def _review(self, step: Step, outcome: Outcome, box: PlayedBox) -> None:
        """Go back to a step that has turned shaky, or move on from one that is passed."""
        # The game's pairs are only ever successes, so they say nothing of a game that goes badly.
        if box.is_game and self.mastery.lately.needs_you:
            return
        if box.is_my_box and not self.checks:
            self._follow_the_dice()
        is_behind = STEPS.index(step) < STEPS.index(self.furthest) and step not in self.gaps
        if outcome is _HELPED:
            self.gaps += (step,) if is_behind and self._is_shaky(step) else ()
        elif not (is_behind and step in self.shelf) and self._has_passed(step, box.ways):
            self.gaps = tuple(gap for gap in self.gaps if gap is not step)
            self.furthest = max(self.furthest, step.following or step, key=STEPS.index)
            if step not in self.shelf:
                self.shelf.append(step)

    def _follow_the_dice(self) -> None:
        """With no check on record, a child is on the step that My box mostly deals."""
        dealt = [step_of(f) for f, meeting in self.meetings.items() if meeting.in_box == self.boxes]
        if len(dealt) > 2 * _ENOUGH_TO_TELL and mode(dealt) not in self.shelf:
            self.furthest = mode(dealt)

    def _has_passed(self, step: Step, ways: tuple[Way, ...]) -> bool:
        """Whether the step is passed, on answers given since the latest check."""
        met = sum(fact in self.meetings for fact in step.facts)
        return is_nearly_all(met, len(step.facts)) and self.mastery.has_passed(
            Goal(step.facts, ways)
        )

    def _is_shaky(self, step: Step) -> bool:
        met = [self.meetings[fact] for fact in step.facts if fact in self.meetings]
        missed = sum(meeting.rights_owed > 0 for meeting in met)
        return missed >= _ENOUGH_TO_TELL and is_over_a_third(missed, len(met))
