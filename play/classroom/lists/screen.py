"""What the class list's page shows of the names, and says once they are saved."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from django.utils.translation import gettext, gettext_lazy, ngettext, pgettext_lazy

from play.base.names import same_name_key
from play.board.words import listed
from play.classroom.lists.matches import is_another_class, obvious_pairs
from play.classroom.lists.preview import NEW, SOMEONE_ELSE, MatchedName, Preview, Typed
from play.classroom.models import LONGEST_NAME, Pupil

_NEW, _EXISTING, _CHECK, _RENAMED, _LEFT_OUT = "New", "Existing", "Check", "Renamed", "Left out"
_STATUS_NAMES = {
    _NEW: gettext_lazy("New"),
    _EXISTING: gettext_lazy("Existing"),
    _CHECK: pgettext_lazy("a name that needs checking", "Check"),
    _RENAMED: gettext_lazy("Renamed"),
    _LEFT_OUT: gettext_lazy("Left out"),
}
_MOST_NAMED = 8
# Every new name beside every unmatched pupil could make 14,400 choices. Past this many, a name
# lists the pupils only once the teacher asks.
_MOST_CHOICES = 1000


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
    def status_name(self) -> str:
        return str(_STATUS_NAMES[self.status])

    @property
    def chosen(self) -> str:
        if self.row and self.row.existing:
            return str(self.row.existing.pk)
        return self.row.answer if self.row else self.typed.answer

    @property
    def is_a_short_question(self) -> bool:
        return self.status == _CHECK and self.chosen != SOMEONE_ELSE

    @property
    def needs_a_look(self) -> bool:
        return self.status == _CHECK or bool(self.warning or (self.row and self.row.error))

    @property
    def value_for_new(self) -> str:
        """Blank until the teacher chooses, so that an edited name is matched afresh."""
        return "" if self.status == _NEW and self.chosen != NEW else NEW


@dataclass(frozen=True)
class NamesScreen:
    """What saving would do."""

    preview: Preview
    typed: list[Typed]
    status_names = _STATUS_NAMES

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
        here, grouped = len(rows) - new - unsure, len(self.preview.groups)
        return _sentences(
            (ngettext("%(n)s new pupil.", "%(n)s new pupils.", new), new),
            (ngettext("%(n)s is here already.", "%(n)s are here already.", here), here),
            (ngettext("%(n)s name needs a check.", "%(n)s names need a check.", unsure), unsure),
            (ngettext("%(n)s goes in a group.", "%(n)s go in groups.", grouped), grouped),
        )

    @cached_property
    def obvious(self) -> dict[int, Pupil]:
        """By its place, each Check that only one pupil could be."""
        preview = self.preview
        if is_another_class([row.name for row in preview.rows], [p.name for p in preview.pupils]):
            return {}
        rows = {place: item.row for place, item in enumerate(self.rows) if item.row}
        names = {place: row.name[:LONGEST_NAME] for place, row in rows.items() if row.is_open}
        pupils = {p.pk: p for p in self.preview.unmatched if p not in self.preview.leavers}
        pairs = obvious_pairs(
            names, {pk: pupil.name for pk, pupil in pupils.items()}, preview.absent
        )
        return {place: pupils[pk] for place, pk in pairs.items() if not rows[place].answer}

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
            warning = gettext(
                "Two pupils have this name. Can you add something to tell them apart?"
            )
        elif row.may_hold_a_note:
            warning = gettext(
                "Is this only a name? Children will see all of it, so take out any note."
            )
        if row.existing:
            status, choices = _RENAMED if is_renamed else _EXISTING, [row.existing]
        else:
            status, choices = _CHECK if row.is_open else _NEW, row.maybe
            if row.answer == SOMEONE_ELSE or (lists_everyone and not row.is_open):
                choices = unmatched
        has_more = any(pupil not in choices for pupil in unmatched[: len(choices) + 1])
        return NameRow(typed, row, status, choices, has_more and choices != unmatched, warning)

    def _left_out(self, typed: Typed) -> NameRow:
        choices = [pupil for pupil in self.preview.unmatched if str(pupil.pk) == typed.answer]
        return NameRow(typed, None, _LEFT_OUT, choices)


def what_was_saved(preview: Preview) -> str:
    added, renamed, removed = len(preview.newcomers), len(preview.renames), len(preview.leavers)
    same = sum(bool(row.existing) for row in preview.rows) - renamed
    grouped = len(preview.groups)
    sentences = _sentences(
        (ngettext("%(n)s pupil was added.", "%(n)s pupils were added.", added), added),
        (ngettext("%(n)s pupil was renamed.", "%(n)s pupils were renamed.", renamed), renamed),
        (ngettext("%(n)s pupil was removed.", "%(n)s pupils were removed.", removed), removed),
        (
            ngettext("%(n)s was in the class already.", "%(n)s were in the class already.", same),
            same,
        ),
        (ngettext("%(n)s was put in a group.", "%(n)s were put in groups.", grouped), grouped),
    )
    return " ".join(sentences if added else [gettext("Nobody was added."), *sentences])


def same_name_warning(names: list[str]) -> str:
    return ngettext(
        "More than one pupil is called %(names)s. You can rename one to tell them apart.",
        "These names are shared: %(names)s. You can rename pupils to tell them apart.",
        len(names),
    ) % {"names": listed(names[:_MOST_NAMED])}


def _sentences(*counts: tuple[str, int]) -> list[str]:
    return [sentence % {"n": n} for sentence, n in counts if n]
