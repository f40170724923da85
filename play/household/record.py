"""A household's finished rounds, and the record of solo first tries that they add up to."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from fractions import Fraction
from typing import Any, NamedTuple

from django.db.models import Count, Max, QuerySet
from django.http import HttpRequest

from play.analysis.review import Review, review
from play.base.notation import read_rules, write_actions, write_rules
from play.board import figures
from play.household import days
from play.household.cookie import in_household
from play.household.models import EarlierCounts, FinishedRound, Household, Participant
from play.household.people import Family
from play.rules import Box, Game, Rules

ROUNDS_AVERAGED = 10


class Mark(NamedTuple):
    hundredths: int  # what the round's choices cost, as its review prints it
    best: int  # how many of its real decisions were best
    decisions: int

    @classmethod
    def of(cls, reviewed: Review) -> "Mark":
        real = [decision for decision in reviewed.decisions if decision.is_real]
        best = sum(not decision.cost for decision in real)
        return cls(int(figures.cost_of_choices(reviewed) * 100), best, len(real))

    @property
    def cost(self) -> Fraction:
        return Fraction(self.hundredths, 100)


def average_cost(marks: Sequence[Mark]) -> Fraction:
    return sum((mark.cost for mark in marks), Fraction(0)) / len(marks)


def share_best(marks: Sequence[Mark]) -> Fraction | None:
    decisions = sum(mark.decisions for mark in marks)
    return Fraction(sum(mark.best for mark in marks), decisions) if decisions else None


def running(marks: Sequence[Mark]) -> list[Sequence[Mark]]:
    """For each round, the rounds that its running average covers."""
    return [marks[max(0, end - ROUNDS_AVERAGED) : end] for end in range(1, len(marks) + 1)]


def add_round(
    household: Household,
    game: Game,
    game_id: str,
    attempt: int,
    keys: Sequence[str] = (),
    **columns: Any,
) -> None:
    """Store a finished round. If two devices finish the same try, the first stands."""
    now, setup = game.round, game.setup
    row = {
        "number": (household.rounds.aggregate(last=Max("number"))["last"] or 0) + 1,
        "ends_game": game.is_over,
        "finished_at": days.now(),
        "day": days.day_of(game),
        "rules": write_rules(setup.rules),
        "code": game.code,
        "actions": write_actions(game.actions),
    }
    if setup.is_solo:
        row |= {"score": now.scores[0], "totals": totals_on(now.box)}
    if columns.get("is_listed"):
        mark = Mark.of(review(now.box, setup.rules))
        row |= {"cost": mark.hundredths, "best_decisions": mark.best, "decisions": mark.decisions}
    finished, is_new = household.rounds.get_or_create(
        game_id=game_id, round_number=game.round_number, attempt=attempt, defaults=row | columns
    )
    if is_new:
        people = Family(household).seated(keys)
        Participant.objects.bulk_create(
            Participant(
                round=finished,
                name=name,
                person=people.get(seat),
                computer=(setup.computer or "") if seat == setup.computer_seat else "",
                score=now.scores[seat],
                won_game=not setup.is_solo and seat in game.winners,
            )
            for seat, name in enumerate(setup.players)
        )


def totals_on(box: Box) -> list[int]:
    return [throw.total for throw in box.throws if len(throw.dice) == 2]


def listed_rounds(household: Household | None) -> QuerySet[FinishedRound]:
    """The rounds that the record lists, newest first."""
    return FinishedRound.objects.filter(household=household, is_listed=True).reverse()


def scores_by_rules(household: Household | None) -> dict[Rules, Counter[int]]:
    """How often each score was made."""
    scores = defaultdict[Rules, Counter[int]](Counter)
    if household:
        counted = _counted(household).order_by().values_list("rules", "score")
        for rules, score, times in counted.annotate(times=Count("pk")):
            scores[read_rules(rules)][score] += times
        for earlier in household.earlier_counts.values_list("scores", flat=True):
            for rules, pairs in earlier.items():
                scores[read_rules(rules)].update(dict(pairs))
    return scores


def best_score(request: HttpRequest, rules: Rules) -> int | None:
    """The lowest score in the record. Every solo move shows it, so this reads no more than that."""
    ours, name = in_household(request), write_rules(rules)
    counted = FinishedRound.objects.filter(ours, rules=name, counts=True, score__isnull=False)
    scores: list[Any] = list(counted.order_by("score").values_list("score", flat=True)[:1])
    for earlier in EarlierCounts.objects.filter(ours).values_list("scores", flat=True):
        scores += dict(earlier.get(name, ()))
    return min(scores, default=None)


def totals_rolled(household: Household | None) -> Counter[int]:
    """How often two dice made each total."""
    rounds = _counted(household).values_list("totals", flat=True)
    totals = Counter(total for rolled in rounds for total in rolled)
    for earlier in EarlierCounts.objects.filter(household=household):
        totals.update(dict(earlier.totals))
    return totals


def marks_by_rules(household: Household | None) -> dict[Rules, list[Mark]]:
    """What each counted round's choices cost, oldest first."""
    marks, days_seen = defaultdict[Rules, list[Mark]](list), set()
    earlier = (m for each in EarlierCounts.objects.filter(household=household) for m in each.marks)
    for _, rules, day, *mark in sorted(earlier, key=lambda marked: marked[0]):
        if not day or day not in days_seen:
            marks[read_rules(rules)].append(Mark(*mark))
        days_seen.add(day)
    rounds = _counted(household).exclude(decisions=None)
    for rules, *mark in rounds.values_list("rules", "cost", "best_decisions", "decisions"):
        marks[read_rules(rules)].append(Mark(*mark))
    return marks


def _counted(household: Household | None) -> QuerySet[FinishedRound, Any]:
    return FinishedRound.objects.filter(household=household, counts=True).exclude(score=None)
