"""One child's turn: each response gives a new turn, and the first to a question gives evidence."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from play.board.help import IDEA, SMALL_QUESTION, WHOLE_ANSWER
from play.learning import dealer, evidence
from play.learning.answering import closures_of
from play.learning.check import Check, rack_for
from play.learning.deck import Deck, PastRoll
from play.learning.evidence import FEWEST_TILES_FOR_EVIDENCE, Answer, AutomaticSupport, Level
from play.learning.facts import Counting, Sum, step_of
from play.learning.learner import Learner, PlayedBox
from play.practice.tasks import game
from play.practice.tasks.plans import Plan, Task
from play.practice.tasks.questions import ANSWERABLE, Ask, Question
from play.rules import Action, Closure, IllegalAction, Reason, Roll, Shut, Tiles
from play.rules.codes import new_code
from play.rules.tiles import why_not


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

    # With a deck, `dealt` grows roll by roll. Make N lists every sum at once, with a tile for each.
    dealt: tuple[Sum, ...] = ()
    deck: Deck | None = None
    # A check deals in place of a deck. Its tiles stand again whenever too few are left.
    check: Check | None = None
    shut_before: int = 0  # how many of `actions` came before the tiles last stood again
    first_id: str = ""  # after "Another box", the id of the child's first

    support: AutomaticSupport = field(default_factory=AutomaticSupport)
    is_first_ever: bool = False  # as far as we know, so they are shown what to do
    shelf_had: int = 0  # so that the ending can tell what this box won

    @classmethod
    def new(
        cls,
        plan: Plan,
        learner: Learner | None = None,
        code: str = "",
        deck: Deck | None = None,
        check: Check | None = None,
    ) -> "Turn":
        learner, code = learner or Learner(), code or new_code()
        return cls(
            plan,
            secrets.token_urlsafe(12),
            code,
            dealt=dealer.every_bond(plan.size, code) if plan.task is Task.MAKE else (),
            deck=None if check else deck or plan.deck_for(learner, code),
            check=check,
            support=learner.support,
            is_first_ever=not (learner.boxes or plan.on_whiteboard),
            shelf_had=len(learner.shelf),
        )._with_next_roll()

    def followed_by(self, turn: "Turn") -> "Turn":
        """The same child's next turn."""
        return replace(turn, first_id=self.session_id, is_first_ever=False)

    def another(self, code: str = "") -> "Turn":
        """The next box of a child who has no record, which goes on from this one."""
        deck = self.deck and self.deck.after(self.rolls)
        return self.followed_by(Turn.new(self.plan, Learner(support=self.support), code, deck))

    @property
    def level(self) -> Level:
        """The support that this question is drawn with."""
        if self.plan.level is not Level.AUTO:
            return self.plan.level
        is_known = self.deck and self.asked and self.asked.about in self.deck.known
        return Level.TRY if is_known else self.support.level

    @property
    def box(self) -> PlayedBox:
        return self.plan.box(self.id, is_check=bool(self.check))

    @property
    def session_id(self) -> str:
        """The id of the child's first box, which tells their pages from the next child's."""
        return self.first_id or self.id

    @property
    def asked(self) -> Sum | None:
        """The sum to answer now. The game with fair dice has none."""
        return next(iter(self.dealt[len(self.actions) :]), None)

    @property
    def rolls(self) -> list[PastRoll]:
        """The sums whose tiles have been shut, and how the first try at each went."""
        done = zip(self.dealt[: len(self.actions)], self.answers, strict=False)
        return [PastRoll(asked, answer.outcome) for asked, answer in done]

    @property
    def last_asked(self) -> Sum | None:
        return next(reversed(self.dealt[: len(self.actions)]), None)

    @property
    def last_shut(self) -> Closure:
        """The tiles just shut, if that was the last thing to happen."""
        action = self.actions[-1] if self.actions[self.shut_before :] else None
        return action.tiles if isinstance(action, Shut) else ()

    @property
    def way_to_show(self) -> Closure:
        """The tiles that help picks. For a sum they are the fewest."""
        return min(self.question.ways, key=len) if self.asked else self.question.way_to_show

    @cached_property
    def tiles(self) -> Sequence[int]:
        if self.check:
            return rack_for(step_of(self.dealt[-1].about))
        if self.deck:
            return self.deck.tiles
        return sorted(asked.answer for asked in self.dealt) or range(1, self.plan.size + 1)

    @cached_property
    def question(self) -> Question:
        if self.plan.task is Task.GAME:
            return game.game_question(self.plan, self.code, self.actions, self.settled)
        asked, tiles = self.asked, self._open_tiles
        if asked is None:
            return Question(Ask.NOTHING, frozenset() if self.check else tiles)
        ways = ((asked.answer,),) if self.takes_one_tile else closures_of(tiles, asked.answer)
        return Question(Ask.TILES, tiles, total=asked.answer, ways=ways)

    @property
    def is_over(self) -> bool:
        return self.question.ask is Ask.NOTHING

    @property
    def need_for_help(self) -> int:
        """The step of help, for the teacher. A child who asks for it is past a first slip."""
        return SMALL_QUESTION if self.help_step == IDEA and not self.tried else self.help_step

    @property
    def is_untouched(self) -> bool:
        return not (self.actions or self.answers)

    @property
    def is_shut(self) -> bool | None:
        """Whether the box was shut, or None while it is being played."""
        return not self.question.open_tiles if self.is_over else None

    def roll(self, dice: int) -> "Turn":
        question = self._asked(Ask.ROLL)
        if dice == 1 and not question.may_roll_one_die:
            raise IllegalAction(Reason.ONE_DIE_LOCKED)
        return replace(self._moved_on(), actions=(*self.actions, Roll(dice)), settled=0)

    def shut(self, tiles: tuple[int, ...]) -> "Turn":
        question = self._asked(Ask.TILES)
        if tiles in question.ways:
            return self._checked(self.check, tiles, True) if self.check else self._right(tiles)
        fault = why_not(tiles, question.total, question.open_tiles, frozenset(self.tiles))
        if fault.reason not in (Reason.WRONG_SUM, Reason.TOO_MANY_TILES):
            raise fault  # a slip of the hand or the form, which says nothing about the sum
        if self.takes_one_tile and len(tiles) > 1:
            raise NotAsked
        return self._checked(self.check, tiles, False) if self.check else self._wrong(tiles)

    @property
    def takes_one_tile(self) -> bool:
        return bool(self.dealt) and not (self.deck or self.check)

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
        if self.check:
            raise NotAsked
        return self._wrong(())

    def show_ways(self, shown: bool) -> "Turn":
        self._asked(Ask.TILES)
        if not self.plan.traits.lists_ways:
            raise NotAsked
        if self.plan.on_whiteboard:
            return replace(self, shows_ways=shown, was_demonstrated=True)
        answers = self._answers(is_right=False)
        return replace(self, answers=answers, is_answered=True, shows_ways=shown)

    @property
    def _open_tiles(self) -> Tiles:
        shut = (each.tiles for each in self.actions[self.shut_before :] if isinstance(each, Shut))
        return frozenset(self.tiles).difference(*shut)

    def _checked(self, check: Check, tiles: Closure, is_right: bool) -> "Turn":
        """In a check, any answer shuts its tiles and moves on."""
        outcome = evidence.outcome_of(is_right, Level.TRY, could_be_guess=False)
        return replace(
            self._moved_on(),
            actions=(*self.actions, Shut(tiles)),
            answers=(*self.answers, Answer(evidence.asked_fact(self.dealt[-1]), outcome)),
            check=check.after(is_right),
        )._with_next_roll()

    def _with_next_question(self, check: Check) -> "Turn":
        if check.step is None:
            return self
        rack = rack_for(check.step)
        is_same_rack = self.dealt and self.tiles == rack
        if is_same_rack and (asked := check.question(self._open_tiles, self.dealt, self.code)):
            return replace(self, dealt=(*self.dealt, asked))
        asked = check.question(frozenset(rack), self.dealt, self.code)
        assert asked, "Every step has four questions for a full rack."
        return replace(self, dealt=(*self.dealt, asked), shut_before=len(self.actions))

    def _with_next_roll(self) -> "Turn":
        if self.check:
            return self._with_next_question(self.check)
        if not (self.deck and self._open_tiles):
            return self
        shows_how = self.level is Level.SHOW
        roll = dealer.deal(self.deck, self._open_tiles, self.rolls, self.code, shows_how)
        return replace(self, dealt=(*self.dealt, roll))

    def _asked(self, *asks: Ask) -> Question:
        if self.question.ask not in asks:
            raise NotAsked
        return self.question

    def _right(self, shut: Closure = ()) -> "Turn":
        answers, support = self._answers(is_right=True, shut=shut), self.support
        if self.plan.level is Level.AUTO:
            support = support.after(answers[-1].outcome)
        return replace(
            self._moved_on(),
            actions=(*self.actions, Shut(shut)) if shut else self.actions,
            settled=self.settled + 1,
            answers=answers,
            support=support,
        )._with_next_roll()

    def _wrong(self, tried: tuple[int, ...]) -> "Turn":
        step = self.help_step + 1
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
        if self.is_answered:
            return self.answers
        asked, question = self.asked, self.question
        level = Level.SHOW if self.was_demonstrated else self.level
        if isinstance(asked, Counting):  # its dots are the question, and no support
            level = Level.TRY
        could_be_guess = bool(asked) and len(question.open_tiles) < FEWEST_TILES_FOR_EVIDENCE
        # Where it takes two tiles, nobody can tell whether the sum or the tiles went wrong.
        if asked and (is_right or asked.answer in question.open_tiles):
            fact = evidence.asked_fact(asked)
        else:
            fact = game.fact_of(question, shut)
        return (*self.answers, Answer(fact, evidence.outcome_of(is_right, level, could_be_guess)))
