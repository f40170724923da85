"""The people who play on this browser: each one's colour, adding, head start and wins."""

import re
from collections import Counter
from dataclasses import dataclass, field, replace

from django.contrib.sessions.backends.base import SessionBase

from play.base.names import same_name_key
from play.base.sessions import Codec, store_as_text
from play.rules import Character, Game
from play.rules.setup import HEAD_STARTS, MOST_PLAYERS

KEY = "people"
MOST_PEOPLE = 2 * MOST_PLAYERS  # so that the largest party leaves the family its place
COLOURS = range(MOST_PLAYERS)
_STAND_IN_NAME = re.compile(r"(Player \d+)?")


@dataclass(frozen=True)
class Member:
    name: str
    colour: int
    adds: bool = False
    head_start: int = 0
    wins: int = 0

    def __post_init__(self) -> None:
        if self.colour not in COLOURS or self.head_start not in HEAD_STARTS:
            raise ValueError("Nobody has that colour or that head start.")


@dataclass(frozen=True)
class Family:
    people: tuple[Member, ...] = ()  # those who played last come first
    computer_wins: dict[Character, int] = field(default_factory=dict)

    def find(self, name: str) -> Member | None:
        key = same_name_key(name)
        return next((person for person in self.people if same_name_key(person.name) == key), None)

    def with_person(self, name: str, adds: bool, head_start: int) -> "Family":
        """Somebody new gets the colour that is least used."""
        if _STAND_IN_NAME.fullmatch(name):
            return self
        used = Counter(person.colour for person in self.people)
        known = self.find(name) or Member(name, min(COLOURS, key=lambda colour: used[colour]))
        person = replace(known, name=name, adds=adds, head_start=head_start)
        return replace(self, people=(person, *self.without(name).people)[:MOST_PEOPLE])

    def without(self, name: str) -> "Family":
        leaving = self.find(name)
        return replace(self, people=tuple(p for p in self.people if p is not leaving))

    def colours_for(self, names: tuple[str, ...]) -> tuple[int, ...]:
        """People keep their own. A stranger, or the second with one colour, gets a spare one."""
        own = [person.colour if person else None for person in map(self.find, names)]
        spare = (colour for colour in COLOURS if colour not in own)
        return tuple(next(spare) if c is None or c in own[:s] else c for s, c in enumerate(own))

    def at_the_box(self, game: Game) -> dict[int, Member]:
        """Who is in each seat, where it is somebody remembered."""
        found = enumerate(map(self.find, game.setup.players))
        return {
            seat: person for seat, person in found if person and seat != game.setup.computer_seat
        }

    def tally(self, game: Game) -> dict[int, int]:
        """Wins by seat. The computer has a tally only beside somebody who has one."""
        setup = game.setup
        wins = {seat: person.wins for seat, person in self.at_the_box(game).items()}
        if wins and setup.computer:
            wins[len(setup.players) - 1] = self.computer_wins.get(setup.computer, 0)
        return wins

    def after_win(self, game: Game) -> "Family":
        playing, computer_wins = self.at_the_box(game), dict(self.computer_wins)
        winners = [person for seat, person in playing.items() if seat in game.winners]
        if (
            playing
            and (character := game.setup.computer)
            and game.setup.computer_seat in game.winners
        ):
            computer_wins[character] = computer_wins.get(character, 0) + 1
        people = (replace(p, wins=p.wins + 1) if p in winners else p for p in self.people)
        return Family(tuple(people), computer_wins)


def _write_member(person: Member) -> str:
    return f"{person.colour} {person.adds:d} {person.head_start} {person.wins} {person.name}"


def _read_member(text: str) -> Member:
    *figures, name = text.split(" ", 4)
    colour, adds, head_start, wins = map(int, figures)
    return Member(name, colour, bool(adds), head_start, wins)


store_as_text(Member, _write_member, _read_member)
_CODEC = Codec(Family)  # not packed, so that its names compress with those in the games


def load(session: SessionBase) -> Family:
    return _CODEC.read(session, KEY) or Family()


def save(session: SessionBase, family: Family) -> None:
    _CODEC.write(session, KEY, family if family.people else Family())


def add_win(session: SessionBase, game: Game) -> None:
    if (family := load(session)).people:
        save(session, family.after_win(game))
