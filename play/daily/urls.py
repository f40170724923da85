from django.urls import path

from play.daily import choices, puzzles, views

urlpatterns = [
    path("today/", views.todays_box, name="today"),
    path("today/choices/", choices.todays_choices, name="choices"),
    path("today/calendar/", views.calendar, name="calendar"),
    path("puzzles/", puzzles.puzzles, name="puzzles"),
]
