"""Find the finished round that a review's address names, wherever it is kept."""

from dataclasses import dataclass, field, replace
from datetime import date

from django.contrib.sessions.backends.base import SessionBase
from django.http import QueryDict
from django.urls import reverse

from play.base.http import row_id
from play.base.notation import write_actions
from play.rules import Game
from play.web.daily import days
from play.web.daily import store as daily
from play.web.game import store, waiting
from play.web.game.sitting import Sitting
from play.web.study import record


@dataclass(frozen=True)
class KeptRound:
    sitting: Sitting
    query: dict[str, object] = field(default_factory=dict)  # names it in an address
    board_url: str = ""  # where it still lies, if it has not been put away

    @property
    def tries(self) -> dict[int, Game]:
        return self.sitting.attempts()

    @property
    def usual_try(self) -> int:
        """The one that its address means, unless that names another."""
        if "round" in self.query and 1 in self.tries:
            return 1
        return self.sitting.attempt if self.sitting.attempt in self.tries else max(self.tries)

    @property
    def day(self) -> date | None:
        return days.day_of(self.sitting.game)

    @property
    def can_retry_from_here(self) -> bool:
        """A day's dice are played only in today's box."""
        game = self.sitting.game
        is_single = game.setup.is_solo and not game.setup.is_match
        return is_single and bool(self.board_url or not self.day)

    def brought_back(self, over: Sitting, of: Game, keep_actions: int) -> Sitting:
        """A retry of a round that was put away, which takes the place of the game on the box."""
        return replace(
            over.replaced_by(of.retry(keep_actions), self.sitting.code_was_entered),
            attempt=max(self.sitting.attempt, *self.tries) + 1,
            finished_attempts=self.sitting.finished_attempts,
            dropped_attempts=self.sitting.dropped_attempts,
            adders=self.sitting.adders,
        )


def find(session: SessionBase, query: QueryDict) -> KeptRound | None:
    if "round" in query:
        return _recent(session, row_id(query.get("round", "")))
    if "day" in query:
        return _days_box(session, query.get("day", ""))
    current, last = store.load(session), store.last_finished(session)
    if current.game.round.is_over:
        return KeptRound(current, board_url=reverse("box"))
    if "last" not in query and (box := _just_finished_day(session, last)):
        return _days_box(session, str(box.day))
    # A review of these very dice would pick the moves of a retry, so it has to be asked for.
    if last and ("last" in query or last.game.code != current.game.code):
        return KeptRound(last, {"last": 1})
    return None


def _just_finished_day(session: SessionBase, last: Sitting | None) -> daily.DaysBox | None:
    """A finished day's box, unless the last round at `/` may have come after it."""
    box = daily.load(session)
    if not (box and box.sitting.game.round.is_over):
        return None
    newest_first = [game.code for game in record.recent_rounds(session).values()]
    is_later = not last or (
        newest_first[:1] == [box.sitting.game.code] and last.game.code in newest_first
    )
    return box if is_later else None


def _recent(session: SessionBase, number: int) -> KeptRound | None:
    """The first try, with every later one that is still kept anywhere."""
    if not (game := record.recent_rounds(session).get(number)):
        return None
    if (day := days.day_of(game)) and (of_the_day := _days_box(session, str(day))):
        return replace(of_the_day, query=of_the_day.query | {"round": number})
    first_try = (1, write_actions(game.actions))
    fullest = max(
        (
            sitting
            for sitting in _sittings(session)
            if (sitting.game.code, sitting.game.setup) == (game.code, game.setup)
            and first_try in sitting.finished_attempts
        ),
        key=lambda sitting: sitting.finished_attempts[-1][0],
        default=Sitting(game, finished_attempts=(first_try,)),
    )
    return KeptRound(replace(fullest, game=game, attempt=1), {"round": number})


def _sittings(session: SessionBase) -> list[Sitting]:
    current = store.load(session)
    kept = (current, current.last_game, store.last_finished(session), *waiting.load(session))
    return [sitting for sitting in kept if sitting]


def _days_box(session: SessionBase, typed: str) -> KeptRound | None:
    day = days.read_day(typed)
    box = daily.box_for(session, day) if day else None
    if box and box.sitting.finished_attempts:
        return KeptRound(box.sitting, {"day": str(day)}, f"{reverse('today')}?day={day}")
    return None
