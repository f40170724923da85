"""Whose turn it is in a round, and what they may do.

Each roll serves a group of seats: everybody still in on the same dice, one seat on own dice.
Those in the group who may choose one die say so first; then the dice fall; then each shuts.
The computer comes last in its group, so that its choice is never a hint.
"""

from enum import Enum, auto
from typing import NamedTuple

from play.rules.actions import Action, Roll, Shut
from play.rules.box import Box
from play.rules.dice import pair_at
from play.rules.errors import IllegalAction, Reason
from play.rules.setup import Setup
from play.rules.tiles import Closure, Tiles


class Phase(Enum):
    ROLL = auto()
    SHUT = auto()
    OVER = auto()


class Round(NamedTuple):
    setup: Setup
    code: str
    boxes: tuple[Box, ...]
    step: Phase
    group: tuple[int, ...]
    waiting: tuple[int, ...]
    chose_one_die: frozenset[int] = frozenset()

    @classmethod
    def start(cls, setup: Setup, code: str, starter: int) -> "Round":
        boxes = tuple(Box(setup.starting_tiles(seat)) for seat in range(len(setup.players)))
        return cls(setup, code, boxes, Phase.ROLL, (), ())._ready_to_roll(starter)

    @property
    def is_over(self) -> bool:
        return self.step is Phase.OVER

    @property
    def seat(self) -> int:
        """Whose turn it is; once the round is over, who led its last roll."""
        return (self.waiting or self.group)[0]

    @property
    def box(self) -> Box:
        return self.boxes[self.seat]

    @property
    def may_roll_one_die(self) -> bool:
        return self.step is Phase.ROLL and self.setup.rules.allows_one_die(self.box.open_tiles)

    @property
    def wants_faces(self) -> bool:
        """Whether real dice fall on the next roll, now that nobody else has a choice to make."""
        return self.setup.real_dice and self.step is Phase.ROLL and len(self.waiting) == 1

    @property
    def closures(self) -> tuple[Closure, ...]:
        if self.step is not Phase.SHUT:
            return ()
        return self.setup.rules.closures(self.box.open_tiles, self.box.total)

    @property
    def scores(self) -> tuple[int | None, ...]:
        """Each seat's score, or None for a seat that has not finished."""
        score = self.setup.rules.score
        return tuple(score(box.open_tiles) if box.is_finished else None for box in self.boxes)

    @property
    def lowest_score(self) -> int | None:
        return min((score for score in self.scores if score is not None), default=None)

    @property
    def winners(self) -> tuple[int, ...]:
        lowest = self.lowest_score
        seats = (seat for seat, score in enumerate(self.scores) if score == lowest)
        return tuple(seats) if self.is_over else ()

    def tiles_on_show(self, seat: int) -> Tiles:
        """A box as the table may see it: a roll's closures stay hidden until all have moved."""
        box = self.boxes[seat]
        if self.step is Phase.SHUT and seat in self.group:
            return box.throws[-1].open_before
        return box.open_tiles

    def after(self, action: Action) -> "Round":
        if self.step is Phase.OVER:
            raise IllegalAction(Reason.ROUND_OVER)
        return self._after_roll(action) if isinstance(action, Roll) else self._after_shut(action)

    def _after_roll(self, roll: Roll) -> "Round":
        if self.step is not Phase.ROLL:
            raise IllegalAction(Reason.ALREADY_ROLLED)
        if roll.dice == 1 and not self.may_roll_one_die:
            raise IllegalAction(Reason.ONE_DIE_LOCKED)
        if roll.faces and not self.wants_faces:
            raise IllegalAction(Reason.FACES_NOT_WANTED)
        one_die = self.chose_one_die | {self.seat} if roll.dice == 1 else self.chose_one_die
        if len(self.waiting) > 1:
            return self._replace(waiting=self.waiting[1:], chose_one_die=one_die)

        if self.wants_faces and len(roll.faces) < (1 if one_die >= {*self.group} else 2):
            raise IllegalAction(Reason.FACES_MISSING)
        pair = roll.faces or pair_at(self.code, self.setup.stream(self.seat), len(self.box.throws))
        boxes = list(self.boxes)
        for seat in self.group:
            dice = pair[:1] if seat in one_die else pair
            boxes[seat] = boxes[seat].after_dice(dice, self.setup.rules)
        return self._ready_to_shut(boxes, tuple(s for s in self.group if not boxes[s].is_stuck))

    def _after_shut(self, shut: Shut) -> "Round":
        if self.step is not Phase.SHUT:
            raise IllegalAction(Reason.NOT_ROLLED)
        boxes, seat = list(self.boxes), self.waiting[0]
        boxes[seat] = boxes[seat].after_shutting(shut.tiles, self.setup.rules)
        return self._ready_to_shut(boxes, self.waiting[1:])

    def _ready_to_shut(self, boxes: list[Box], waiting: tuple[int, ...]) -> "Round":
        moved = Round(self.setup, self.code, tuple(boxes), Phase.SHUT, self.group, waiting)
        if waiting:
            return moved
        leader = self.group[0]
        return moved._ready_to_roll(leader + 1 if self.setup.shares_dice else leader)

    def _ready_to_roll(self, leader: int) -> "Round":
        setup, boxes = self.setup, self.boxes
        in_order = (seat % len(boxes) for seat in range(leader, leader + len(boxes)))
        still_in = tuple(seat for seat in in_order if not boxes[seat].is_finished)
        if not still_in or self._is_won_outright():
            return Round(setup, self.code, boxes, Phase.OVER, self.group, ())
        group = still_in if setup.shares_dice else still_in[:1]
        if setup.computer:
            group = tuple(sorted(group, key=lambda seat: seat == setup.computer_seat))
        choosers = tuple(s for s in group if setup.rules.allows_one_die(boxes[s].open_tiles))
        return Round(setup, self.code, boxes, Phase.ROLL, group, choosers or group[:1])

    def _is_won_outright(self) -> bool:
        # In a match everybody takes their turn, so that the totals compare.
        is_pub_round = not self.setup.shares_dice and not self.setup.is_match
        return is_pub_round and any(box.is_shut for box in self.boxes)
