"""One child's turn: each response gives a new turn, and the first to a question gives evidence."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from play.board.adding import COMPARE, ONE_PART, WHOLE_ANSWER
from play.learning import evidence
from play.learning.evidence import FEWEST_TILES_FOR_EVIDENCE, Answer, AutomaticSupport, Level
from play.learning.facts import Counting, Sum
from play.learning.learner import Learner
from play.practice.tasks import game
from play.practice.tasks.plans import GAME_SIZES, Plan, Task
from play.practice.tasks.questions import ANSWERABLE, Ask, Question
from play.practice.tasks.sums import deal, next_sum, sum_question, tiles_for
from play.rules import Action, Closure, IllegalAction, Reason, Roll, Shut
from play.rules.codes import new_code
from play.rules.tiles import why_not

MOST_REPEATS = 2  # straight after a box
_TILES_FOR_ANY_ROLL = range(1, 13)


class NotAsked(Exception):
    """A response to a question that is not the one being asked."""


@dataclass(frozen=True)
class Turn:
    plan: Plan
    id: str
    code: str
    actions: tuple[Action, ...] = ()
    settled: int = 0
    answers: tuple[Answer, ...] = ()
    # These belong to the current question.
    is_answered: bool = False
    help_step: int = 0
    tried: tuple[int, ...] = ()
    shows_ways: bool = False
    was_demonstrated: bool = False  # the ways were shown on a whiteboard, which is teaching
    is_led: bool = False  # the whole answer was not enough, so it is picked for the child
    asked_at: float = 0  # by the server's clock; 0 until it has been saved

    dealt: tuple[Sum, ...] = ()
    to_repeat: tuple[Sum, ...] = ()  # facts that needed help, for after the box
    repeated: tuple[Sum, ...] = ()
    is_repeating: bool = False
    first_id: str = ""  # after "Another box", the id of the child's first

    support: AutomaticSupport = field(default_factory=AutomaticSupport)
    rested: tuple[int, ...] = ()  # the tiles of facts that come back with things to count
    known: tuple[int, ...] = ()  # the tiles of facts that need none, whatever came before them
    is_first_ever: bool = False  # as far as we know, so they are shown what to do
    shelf_had: int = 0  # so that the ending can tell what this box won
    # In a round of dice after a box: the ending that it came from, and the teacher's plan.
    came_from: "Turn | None" = None
    set_plan: Plan | None = None

    @classmethod
    def new(cls, plan: Plan, learner: Learner | None = None, code: str = "") -> "Turn":
        learner, code = learner or Learner(), code or new_code()
        dealt = deal(plan, code, learner)
        rested = [asked.answer for asked in dealt if learner.needs_a_rest(asked.about)]
        return cls(
            plan,
            secrets.token_urlsafe(12),
            code,
            dealt=dealt,
            support=learner.support,
            rested=tuple(rested) if plan.task is Task.MINE else (),
            known=tuple(asked.answer for asked in dealt if learner.mastery.knows(asked.about)),
            is_first_ever=not (learner.shelf or plan.on_whiteboard),
            shelf_had=len(learner.shelf),
        )

    def followed_by(self, turn: "Turn") -> "Turn":
        """The same child's next turn."""
        return replace(turn, first_id=self.session_id, support=self.support, is_first_ever=False)

    @property
    def dice_plan(self) -> Plan:
        """A round of the real game, at the support that fits how this box went."""
        plan, level = self.plan, self.plan.level
        if plan.task is Task.GAME:
            return plan
        if level is Level.AUTO and all(isinstance(asked, Counting) for asked in self.sums):
            level = Level.SHOW
        elif level is Level.AUTO and self.support == AutomaticSupport():
            level = Level.OWN if any(asked.about.total > 10 for asked in self.sums) else level
        return Plan(
            Task.GAME,
            GAME_SIZES[0],
            level,
            plan.on_whiteboard,
            reads_aloud=plan.reads_aloud,
            language=plan.language,
        )

    def followed_by_dice(self, game: "Turn") -> "Turn":
        """A round of dice that keeps this ending, so that a late tap loses nothing."""
        ending = replace(self, came_from=self.came_from and replace(self.came_from, came_from=None))
        return replace(self.followed_by(game), came_from=ending, set_plan=self.teachers_plan)

    @property
    def teachers_plan(self) -> Plan:
        return self.set_plan or self.plan

    @property
    def level(self) -> Level:
        """The support that this question is drawn with."""
        if self.asked and self.asked.answer in self.rested:
            return Level.SHOW
        if self.plan.level is not Level.AUTO:
            return self.plan.level
        is_known = self.asked and self.asked.answer in self.known and not self.repeat
        return Level.TRY if is_known else self.support.level

    @property
    def session_id(self) -> str:
        """The id of the child's first box, which tells their pages from the next child's."""
        return self.first_id or self.id

    @cached_property
    def sums(self) -> tuple[Sum, ...]:
        """The box's sums, one for each tile, in order. The game has none."""
        return self.dealt or deal(self.plan, self.code)

    @property
    def repeat(self) -> Sum | None:
        return self.to_repeat[0] if self.is_repeating and self.to_repeat else None

    @cached_property
    def asked(self) -> Sum | None:
        """The question, where its answer is one tile."""
        return self.repeat or next(iter(self.sums[len(self.actions) :]), None)

    @property
    def last_asked(self) -> Sum | None:
        return next(reversed(self.sums[: len(self.actions)] + self.repeated), None)

    @property
    def tiles(self) -> Sequence[int]:
        tiles = tiles_for(self.plan, self.sums)
        return _TILES_FOR_ANY_ROLL if self.repeat and self.repeat.answer not in tiles else tiles

    @cached_property
    def question(self) -> Question:
        if self.repeat:  # every tile stands again, so that none gives the answer away
            return sum_question(self.repeat, self.tiles)
        return self._box_question

    @property
    def is_over(self) -> bool:
        return self.question.ask is Ask.NOTHING

    @property
    def is_untouched(self) -> bool:
        return not (self.actions or self.answers)

    @property
    def is_shut(self) -> bool | None:
        """Whether the box was shut, or None while it is being played. Repeats come after that."""
        question = self._box_question
        return not question.open_tiles if question.ask is Ask.NOTHING else None

    def roll(self, dice: int) -> "Turn":
        question = self._asked(Ask.ROLL)
        if dice == 1 and not question.may_roll_one_die:
            raise IllegalAction(Reason.ONE_DIE_LOCKED)
        return replace(self._moved_on(), actions=(*self.actions, Roll(dice)), settled=0)._tidied()

    def shut(self, tiles: tuple[int, ...]) -> "Turn":
        question = self._asked(Ask.TILES)
        if tiles in question.ways:
            return self._right(tiles)
        fault = why_not(tiles, question.total, question.open_tiles, frozenset(self.tiles))
        if fault.reason not in (Reason.WRONG_SUM, Reason.TOO_MANY_TILES):
            raise fault  # a slip of the hand or the form, which says nothing about the sum
        if self.asked and len(tiles) > 1:
            raise NotAsked
        return self._wrong(tiles)

    def say_number(self, number: int) -> "Turn":
        is_right = number == self._asked(Ask.DICE_TOTAL, Ask.SCORE).total
        return self._right() if is_right else self._wrong((number,))

    def say_stuck(self) -> "Turn":
        question = self._asked(Ask.TILES)
        if self.asked:
            raise NotAsked
        return self._wrong(()) if question.ways else self._right()

    def ask_for_help(self) -> "Turn":
        self._asked(*ANSWERABLE)
        return self._wrong(())

    def show_ways(self, shown: bool) -> "Turn":
        self._asked(Ask.TILES)
        if self.repeat or not self.plan.traits.lists_ways:
            raise NotAsked
        if self.plan.on_whiteboard:
            return replace(self, shows_ways=shown, was_demonstrated=True)
        answers = self._answers(is_right=False)
        return replace(self, answers=answers, is_answered=True, shows_ways=shown)

    def try_again(self) -> "Turn":
        """Take up the ending's offer to meet the facts that needed help once more."""
        if not (self.is_over and self.to_repeat):
            raise NotAsked
        return replace(self._moved_on(), is_repeating=True)

    @cached_property
    def _box_question(self) -> Question:
        if self.sums:
            return next_sum(self.sums, self.actions)
        return game.game_question(self.plan, self.code, self.actions, self.settled)

    def _asked(self, *asks: Ask) -> Question:
        if self.question.ask not in asks:
            raise NotAsked
        return self.question

    def _right(self, shut: Closure = ()) -> "Turn":
        if self.repeat:
            repeated = (*self.repeated, self.repeat)
            return replace(self._moved_on(), to_repeat=self.to_repeat[1:], repeated=repeated)
        answers, support = self._answers(is_right=True, shut=shut), self.support
        return replace(
            self._moved_on(),
            actions=(*self.actions, Shut(shut)) if shut else self.actions,
            settled=self.settled + 1,
            answers=answers,
            support=support.after(answers[-1].outcome)
            if self.plan.level is Level.AUTO
            else support,
            to_repeat=self._to_repeat(shut),
        )._tidied()

    def _wrong(self, tried: tuple[int, ...]) -> "Turn":
        # With nothing made there is nothing to compare, so help starts a step further on.
        step = max(self.help_step + 1, COMPARE if tried else ONE_PART)
        return replace(
            self,
            answers=self._answers(is_right=False),
            is_answered=True,
            help_step=min(step, WHOLE_ANSWER),
            is_led=step > WHOLE_ANSWER,
            tried=tried,
            shows_ways=False,
        )

    def _moved_on(self) -> "Turn":
        return replace(
            self,
            is_answered=False,
            help_step=0,
            tried=(),
            shows_ways=False,
            was_demonstrated=False,
            is_led=False,
            asked_at=0,
        )

    def _answers(self, is_right: bool, shut: Closure = ()) -> tuple[Answer, ...]:
        if self.is_answered or self.repeat:  # a repeat is practice, not evidence
            return self.answers
        level = Level.SHOW if self.was_demonstrated else self.level
        if isinstance(self.asked, Counting):  # its dots are the question, and no support
            level = Level.TRY
        outcome = evidence.outcome_of(is_right, level, self._is_given_away())
        fact = evidence.asked_fact(self.asked) if self.asked else game.fact_of(self.question, shut)
        return (*self.answers, Answer(fact, outcome))

    def _is_given_away(self) -> bool:
        """Whether so few tiles are left, or help was so recent, that a guess would do."""
        if self.asked is None:
            return False
        was_helped = self._awaits_repeat(self.asked) and not self.plan.traits.counts_after_help
        return was_helped or len(self.question.open_tiles) < FEWEST_TILES_FOR_EVIDENCE

    def _awaits_repeat(self, asked: Sum) -> bool:
        return any(waiting.about == asked.about for waiting in self.to_repeat)

    def _to_repeat(self, shut: Closure) -> tuple[Sum, ...]:
        missed = (self.asked or game.to_repeat(self.question, shut)) if self.is_answered else None
        if missed is None or self._awaits_repeat(missed):
            return self.to_repeat
        return (*self.to_repeat, missed)

    def _tidied(self) -> "Turn":
        """The turn at the end of its box, keeping only repeats that are not given away."""
        if not (self.to_repeat and self.is_over):
            return self
        just_seen = self.last_asked and self.last_asked.about
        order = sorted(self.to_repeat, key=lambda asked: asked.about == just_seen)
        if order[0].about == just_seen or len(self.tiles) < FEWEST_TILES_FOR_EVIDENCE:
            return replace(self, to_repeat=())
        at_once = self.plan.traits.repeats_at_once
        to_repeat = tuple(order[:MOST_REPEATS] if at_once else order)
        return replace(self, to_repeat=to_repeat, is_repeating=at_once)
