"""A class's list, under `/teacher/classes/N/`."""

from django.urls import path

from play.classroom.views import class_list

in_a_class = [
    path("list/", class_list.paste, name="class-list"),
    path("list/save/", class_list.save, name="save-class-list"),
]
