"""A class's list, under `/teacher/classes/N/`."""

from django.urls import path

from shutbox_site.lazy_views import LazyViews

class_list = LazyViews("play.classroom.views.class_list")

in_a_class = [
    path("list/", class_list.paste, name="class-list"),
    path("list/save/", class_list.save, name="save-class-list"),
]
