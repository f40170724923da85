"""What the class list's page shows: the table, the names, and the lines left out."""

from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

from django.utils.translation import ngettext

from play.base.names import same_name_key
from play.classroom.lists.files import MOST_LINES
from play.classroom.lists.preview import NEW, SOMEONE_ELSE, MatchedName, Preview, Typed
from play.classroom.lists.reader.class_list import ClassList
from play.classroom.lists.reader.entries import Entry
from play.classroom.lists.reader.layout import Doubt
from play.classroom.lists.reader.omissions import Omission
from play.classroom.lists.reader.people import Use
from play.classroom.models import Pupil

USE_NAMES = {
    Use.FIRST: "First name",
    Use.SURNAME: "Surname",
    Use.PREFERRED: "Preferred name",
    Use.WHOLE: "Whole name",
    Use.IGNORE: "Ignore",
}
_DOUBTS = {
    Doubt.ONE_PAIR: "Is this two pupils, or one pupil’s surname and first name? That is a guess.",
    Doubt.ORDER: "Which is the first name and which the surname is a guess.",
    Doubt.COLUMNS: "Which columns hold the pupils’ names is a guess. Check the table.",
    Doubt.SIDE_BY_SIDE: "Each line seems to hold more than one pupil. That is a guess.",
}
_ROWS_IN_THE_TABLE = 4
_FEW_ENOUGH_TO_SHOW = 8
# Every new name beside every unmatched pupil could make 14,400 choices. Past this many, a name
# lists the pupils only once the teacher asks.
_MOST_CHOICES = 1000


class Column(NamedTuple):
    heading: str
    use: Use


@dataclass(frozen=True)
class ReadingScreen:
    """How the list was read."""

    class_list: ClassList
    use_names = USE_NAMES

    @property
    def doubts(self) -> list[str]:
        return [words for doubt, words in _DOUBTS.items() if doubt in self.class_list.layout.doubts]

    @property
    def switch_to(self) -> str:
        """The order that the teacher could try instead, if that is in doubt."""
        layout = self.class_list.layout
        if not layout.doubts & {Doubt.ORDER, Doubt.ONE_PAIR}:
            return ""
        return "first" if layout.is_switched else "other"

    @property
    def could_be_a_grid(self) -> bool:
        is_a_guess = Doubt.ORDER in self.class_list.layout.doubts and not self.class_list.heading
        return is_a_guess and len(self.columns) > 1

    @property
    def columns(self) -> list[Column]:
        heading, uses = self.class_list.heading, self.class_list.layout.uses
        return [Column(heading.marked(i) if heading else "", use) for i, use in enumerate(uses)]

    @property
    def first_rows(self) -> list[list[tuple[str, Use]]]:
        uses, entries = self.class_list.layout.uses, self.class_list.pupils
        entries = entries or [e for e in self.class_list.entries if e.reason is Omission.NO_NAME]
        lines = list(dict.fromkeys(entry.line for entry in entries))[:_ROWS_IN_THE_TABLE]
        return [[(line.marked(i), use) for i, use in enumerate(uses)] for line in lines]

    @cached_property
    def left_out(self) -> list[Entry]:
        return [entry for entry in self.class_list.entries if not entry.is_a_pupil][:MOST_LINES]

    @property
    def left_out_by_reason(self) -> list[tuple[str, list[Entry]]]:
        in_order = sorted(self.left_out, key=lambda entry: [*Omission, None].index(entry.reason))
        grouped = groupby(in_order, key=lambda entry: entry.reason)
        return [(reason.value, list(entries)) for reason, entries in grouped if reason]

    @property
    def leaves_out_more_than_headings(self) -> bool:
        return any(entry.reason is not Omission.HEADING for entry in self.left_out)

    @property
    def shows_left_out(self) -> bool:
        return self.leaves_out_more_than_headings and len(self.left_out) <= _FEW_ENOUGH_TO_SHOW

    @property
    def brought_back(self) -> list[str]:
        return [entry.key for entry in self.class_list.entries if entry.is_brought_back]


