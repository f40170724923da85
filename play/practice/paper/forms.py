"""What the address of a page to print may ask for."""

import re

from django import forms

from play.practice.facts import PAIRS, STEP_NAMES, Pair, Step, Way
from play.practice.paper.worksheet import Worksheet
from play.rules.house_rules import BOX_SIZES
from play.web.forms import DefaultingForm, choice

_WAYS = {"both": tuple(Way), "add": (Way.TOTAL, Way.PART), "take": (Way.TAKE,)}
_FACT = re.compile(r"(\d\d?)[-+ ](\d\d?)", re.ASCII)  # a plus in an address arrives as a space
_NO_SUCH_FACT = "Those are not facts within 20. Choose a step instead."


class WorksheetForm(DefaultingForm):
    step = choice("Step", STEP_NAMES, "There is no such step. Choose one of these.")
    facts = forms.CharField(required=False)
    ways = choice("Ask", {"both": "Both", "add": "Adding", "take": "Taking away"})
    mix = forms.IntegerField(min_value=0, max_value=10**9, initial=0)

    def clean_facts(self) -> list[Pair]:
        found = [_FACT.fullmatch(fact) for fact in self.cleaned_data["facts"].split(",") if fact]
        pairs = [Pair.of(int(parts[1]), int(parts[2])) for parts in found if parts]
        if len(pairs) < len(found) or not set(pairs) <= set(PAIRS):
            raise forms.ValidationError(_NO_SUCH_FACT)
        return list(dict.fromkeys(pairs))

    def worksheet(self) -> Worksheet:
        data = self.cleaned_data
        pairs = data["facts"] or Step(data["step"]).pairs
        return Worksheet.of(pairs, _WAYS[data["ways"]], data["mix"])


class PaperBoxForm(DefaultingForm):
    tiles = choice("Tiles", {n: f"{n} tiles" for n in BOX_SIZES}, "A box has 9, 10 or 12 tiles.")
