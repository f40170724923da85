"""Paste or upload a class list, check the preview, and save.

Reading and matching can take a while, so both are done before the lock is taken.
"""

from dataclasses import dataclass

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.functional import Promise
from django.utils.translation import gettext_lazy

from play.base.http import form_page
from play.base.locking import lock_session, locks_for_itself, unlock_session
from play.classroom.accounts.access import class_of, for_class
from play.classroom.lists.forms import ClassListForm, NamesForm, digest
from play.classroom.lists.preview import Preview, Typed, too_many
from play.classroom.lists.reading import ReadingScreen
from play.classroom.lists.screen import (
    NamesScreen,
    same_name_warning,
    what_was_saved,
)
from play.classroom.lists.stale import newest_addition, without_the_deleted
from play.classroom.models import MOST_PUPILS, Classroom
from play.classroom.roster.class_list import ClassList, read_class_list

_NO_NAMES = gettext_lazy("No names were found. Try one name on each line.")
_NO_NAME_COLUMN = gettext_lazy("No names were found. Choose the columns that hold them.")
_CHOOSE_A_CLASS = gettext_lazy("That list has several classes in it. Choose yours.")
_UNDECIDED = gettext_lazy("Nothing is saved yet. Answer the question below first.")
_CHANGED_MEANWHILE = gettext_lazy(
    "The class has just been changed somewhere else. Check, and save again."
)
_NOT_SAVED_YET = gettext_lazy(
    "Nothing is saved yet. The list has changed, so check these names first."
)
_DELETED_SINCE = gettext_lazy(
    "Nothing is saved yet. Someone has been deleted from the class since this preview, "
    "so any name that could be theirs is now left out. Check, and save again."
)


@locks_for_itself
@form_page
@for_class
def paste(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    if request.method != "POST":
        return _Page(request, ClassListForm(classroom=classroom)).show()
    return _Page.posted(request, classroom).show_afresh()


@locks_for_itself
@form_page
@for_class
def save(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    if request.method != "POST":
        return redirect("class-list", classroom.pk)
    page = _Page.posted(request, classroom)
    typed = page.names.typed()
    if page.form.errors or not typed or page.form.has_changed_since_its_preview():
        return page.show_afresh(notice=_NOT_SAVED_YET)
    if page.class_list and page.class_list.is_undecided:
        return page.show_afresh(error=_UNDECIDED)
    if page.class_list and _has_lines_just_brought_back(page.class_list, typed):
        typed = _with_her_changes(page.class_list, typed)
    if (size := sum(row.is_wanted for row in typed)) > MOST_PUPILS:
        page.form.text = page.form.text or "\n".join(row.name for row in typed)
        return page.show(error=too_many(size))

    preview = page.preview_of(typed)
    seen = page.names.newest_seen(), page.names.addition_seen()
    if (checked := without_the_deleted(preview, typed, *seen)) != typed:
        return page.show(NamesScreen(page.preview_of(checked), checked), error=_DELETED_SINCE)
    if preview.obstacle:
        return page.show(NamesScreen(preview, typed), error=preview.obstacle)
    if not page.names.has_agreed_to_remove(preview.leavers):
        return page.show(NamesScreen(preview, typed), asks_to_remove=True)
    if not _save_if_unchanged(request, preview):
        return page.show(NamesScreen(page.preview_of(typed), typed), error=_CHANGED_MEANWHILE)
    messages.success(request, what_was_saved(preview))
    if preview.shared_names:
        messages.warning(request, same_name_warning(preview.shared_names))
    return redirect("class", classroom.pk)


def _save_if_unchanged(request: HttpRequest, preview: Preview) -> bool:
    classroom = preview.classroom
    lock_session(request)
    class_of(request, classroom.pk)  # holds the class, and checks that it is still hers
    if not preview.is_up_to_date():
        unlock_session(request)
        return False
    preview.save()
    return True


def _has_lines_just_brought_back(class_list: ClassList, typed: list[Typed]) -> bool:
    shown = {row.key for row in typed}
    return any(
        entry.key in class_list.hints.brought and entry.key not in shown
        for entry in class_list.pupils
    )


def _with_her_changes(class_list: ClassList, before: list[Typed]) -> list[Typed]:
    """The names as just read, keeping each edit, answer and tick whose line is still there."""
    earlier = {row.key: row for row in before}
    rows = []
    for entry, name in zip(class_list.pupils, class_list.names, strict=True):
        old = earlier.get(entry.key, Typed(name))
        is_still_apt = old.is_edited or old.as_read == name
        fresh = Typed(name, is_left_out=old.is_left_out, key=entry.key, as_read=name)
        rows.append(old if is_still_apt else fresh)
    return rows


@dataclass
class _Page:
    request: HttpRequest
    form: ClassListForm
    class_list: ClassList | None = None

    def __post_init__(self) -> None:
        self.names = NamesForm(self.request.POST)
        self.names.full_clean()

    @classmethod
    def posted(cls, request: HttpRequest, classroom: Classroom) -> "_Page":
        form = ClassListForm(request.POST, request.FILES, classroom=classroom)
        # A refused file leaves the list that was there before as it was.
        if set(form.errors) - {"file"} or not form.text.strip():
            return cls(request, form)
        hints = form.hints(classroom.pupils.all())
        return cls(request, form, read_class_list(form.text, hints))

    def preview_of(self, typed: list[Typed]) -> Preview:
        leaving = set() if self.form.is_another_list else self.names.leaving()
        groups = self.class_list.groups if self.class_list else {}
        absent = [" ".join(each) for each in self.class_list.absent] if self.class_list else []
        newest = self.names.newest_seen()
        return Preview.of(self.form.classroom, typed, leaving, newest, groups, absent)

    def show_afresh(self, notice: str | Promise = "", error: str | Promise = "") -> HttpResponse:
        found = self.class_list
        if found and found.is_undecided and not found.pupils:
            return self.show()
        if not found or not found.pupils:
            has_columns = found and len(found.layout.uses) > 1
            return self.show(error=_NO_NAME_COLUMN if has_columns else _NO_NAMES)
        if (size := len(found.pupils)) > MOST_PUPILS:
            is_undecided = any(split.is_of_classes and not split.kept for split in found.splits)
            return self.show(error=_CHOOSE_A_CLASS if is_undecided else too_many(size))
        typed = _with_her_changes(found, [] if self.form.is_another_list else self.names.typed())
        return self.show(NamesScreen(self.preview_of(typed), typed), error, notice)

    def show(
        self,
        names: NamesScreen | None = None,
        error: str | Promise = "",
        notice: str | Promise = "",
        asks_to_remove: bool = False,
    ) -> HttpResponse:
        context = {
            "classroom": self.form.classroom,
            "form": self.form,
            "previewed": digest(self.form.text),
            "reading": ReadingScreen(self.class_list) if self.class_list else None,
            "names": names,
            "added": newest_addition(self.form.classroom),
            "error": self.form.refusal or error,
            "notice": notice,
            "asks_to_remove": asks_to_remove,
        }
        status = 422 if context["error"] else 200
        return render(self.request, "classroom/lists/page.html", context, status=status)
