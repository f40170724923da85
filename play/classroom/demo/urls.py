"""Only `shutbox demo` has this route. It stands in for the sign-in page, and asks for nothing."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path

from play.base.http import form_page
from play.classroom.accounts import devices
from play.classroom.demo.half_term import USERNAME, make_class
from play.classroom.models import Classroom


@form_page
def door(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return render(request, "classroom/demo/door.html")
    made_up = Classroom.objects.filter(is_made_up=True, teacher__user__username=USERNAME)
    classroom = made_up.first() or make_class()  # made again if it was deleted
    devices.sign_in(request, classroom.teacher.user)
    return redirect("progress", classroom.pk)


urlpatterns = [path("teacher/sign-in/", door)]
