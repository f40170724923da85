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
from play.web.game import store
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
    def day(self) -> date | None:
        return days.day_of(self.sitting.game)

    @property
    def can_retry_from_here(self) -> bool:
        """A day's dice are played only in today's box."""
        game = self.sitting.game
        is_single = game.setup.is_solo and not game.setup.is_match
        return is_single and game.round.is_over and bool(self.board_url or not self.day)

    def brought_back(self, over: Sitting, of: Game, keep_actions: int) -> Sitting:
        """A retry of a round that was put away, which takes the place of the game on the box."""
        return replace(
            over.replaced_by(of.retry(keep_actions), self.sitting.code_was_entered),
            attempt=self.sitting.attempt + 1,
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
    # A review of these very dice would pick the moves of a retry, so it has to be asked for.
    if last and ("last" in query or last.game.code != current.game.code):
        return KeptRound(last, {"last": 1})
    return None


def _recent(session: SessionBase, number: int) -> KeptRound | None:
    if not (game := record.recent_rounds(session).get(number)):
        return None
    only_try = (1, write_actions(game.actions))
    return KeptRound(Sitting(game, finished_attempts=(only_try,)), {"round": number})


def _days_box(session: SessionBase, day: str) -> KeptRound | None:
    box = daily.load(session)
    if box and str(box.day) == day and box.sitting.finished_attempts:
        return KeptRound(box.sitting, {"day": day}, f"{reverse('today')}?day={day}")
    for number, game in record.recent_rounds(session).items():
        if (played_on := days.day_of(game)) and str(played_on) == day:
            return _recent(session, number)
    return None
