"""Named groups, such as a class's tables. A group is the pupils who bear its name."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from play.base.http import form_page, posted, row_id, status_of
from play.base.names import alphabetical
from play.classroom.accounts.access import for_class
from play.classroom.classes.forms import AS_THE_CLASS, GroupForm
from play.classroom.classes.tasks import OwnTaskForm
from play.classroom.models import Classroom, Pupil
from play.practice.tasks.plans import Task

_USUAL_TARGET = 10  # what the task form takes when a post names none
ONE_TAP_TASKS = {
    "": AS_THE_CLASS,
    Task.MINE: gettext_lazy("My box"),
    Task.MAKE: gettext_lazy("Make 10"),
    Task.GAME: gettext_lazy("The game"),
}


class NamedGroup(NamedTuple):
    name: str
    pupils: list[Pupil]

    @property
    def task(self) -> str | None:
        """The one-tap task that every pupil in the group has, or None."""
        task, *others = {
            None if pupil.task == Task.MAKE and pupil.size != _USUAL_TARGET else pupil.task
            for pupil in self.pupils
        }
        return None if others else task


def groups_among(pupils: Iterable[Pupil]) -> list[NamedGroup]:
    members = defaultdict(list)
    for pupil in pupils:
        members[pupil.group].append(pupil)
    return [NamedGroup(name, members[name]) for name in sorted(members, key=alphabetical) if name]


@form_page
@for_class
def edit(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    """Change the group that `?group=` names, or make a new one."""
    old_name, pupils = request.GET.get("group", ""), classroom.register()
    members = [pupil.pk for pupil in pupils if old_name and pupil.group == old_name]
    if "empty" in request.POST:
        classroom.pupils.filter(pk__in=members).update(group="")
        messages.success(request, _("The group is gone. Its pupils keep their tasks."))
        return redirect("class", classroom.pk)
    form = GroupForm(classroom, posted(request), old_name if members else "")
    was = set(map(row_id, request.POST.getlist("was"))) if form.is_bound else set(members)
    if not form.is_valid():
        context = {"classroom": classroom, "form": form, "was": sorted(was)}
        page = "classroom/classes/pupils/group.html"
        return render(request, page, context, status=status_of(form))
    # Only the ticks that were changed count, so an older tab does not undo a newer one.
    ticked = set(form.cleaned_data["pupil"])
    leavers = (was - ticked) & set(members)
    staying = set(members) - leavers if members else ticked
    classroom.pupils.filter(pk__in=leavers).update(group="")
    classroom.pupils.filter(pk__in=staying | (ticked - was)).update(group=form.cleaned_data["name"])
    messages.success(request, _("The group is saved."))
    return redirect("class", classroom.pk)


@form_page
@for_class
def set_task(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    """Set the task of whoever is now in `?group=`, or of the pupils whom Progress has grouped."""
    name, ids = request.GET.get("group"), set(map(row_id, request.POST.getlist("pupil")))
    pupils = [p for p in classroom.register() if (p.group == name if name else p.pk in ids)]
    back = redirect("progress" if request.POST.get("then") == "progress" else "class", classroom.pk)
    if not pupils:
        messages.warning(request, _("Nobody is in that group now, so no task was set."))
        return back
    form = OwnTaskForm(request.POST) if request.method == "POST" else OwnTaskForm.showing(pupils[0])
    if not form.is_valid() or request.method != "POST":
        context = {"classroom": classroom, "form": form, "name": name, "pupils": pupils}
        page = "classroom/classes/pupils/set_task.html"
        return render(request, page, context, status=status_of(form))
    count = Pupil.objects.filter(pk__in=[pupil.pk for pupil in pupils]).update(**form.columns())
    plan = form.plan() if form.cleaned_data["task"] else classroom.plan
    done = ngettext(
        "%(count)d pupil will get “%(task)s” from their next turn.",
        "%(count)d pupils will get “%(task)s” from their next turn.",
        count,
    )
    messages.success(request, done % {"count": count, "task": plan.name})
    return back
