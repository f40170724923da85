"""The people of a household: each one's colour, adding, head start and wins."""

import re
from collections import Counter
from collections.abc import Iterable

from django.db.models import QuerySet

from play.base.names import same_name_key
from play.household.models import EarlierCounts, Household, Member, Participant
from play.rules import Game
from play.rules.setup import MOST_PLAYERS

COLOURS = range(MOST_PLAYERS)
_STAND_IN_NAME = re.compile(r"(Player \d+)?")


def is_a_name(typed: str) -> bool:
    """Whether this is somebody to remember, and not a blank or a stand-in such as "Player 2"."""
    return not _STAND_IN_NAME.fullmatch(typed)


class Family:
    """A household's people, read once and then found by name or by key."""

    def __init__(self, household: Household | None) -> None:
        self.household = household
        self.people = list(household.people.all()) if household else []

    def find(self, name: str) -> Member | None:
        key = same_name_key(name)
        return next((person for person in self.people if same_name_key(person.name) == key), None)

    def remember(self, name: str, adds: bool, head_start: int) -> Member:
        """Save a person's choices. Somebody new gets the colour that is least used."""
        if not (person := self.find(name)):
            used = Counter(each.colour for each in self.people)
            person = Member(household=self.household, colour=min(COLOURS, key=lambda c: used[c]))
            self.people.append(person)
        person.name, person.adds, person.head_start = name, adds, head_start
        person.save()
        return person

    def colours_for(self, names: tuple[str, ...]) -> tuple[int, ...]:
        """People keep their own. A stranger, or the second with one colour, gets a spare one."""
        own = [person.colour if person else None for person in map(self.find, names)]
        spare = (colour for colour in COLOURS if colour not in own)
        return tuple(next(spare) if c is None or c in own[:s] else c for s, c in enumerate(own))

    def keys_for(self, names: Iterable[str]) -> tuple[str, ...]:
        """The key of the person with each name, or "" where there is none."""
        return tuple(person.keys[0] if person else "" for person in map(self.find, names))

    def seated(self, keys: Iterable[str]) -> dict[int, Member]:
        """Who is in each seat, where it is somebody whom this household still remembers."""
        by_key = {key: person for person in self.people for key in person.keys}
        return {seat: by_key[key] for seat, key in enumerate(keys) if key in by_key}

    def wins(self) -> dict[Member, int]:
        """Each person's wins, with those that releases up to 1.2 counted."""
        won = Counter(self._winning_seats().values_list("person", flat=True))
        return {person: person.earlier_wins + won[person.pk] for person in self.people}

    def tally(self, game: Game, keys: Iterable[str]) -> dict[int, int]:
        """Wins by seat. The computer has a tally only beside somebody who has one."""
        by_person = self.wins()
        wins = {seat: by_person[person] for seat, person in self.seated(keys).items()}
        if wins and (character := game.setup.computer):
            against_people = self._winning_seats().filter(
                computer=character, round__seats__person__isnull=False
            )
            earlier = EarlierCounts.objects.filter(household=self.household)
            wins[len(game.setup.players) - 1] = against_people.distinct().count() + sum(
                counts.computer_wins.get(character, 0) for counts in earlier
            )
        return wins

    def _winning_seats(self) -> QuerySet[Participant]:
        return Participant.objects.filter(
            round__household=self.household, round__counts=True, won_game=True
        )
