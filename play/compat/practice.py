"""Adapters for practice's retired names: task definitions, and the desk that took callbacks."""

import time
from collections.abc import Callable, Container, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from typing import NamedTuple, Protocol

from django.contrib.sessions.backends.base import SessionBase
from django.http import HttpRequest, HttpResponse

from play.base.http import leave_for
from play.base.locking import lock_session
from play.board import cycle
from play.board.cycle import Look, Refused, Reply
from play.board.moves import Verb
from play.board.pictures import Scene
from play.classroom.models import Pupil, PupilTurn
from play.classroom.tablets import records
from play.compat.learning import learner_from
from play.practice import handover, scenes, store
from play.practice.company import Child, Company
from play.practice.desk import NEXT_TURNS, reply_to, show
from play.practice.learning.evidence import Answer, Fact, asked_fact
from play.practice.learning.facts import Sum
from play.practice.learning.knowledge import Knowledge
from play.practice.store import SavedTurn, Stay
from play.practice.tasks import game, sums
from play.practice.tasks.plans import TRAITS, Plan, Task
from play.practice.tasks.questions import Question
from play.practice.turn import Turn
from play.rules import Action, Closure

VERSION = 2  # of the JSON that release 1.1 kept a turn in


@dataclass(frozen=True, kw_only=True)
class Definition:
    # For the teacher.
    label: str
    about: str  # follows the label and a colon
    name: Callable[[Plan], str]
    child_name: str = ""  # where the name is not for a child to see
    settings: tuple[str, ...] = ()  # which of "step, ways" and "facts" its plan has
    size_field: str = ""  # the form field that gives its size, if it has one
    sizes: Container[int] = (0,)
    is_offered: bool = True  # on the form, and not only by a link
    needs_a_pupil: bool = False

    # The box.
    deal: Callable[[Plan, str, Knowledge], tuple[Sum, ...]]  # its sums, from a seed
    tiles: Callable[[Plan, tuple[Sum, ...]], Sequence[int]]
    question: Callable[[Turn], Question]
    scene: Callable[[Turn], Scene]
    hint: Callable[[Turn], Scene]
    ways: Callable[[Turn], list[tuple[int, ...]]] | None = None  # for Show combinations
    shows_part: bool = False

    # What an answer is about, given the tiles that were rightly shut, if any.
    fact: Callable[[Turn, Closure], Fact]
    to_repeat: Callable[[Turn, Closure], Sum | None]
    counts_after_help: bool = False  # a fact that the box asks again, another way
    repeats_at_once: bool = True  # or else the ending offers them


def sum_in_hand(turn: Turn) -> Sum:
    return turn.sums[len(turn.actions)]


def make_question(plan: Plan, code: str, actions: tuple[Action, ...]) -> Question:
    return sums.next_sum(sums.deal(plan, code), actions)


box_of_sums = partial(
    Definition,
    tiles=sums.tiles_for,
    question=lambda turn: replace(turn, is_repeating=False).question,
    scene=scenes.scene,
    hint=scenes.hint,
    fact=lambda turn, shut: asked_fact(sum_in_hand(turn)),
    to_repeat=lambda turn, shut: sum_in_hand(turn),
)


def _ways(turn: Turn) -> list[tuple[int, ...]]:
    bonds: list[tuple[int, ...]] = [(part, turn.plan.size - part) for part in turn.plan.parts]
    return bonds if turn.sums else sorted(turn.question.ways, key=len)


@cache
def definition_of(task: str) -> Definition:
    if task not in TRAITS:
        raise LookupError(f"There is no task called {task}.")
    traits = TRAITS[Task(task)]
    same = {n: v for n, v in traits._asdict().items() if n in Definition.__dataclass_fields__}
    same |= {"name": lambda plan: plan.name, "ways": _ways if traits.lists_ways else None}
    if task == Task.GAME:
        same["fact"] = lambda turn, shut: game.fact_of(turn.question, shut)
        same["to_repeat"] = lambda turn, shut: game.to_repeat(turn.question, shut)
    return box_of_sums(
        deal=lambda plan, code, known: sums.deal(plan, code, learner_from(known)), **same
    )


MINE, STEP, MAKE, GAME, FACTS = map(definition_of, ("mine", "step", "make", "game", "facts"))


class PlanMembers(Plan):
    @property
    def definition(self) -> Definition:
        return definition_of(self.task)

    @property
    def is_make(self) -> bool:
        return self.task is Task.MAKE

    @property
    def tiles(self) -> Sequence[int]:
        return sums.tiles_for(self, ())


class Response(NamedTuple):
    """A first answer, with what a teacher's record adds to it."""

    number: int
    answer: Answer
    asked: Sum | None = None
    milliseconds: int | None = None


class Keeper(Protocol):
    """Whoever keeps a record of this child: a class."""

    def answered(self, response: Response) -> None: ...

    def ended(self, is_shut: bool) -> None: ...

    def boxes_shut(self) -> int: ...

    def another_box(self) -> Turn:
        """May raise Refused."""