class NameRow(NamedTuple):
    typed: Typed
    row: MatchedName | None  # none if it is left out
    status: str
    choices: list[Pupil]  # who it could be
    has_more_choices: bool = False
    warning: str = ""

    @property
    def as_read(self) -> str:
        """For `NamesForm.typed` to read back."""
        typed, existing = self.typed, self.row.existing if self.row else None
        is_by_name = existing and not typed.answer and not typed.is_edited
        pupil = existing.pk if existing and is_by_name else typed.read_as_pupil
        return f"{typed.key} {pupil} {typed.as_read}"

    @property
    def chosen(self) -> str:
        if self.row and self.row.existing:
            return str(self.row.existing.pk)
        return self.row.answer if self.row else self.typed.answer

    @property
    def is_a_short_question(self) -> bool:
        return self.status == "Check" and self.chosen != SOMEONE_ELSE

    @property
    def needs_a_look(self) -> bool:
        return self.status == "Check" or bool(self.warning or (self.row and self.row.error))

    @property
    def value_for_new(self) -> str:
        """Blank until the teacher chooses, so that an edited name is matched afresh."""
        return "" if self.status == "New" and self.chosen != NEW else NEW


@dataclass(frozen=True)
class NamesScreen:
    """What saving would do."""

    preview: Preview
    typed: list[Typed]

    @cached_property
    def rows(self) -> list[NameRow]:
        preview, matched = self.preview, iter(self.preview.rows)
        unsettled = sum(not row.existing for row in preview.rows)
        lists_everyone = unsettled * len(preview.unmatched) <= _MOST_CHOICES
        shared = set(map(same_name_key, preview.shared_names))
        return [
            self._row(typed, next(matched), lists_everyone, shared)
            if typed.is_wanted
            else self._left_out(typed)
            for typed in self.typed
        ]

    @property
    def summary(self) -> list[str]:
        rows = self.preview.rows
        new, unsure = sum(row.is_new for row in rows), sum(row.is_open for row in rows)
        counts = [
            ("{n} new pupil.", "{n} new pupils.", new),
            ("{n} is here already.", "{n} are here already.", len(rows) - new - unsure),
            ("{n} name needs a check.", "{n} names need a check.", unsure),
        ]
        return _sentences(counts)

    @property
    def first_to_check(self) -> str:
        """The id of the first name that stands in the way of saving."""
        rows = enumerate(item.row for item in self.rows)
        return next((f"name-{i}" for i, row in rows if row and (row.is_open or row.error)), "")

    @property
    def newest(self) -> int:
        return max((pupil.pk for pupil in self.preview.pupils), default=0)

    @property
    def shows_the_missing(self) -> bool:
        """Unfolded for a list of the whole class, and not for a newcomer or two."""
        missing = len(self.preview.unmatched)
        return bool(self.preview.leavers) or 0 < 2 * missing <= len(self.preview.pupils)

    def _row(
        self, typed: Typed, row: MatchedName, lists_everyone: bool, shared: set[str]
    ) -> NameRow:
        unmatched, is_renamed = self.preview.unmatched, row.existing in self.preview.renames
        warning = ""
        if same_name_key(row.name) in shared and (is_renamed or not row.existing):
            warning = "Two pupils have this name. Can you add something to tell them apart?"
        elif row.may_hold_a_note:
            warning = "Is this only a name? Children will see all of it, so take out any note."
        if row.existing:
            status, choices = "Renamed" if is_renamed else "Existing", [row.existing]
        else:
            status, choices = "Check" if row.is_open else "New", row.maybe
            if row.answer == SOMEONE_ELSE or (lists_everyone and not row.is_open):
                choices = unmatched
        has_more = any(pupil not in choices for pupil in unmatched[: len(choices) + 1])
        return NameRow(typed, row, status, choices, has_more and choices != unmatched, warning)

    def _left_out(self, typed: Typed) -> NameRow:
        choices = [pupil for pupil in self.preview.unmatched if str(pupil.pk) == typed.answer]
        return NameRow(typed, None, "Left out", choices)


def what_was_saved(preview: Preview) -> str:
    unchanged = sum(bool(row.existing) for row in preview.rows) - len(preview.renames)
    counts = [
        ("{n} pupil was added.", "{n} pupils were added.", len(preview.newcomers)),
        ("{n} pupil was renamed.", "{n} pupils were renamed.", len(preview.renames)),
        ("{n} pupil was removed.", "{n} pupils were removed.", len(preview.leavers)),
        ("{n} was in the class already.", "{n} were in the class already.", unchanged),
    ]
    return " ".join([*([] if preview.newcomers else ["Nobody was added."]), *_sentences(counts)])


def same_name_warning(names: list[str]) -> str:
    return ngettext(
        "More than one pupil is called {names}. You can rename one to tell them apart.",
        "These names are shared: {names}. You can rename pupils to tell them apart.",
        len(names),
    ).format(names=", ".join(names[:_FEW_ENOUGH_TO_SHOW]))


def _sentences(counts: list[tuple[str, str, int]]) -> list[str]:
    return [ngettext(one, several, n).format(n=n) for one, several, n in counts if n]
