"""What the class list's page posts. The page holds all of the list; the server keeps none of it."""

import re
from collections.abc import Collection, Iterable, Mapping
from hashlib import sha256
from typing import Any

from django import forms
from django.core.files.uploadedfile import UploadedFile
from django.utils.translation import get_language, gettext, gettext_lazy

from play.base.http import row_id, small_number
from play.classroom.lists.preview import Typed
from play.classroom.lists.reader import Sheet, read_file, why_too_large
from play.classroom.lists.refusals import MOST_SHEETS, UnreadableFile
from play.classroom.models import Classroom, Pupil
from play.classroom.roster.class_list import Hints, named_like, read_class_list
from play.classroom.roster.people import Use
from play.classroom.roster.table import MOST_COLUMNS

_ORDERS = [(order, order) for order in ("first", "other", "cells")]
_NOT_A_CHOICE = {
    "invalid_choice": gettext_lazy("That choice is not on this page. Press “Preview” again.")
}


class _Several(forms.Field):
    """Every value that is posted under one name."""

    widget = forms.MultipleHiddenInput

    def __init__(self) -> None:
        super().__init__(required=False)

    def to_python(self, value: Any) -> list[str]:
        return [*(value or [])]


class ClassListForm(forms.Form):
    """The list, pasted or uploaded, and what the teacher has said about how to read it."""

    list = forms.Field(required=False)  # a CharField would refuse a list with a stray NUL in it
    file = forms.FileField(required=False, allow_empty_file=True)
    order = forms.ChoiceField(required=False, choices=_ORDERS, error_messages=_NOT_A_CHOICE)
    # The keys of lines that are pupils, and of lines that are not. One value may hold several.
    bring = _Several()
    drop = _Several()
    pick = forms.CharField(required=False)  # a button's use for each column, overruling the menus
    # A workbook's sheets, the one on show, and the one that was just asked for.
    sheet_name = _Several()
    sheet_text = _Several()
    sheet = forms.CharField(required=False)
    open_sheet = forms.CharField(required=False)
    # How the names on the page were read.
    previewed = forms.CharField(required=False)
    shape = forms.CharField(required=False)
    chosen = forms.BooleanField(required=False)  # whether `columns` were her choice
    columns = forms.CharField(required=False)
    rows = forms.CharField(required=False)  # a digest of the `keep-` ticks
    accents = forms.CharField(required=False)  # a digest of the text, if its encoding was a guess

    def __init__(self, *args: Any, classroom: Classroom, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.classroom = classroom
        self.text: str = self.data.get("list", "")
        self.sheets: tuple[Sheet, ...] = ()
        self.sheet_on_show: int | None = None
        self.is_another_list = False  # so nothing that was said about the last one applies

    def clean_file(self) -> tuple[Sheet, ...]:
        upload: UploadedFile | None = self.cleaned_data["file"]
        if not upload:
            return ()
        try:
            return tuple(read_file(upload.name or "", upload.read(), get_language()))
        except UnreadableFile as refusal:
            raise forms.ValidationError(gettext(str(refusal))) from refusal

    def clean(self) -> None:
        self._choose_the_text()
        if refusal := why_too_large(self.text):
            raise forms.ValidationError(gettext(refusal))

    @property
    def refusal(self) -> str:
        return next((str(errors[0]) for errors in self.errors.values()), "")

    @property
    def has_guessed_accents(self) -> bool:
        if self.is_another_list:
            return self.sheets[0].is_a_guess
        return self.data.get("accents") == digest(self.text)

    def hints(self, pupils: Iterable[Pupil]) -> Hints:
        class_name, names = self.classroom.name, [pupil.name for pupil in pupils]
        if self.is_another_list:
            return Hints(class_name, names)
        data, uses = self.cleaned_data, self._uses()
        is_her_choice = (
            data["chosen"] or "pick" in self.data or ",".join(uses) != data.get("columns")
        )
        return Hints(
            class_name,
            names,
            order=data["order"],
            uses=uses if is_her_choice else (),
            shape=data.get("shape", ""),
            brought=set(" ".join(data["bring"]).split()),
            dropped=set(" ".join(data["drop"]).split()),
            kept=self._values_of("keep-") | self._values_of("only-"),  # a button overrules ticks
        )

    def has_changed_since_its_preview(self) -> bool:
        data, uses = self.cleaned_data, ",".join(self._uses())
        is_edited = data.get("previewed") not in ("", digest(self.text))
        is_edited |= data.get("rows") not in ("", digest_of_ticks(self._values_of("keep-")))
        return self.is_another_list or is_edited or uses not in ("", data.get("columns"))

    def _choose_the_text(self) -> None:
        data = self.cleaned_data
        if uploaded := data.get("file"):
            self.sheets, wanted = uploaded, self._likeliest(uploaded)
        else:
            posted = zip(data["sheet_name"][:MOST_SHEETS], data["sheet_text"], strict=False)
            self.sheets = tuple(Sheet(name, text) for name, text in posted)
            self.sheet_on_show = small_number(data.get("sheet", ""))
            wanted = small_number(data.get("open_sheet", ""))
        if wanted is not None and wanted < len(self.sheets):
            self.text, self.sheet_on_show = self.sheets[wanted].text, wanted
            self.is_another_list = True

    def _likeliest(self, sheets: tuple[Sheet, ...]) -> int | None:
        """The sheet with the class's name, or else the first with a heading over names."""
        names = [sheet.name for sheet in sheets]
        if len(sheets) == 1:
            return 0
        if name := named_like(self.classroom.name, names):
            return names.index(name)
        lists = (read_class_list(sheet.text, Hints()) for sheet in sheets)
        return next((i for i, found in enumerate(lists) if found.heading or found.pupils[3:]), 0)

    def _values_of(self, prefix: str) -> dict[str, Collection[str]]:
        values = self.fields["bring"].widget.value_from_datadict
        names = (name for name in self.data if name.startswith(prefix))
        return {name.removeprefix(prefix): values(self.data, {}, name) for name in names}

    def _uses(self) -> tuple[Use, ...]:
        menus = [self.data.get(f"column-{column}") for column in range(MOST_COLUMNS)]
        chosen = pick.split(",") if (pick := self.data.get("pick")) else menus
        return tuple(Use(use) for use in chosen if use in tuple(Use))


class NamesForm(forms.Form):
    """The names in the preview, as the teacher has edited, matched and ticked them."""

    name = _Several()
    leave_out = _Several()  # places among the names
    remove = _Several()  # pupils' ids
    sure = forms.CharField(required=False)  # the ids that the teacher has agreed to remove
    newest = forms.CharField(required=False)
    added = forms.CharField(required=False)  # `newest_addition`, when the preview was made
    accept = forms.CharField(required=False)  # "place:pupil" for each obvious match

    def typed(self) -> list[Typed]:
        rows = []
        accepted = dict(re.findall(r"\b(\d+):(\d+)", self.cleaned_data.get("accept", "")))
        for place, name in enumerate(self.cleaned_data["name"]):
            key, pupil, as_read = [*self.data.get(f"read-{place}", "").split(" ", 2), "", ""][:3]
            is_left_out = str(place) in self.cleaned_data["leave_out"]
            answer = self.data.get(f"is-{place}") or accepted.get(str(place), "")
            rows.append(Typed(name, answer, is_left_out, key, as_read, row_id(pupil)))
        return rows

    def leaving(self) -> set[int]:
        return set(map(row_id, self.cleaned_data["remove"]))

    def newest_seen(self) -> int:
        return row_id(self.cleaned_data.get("newest", ""))

    def addition_seen(self) -> int | None:
        return row_id(added) if (added := self.cleaned_data.get("added")) else None

    def has_agreed_to_remove(self, pupils: list[Pupil]) -> bool:
        return {str(pupil.pk) for pupil in pupils} <= set(self.cleaned_data.get("sure", "").split())


def digest_of_ticks(ticks: Mapping[str, Collection[str]]) -> str:
    return digest(repr(sorted((key, value) for key in ticks for value in ticks[key])))


def digest(text: str) -> str:
    return sha256(" ".join(text.split()).encode()).hexdigest()