@dataclass(frozen=True)
class Desk:
    key: str  # where the turn lives in the session
    way_out: str  # where "Next pupil" leads
    who: str = ""
    keep: Callable[[int, Answer], object] | None = None  # given each answer and its number
    keeper: Keeper | None = None


class Recorder(NamedTuple):
    turn_id: int
    pupil_id: int
    classroom_id: int
    who: str = ""

    @classmethod
    def find(cls, token: str, join_code: str, lock: bool = False) -> "Recorder | None":
        turns = PupilTurn.objects.filter(token=token, pupil__classroom__join_code=join_code)
        if not (turn := (turns.select_for_update(of=["self"]) if lock else turns).first()):
            return None
        pupil = turn.pupil
        return cls(turn.pk, pupil.pk, pupil.classroom_id, f"{pupil.picture} {pupil.name}")

    def answered(self, response: Response) -> None:
        records.record(PupilTurn.objects.get(pk=self.turn_id), *response)

    def ended(self, is_shut: bool) -> None:
        PupilTurn.objects.filter(pk=self.turn_id).update(is_shut=is_shut)

    def boxes_shut(self) -> int:
        return PupilTurn.objects.filter(pupil=self.pupil_id, is_shut=True).count()

    def another_box(self) -> Turn:
        return records.begin_turn(Pupil.objects.get(pk=self.pupil_id))


def load_plan(session: SessionBase, key: str) -> Plan | None:
    stay = store.read(session, key)
    return stay.plan if stay else None


def load(session: SessionBase, key: str) -> SavedTurn | None:
    stay = store.read(session, key)
    return stay.saved if stay and stay.saved and not stay.saved.has_timed_out else None


def save(session: SessionBase, key: str, turn: Turn, revision: int = 0) -> SavedTurn:
    now = time.time()
    saved = SavedTurn(turn if turn.asked_at else replace(turn, asked_at=now), revision, now)
    store.write(session, Stay(turn.teachers_plan, saved), key)
    return saved


def wipe(session: SessionBase, key: str) -> None:
    if stay := store.read(session, key):
        store.write(session, stay.ended(), key)


def holds_a_turn(session: SessionBase, key: str) -> bool:
    stay = store.read(session, key)
    return bool(stay and stay.saved)


def send_old_page_away(request: HttpRequest, turn: Turn, way_out: str) -> HttpResponse | None:
    is_old = handover.is_old_page(request, Stay.begin(turn))
    return handover.send_away(request, way_out) if is_old else None


def end_finished_turn(request: HttpRequest, key: str) -> None:
    saved = load(request.session, key)
    is_finished = not saved or (saved.turn.is_over and not saved.turn.plan.on_whiteboard)
    if handover.WAITING not in request.GET and is_finished:
        _end(request, key)


def end_lost_turn(request: HttpRequest, key: str) -> None:
    if request.method == "POST" or load(request.session, key) is None:
        _end(request, key)


def _end(request: HttpRequest, key: str) -> None:
    if holds_a_turn(request.session, key):
        lock_session(request)
        wipe(request.session, key)


def play(request: HttpRequest, desk: Desk, saved: SavedTurn | None) -> HttpResponse:
    if saved is None:
        end_lost_turn(request, desk.key)
        return leave_for(request, desk.way_out)
    if sent_away := send_old_page_away(request, saved.turn, desk.way_out):
        return sent_away
    move, keeper = cycle.current_move(request, saved), desk.keeper
    if move is None:
        reply = cycle.unchanged(request, saved)
    elif move.verb is Verb.NEXT_PUPIL:
        _end(request, desk.key)
        return leave_for(request, desk.way_out)
    elif move.verb in NEXT_TURNS and saved.turn.is_over and keeper:
        try:
            turn = saved.turn.followed_by(keeper.another_box())
            reply = Reply(saved._replace(turn=turn), Look(just_moved=True))
        except Refused as refusal:
            reply = cycle.refusal(saved, move, refusal)
    else:
        reply = reply_to(move, saved)
        if reply.state.id == saved.id:
            _hand_back(desk, saved.turn, reply.state.turn)
    if reply.state is not saved:
        saved = save(request.session, desk.key, reply.state.turn, saved.revision + 1)
    company = Company((Child(desk.who, ""),) if desk.who else ())
    return show(request, Stay(saved.turn.teachers_plan, saved), reply, company)


def _hand_back(desk: Desk, before: Turn, after: Turn) -> None:
    number = len(after.answers)
    if number > len(before.answers):
        if desk.keep:
            desk.keep(number, after.answers[-1])
        if desk.keeper:
            desk.keeper.answered(
                Response(
                    number,
                    after.answers[-1],
                    records.question_asked(before),
                    records.time_taken(before),
                )
            )
    if desk.keeper and before.is_shut is None and after.is_shut is not None:
        desk.keeper.ended(after.is_shut)
