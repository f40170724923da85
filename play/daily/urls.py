from django.urls import path

from play.daily import choices, moving, puzzles, views

urlpatterns = [
    path("today/", views.todays_box, name="today"),
    path("today/choices/", choices.todays_choices, name="choices"),
    path("today/calendar/", views.calendar, name="calendar"),
    path("puzzles/", puzzles.puzzles, name="puzzles"),
    path("record/move/", moving.move_record, name="move_record"),
    path("record/move/<str:secret>/", moving.bring_record, name="bring_record"),
]
