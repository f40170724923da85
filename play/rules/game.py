"""A game is its set-up, its dice code and the actions taken. Everything else is derived."""

from dataclasses import dataclass, replace
from functools import cached_property, reduce

from play.rules.actions import Action, Roll, Shut
from play.rules.errors import IllegalAction, Reason
from play.rules.round import Phase, Round
from play.rules.setup import MATCH_TARGET, Length, Setup
from play.rules.tiles import Tiles


@dataclass(frozen=True)
class Game:
    setup: Setup
    code: str
    starter: int = 0
    actions: tuple[Action, ...] = ()
    earlier_rounds: tuple[tuple[int, ...], ...] = ()
    just_took_back: bool = False  # so that a second take-back cannot reach another player's move

    @cached_property
    def round(self) -> Round:
        return reduce(Round.after, self.actions[-1:], self.round_before)

    @cached_property
    def round_before(self) -> Round:
        """The round as it stood before the latest action."""
        start = Round.start(self.setup, self.code, self.starter)
        return reduce(Round.after, self.actions[:-1], start)

    def play(self, action: Action) -> "Game":
        after = self.round.after(action)
        played = replace(self, actions=(*self.actions, action), just_took_back=False)
        # Fills the cached properties, so that the new game need not replay every action.
        vars(played).update(round=after, round_before=self.round)
        return played

    @property
    def latest_action(self) -> Action | None:
        """What has just been done: nothing, at the start or after a take-back."""
        return self.actions[-1] if self.actions and not self.just_took_back else None

    @property
    def last_mover(self) -> int | None:
        return self.round_before.seat if self.latest_action else None

    @property
    def is_computers_turn(self) -> bool:
        return not self.round.is_over and self.round.seat == self.setup.computer_seat

    @property
    def just_finished(self) -> tuple[int, ...]:
        """The seats that the latest action left stuck, or with a shut box."""
        if not self.latest_action:
            return ()
        before, now = self.round_before.boxes, self.round.boxes
        return tuple(s for s, box in enumerate(now) if box.is_finished != before[s].is_finished)

    @property
    def can_take_back(self) -> bool:
        is_a_persons = self.last_mover != self.setup.computer_seat
        return isinstance(self.latest_action, Shut) and is_a_persons and not self.round.is_over

    @property
    def can_take_back_unseen(self) -> bool:
        """Without having seen a rival's closure on this roll, as their box would show it."""
        now = self.round
        shows_a_rival = now.step is Phase.ROLL and now.seat != self.last_mover
        return self.can_take_back and not (self.setup.shares_dice and shows_a_rival)

    def tiles_on_show(self, seat: int) -> Tiles:
        """A passed box as the others see it: closures stay hidden while anyone can still choose."""
        if self.can_take_back_unseen and self.setup.shares_dice and seat != self.round.seat:
            return self.round_before.tiles_on_show(seat)
        return self.round.tiles_on_show(seat)

    def earlier(self, actions: int) -> "Game":
        """The game as it stood this many actions ago."""
        return replace(self, actions=self.actions[:-actions]) if actions else self

    def take_back(self) -> "Game":
        if not self.can_take_back:
            raise IllegalAction(Reason.NOTHING_TO_TAKE_BACK)
        return replace(self, actions=self.actions[:-1], just_took_back=True)

    @property
    def faces_to_correct(self) -> tuple[int, ...]:
        """The faces of the real dice just rolled, which can change until tiles are shut."""
        return self.latest_action.faces if isinstance(self.latest_action, Roll) else ()

    def without_faces(self) -> "Game":
        """The game as it stood before those real dice fell."""
        if not self.faces_to_correct:
            raise IllegalAction(Reason.NOTHING_TO_TAKE_BACK)
        return replace(self, actions=self.actions[:-1], just_took_back=True)

    def retry(self, keep_actions: int = 0) -> "Game":
        """The same dice again, from the start or from part of the way through."""
        if self.setup.is_match:
            raise IllegalAction(Reason.NO_RESTART_IN_MATCH)
        if self.setup.real_dice:
            raise IllegalAction(Reason.NO_RETRY_ON_REAL_DICE)
        return replace(self, actions=self.actions[:keep_actions], just_took_back=False)

    def with_new_dice(self, code: str) -> "Game":
        """A new round, or a rematch once a match is over."""
        if self.setup.is_match and not self.is_over:
            raise IllegalAction(Reason.NO_RESTART_IN_MATCH)
        return Game(self._next_setup, code, self._next_starter)

    def next_round(self, code: str) -> "Game":
        if not self.round.is_over:
            raise IllegalAction(Reason.ROUND_NOT_OVER)
        if self.is_over:
            raise IllegalAction(Reason.NO_NEXT_ROUND)
        return Game(self._next_setup, code, self._next_starter, (), self.match_scores)

    @property
    def round_number(self) -> int:
        return len(self.earlier_rounds) + 1

    @property
    def match_scores(self) -> tuple[tuple[int, ...], ...]:
        """Every seat's score in each finished round of a match."""
        if not (self.setup.is_match and self.round.is_over):
            return self.earlier_rounds
        scores = tuple(self.setup.rules.score(box.open_tiles) for box in self.round.boxes)
        return (*self.earlier_rounds, scores)

    @property
    def totals(self) -> tuple[int, ...]:
        nothing_yet = (0,) * len(self.setup.players)
        return tuple(map(sum, zip(nothing_yet, *self.match_scores, strict=True)))

    @property
    def rounds_won(self) -> tuple[int, ...]:
        """How many of a match's rounds each seat has won or shared."""
        seats, rounds = range(len(self.setup.players)), self.match_scores
        return tuple(sum(scores[seat] == min(scores) for scores in rounds) for seat in seats)

    @property
    def is_over(self) -> bool:
        if not self.round.is_over:
            return False
        if self.setup.length is Length.TO_100:
            return max(self.totals) >= MATCH_TARGET
        return self.round_number >= int(self.setup.length)

    @property
    def is_under_way(self) -> bool:
        return bool(self.actions or self.earlier_rounds) and not self.is_over

    @property
    def winners(self) -> tuple[int, ...]:
        if not self.setup.is_match:
            return self.round.winners
        totals = self.totals
        lowest = (seat for seat, total in enumerate(totals) if total == min(totals))
        return tuple(lowest) if self.is_over else ()

    @property
    def _next_setup(self) -> Setup:
        return replace(self.setup, borrowed_seat=0)

    @property
    def _next_starter(self) -> int:
        setup = self.setup
        always_last = 1 if setup.computer and setup.shares_dice else 0
        return (self.starter + 1) % (len(setup.players) - always_last)
