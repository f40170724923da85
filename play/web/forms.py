"""The house rules and the set-up of a game, as forms and as links."""

from collections.abc import Mapping
from itertools import count
from typing import Any, NamedTuple
from urllib.parse import urlencode

from django import forms
from django.http import QueryDict

from play.rules import DiceMode, Length, OneDie, Rules, Scoring, Setup
from play.rules.codes import read_code, spell_code
from play.rules.house_rules import BOX_SIZES
from play.rules.setup import MOST_PLAYERS, can_play_to
from play.web import words
from play.web.names import same_name_key, tidy

LONGEST_NAME = 30
CODE_INPUT = {"autocomplete": "off", "autocapitalize": "characters", "spellcheck": "false"}
_PLAYER_COUNT = f"Choose from 1 to {MOST_PLAYERS} players."


def choice(label: str, options: Mapping[Any, object], error: str = "") -> forms.ChoiceField:
    """Radio buttons whose first option is also what a missing value means."""
    return forms.ChoiceField(
        label=label,
        choices=[(str(value), str(text)) for value, text in options.items()],
        initial=str(next(iter(options))),
        widget=forms.RadioSelect,
        error_messages={"invalid_choice": error or "“%(value)s” is not one of the choices."},
    )


class DefaultingForm(forms.Form):
    """Always bound, so that a link or a post may leave out any field that has a default."""

    def __init__(self, data: QueryDict) -> None:
        filled = data.copy()
        for name, field in self.base_fields.items():
            if not filled.get(name) and field.initial is not None:
                filled[name] = field.initial
        super().__init__(filled)


class RulesForm(DefaultingForm):
    tiles = choice("Tiles", {size: size for size in BOX_SIZES}, "A box has 9, 10 or 12 tiles.")
    one_die = choice("One die", words.ONE_DIE)
    per_roll = choice("Tiles per roll", {"any": "Any number", "2": "At most two"})
    score = choice("Score", words.SCORING)

    def rule_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in RulesForm.base_fields]

    def has_house_rules(self) -> bool:
        return any(field.value() != field.initial for field in self.rule_fields())

    def rules(self) -> Rules:
        data = self.cleaned_data
        most = None if data["per_roll"] == "any" else int(data["per_roll"])
        return Rules(int(data["tiles"]), OneDie(data["one_die"]), most, Scoring(data["score"]))


class NameField(NamedTuple):
    seat: int
    typed: str
    error: str


class NewGameForm(RulesForm):
    players = choice("How many players?", {n: n for n in range(1, MOST_PLAYERS + 1)}, _PLAYER_COUNT)
    players.initial = "2"
    dice = choice("Dice", words.DICE)
    length = choice("How long?", words.LENGTH)
    code = forms.CharField(
        label="Dice code (if you have one)", required=False, widget=forms.TextInput(CODE_INPUT)
    )

    def __init__(self, data: QueryDict) -> None:
        super().__init__(data)
        self.typed_names = data.getlist("player")
        self.name_errors: dict[int, str] = {}

    def clean_code(self) -> str:
        try:
            return read_code(self.cleaned_data["code"]) if self.cleaned_data["code"] else ""
        except ValueError as error:
            self.fields["code"].widget.attrs["autofocus"] = True  # it is off a phone's screen
            raise forms.ValidationError(f"That is not a dice code. {error}") from error

    def clean(self) -> None:
        data = self.cleaned_data
        chosen = "length" in data and "score" in data
        if chosen and not can_play_to(Length(data["length"]), Scoring(data["score"])):
            self.add_error("length", "Playing to 100 needs the score that adds up the open tiles.")
        if any(map(tidy, self.typed_names[MOST_PLAYERS:])) and "players" in data:
            self.add_error("players", _PLAYER_COUNT)
        seen = set()
        for seat, name in enumerate(self._names()):
            if len(name) > LONGEST_NAME:
                self.name_errors[seat] = f"A name can have {LONGEST_NAME} letters at most."
            elif name and same_name_key(name) in seen:
                self.name_errors[seat] = "Someone already has that name. Add a letter."
            seen.add(same_name_key(name))
        if self.name_errors:
            raise forms.ValidationError("Check the names.")

    def name_fields(self) -> list[NameField]:
        typed = self.typed_names + [""] * (MOST_PLAYERS - len(self.typed_names))
        return [NameField(s, name, self.name_errors.get(s, "")) for s, name in enumerate(typed)]

    def setup(self) -> Setup:
        names, data = self._names(), self.cleaned_data
        for seat in range(len(names)):
            taken = set(map(same_name_key, names))
            defaults = (f"Player {number}" for number in count(seat + 1))
            names[seat] = names[seat] or next(n for n in defaults if same_name_key(n) not in taken)
        return Setup(self.rules(), tuple(names), DiceMode(data["dice"]), Length(data["length"]))

    def to_remember(self) -> dict[str, list[str]]:
        """Everything but the dice code: the same dice twice would be no surprise."""
        chosen = {name: [value] for name, value in self.cleaned_data.items() if name != "code"}
        return chosen | {"player": self._names()}

    def _names(self) -> list[str]:
        seats = int(self.cleaned_data.get("players", 0))
        return [tidy(field.typed) for field in self.name_fields()[:seats]]


def rules_fields(rules: Rules) -> dict[str, object]:
    """The fields of a link to these rules. The usual ones are left out, to keep it short."""
    fields = {
        "one_die": rules.one_die,
        "per_roll": str(rules.most_tiles_per_roll or "any"),
        "score": rules.scoring,
    }
    unusual = {n: value for n, value in fields.items() if value != RulesForm.base_fields[n].initial}
    return {"tiles": rules.tiles, **unusual}


def setup_query(setup: Setup, code: str) -> str:
    fields = {"code": spell_code(code), "players": len(setup.players), **rules_fields(setup.rules)}
    return urlencode(fields if setup.shares_dice else fields | {"dice": setup.dice})
