"""The values that the shared templates in templates/board/ draw: a box, its tiles and buttons."""

from collections.abc import Container, Iterable
from enum import StrEnum
from typing import NamedTuple

from play.base.text import Text
from play.board.pictures import Picture
from play.rules.house_rules import HIGHEST_FACE

_TILE_KEYS = dict(enumerate("1234567890-=", start=1))


class Pick(StrEnum):
    """How tiles are picked. The value is the type of their inputs."""

    SEVERAL = "checkbox"
    ONE = "radio"
    NONE = ""  # a picture of a box, which has no inputs


class Tile(NamedTuple):
    number: int
    is_shut: bool
    is_ticked: bool
    is_falling: bool
    is_live: bool
    pick: Pick
    field: str
    key: str
    is_wrong: bool  # it was just tried, and is no longer ticked

    @property
    def classes(self) -> str:
        looks = {"shut": self.is_shut, "falling": self.is_falling, "wrong": self.is_wrong}
        return " ".join(["tile", *(look for look in looks if looks[look])])


def rack(
    numbers: Iterable[int],
    open_tiles: Container[int],
    *,
    ticked: Container[int] = (),
    falling: Container[int] = (),
    wrong: Container[int] = (),
    is_live: bool = False,
    pick: Pick = Pick.SEVERAL,
    field: str = "tile",
) -> tuple[Tile, ...]:
    def tile(place: int, number: int) -> Tile:
        is_open = number in open_tiles
        can_tick = is_live and is_open
        is_ticked = can_tick and number in ticked
        key = _TILE_KEYS.get(place, "") if (pick, field) == (Pick.SEVERAL, "tile") else ""
        is_falling, is_wrong = number in falling, number in wrong
        return Tile(
            number, not is_open, is_ticked, is_falling, can_tick, pick, field, key, is_wrong
        )

    return tuple(tile(place, number) for place, number in enumerate(numbers, start=1))


class Face(NamedTuple):
    """A die's number, and how it is drawn: as "pips", in a "frame" of ten or as a "numeral"."""

    number: int
    look: str

    @classmethod
    def of(cls, number: int) -> "Face":
        return cls(number, "pips" if 0 < number <= HIGHEST_FACE else "numeral")

    @classmethod
    def with_dots(cls, number: int) -> "Face":
        return cls(number, "frame") if number > HIGHEST_FACE else cls.of(number)

    @classmethod
    def with_numeral(cls, number: int) -> "Face":
        return cls(number, "numeral")


class Dice(NamedTuple):
    faces: tuple[int | Face, ...] = (5, 2)
    is_resting: bool = False  # they lie at the side of the baize, not yet rolled
    is_tumbling: bool = False
    is_picture: bool = False  # they illustrate something, and are not in play
    can_roll: bool = False  # a tap on them rolls them
    waits_for_others: bool = False  # other players have still to choose one die or two

    @property
    def is_in_play(self) -> bool:
        return not (self.is_resting or self.is_picture)

    def beside(self, pictures: Iterable[Picture]) -> "Dice":
        """These dice by a mat. Beside counters they show numerals, so no dot is there twice."""
        if not any(picture.has_counters for picture in pictures):
            return self
        return self._replace(
            faces=tuple(Face.with_numeral(n) for n in self.faces if isinstance(n, int))
        )


class Plaque(NamedTuple):
    label: str
    figure: int | str
    score: int | None = None  # given once the round is over


class Figure(NamedTuple):
    """One entry on the brass plate."""

    label: str
    figure: int
    meaning: str


class Tray(NamedTuple):
    """Everything in templates/board/pieces/box.html."""

    tiles: tuple[Tile, ...]
    dice: Dice | None = None
    plaque: Plaque | None = None
    has_confetti: bool = False
    label: str = ""  # for screen readers, where "Tiles" is not enough
    rack_of: str = ""  # a player's name, where several racks are on show
    moved_by: str = ""  # a player's name, while their move is being shown
    plate: tuple[Figure, ...] = ()


class Button(NamedTuple):
    action: str
    label: Text
    id: str = "primary"
    place: str = "primary"  # or "before", "after" or "quiet"
    key: str = ""
    icon: str = ""  # an SVG path, in a 24 by 24 square
    note: str = ""
    url: str = ""  # if given, the button is a link
