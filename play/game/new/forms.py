"""The house rules and the set-up of a game, as forms and as links."""

from itertools import count
from typing import NamedTuple
from urllib.parse import urlencode

from django import forms
from django.http import QueryDict
from django.utils.text import format_lazy
from django.utils.translation import gettext, gettext_lazy

from play.base.forms import CODE_INPUT, DefaultingForm, choice, fault_in_name
from play.base.http import small_number
from play.base.names import same_name_key, tidy
from play.board import words
from play.game.session import Layout
from play.rules import Character, DiceMode, Length, OneDie, Rules, Scoring, Setup
from play.rules.codes import DICE_CODE_LENGTH, read_code, spell_code
from play.rules.house_rules import BOX_SIZES
from play.rules.setup import HEAD_STARTS, MOST_PLAYERS, can_play_to

LONGEST_NAME = 30
_USUAL_PLAYERS = 2
_PLAYER_COUNT = format_lazy(gettext_lazy("Choose from 1 to {most} players."), most=MOST_PLAYERS)
_NO_SUCH_SEAT = format_lazy(gettext_lazy("A link’s seat is from 1 to {most}."), most=MOST_PLAYERS)
_SEAT_NUMBERS = [(str(number), str(number)) for number in range(1, MOST_PLAYERS + 1)]
_LAYOUTS = {
    Layout.TABLE: gettext_lazy("Round the table, everyone at once"),
    Layout.PASS: gettext_lazy("Pass the box"),
}


class RulesForm(DefaultingForm):
    tiles = choice(
        gettext_lazy("Tiles"),
        {size: size for size in BOX_SIZES},
        gettext_lazy("A box has 9, 10 or 12 tiles."),
    )
    one_die = choice(gettext_lazy("One die"), words.ONE_DIE)
    per_roll = choice(
        gettext_lazy("Tiles per roll"),
        {"any": gettext_lazy("Any number"), "2": gettext_lazy("At most two")},
    )
    score = choice(gettext_lazy("Score"), words.SCORING)

    def rule_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in RulesForm.base_fields]

    def has_house_rules(self) -> bool:
        return any(field.value() != field.initial for field in self.rule_fields())

    def rules(self) -> Rules:
        data = self.cleaned_data
        most = None if data["per_roll"] == "any" else int(data["per_roll"])
        return Rules(int(data["tiles"]), OneDie(data["one_die"]), most, Scoring(data["score"]))


class Entrant(NamedTuple):
    """Somebody on the form, as typed and not yet checked."""

    name: str = ""
    adds: bool = False
    head_start: str = "0"


def entrants_in(fields: QueryDict, seats: int | None = None) -> list[Entrant]:
    seats = seats or min(small_number(fields.get("players", "")) or _USUAL_PLAYERS, MOST_PLAYERS)
    names, head_starts = (fields.getlist(name) + [""] * seats for name in ("player", "head_start"))
    return [
        Entrant(tidy(names[s]), str(s + 1) in fields.getlist("adds"), head_starts[s] or "0")
        for s in range(seats)
    ]


def with_entrants(fields: QueryDict, entrants: list[Entrant]) -> QueryDict:
    changed = fields.copy()
    changed["players"] = str(len(entrants) or 1)
    changed.setlist("player", [entrant.name for entrant in entrants])
    changed.setlist("adds", [str(n) for n, entrant in enumerate(entrants, 1) if entrant.adds])
    changed.setlist("head_start", [entrant.head_start for entrant in entrants])
    return changed


def computers_name(character: Character) -> str:
    return character.title()


