"""Download a class as a file, and open one as a new class."""

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.text import slugify
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_safe

from play.base.errors import error_page
from play.base.http import form_page, posted, status_of
from play.base.locking import lock_session, takes_a_big_file, unlock_session
from play.classroom.accounts import receipts
from play.classroom.accounts.access import class_of, for_owner, for_teacher
from play.classroom.class_file import arrival
from play.classroom.class_file.columns import MOST_ANSWERS, MOST_BYTES, MOST_TURNS
from play.classroom.class_file.reader import UnusableFile, read_class_file
from play.classroom.class_file.writer import file_of
from play.classroom.models import Classroom, PupilTurn, Teacher
from play.classroom.progress.report_views import save_as


class ClassFileForm(forms.Form):
    file = forms.FileField(
        label=gettext_lazy("Class file"),
        help_text=gettext_lazy("“Download the class file”, on a class’s Lesson page, makes one."),
        error_messages={
            "required": gettext_lazy("Choose a file."),
            "empty": gettext_lazy("That file is empty. Download it again."),
        },
    )


@require_safe
@for_owner
def download(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    turns = PupilTurn.objects.filter(pupil__classroom=classroom)
    if turns.count() > MOST_TURNS or classroom.answers.count() > MOST_ANSWERS:
        advice = _("It could not be opened again. Move some of its pupils to another class first.")
        return error_page(request, 409, _("This class is too big for one file"), advice)
    packed = file_of(classroom)
    class_of(request, classroom.pk)  # it may have been deleted meanwhile
    name = slugify(f"{classroom.name} {classroom.teacher.today()}", allow_unicode=True)
    headers = save_as(f"{name}.shutbox")
    return HttpResponse(packed, content_type="application/octet-stream", headers=headers)


@takes_a_big_file(MOST_BYTES)
@form_page
@for_teacher
def open_class(request: HttpRequest, teacher: Teacher) -> HttpResponse:
    form = ClassFileForm(posted(request), request.FILES or None)
    if form.is_valid():
        packed = form.cleaned_data["file"].read()
        # Each showing of the form has its own token, so the same one twice is a double-click.
        if "csrfmiddlewaretoken" in request.POST and (repeat := receipts.done_already(request)):
            return repeat
        unlock_session(request)
        try:
            classroom = arrival.store(read_class_file(packed), teacher)
        except UnusableFile as refusal:
            form.add_error("file", str(refusal))
        else:
            lock_session(request)
            done = _(
                "The class is open, with its history. Its tablets must scan the new join code,"
                " and any home cards must be printed again."
            )
            return receipts.done(request, done, reverse("class", args=[classroom.pk]))
    context = {"form": form}
    return render(request, "classroom/class_file/open.html", context, status=status_of(form))
