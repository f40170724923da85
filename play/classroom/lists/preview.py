"""Match a class list's names with the register, and save the result.

Matching is done afresh on the edited names each time, so saving twice adds nobody twice.
"""

import re
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from django.utils.translation import gettext, ngettext

from play.base.forms import fault_in_name
from play.base.names import is_visible, same_name_key, tidy, without_accents
from play.classroom.classes.removal import remove_pupils
from play.classroom.lists.matches import Match, exact_matches, match
from play.classroom.models import LONGEST_NAME, MOST_PUPILS, Classroom, Pupil
from play.practice.animals import free_animals

NEW = "new"
SOMEONE_ELSE = "other"  # than the pupils who were suggested
# Such as "(SEN)", "- nut allergy" or "EAL" after a name.
_NOTE = re.compile(r"[(\[:/*]| [-–—] |[a-z] [A-Z]{3,}\b|\b(?:table|group|boys|girls)\b")


class Typed(NamedTuple):
    """One name in the preview, as the teacher left it."""

    name: str
    answer: str = ""  # to "who is this?": a pupil's id, NEW, SOMEONE_ELSE, or nothing yet
    is_left_out: bool = False
    key: str = ""  # of the line that it came from
    as_read: str = ""  # the name before any edit
    read_as_pupil: int = 0  # the pupil who had that name then

    @property
    def is_edited(self) -> bool:
        return bool(self.as_read) and tidy(self.name) != self.as_read

    @property
    def is_wanted(self) -> bool:
        return bool(self.name.strip()) and not self.is_left_out


class MatchedName(NamedTuple):
    name: str
    existing: Pupil | None  # who this is, by their name or by the teacher's answer
    maybe: list[Pupil]
    answer: str
    error: str

    @property
    def may_hold_a_note(self) -> bool:
        return not self.existing and bool(_NOTE.search(self.name[: 2 * LONGEST_NAME]))

    @property
    def is_open(self) -> bool:
        """Whether the teacher has still to say who this is."""
        is_unanswered = self.answer == SOMEONE_ELSE or (bool(self.maybe) and not self.answer)
        return not self.existing and is_unanswered

    @property
    def is_new(self) -> bool:
        return not self.existing and not self.is_open


@dataclass(frozen=True)
class Preview:
    classroom: Classroom
    pupils: list[Pupil]
    rows: list[MatchedName]
    renames: dict[Pupil, str] = field(default_factory=dict)
    leavers: list[Pupil] = field(default_factory=list)
    groups: dict[int, str] = field(default_factory=dict)  # by place among the rows
    absent: Sequence[str] = ()  # names in the list that are not pupils, such as leavers

    @classmethod
    def of(
        cls,
        classroom: Classroom,
        typed: Sequence[Typed | tuple[str, str]],
        leaving: Collection[int] = (),
        newest_seen: int = 0,
        groups: Mapping[str, str] | None = None,
        absent: Sequence[str] = (),
    ) -> "Preview":
        """`newest_seen` is the highest id among the pupils when the teacher gave her answers.

        `groups` has a cell of the list for each `Typed.key`.
        """
        pupils = classroom.register()
        wanted = [row for row in (Typed(*row) for row in typed) if row.is_wanted]
        rows = _rows(wanted, pupils, leaving, newest_seen, absent)
        renames = {
            row.existing: row.name
            for row, as_typed in zip(rows, wanted, strict=True)
            if row.existing and _is_a_rename(as_typed, row.existing)
        }
        matched = {row.existing for row in rows}
        leavers = [pupil for pupil in pupils if pupil.pk in leaving and pupil not in matched]
        cells = [(groups or {}).get(row.key, "") for row in wanted]
        return cls(classroom, pupils, rows, renames, leavers, _groups(cells, pupils), absent)

    @property
    def newcomers(self) -> list[str]:
        return [row.name for row in self.rows if row.is_new]

    @cached_property
    def unmatched(self) -> list[Pupil]:
        matched = {row.existing for row in self.rows}
        return [pupil for pupil in self.pupils if pupil not in matched]

    @property
    def shared_names(self) -> list[str]:
        """The new names that two pupils will have, once this is saved."""
        staying = [self.renames.get(p, p.name) for p in self.pupils if p not in self.leavers]
        times = Counter(map(same_name_key, [*staying, *self.newcomers]))
        changed = {same_name_key(name): name for name in [*self.newcomers, *self.renames.values()]}
        return [name for key, name in changed.items() if times[key] > 1]

    @property
    def obstacle(self) -> str:
        """Why this cannot be saved yet, if it cannot."""
        if (size := len(self.pupils) - len(self.leavers) + len(self.newcomers)) > MOST_PUPILS:
            return too_many(size)
        if any(row.error for row in self.rows):
            return gettext("Check the names marked below.")
        if any(row.is_open for row in self.rows):
            return gettext("Say who each name marked “Check” is.")
        return ""

    def is_up_to_date(self) -> bool:
        """Whether the register is still the one that the names were matched with."""
        now = self.classroom.pupils.values_list("pk", "name")
        return set(now) == {(pupil.pk, pupil.name) for pupil in self.pupils}

    def save(self) -> None:
        if self.leavers:
            remove_pupils(self.classroom.pupils.filter(pk__in=[p.pk for p in self.leavers]))
        renamed = [Pupil(pk=pupil.pk, name=name) for pupil, name in self.renames.items()]
        Pupil.objects.bulk_update(renamed, ["name"])
        animals = free_animals(p.animal for p in self.pupils if p not in self.leavers)
        rows = [(row, self.groups.get(place, "")) for place, row in enumerate(self.rows)]
        added = Pupil.objects.bulk_create(
            Pupil(classroom=self.classroom, name=row.name, animal=next(animals), group=group)
            for row, group in rows
            if row.is_new
        )
        self.classroom.note_additions(added)
        placed = [Pupil(pk=r.existing.pk, group=group) for r, group in rows if r.existing and group]
        Pupil.objects.bulk_update(placed, ["group"])


