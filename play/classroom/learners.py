"""Each pupil's stored summary. An answer updates it, and only a changed history rebuilds it."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import datetime
from functools import lru_cache

from django.db import transaction

from play.base.locking import short_write
from play.classroom.models import Pupil, PupilTurn, RecordedAnswer, Summary
from play.learning.evidence import Fact, Kind, Level, Outcome
from play.learning.facts import Asked, NumberFact, Step
from play.learning.learner import Learner, Marked, PlayedBox
from play.practice.summary import CODEC


def learner_of(pupil: Pupil) -> Learner:
    return learners_of([pupil])[pupil]


def learners_of(pupils: list[Pupil]) -> dict[Pupil, Learner]:
    """Each pupil's summary. One that is damaged, or is still being rebuilt, is worked out."""
    stored = dict(Summary.objects.filter(pupil__in=pupils).values_list("pupil", "data"))
    learners = {pupil: CODEC.decode(stored.get(pupil.pk)) for pupil in pupils}
    lacking = [pupil for pupil in pupils if not learners[pupil]]
    played = set(PupilTurn.objects.filter(pupil__in=lacking).values_list("pupil", flat=True))
    return {
        pupil: learner or (replay(pupil) if pupil.pk in played or pupil.start_step else Learner())
        for pupil, learner in learners.items()
    }


@contextmanager
def updating(pupil: Pupil) -> Iterator[Learner]:
    """Lock a pupil's summary, and store it after the block. Call inside a transaction."""
    summary, _ = Summary.objects.select_for_update().get_or_create(pupil=pupil)
    learner = CODEC.decode(summary.data) or replay(pupil)
    yield learner
    if (data := CODEC.encode(learner)) != summary.data:
        summary.data = data
        summary.save(update_fields=["data"])


def history_changed(pupil_ids: list[int]) -> None:
    """Forget these pupils' summaries, and rebuild them once the write lock is released."""
    Summary.objects.filter(pupil__in=pupil_ids).update(data=None)
    pupils = Pupil.objects.filter(pk__in=pupil_ids)
    transaction.on_commit(lambda: rebuild(pupils), robust=True)


def rebuild_missing() -> None:
    """After an upgrade, or a stop in the middle of a rebuild."""
    waiting = Pupil.objects.filter(summary__data__isnull=True, turns__isnull=False).distinct()
    rebuild(waiting.filter(classroom__arriving_until=None).select_related("classroom__teacher"))


def rebuild(pupils: Iterable[Pupil]) -> None:
    """Store the summaries that these pupils lack. Call outside the write lock."""
    for pupil in pupils:
        turns = pupil.turns.order_by("pk").values_list("pk")
        replayed, data = list(turns.all()), CODEC.encode(replay(pupil))
        with short_write():
            # A tap meanwhile has stored its own, and an edit meanwhile has its own rebuild to come.
            is_here = Pupil.objects.select_for_update().filter(pk=pupil.pk).exists()
            if is_here and replayed == list(turns.all()):
                Summary.objects.get_or_create(pupil=pupil)
                Summary.objects.filter(pupil=pupil, data__isnull=True).update(data=data)


def replay(pupil: Pupil) -> Learner:
    """A pupil's summary, from every one of their answers."""
    learner, is_to_start = Learner(), bool(pupil.start_step)
    for moment, answer, box in _answers_of(pupil):
        if is_to_start and (not pupil.placed_at or moment >= pupil.placed_at):
            learner.start_at(Step(pupil.start_step))
            is_to_start = False
        learner.see(answer, box, moment.astimezone(pupil.classroom.teacher.zone).date())
    if is_to_start:
        learner.start_at(Step(pupil.start_step))
    return learner


def _answers_of(pupil: Pupil) -> Iterator[tuple[datetime, Marked, PlayedBox]]:
    turns = {turn.pk: (turn.box, turn.level) for turn in pupil.turns.all()}
    answers = RecordedAnswer.objects.filter(turn__pupil=pupil).order_by("given_at", "pk")
    rows = answers.values_list(
        "turn", "given_at", "kind", "parts", "total", "outcome", "support", "milliseconds", "asked"
    )
    for turn, moment, kind, parts, total, outcome, support, taken, asked in rows:
        if turn in turns:  # or else it began between the two queries
            (box, level), fact = turns[turn], stored_fact(kind, parts, total)
            dealt = _fact_asked(asked) if fact.kind is Kind.TOTAL else None
            yield moment, Marked(fact, Outcome(outcome), Level(support or level), taken, dealt), box


@lru_cache(maxsize=4096)
def stored_fact(kind: str, parts: str, total: int) -> Fact:
    return Fact(Kind(kind), tuple(map(int, parts.split("+"))) if parts else (), total)


def _fact_asked(code: str) -> NumberFact | None:
    try:
        return Asked.read(code).pair
    except ValueError:  # the game with fair dice asks no fact
        return None
