"""The game on one browser, with what the rules do not need to know: its revision and attempts."""

import secrets
from dataclasses import dataclass, replace
from datetime import date
from enum import StrEnum
from typing import NamedTuple

from play.base import earlier_formats
from play.base.http import row_id, small_number
from play.base.notation import read_actions, write_actions
from play.base.sessions import Codec
from play.household import days
from play.household.people import Family
from play.rules import Action, Closure, Game, IllegalAction, Phase, Roll, Setup, Shut
from play.rules.codes import new_code
from play.rules.setup import MOST_PLAYERS

MOST_ATTEMPTS_KEPT = 5
ROOM_AT_THE_TABLE = range(2, 5)
EVERY_PAUSE = 99  # more than any action can bring
_COMPUTERS_PAUSES = 100  # their numbers begin here, and go up with each action
Attempt = tuple[int, str]  # its number, and its actions


class Layout(StrEnum):
    PASS = "pass"
    TABLE = "table"


@dataclass(frozen=True)
class GameSession:
    game: Game
    id: str = ""  # empty for the fresh box, which nothing has been saved for
    revision: int = 0
    attempt: int = 1
    code_was_entered: bool = False
    finished_attempts: tuple[Attempt, ...] = ()  # on these dice
    dropped_attempts: int = 0
    layout: Layout = Layout.PASS
    adders: frozenset[int] = frozenset()  # the seats that do their own adding
    pauses_seen: int = 0  # since the latest action
    last_game: "GameSession | None" = None  # the one this replaced, until its first roll
    ending_is_saved: bool = False  # so that a finished round is recorded only once
    colours: tuple[int, ...] = ()  # for each seat, where they are not in the usual order
    is_quick: bool = False  # the next roll follows a closure by itself
    quick_is_news: bool = False  # it has just been switched on
    unshown: int = 0  # how many of the latest actions, the computer's, have still to be shown
    knows_the_rules: bool = False  # an earlier round was played out, so reminders can stop
    was_given_up: bool = False  # for new dice, so it waits only until five later games do
    held: tuple[tuple[int, Closure], ...] = ()  # seats that have shut, and wait for an earlier one
    people: tuple[str, ...] = ()  # for each seat but the computer's, one of `Member.keys` or ""

    @classmethod
    def fresh(cls) -> "GameSession":
        return cls(Game(Setup(), new_code()))

    @property
    def is_possible(self) -> bool:
        """Whether the rules could have led here. Stored data may be damaged."""
        game, seats = self.game, len(self.game.setup.players)
        try:
            boxes = game.round.boxes  # replays the actions
            for seat, closure in self.held:
                boxes[seat].after_shutting(closure, game.setup.rules)
        except (ValueError, LookupError, IllegalAction):
            return False
        fits = {len(self.colours) or seats, *map(len, game.earlier_rounds)} == {seats}
        fits &= set(self.colours) <= set(range(MOST_PLAYERS))
        fits &= 0 <= self.unshown <= len(game.actions)
        return fits and (not self.last_game or self.last_game.is_possible)

    @property
    def on_show(self) -> "GameSession":
        return (
            replace(self, game=self.game.earlier(self.unshown), unshown=0) if self.unshown else self
        )

    @property
    def day(self) -> date | None:
        """For a day's box, whose dice nothing may change or give away."""
        return days.day_of(self.game)

    @property
    def allows_retry(self) -> bool:
        """A day's first try must be played out first."""
        return not self.day or bool(self.finished_attempts)

    @property
    def is_unnamed(self) -> bool:
        return self.game.setup.players == Setup().players

    @property
    def is_the_browsers_own(self) -> bool:
        """Whether the record lists this: solo, with no name, head start or real dice."""
        setup = self.game.setup
        return self.is_unnamed and not (setup.head_start(0) or setup.real_dice)

    @property
    def counts_for_record(self) -> bool:
        return self.is_the_browsers_own and self.attempt == 1 and not self.code_was_entered

    @property
    def fits_the_table(self) -> bool:
        return len(self.game.setup.players) in ROOM_AT_THE_TABLE

    @property
    def is_at_the_table(self) -> bool:
        return self.layout is Layout.TABLE and self.fits_the_table

    @property
    def picking(self) -> tuple[int, ...]:
        """The seats whose racks are live. Round the table, everyone with a roll to make picks."""
        now = self.game.round
        if now.step is not Phase.SHUT:
            return ()
        done = (now.setup.computer_seat, *dict(self.held))
        seats = now.waiting if self.is_at_the_table else now.waiting[:1]
        return tuple(seat for seat in seats if seat not in done)

    @property
    def keeps_total_back(self) -> bool:
        """Whether someone who does their own adding is up, or is picking beside whoever is."""
        return not self.adders.isdisjoint((self.game.round.seat, *self.picking))

    @property
    def can_change_faces(self) -> bool:
        return bool(self.game.faces_to_correct) and not self.held

    @property
    def has_unseen_result(self) -> bool:
        is_over = self.game.round.is_over and not self.game.setup.is_solo
        return is_over and current_pause(self) is not None

    @property
    def can_take_back(self) -> bool:
        """Whether Take back is offered. Round the table it can reveal nothing, so it always is."""
        if self.is_quick:
            return False
        return self.game.can_take_back if self.is_at_the_table else self.game.can_take_back_unseen

    def colour_of(self, seat: int) -> int:
        return self.colours[seat] if self.colours else seat

    def among(self, family: Family) -> "GameSession":
        """This game with each person under their present name.

        A game from an earlier release has only names, so its people are found by those.
        """
        setup = self.game.setup
        keys = (
            self.people
            if any(self.people)
            else family.keys_for(setup.players[: setup.computer_seat])
        )
        seated = family.seated(keys)
        names = tuple(str(seated.get(seat, name)) for seat, name in enumerate(setup.players))
        game = self.game
        if names != setup.players:  # a new game has to replay its actions
            game = replace(game, setup=replace(setup, players=names))
        last_game = self.last_game and self.last_game.among(family)
        return replace(self, game=game, people=keys, last_game=last_game)

    def attempts(self) -> dict[int, Game]:
        return {number: self._replayed(actions) for number, actions in self.finished_attempts}

    def play(self, action: Action) -> "GameSession":
        played = self._revised(self.game.play(action))
        is_over = played.game.round.is_over
        if self.last_game and (is_over or isinstance(action, Roll)):
            played = replace(played, last_game=None)
        return played._with_attempt_kept() if is_over else played

    def with_quick_play(self, is_on: bool) -> "GameSession":
        is_news = is_on and not self.is_quick
        return replace(self, id=self.id or _new_id(), is_quick=is_on, quick_is_news=is_news)

    def take_back(self) -> "GameSession":
        return self._revised(self.game.take_back())

    def without_faces(self) -> "GameSession":
        return replace(self._revised(self.game.without_faces()), finished_attempts=())

    def hold(self, seat: int, closure: Closure) -> "GameSession":
        """Keep a seat's closure until those before it have moved. It must be a legal one."""
        self.game.round.boxes[seat].after_shutting(closure, self.game.setup.rules)
        return replace(self, revision=self.revision + 1, held=(*self.held, (seat, closure)))

    def retry_point(self, typed: str) -> Game | None:
        """A finished try, cut short: "4" keeps four actions of this one, "4:2" of the second."""
        actions, _, attempt = typed.partition(":")
        game = self.attempts().get(row_id(attempt)) if attempt else self.game
        keep = small_number(actions)
        if game and game.round.is_over and keep is not None and keep < len(game.actions):
            return game.retry(keep)
        return None

    def retry(self, point: Game | None = None) -> "GameSession":
        """Play the same dice again, from the start or from a `retry_point`."""
        retried = self._revised(point or self.game.retry())
        attempt = self.attempt + 1 if self.game.actions else self.attempt
        return replace(retried, attempt=attempt, last_game=self.way_back)

    def replaced_by(self, game: Game, code_was_entered: bool = False) -> "GameSession":
        is_next_round = bool(game.earlier_rounds)
        has_same_players = game.setup.players == self.game.setup.players
        return GameSession(
            game,
            (is_next_round and self.id) or _new_id(),
            self.revision + 1,
            code_was_entered=code_was_entered,
            layout=self.layout,
            adders=self.adders if has_same_players else frozenset(),
            last_game=None if is_next_round else self.way_back,
            colours=self.colours if has_same_players else (),
            people=self.people if has_same_players else (),
            is_quick=self.is_quick,
            knows_the_rules=self.knows_the_rules or self.game.round.is_over,
        )

    def back_after(self, other: "GameSession") -> "GameSession":
        """This game, put back in place of `other`, with a revision that no old form has."""
        revision = max(self.revision, other.revision) + 1
        return replace(self, revision=revision, is_quick=other.is_quick, was_given_up=False)

    @property
    def way_back(self) -> "GameSession | None":
        # A game that has had no roll is no loss, so two slips running still lead back.
        is_worth_keeping = self.game.actions or self.game.earlier_rounds
        return self.last_game or (self if is_worth_keeping else None)

    def _revised(self, game: Game) -> "GameSession":
        waiting = game.round.waiting if game.round.step is Phase.SHUT else ()
        return replace(
            self,
            game=game,
            id=self.id or _new_id(),
            revision=self.revision + 1,
            pauses_seen=0,
            quick_is_news=False,
            unshown=0,
            ending_is_saved=False,
            held=tuple((seat, closure) for seat, closure in self.held if seat in waiting),
            knows_the_rules=self.knows_the_rules or self.game.round.is_over,
        )

    def _with_attempt_kept(self) -> "GameSession":
        attempts = [*self.finished_attempts, (self.attempt, write_actions(self.game.actions))]
        dropped = self.dropped_attempts
        if len(attempts) > MOST_ATTEMPTS_KEPT:
            # The earliest stays, since it was played without knowing the dice. So does the best.
            best = min(attempts, key=lambda attempt: self._lowest_score(attempt[1]))
            attempts.remove(next(attempt for attempt in attempts[1:] if attempt != best))
            dropped += 1
        return replace(self, finished_attempts=tuple(attempts), dropped_attempts=dropped)

    def _lowest_score(self, actions: str) -> int:
        return self._replayed(actions).round.lowest_score or 0

    def _replayed(self, actions: str) -> Game:
        return replace(self.game, actions=read_actions(actions), just_took_back=False)


