from django.urls import path

from play.classroom.lists import views

in_a_class = [
    path("list/", views.paste, name="class-list"),
    path("list/save/", views.save, name="save-class-list"),
]
