"""Move one household's rows into another, so that their devices share them from then on."""

import math
from itertools import count

from django.db.models import Exists, F, OuterRef

from play.household.models import (
    ChildsBox,
    DailyPuzzle,
    Day,
    EarlierCounts,
    FinishedRound,
    Household,
)
from play.household.people import Family

_FIRST_TO_FINISH = F("finished_at").asc(nulls_first=True)
_ROOM_FOR_A_NUMBER = 27  # of a name's 30 characters


def join(leaving: Household, into: Household) -> None:
    if leaving == into:
        return
    _move_people(leaving, into)
    _move_days(leaving, into)
    _move_puzzles(leaving, into)
    _move_rounds(leaving, into)
    _move_earlier_counts(leaving, into)
    waiting = into.unfinished_games.values("game_id")
    leaving.unfinished_games.exclude(game_id__in=waiting).update(household=into)
    leaving.devices.update(household=into)
    leaving.delete()


def _move_people(leaving: Household, into: Household) -> None:
    """People of the same name become one, with the wins of both.

    Two children's boxes cannot be added together. If both have been played, both are kept, and a
    number tells the names apart.
    """
    family, ours = Family(into), Family(leaving)
    for person in ours.people:
        if not (same := family.find(person.name)):
            continue
        boxes = ChildsBox.objects.filter(person__in=[person, same])
        if boxes.filter(summary__isnull=False).count() == 2:
            names = (f"{person.name[:_ROOM_FOR_A_NUMBER]} {number}" for number in count(2))
            person.name = next(name for name in names if not (family.find(name) or ours.find(name)))
            person.save()
            continue
        if kept := min(boxes, key=lambda box: box.summary is None, default=None):
            boxes.exclude(pk=kept.pk).delete()
            boxes.update(person=same)
        person.seats.update(person=same)
        same.keys += person.keys
        same.earlier_wins += person.earlier_wins
        same.save()
        person.delete()
    leaving.people.update(household=into)


def _move_days(leaving: Household, into: Household) -> None:
    """Where both played a day, the first to finish counts and the other becomes a later try."""
    for ours in into.days.filter(date__in=leaving.days.values("date")):
        theirs = leaving.days.get(date=ours.date)
        tries = FinishedRound.objects.filter(household__in=[leaving, into], day=ours.date)
        # Where no time was kept, the worse score is the likelier to have come first.
        if first := tries.filter(counts=True).order_by(_FIRST_TO_FINISH, "-score").first():
            tries.exclude(game_id=first.game_id).update(counts=False, is_listed=False)
            kept, other = (ours, theirs) if first.household_id == into.pk else (theirs, ours)
        else:
            other, kept = sorted((theirs, ours), key=_moves_made)
        kept.answers += other.answers[len(kept.answers) :]
        kept.is_late &= other.is_late
        other.delete()
        kept.save()
    leaving.days.update(household=into)


def _move_puzzles(leaving: Household, into: Household) -> None:
    """Where both tried a day's puzzle, keep the first to finish, or else the further on."""

    def precedence(puzzle: DailyPuzzle) -> tuple[float, int]:
        finished = puzzle.finished_at.timestamp() if puzzle.finished_at else math.inf
        return finished, -sum(len(way) + 1 for way in puzzle.ways)

    for ours in into.puzzles.filter(date__in=leaving.puzzles.values("date")):
        max(leaving.puzzles.get(date=ours.date), ours, key=precedence).delete()
    leaving.puzzles.update(household=into)


def _moves_made(day: Day) -> int:
    return len(day.box["game"].get("actions", "").split()) if day.box else 0


def _move_rounds(leaving: Household, into: Household) -> None:
    """A round that both hold is kept once. All are then numbered in the order of finishing."""
    same_try = {name: OuterRef(name) for name in ("game_id", "round_number", "attempt")}
    if leaving.rounds.exclude(Exists(into.rounds.filter(**same_try))).update(household=into):
        rounds = list(into.rounds.order_by(_FIRST_TO_FINISH, "number", "pk").only("household"))
        for number, row in enumerate(rounds, start=1):
            row.number = number
        FinishedRound.objects.bulk_update(rounds, ["number"], batch_size=200)


def _move_earlier_counts(leaving: Household, into: Household) -> None:
    """Of two sets of one browser's counts, keep its own, or else the later copy."""
    for theirs in leaving.earlier_counts.all():
        if ours := into.earlier_counts.filter(browser=theirs.browser).first():
            min(theirs, ours, key=_completeness).delete()
    leaving.earlier_counts.update(household=into)


def _completeness(counts: EarlierCounts) -> tuple[bool, int]:
    return not counts.is_copy, sum(times for pairs in counts.scores.values() for _, times in pairs)