class NewGameForm(RulesForm):
    players = choice(
        gettext_lazy("How many players?"), {n: n for n in range(1, MOST_PLAYERS + 1)}, _PLAYER_COUNT
    )
    players.initial = str(_USUAL_PLAYERS)
    computer = forms.ChoiceField(
        choices=[(character.value, computers_name(character)) for character in Character],
        required=False,
        error_messages={"invalid_choice": gettext_lazy("Choose Gentle, Middling or Sharp.")},
    )
    head_start = forms.MultipleChoiceField(
        choices=[(str(tiles), tiles) for tiles in ("", *HEAD_STARTS)],
        required=False,
        error_messages={"invalid_choice": gettext_lazy("A head start is from 0 to 3 tiles.")},
    )
    quick = forms.BooleanField(required=False, widget=forms.TextInput)  # so that "0" is off
    dice = choice(gettext_lazy("Dice"), words.DICE)
    layout = choice(gettext_lazy("How will you sit?"), _LAYOUTS)
    layout.initial = Layout.PASS.value
    real_dice = forms.BooleanField(required=False, widget=forms.TextInput)
    adds = forms.MultipleChoiceField(choices=_SEAT_NUMBERS, required=False)
    length = choice(gettext_lazy("How long?"), words.LENGTH)
    # These two come with a link to someone's dice.
    from_link = forms.BooleanField(required=False, widget=forms.HiddenInput)
    seat = forms.ChoiceField(
        choices=_SEAT_NUMBERS,
        required=False,
        error_messages={"invalid_choice": _NO_SUCH_SEAT},
    )
    code = forms.CharField(
        label=gettext_lazy("Dice code (if you have one)"),
        required=False,
        widget=forms.TextInput(CODE_INPUT),
    )

    def __init__(self, data: QueryDict) -> None:
        super().__init__(data)
        self.as_typed = data
        self.name_errors: dict[int, str] = {}

    def clean_code(self) -> str:
        try:
            return read_code(self.cleaned_data["code"]) if self.cleaned_data["code"] else ""
        except ValueError as error:
            self.fields["code"].widget.attrs["autofocus"] = True  # it is off a phone's screen
            why = gettext(
                "That is not a dice code. A code has %(length)d letters and numbers, and no U."
            )
            raise forms.ValidationError(why % {"length": DICE_CODE_LENGTH}) from error

    def clean(self) -> None:
        data = self.cleaned_data
        chosen = "length" in data and "score" in data
        if chosen and not can_play_to(Length(data["length"]), Scoring(data["score"])):
            self.add_error(
                "length", gettext("Playing to 100 needs the score that adds up the open tiles.")
            )
        if any(map(tidy, self.as_typed.getlist("player")[MOST_PLAYERS:])) and "players" in data:
            self.add_error("players", _PLAYER_COUNT)
        if data.get("computer") and data.get("players") == str(MOST_PLAYERS):
            self.add_error("computer", gettext("Every seat is taken. Leave one for the computer."))
        if data.get("real_dice") and (data.get("computer") or data.get("code")):
            why = gettext("With real dice there is no dice code, and the computer cannot play.")
            self.add_error("real_dice", why)
        seen = {same_name_key(data.get("computer", ""))}
        for seat, name in enumerate(self._names()):
            if name and (fault := fault_in_name(name, LONGEST_NAME)):
                self.name_errors[seat] = fault
            elif name and same_name_key(name) in seen:
                self.name_errors[seat] = gettext("Someone already has that name. Add a letter.")
            seen.add(same_name_key(name))
        if self.name_errors:
            raise forms.ValidationError(gettext("Check the names."))

    def entrants(self) -> list[Entrant]:
        return entrants_in(self.as_typed)

    def has_help(self) -> bool:
        return any(each.adds or each.head_start != "0" for each in self.entrants())

    def has_more_choices(self) -> bool:
        """Whether the folded part holds anything that should be seen."""
        names = ("dice", "length", "real_dice", "quick", "code")
        return any(
            self[name].errors or (self[name].value() or None) != self[name].initial
            for name in names
        )

    def setup(self) -> Setup:
        names, data = self._names(), self.cleaned_data
        for seat in range(len(names)):
            taken = set(map(same_name_key, names))
            defaults = (f"Player {number}" for number in count(seat + 1))
            names[seat] = names[seat] or next(n for n in defaults if same_name_key(n) not in taken)
        head_starts = [int(entrant.head_start) for entrant in self.entrants()]
        computer = Character(data["computer"]) if data["computer"] else None
        if computer:
            names.append(computers_name(computer))
            head_starts.append(0)
        is_borrowing = data["code"] and data["seat"]
        return Setup(
            self.rules(),
            tuple(names),
            DiceMode(data["dice"]),
            Length(data["length"]),
            borrowed_seat=int(data["seat"]) - 1 if is_borrowing else 0,
            head_starts=tuple(head_starts) if any(head_starts) else (),
            computer=computer,
            real_dice=data["real_dice"],
        )

    def adders(self) -> frozenset[int]:
        seats = (int(number) - 1 for number in self.cleaned_data["adds"])
        return frozenset(seat for seat in seats if seat < int(self.cleaned_data["players"]))

    def is_from_a_friend(self) -> bool:
        return bool(self["from_link"].value() and self["code"].value())

    def to_remember(self) -> dict[str, list[str]]:
        """The fields to offer next time: all but the dice code, so that the dice are new."""
        data = self.cleaned_data
        kept = [*RulesForm.base_fields, "computer", "dice", "layout", "length"]
        chosen = {name: [data[name]] for name in kept} | {"real_dice": ["1"] * data["real_dice"]}
        return chosen | dict(with_entrants(QueryDict(), self.entrants()).lists())

    def _names(self) -> list[str]:
        return (
            [entrant.name for entrant in self.entrants()] if "players" in self.cleaned_data else []
        )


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
    people = len(setup.players[: setup.computer_seat])
    fields = {"code": spell_code(code), "players": people, **rules_fields(setup.rules)}
    if setup.computer:
        fields["computer"] = setup.computer
    if setup.head_starts:
        fields["head_start"] = setup.head_starts[:people]
    if setup.borrowed_seat:
        fields["seat"] = setup.borrowed_seat + 1
    return urlencode(fields if setup.shares_dice else fields | {"dice": setup.dice}, doseq=True)
