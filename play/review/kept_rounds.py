"""Find the finished round that a review's address names, wherever it is kept."""

from dataclasses import dataclass, field, replace

from django.http import HttpRequest
from django.urls import reverse

from play.base.http import row_id
from play.game.session import CODEC, GameSession
from play.game.storage import daily_store as daily
from play.game.storage import store
from play.household import days, record
from play.household.cookie import household_of
from play.household.models import FinishedRound
from play.rules import Game


@dataclass(frozen=True)
class KeptRound:
    state: GameSession
    query: dict[str, object] = field(default_factory=dict)  # names the round in an address
    board_url: str = ""  # the board that still shows the round, if one does

    @property
    def tries(self) -> dict[int, Game]:
        return self.state.attempts()

    @property
    def usual_try(self) -> int:
        """The number of the try to show when the address names none."""
        if "round" in self.query and 1 in self.tries:
            return 1
        return self.state.attempt if self.state.attempt in self.tries else max(self.tries)

    @property
    def can_retry_from_here(self) -> bool:
        """Only a single solo round can be retried from a roll, and daily dice only in their box."""
        game = self.state.game
        is_single = game.setup.is_solo and not (game.setup.is_match or game.setup.real_dice)
        return is_single and bool(self.board_url or not self.state.day)

    def brought_back(self, over: GameSession, point: Game) -> GameSession:
        """Return the session in which a retry of this earlier round replaces the current game."""
        return replace(
            over.replaced_by(point, self.state.code_was_entered),
            attempt=max(self.state.attempt, *self.tries) + 1,
            finished_attempts=self.state.finished_attempts,
            dropped_attempts=self.state.dropped_attempts,
            adders=self.state.adders,
        )


def find(request: HttpRequest) -> KeptRound | None:
    query = request.GET
    if "round" in query:
        return _listed(request, row_id(query.get("round", "")))
    if "day" in query:
        return _days_box(request, query.get("day", ""))
    current, last = store.load(request), store.last_finished(request)
    is_wanted = "last" not in query or not last or last.game == current.game
    if current.game.round.is_over and is_wanted:
        return KeptRound(current, board_url=reverse("box"))
    latest = FinishedRound.objects.filter(household=household_of(request)).last()
    if "last" not in query and latest and latest.day:
        box = _days_box(request, str(latest.day))
        if box and box.state.game.round.is_over:
            return box
    # A review of these very dice would pick the moves of a retry, so it has to be asked for.
    if last and ("last" in query or last.game.code != current.game.code):
        return KeptRound(last, {"last": 1})
    return None


def _listed(request: HttpRequest, number: int) -> KeptRound | None:
    """Return a round from the record: its first try, with the later ones."""
    row = record.listed_rounds(household_of(request)).filter(number=number).first()
    if not row or not (first := CODEC.decode(row.state)):
        return None
    if row.day and (of_the_day := _days_box(request, str(row.day))):
        return replace(of_the_day, query=of_the_day.query | {"round": number})
    on_these_dice = row.household.rounds.filter(code=row.code, rules=row.rules)
    states = filter(None, map(CODEC.decode, on_these_dice.values_list("state", flat=True)))
    fullest = max(
        (state for state in states if (1, row.actions) in state.finished_attempts),
        key=lambda state: state.finished_attempts[-1][0],
        default=first,
    )
    return KeptRound(replace(fullest, game=first.game, attempt=1), {"round": number})


def _days_box(request: HttpRequest, typed: str) -> KeptRound | None:
    day = days.read_day(typed)
    box = daily.box_for(request, day) if day else None
    if box and box.finished_attempts:
        return KeptRound(box, {"day": str(day)}, f"{reverse('today')}?day={day}")
    return None
