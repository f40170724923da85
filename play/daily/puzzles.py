"""`/puzzles/`: which would you shut?"""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from random import Random
from typing import NamedTuple

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop
from django.views.decorators.cache import never_cache

from play.analysis.advantages import Yardstick, advantage
from play.analysis.advice import highest_first
from play.analysis.puzzles import Puzzle
from play.base.http import form_page, row_id
from play.base.locking import lock_session, locks_for_itself
from play.base.notation import write_actions
from play.board import words
from play.board.figures import rounded, whole_per_cent
from play.board.pieces import Dice, Pick, Tray, rack
from play.daily import drill
from play.daily.drill import Drill
from play.review.account import Choice
from play.rules import Action, Roll, Shut

_REASONS: dict[Yardstick, tuple[str, Callable[[Fraction], object]]] = {
    Yardstick.NEXT_ROLL: (
        gettext_noop(
            "With %(best)s, the next roll can be made %(better)s of the time. "
            "With %(other)s, it is %(worse)s."
        ),
        whole_per_cent,
    ),
    Yardstick.NEXT_TWO_ROLLS: (
        gettext_noop(
            "With %(best)s, you can get through the next two rolls %(better)s of the time. "
            "With %(other)s, it is %(worse)s."
        ),
        whole_per_cent,
    ),
    Yardstick.SHUTTING_THE_BOX: (
        gettext_noop(
            "With %(best)s, you can go on to shut the box %(better)s of the time. "
            "With %(other)s, it is %(worse)s."
        ),
        whole_per_cent,
    ),
    Yardstick.POINTS_OFF_NEXT_ROLL: (
        gettext_noop(
            "With %(best)s, the next roll takes %(better)s points off your score on average. "
            "With %(other)s, it takes %(worse)s."
        ),
        rounded,
    ),
    Yardstick.POINTS_OFF_TWO_ROLLS: (
        gettext_noop(
            "With %(best)s, the next two rolls take %(better)s points off your score on average. "
            "With %(other)s, they take %(worse)s."
        ),
        rounded,
    ),
    Yardstick.EXPECTED_SCORE: (
        gettext_noop(
            "The gain comes late in the round. With %(best)s, you finish on %(better)s on average. "
            "With %(other)s, it is %(worse)s."
        ),
        rounded,
    ),
}


class PuzzleOption(NamedTuple):
    value: str
    label: str


@dataclass(frozen=True)
class PuzzleScreen:
    drill: Drill
    number: int

    @property
    def puzzle(self) -> Puzzle:
        return self.drill.puzzles[self.number - 1]

    @property
    def is_own(self) -> bool:
        return self.number <= self.drill.own

    @property
    def rules(self) -> str:
        return words.listed(words.house_rules(self.puzzle.rules))

    @property
    def tray(self) -> Tray:
        rules, open_tiles, faces = self.puzzle
        tiles = rack(range(1, rules.tiles + 1), open_tiles, pick=Pick.NONE)
        return Tray(tiles, Dice(faces) if faces else Dice(is_resting=True), label=_("Open tiles"))

    @property
    def answers(self) -> list[PuzzleOption]:
        return [PuzzleOption(write_actions((a,)), words.action(a)) for a in self.puzzle.actions()]

    @property
    def choice(self) -> Choice | None:
        """None until it has been answered."""
        if self.number > len(self.drill.answers):
            return None
        decision = self.drill.decisions[self.number - 1]
        return Choice(decision, self.puzzle.rules.tiles, self.puzzle.open_tiles)

    @property
    def explanation(self) -> str:
        """The best way against the one taken, or else the usual habit, or else the next best."""
        decision = self.drill.decisions[self.number - 1]
        best = decision.best if decision.cost else decision.chosen
        worse = [way.action for way in decision.options if way.expected_score > best.expected_score]
        rivals = [way for way in (decision.chosen.action, _habit(self.puzzle)) if way in worse]
        return _why(self.puzzle, best.action, (rivals or worse)[0]) if worse else ""


@form_page
@never_cache
@locks_for_itself
def puzzles(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        return _answer(request) if "answer" in request.POST else _start(request)
    current = drill.load(request.session)
    asked_for = row_id(request.GET.get("number", ""))
    if not current or (current.is_finished and not 1 <= asked_for <= len(current.puzzles)):
        return render(request, "daily/puzzles/start.html", {"finished": current})
    reached = len(current.answers) + 1
    screen = PuzzleScreen(current, min(asked_for or reached, reached))
    return render(request, "daily/puzzles/puzzle.html", {"screen": screen})


def _start(request: HttpRequest) -> HttpResponse:
    new_set = drill.new_set(request, Random())  # solves, so it comes before the lock
    lock_session(request)
    current = drill.load(request.session)
    if not current or current.is_finished:  # a second tap, or an old tab, loses no set
        drill.save(request.session, new_set)
    return redirect("puzzles")


def _answer(request: HttpRequest) -> HttpResponse:
    lock_session(request)
    current, number = drill.load(request.session), row_id(request.POST.get("number", ""))
    if not current or request.POST.get("set") != current.id:
        messages.warning(request, _("That puzzle was from another set, so nothing has changed."))
        return redirect("puzzles")
    if number == len(current.answers) + 1 and not current.is_finished:  # the first answer stands
        actions = {write_actions((a,)): a for a in current.puzzles[number - 1].actions()}
        if action := actions.get(request.POST.get("answer", "")):
            drill.save(request.session, current.answered(action))
        else:
            messages.error(request, _("That is not one of the answers. Pick one of these."))
    return redirect(f"{request.path}?number={number}")


def _habit(puzzle: Puzzle) -> Action:
    if not puzzle.dice:
        return Roll(2)
    return Shut(highest_first(puzzle.rules.closures(puzzle.open_tiles, puzzle.total)))


def _why(puzzle: Puzzle, best: Action, other: Action) -> str:
    yardstick, better, worse = advantage(puzzle, best, other)
    sentence, printed = _REASONS[yardstick]
    if printed(better) == printed(worse):
        return _("The two are almost equally good.")
    return _(sentence) % {
        "best": words.action(best),
        "other": words.action(other),
        "better": printed(better),
        "worse": printed(worse),
    }