def _groups(cells: list[str], pupils: list[Pupil]) -> dict[int, str]:
    """A blank cell changes nothing, and "red" joins the group that is already spelt "Red"."""
    spelt = {same_name_key(pupil.group): pupil.group for pupil in pupils}
    names = (tidy(cell[:LONGEST_NAME])[:LONGEST_NAME] for cell in cells)
    return {
        place: spelt.setdefault(same_name_key(name), name)
        for place, name in enumerate(names)
        if is_visible(name)
    }


def too_many(size: int) -> str:
    return ngettext(
        "A class can have %(most)s pupil at most, and that would make %(size)s.",
        "A class can have %(most)s pupils at most, and that would make %(size)s.",
        MOST_PUPILS,
    ) % {"most": MOST_PUPILS, "size": size}


def _rows(
    typed: list[Typed],
    pupils: list[Pupil],
    leaving: Collection[int],
    newest_seen: int,
    absent: Sequence[str],
) -> list[MatchedName]:
    """The teacher's answers come first. Names are matched with the pupils who remain."""
    by_answer = {str(pupil.pk): pupil for pupil in pupils}
    by_id = {pupil.pk: pupil for pupil in pupils}
    answers = [r.answer if r.answer in (NEW, SOMEONE_ELSE, *by_answer) else "" for r in typed]
    names = [tidy(row.name) for row in typed]
    free = {pupil.pk: pupil.name for pupil in pupils if str(pupil.pk) not in answers}

    def those(wanted: str) -> dict[int, str]:
        return {
            i: names[i][: LONGEST_NAME + 1] for i, answer in enumerate(answers) if answer == wanted
        }

    # A name marked "new" that matches a pupil added since is the second post of a double-click.
    added = exact_matches(those(NEW), {pk: name for pk, name in free.items() if pk > newest_seen})
    matches = match(
        those(""), {pk: n for pk, n in free.items() if pk not in added.values()}, absent
    )

    times_chosen = Counter(answers)
    rows = []
    for place, (name, answer) in enumerate(zip(names, answers, strict=True)):
        found = matches.get(place, Match(added.get(place)))
        existing = by_answer.get(answer) or by_id.get(found.existing or 0)
        maybe = [by_id[pk] for pk in found.maybe if pk not in leaving]
        error = fault_in_name(name, LONGEST_NAME)
        if answer in by_answer and times_chosen[answer] > 1:
            error = gettext("Two names cannot be the same pupil.")
        rows.append(MatchedName(name, existing, maybe, answer, error))
    return rows


def _is_a_rename(typed: Typed, pupil: Pupil) -> bool:
    name = tidy(typed.name)
    if typed.is_edited:
        return name != pupil.name
    if typed.read_as_pupil == pupil.pk:  # if the names differ now, another tab has renamed them
        return False
    # An office's list in capitals, or without accents, must not spoil the name that is here.
    theirs = same_name_key(pupil.name)
    return same_name_key(name) not in (theirs, without_accents(theirs))
