"""Find the finished round that a review's address names, wherever it is kept."""

from dataclasses import dataclass, field, replace
from datetime import date

from django.contrib.sessions.backends.base import SessionBase
from django.http import QueryDict
from django.urls import reverse

from play.base.http import row_id
from play.base.notation import write_actions
from play.game import daily_store as daily
from play.game import store, unfinished
from play.game.session import GameSession
from play.household import days, record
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
    def day(self) -> date | None:
        return days.day_of(self.state.game)

    @property
    def can_retry_from_here(self) -> bool:
        """Only a single solo round can be retried from a roll, and daily dice only in their box."""
        game = self.state.game
        is_single = game.setup.is_solo and not game.setup.is_match
        return is_single and bool(self.board_url or not self.day)

    def brought_back(self, over: GameSession, of: Game, keep_actions: int) -> GameSession:
        """Return the session in which a retry of this earlier round replaces the current game."""
        return replace(
            over.replaced_by(of.retry(keep_actions), self.state.code_was_entered),
            attempt=max(self.state.attempt, *self.tries) + 1,
            finished_attempts=self.state.finished_attempts,
            dropped_attempts=self.state.dropped_attempts,
            adders=self.state.adders,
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


def _just_finished_day(session: SessionBase, last: GameSession | None) -> daily.DaysBox | None:
    """Return the finished daily box, unless the last round at `/` may have come after it."""
    box = daily.load(session)
    if not (box and box.state.game.round.is_over):
        return None
    newest_first = [game.code for game in record.recent_rounds(session).values()]
    is_later = not last or (
        newest_first[:1] == [box.state.game.code] and last.game.code in newest_first
    )
    return box if is_later else None


def _recent(session: SessionBase, number: int) -> KeptRound | None:
    """Return a round from the record: its first try, and every later one that is still kept."""
    if not (game := record.recent_rounds(session).get(number)):
        return None
    if (day := days.day_of(game)) and (of_the_day := _days_box(session, str(day))):
        return replace(of_the_day, query=of_the_day.query | {"round": number})
    first_try = (1, write_actions(game.actions))
    fullest = max(
        (
            state
            for state in _states(session)
            if (state.game.code, state.game.setup) == (game.code, game.setup)
            and first_try in state.finished_attempts
        ),
        key=lambda state: state.finished_attempts[-1][0],
        default=GameSession(game, finished_attempts=(first_try,)),
    )
    return KeptRound(replace(fullest, game=game, attempt=1), {"round": number})


def _states(session: SessionBase) -> list[GameSession]:
    current = store.load(session)
    kept = (current, current.last_game, store.last_finished(session), *unfinished.load(session))
    return [state for state in kept if state]


def _days_box(session: SessionBase, typed: str) -> KeptRound | None:
    day = days.read_day(typed)
    box = daily.box_for(session, day) if day else None
    if box and box.state.finished_attempts:
        return KeptRound(box.state, {"day": str(day)}, f"{reverse('today')}?day={day}")
    return None