def _new_id() -> str:
    return secrets.token_urlsafe(9)


def _check(state: GameSession) -> None:
    if not state.is_possible:
        raise ValueError("No game can go like that.")


CODEC = Codec(GameSession, earlier_formats.game_session_1, check=_check)


class Pause(NamedTuple):
    """A screen that stays until a tap. It is no step of the game, and never blocks a move."""

    number: int  # its place among the pauses after one action
    seats: tuple[int, ...]  # who has just got stuck, or shut the box
    asks_for_score: bool

    @property
    def is_for_the_computer(self) -> bool:
        """Whether this pause shows the computer's next action, and so ends by itself."""
        return not self.seats


def current_pause(state: GameSession) -> Pause | None:
    """The pause on show, if any.

    Each stuck player who does their own adding gives their score, and then the table sees who has
    finished.
    """
    game = state.on_show.game
    finished = game.just_finished
    adders = (seat for seat in finished if seat in state.adders)
    asked = [seat for seat in adders if game.round.boxes[seat].is_stuck]
    pauses = [Pause(number, (seat,), True) for number, seat in enumerate(asked)]
    if finished and not game.setup.is_solo:
        pauses.append(Pause(len(pauses), finished, False))
    if game.is_computers_turn:
        pauses.append(Pause(_COMPUTERS_PAUSES + len(game.actions), (), False))
    return next((pause for pause in pauses if pause.number >= state.pauses_seen), None)


def changes_hands(game: Game) -> bool:
    """Whether someone has just shut tiles, is still in, and is not the next to play."""
    has_shut = isinstance(game.latest_action, Shut) and not game.just_finished
    return has_shut and game.last_mover != game.round.seat


def other_size(game: Game) -> int:
    return 12 if game.setup.rules.tiles == 9 else 9
