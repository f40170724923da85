"""One press of a button on a board, whether the board is a game's or a practice turn's."""

from dataclasses import dataclass
from typing import Any, Self

from django import forms
from django.http import QueryDict

from play.rules import IllegalAction, Reason
from play.web.http import is_current, numbers_among, small_number


@dataclass(frozen=True)
class Move:
    verb: str
    argument: str  # what follows the colon in a button's value, such as "pick:3+5"
    ticked: tuple[int, ...]
    has_unknown_tile: bool
    typed: str  # on the number pad
    panel: str  # what was open on the board, such as the combinations
    help_step: int

    def tiles_to_shut(self) -> tuple[int, ...]:
        if self.has_unknown_tile:
            raise IllegalAction(Reason.UNKNOWN_TILE)
        return self.ticked

    @property
    def number(self) -> int | None:
        return small_number(self.typed)


class _Field(forms.Field):
    def __deepcopy__(self, memo: object) -> Self:
        """Nothing changes these fields, and copying them for each form costs 3% of a move."""
        return self


class _Text(_Field):
    def to_python(self, value: Any) -> str:
        return str(value or "").strip()


class _Count(_Text):
    def clean(self, value: Any) -> int:
        return small_number(self.to_python(value)) or 0


class MoveForm(forms.Form):
    """Reads a post or an address. It refuses nothing: the rules do that, and say why."""

    action = _Text(required=False)
    tile = _Field(required=False, widget=forms.MultipleHiddenInput)
    number = _Text(required=False)
    show = _Text(required=False)
    listed = _Text(required=False)
    helped = _Count(required=False)

    def __init__(self, data: QueryDict) -> None:
        super().__init__(data)
        self.query = data
        self.full_clean()

    def is_for(self, game_id: str, revision: int) -> bool:
        return is_current(self.query, game_id, revision)

    def move(self) -> Move:
        data = self.cleaned_data
        verb, _, argument = data["action"].partition(":")
        ticked = numbers_among(data["tile"])
        return Move(
            verb=verb,
            argument=argument,
            ticked=ticked,
            has_unknown_tile=len(ticked) != len(data["tile"]),
            typed=data["number"],
            panel="combinations" if data["listed"] else data["show"],
            help_step=data["helped"],
        )
